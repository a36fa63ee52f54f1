import { act, renderHook } from '@testing-library/react';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { useToolConfirmation, useWebMcp } from 'webmcp-hooks';
import { subscribeToCalls } from 'webmcp-hooks/core';
import { deferred, install, mountTool, tool } from '../helpers';

const inputSchema = { properties: { id: {}, qty: { minimum: 1 } } };
const step = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({
      kind: fc.constant('call'),
      name: fc.constantFrom('write', 'buy'),
      qty: fc.nat(4),
    }),
  },
  {
    weight: 6,
    arbitrary: fc.record({
      kind: fc.constantFrom('approve', 'approve', 'finish', 'finish', 'decline', 'cancel', 'wait', 'toggle'),
      pick: fc.nat(),
    }),
  },
);

test('any calls, cancellations, deadlines, approvals and withdrawals settle once and drain', async () => {
  const agent = install();
  (await mountTool({ inputSchema })).unmount();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const outcomes = new Set();

  const property = fc.asyncProperty(fc.array(step, { maxLength: 40, size: 'max' }), async (steps) => {
    const calls = [];
    const violations = [];
    let enabled = true;
    const unsubscribe = subscribeToCalls(({ type, input, outcome }) => {
      if (type !== 'end') return;
      calls[input.id].ends++;
      outcomes.add(outcome);
    });
    function execute({ id, qty }, { signal }) {
      const call = calls[id];
      if (qty < 1) violations.push('invalid input');
      if (call.name === 'buy' && !call.approved) violations.push('no approval');
      if (call.dead || call.ends || call.handler) violations.push('ran late or twice');
      if (calls.some((other) => other.running)) violations.push('overlap');
      call.handler = deferred();
      call.running = true;
      signal.addEventListener('abort', () => (call.running = false));
      return call.handler.promise.then(() => (call.running = false));
    }
    const view = renderHook(() => {
      const { confirm, request } = useToolConfirmation();
      const common = { inputSchema, execute, enabled, serial: true, timeoutMs: 5000 };
      useWebMcp(tool({ ...common, name: 'write' }));
      useWebMcp(tool({ ...common, name: 'buy', confirm }));
      return request;
    });

    const actions = {
      call({ name, qty }) {
        const call = { name, ends: 0, dead: !enabled, caller: new AbortController() };
        const registered = agent.registrations.findLast((each) => each.name === name);
        call.answer = Promise.allSettled([
          registered.execute({ id: calls.push(call) - 1, qty }, call.caller),
        ]);
      },
      approve() {
        const request = view.result.current;
        if (request) calls[request.input.id].approved = true;
        request?.approve();
      },
      decline: () => view.result.current?.decline(),
      finish: () => calls.forEach(({ handler }) => handler?.resolve()),
      cancel({ pick }) {
        const call = calls[pick % calls.length];
        if (call) call.dead = true;
        call?.caller.abort();
      },
      wait: () => vi.advanceTimersByTime(3000),
      toggle() {
        enabled = !enabled;
        for (const call of calls) call.dead = true;
        view.rerender();
      },
    };

    try {
      for (const next of steps) await act(async () => void actions[next.kind](next));
      await act(async () => void vi.advanceTimersByTime(5000));
      await Promise.all(calls.map(({ answer }) => answer));
      expect(violations).toEqual([]);
      expect(calls.filter(({ ends }) => ends !== 1)).toEqual([]);
      expect(view.result.current).toBeNull();

      // The queue has drained if one more call gets its turn.
      if (!enabled) act(() => actions.toggle());
      await act(async () => actions.call({ name: 'write', qty: 1 }));
      expect(calls.at(-1).handler).toBeDefined();
      await act(async () => actions.finish());
      expect(vi.getTimerCount()).toBe(0);
    } finally {
      unsubscribe();
      view.unmount();
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 150 });
  expect(outcomes).toEqual(
    new Set(['success', 'cancelled', 'invalid_input', 'timeout', 'declined', 'unavailable']),
  );
});
