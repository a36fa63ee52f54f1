import { act, renderHook } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { readAgentView, ToolError, useFormTool, versionOf } from 'webmcp-hooks';
import { toAiTools } from 'webmcp-hooks/ai-sdk';
import { listTools } from 'webmcp-hooks/core';
import {
  deferred,
  earlierCall,
  failure,
  go,
  install,
  installOnClock,
  LEDGER,
  matching,
  mountTool,
  pass,
  pending,
  READ,
  slowHandler,
  toGoAhead,
  toWait,
} from '../helpers';
import { ANN, BOB, mountPay } from './pay';

describe('the field callTicket', () => {
  test.each([
    ['a write', {}, true],
    ['a read', READ, false],
    ['a read that may take 25 s', { ...READ, timeoutMs: 25_000 }, false],
    ['a read that may take longer', { ...READ, timeoutMs: 25_001 }, true],
    ['a read with confirm', { ...READ, confirm: () => true }, true],
  ])('is published for %s, %j: %s', async (_what, options, isPublished) => {
    const { tools } = install();
    const { update } = await mountTool(READ);
    await act(async () => update({ annotations: undefined, ...options }));
    expect(!!tools[0].inputSchema?.properties.callTicket).toBe(isPublished);
  });

  test.each([null, '', 'none', 'wait', 'go-ahead', 7, {}, 'go:unknown'])(
    'of %j counts as absent, and the app never sees it',
    async (callTicket) => {
      const { call } = install();
      const inputSchema = { properties: { to: {} }, additionalProperties: false };
      await mountTool({ inputSchema, execute: (input) => input });
      expect(await call('greet', { ...ANN, callTicket })).toEqual(ANN);
    },
  );
});

test('any other read ends at 25 s, and is never remembered', async () => {
  const pay = await mountPay(READ);
  const first = await pay.leavePending(ANN);
  expect([first.answer, (await pay.send(ANN)).answer]).toEqual([matching('timeout', /25000 ms/), 'waiting']);
  expect(pay.paid()).toEqual(['Ann', 'Ann']);
});

describe('the same input', () => {
  test('is new work within 2 s, and after that is refused at once, with both tickets', async () => {
    const pay = await mountPay();
    const first = await pay.send(ANN);
    await pass(2000);
    await pay.send(ANN);
    await pass(1);
    const retry = await pay.send(ANN);
    expect(retry.answer).toEqual(
      earlierCall(/still running/, { status: 'running', input: ANN, waitTicket: expect.any(String) }),
    );
    expect(retry.answer.error).toMatch(
      RegExp(`${retry.answer.data.goAheadTicket}.*${retry.answer.data.waitTicket}`),
    );
    await pay.finish();
    // The first call may have been given up, so the write is still unheard. But it was answered.
    expect([first.answer, (await pay.send(BOB)).answer.code]).toEqual([{ paid: 'Ann' }, 'earlier_call']);
    expect(readAgentView().calls).toBeUndefined();
    expect([(await pay.send(toWait(retry, ANN))).answer, pay.paid()]).toEqual([
      { paid: 'Ann' },
      ['Ann', 'Ann'],
    ]);
  });

  test('never collects an outcome, however soon it comes and however often', async () => {
    const pay = await mountPay();
    await pay.leavePending(ANN);
    await pay.finish();
    const told =
      /^An earlier call to "pay" succeeded\. It was made on http:\/\/localhost:3000\/\. Its input was {"to":"Ann"}\. Its answer was {"paid":"Ann"}\. This call did not run\..*new request, send it again/;
    const refusal = earlierCall(told, { status: 'success', input: ANN, answer: { paid: 'Ann' } });
    expect([(await pay.send(ANN)).answer, (await pay.send(ANN)).answer]).toEqual([refusal, refusal]);
    await pay.insist(ANN);
    expect(pay.paid()).toEqual(['Ann', 'Ann']);
  });

  test.each([
    ['5 s', 5000, 0, {}, 2],
    ['over 5 s', 5001, 599_999, {}, 1],
    ['over 5 s, 10 minutes ago', 5001, 600_000, {}, 2],
    ['over 5 s and was approved', 5001, 0, { confirm: () => true }, 2],
  ])('after an answer that took %s', async (_what, tookMs, laterMs, options, runs) => {
    const pay = await mountPay(options);
    await pay.send(ANN);
    await pass(tookMs);
    await pay.finish();
    await pass(laterMs);
    expect([readAgentView().calls, sessionStorage.getItem(LEDGER)]).toEqual([undefined, null]);
    await pay.send(ANN);
    await pay.send(BOB);
    expect(pay.paid()).toEqual([...Array(runs).fill('Ann'), 'Bob']);
  });

  test('hears that a write did not run, which other input need not hear', async () => {
    const approvals = [];
    const pay = await mountPay({ confirm: () => approvals[approvals.push(deferred()) - 1].promise });
    await pay.leavePending(ANN);
    await act(async () => approvals[0].resolve(false));
    expect([readAgentView().calls, (await pay.send(BOB)).answer]).toEqual([undefined, 'waiting']);
    expect((await pay.send(ANN)).answer).toMatchObject(
      matching('earlier_call', /"declined", and it did not run/),
    );
    expect([pay.paid(), approvals.length]).toEqual([[], 2]);
  });

  test('opens no draft in the form of another record', async () => {
    const { send } = installOnClock();
    const mount = () => renderHook(() => useFormTool({ name: 'reply', description: 'Drafts.' }));
    const first = mount();
    await send('reply', ANN);
    await pass(25_000);
    go('/tickets/b');
    first.unmount();
    const { result } = mount();
    await pass();
    expect([(await send('reply', ANN)).answer.code, result.current.draft]).toEqual(['earlier_call', null]);
  });

  test('runs at most once if it joins a queued write, and both calls are cancelled', async () => {
    const pay = await mountPay({ serial: true });
    await pay.send(BOB);
    const queued = await pay.send(ANN);
    await pass(3000);
    const joined = await pay.send(toWait(await pay.send(ANN), ANN));
    for (const { cancel } of [queued, joined]) await cancel();
    await pay.finish();
    await pay.insist(ANN);
    expect(pay.paid()).toEqual(['Bob', 'Ann']);
  });
});

