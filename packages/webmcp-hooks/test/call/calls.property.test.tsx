import { act, renderHook } from '@testing-library/react';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { useToolConfirmation, useWebMcp } from 'webmcp-hooks';
import { subscribeToCalls } from 'webmcp-hooks/core';
import { deferred, install, tool } from '../helpers';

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
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const outcomes = new Set();

  const property = fc.asyncProperty(fc.array(step, { maxLength: 40, size: 'max' }), async (steps) => {
    const agent = install();
    const calls = [];
    const violations = [];
    let enabled = true;
    let now = 0;
    const unsubscribe = subscribeToCalls(({ type, input, outcome }) => {
      if (type !== 'end') return;
      outcomes.add(outcome);
      if (outcome === 'earlier_call') calls[input.id].wasRefused = true;
      else calls[input.id].ends++;
    });
    function execute({ id, qty }) {
      const call = calls[id];
      if (qty < 1) violations.push('invalid input');
      if (call.name === 'buy' && !call.approved) violations.push('no approval');
      if (call.dead || call.ends || call.handler) violations.push('ran late or twice');
      if (calls.some((other) => other.running && now - other.startedAt < 25_000)) violations.push('overlap');
      call.handler = deferred();
      call.running = true;
      call.startedAt = now;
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
      wait: () => ((now += 3000), vi.advanceTimersByTime(3000)),
      toggle() {
        enabled = !enabled;
        for (const call of calls) call.dead = true;
        view.rerender();
      },
    };

    try {
      for (const next of steps) await act(async () => void actions[next.kind](next));
      await act(async () => void ((now += 5000), vi.advanceTimersByTime(5000)));
      await Promise.all(calls.map(({ answer }) => answer));
      expect(violations).toEqual([]);
      expect(calls.filter(({ ends, wasRefused }) => ends !== (wasRefused ? 0 : 1))).toEqual([]);
      expect(view.result.current).toBeNull();

      // The queue has drained if one more call gets its turn.
      if (!enabled) act(() => actions.toggle());
      // Handlers that were stopped keep their turn until they return, and an unheard one is told of first.
      await act(async () => actions.finish());
      await act(async () => actions.call({ name: 'write', qty: 1 }));
      const [{ value }] = calls.at(-1).handler ? [{}] : await calls.at(-1).answer;
      if (value?.code === 'earlier_call')
        await act(
          async () =>
            void agent.registrations
              .findLast(({ name }) => name === 'write')
              .execute({ id: calls.length - 1, qty: 1, callTicket: value.data.goAheadTicket }),
        );
      expect(calls.at(-1).handler).toBeDefined();
      await act(async () => actions.finish());
      // jsdom tells of each change to the storage with a timer.
      vi.advanceTimersByTime(1);
      expect(vi.getTimerCount()).toBe(0);
    } finally {
      unsubscribe();
      view.unmount();
      agent.uninstall();
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 150 });
  expect(outcomes).toEqual(
    new Set(['success', 'cancelled', 'invalid_input', 'timeout', 'declined', 'unavailable', 'earlier_call']),
  );
});