describe('a ticket to wait', () => {
  const input = { ...ANN, ifVersion: versionOf(1) };

  test.each([
    ['other input', { to: 'Bob' }, () => {}],
    ['another version', { ifVersion: 'new' }, () => {}],
    ['a withdrawal', {}, (pay) => [false, true].forEach((enabled) => pay.update({ enabled }))],
  ])('waits, but neither cancels nor collects, after %s', async (_what, change, happen) => {
    const pay = await mountPay({ basedOn: () => 1 });
    const sent = toWait(await pay.leavePending(input), { ...input, ...change });
    happen(pay);
    await (await pay.send(sent)).cancel();
    const early = await pay.send(sent);
    await pass(25_000);
    const late = await pay.send(sent);
    await pay.finish();
    expect([early.answer, late.answer, pay.paid()]).toMatchObject([
      { code: 'earlier_call', data: { status: 'running' } },
      { code: 'earlier_call', data: { status: 'success' } },
      ['Ann'],
    ]);
  });

  test('cancels the work only if no other call waits', async () => {
    const { send } = installOnClock();
    const { execute, started } = slowHandler();
    await mountTool({ execute });
    const first = await send('greet');
    await pass(25_000);
    const [one, other] = [await send('greet', toWait(first)), await send('greet', toWait(first))];
    await one.cancel();
    expect((await started).aborted).toBe(false);
    await other.cancel();
    expect((await started).aborted).toBe(true);
  });

  test('that the tool does not know starts nothing, and says to check the page', async () => {
    const pay = await mountPay();
    await mountTool();
    const refused = await pay.agent.send('greet', toWait(await pay.leavePending(ANN), ANN));
    expect(refused.answer).toEqual(earlierCall(/does not know.*Check the page/, { status: 'unknown' }));
    expect((await pay.agent.send('greet', toGoAhead(refused))).answer).toBe('hello');
  });

  test('is not used up by a call that is cancelled already', async () => {
    const pay = await mountPay();
    const first = await pay.leavePending(ANN);
    await pay.finish();
    for (const sent of [toWait(first, ANN), toGoAhead(await pay.send(ANN), ANN)])
      await expect(
        pay.agent.registrations[0].execute(sent, { signal: AbortSignal.abort('early') }),
      ).rejects.toBe('early');
    expect([(await pay.send(ANN)).answer.code, (await pay.send(toWait(first, ANN))).answer]).toEqual([
      'earlier_call',
      { paid: 'Ann' },
    ]);
  });
});

describe('a ticket to go ahead', () => {
  test('passes all the writes of its refusal, and leaves each outcome for its own input', async () => {
    const pay = await mountPay();
    await pay.leavePending(ANN, { to: 'Cy' });
    await pay.finish();
    const refused = await pay.send(BOB);
    expect(refused.answer).toMatchObject(matching('earlier_call', /"Cy".*not heard of: 1 \(success\)/));
    await pay.send(toGoAhead(refused, BOB));
    await pay.send({ to: 'Di' });
    expect((await pay.send(toGoAhead(refused, ANN))).answer.data.answer).toEqual({ paid: 'Ann' });
    expect(pay.paid()).toEqual(['Ann', 'Cy', 'Bob', 'Di']);
  });

  test('passes no later write', async () => {
    const pay = await mountPay();
    await pay.leavePending(ANN);
    const again = toGoAhead(await pay.send(ANN), ANN);
    await pay.leavePending(again);
    expect([(await pay.send(again)).answer.code, pay.paid()]).toEqual(['earlier_call', ['Ann', 'Ann']]);
  });

  test('is needed by other input after an unheard failure, which may have run', async () => {
    const pay = await mountPay();
    await pay.leavePending(ANN);
    await act(async () => pay.runs[0].reject(new ToolError('The bank did not answer.')));
    expect((await pay.send(BOB)).answer).toMatchObject(
      matching('earlier_call', /may have happened.*arrive later/),
    );
  });
});

test('the longest message holds both tickets, also with errors: throw', async () => {
  const [name, long] = ['n'.repeat(128), 'long '.repeat(400)];
  const { send } = installOnClock();
  go(`/${'page/'.repeat(100)}`);
  await mountTool({
    name,
    errors: 'throw',
    execute: (_input, { progress }) => new Promise(() => progress(long)),
  });
  const first = await send(name, { long });
  await pass(25_000);
  expect(first.answer).toEqual(pending(first.answer.data.waitTicket));
  go('/other');
  const { error, data } = (await send(name, { callTicket: 'wait:lost' })).answer;
  expect(error).toMatch(RegExp(`${data.goAheadTicket}.*${data.waitTicket}`));
  expect(error.length).toBeLessThan(1000);
});

test.each(['pending', 'earlier_call'])(
  "an app's own %s is the failure failed, and toAiTools runs it once",
  async (code) => {
    const { call } = install();
    const execute = vi.fn(() => Promise.reject(new ToolError('Soon.', { code })));
    await mountTool({ execute });
    await expect(toAiTools(await listTools()).greet.execute({}, {})).rejects.toThrow('"failed"');
    expect([execute.mock.calls.length, await call('greet')]).toEqual([1, failure('failed', 'Soon.')]);
  },
);
