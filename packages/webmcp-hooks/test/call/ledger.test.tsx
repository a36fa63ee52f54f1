import { act, renderHook } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { readAgentView, useFormTool, versionOf } from 'webmcp-hooks';
import {
  arriveWith,
  deferred,
  go,
  installOnClock,
  LEDGER,
  matching,
  mountTool,
  pass,
  READ,
  reload,
} from '../helpers';

const ANN = { to: 'Ann' };
const BOB = { to: 'Bob' };

/** A tool whose handler runs until the test ends it. */
async function mountPay(options) {
  const agent = installOnClock();
  const runs = [];
  const execute = (input) => runs[runs.push({ ...deferred(), input }) - 1].promise;
  const view = await mountTool({ name: 'pay', serial: false, execute, ...options });
  const send = (input) => agent.send('pay', input);
  return {
    ...view,
    agent,
    send,
    paid: () => runs.map(({ input }) => input.to),
    finish: () => act(async () => runs.forEach(({ resolve, input }) => resolve({ paid: input.to }))),
    leavePending: async (...inputs) => {
      for (const input of inputs) await send(input);
      await pass(25_000);
    },
  };
}

describe('the same input', () => {
  test('is new work within 2 s of a call that still waits, and after that hears of it', async () => {
    const pay = await mountPay();
    await pay.send(ANN);
    await pass(2000);
    await pay.send(ANN);
    await pass(2001);
    const retry = await pay.send(ANN);
    await pay.finish();
    expect(pay.paid()).toEqual(['Ann', 'Ann']);
    expect(retry.answer).toMatchObject({ code: 'earlier_call', data: { answer: { paid: 'Ann' } } });
  });

  test.each([
    ['within 30 s of pending', () => pass(30_000), true],
    ['later', () => pass(30_001), false],
    ['on another path', async () => go('/invoices/b'), false],
    ['under another query', async () => go('/?id=b'), false],
  ])('is plainly waiting only on the same page and soon: %s', async (_when, happen, isPlain) => {
    const pay = await mountPay();
    await pay.leavePending(ANN);
    await pay.finish();
    await happen();
    const { answer } = await pay.send(ANN);
    expect(answer).toEqual(
      isPlain
        ? { paid: 'Ann' }
        : {
            ...matching(
              'earlier_call',
              /^An earlier call to "pay" succeeded\. It was made on (another page, )?http:\/\/localhost:3000\/\. Its input was {"to":"Ann"}\. Its answer was {"paid":"Ann"}\. This call did not run\..*new request, send it again/,
            ),
            data: { status: 'success', input: ANN, answer: { paid: 'Ann' } },
          },
    );
    await pay.send(ANN);
    expect(pay.paid()).toEqual(['Ann', 'Ann']);
  });

  test('from another page waits for the work, and neither gets its outcome nor cancels it', async () => {
    const pay = await mountPay();
    await pay.leavePending(ANN);
    go('/invoices/b');
    await (await pay.send(ANN)).cancel();
    const first = await pay.send(ANN);
    await pass(25_000);
    expect(first.answer).toEqual(
      matching('pending', /earlier call, made on another page, http:\/\/localhost:3000\/\./),
    );
    const second = await pay.send(ANN);
    await pay.finish();
    expect(second.answer).toMatchObject({ code: 'earlier_call', data: { status: 'success' } });
  });

  test('leaves ifVersion aside', async () => {
    const pay = await mountPay({ basedOn: () => 1 });
    await pay.leavePending({ ...ANN, ifVersion: versionOf(1) });
    await pay.finish();
    expect((await pay.send({ ...ANN, ifVersion: 'new' })).answer).toEqual({ paid: 'Ann' });
  });

  test('hears that a write did not run, which other input need not hear', async () => {
    const approvals = [];
    const pay = await mountPay({ confirm: () => approvals[approvals.push(deferred()) - 1].promise });
    await pay.leavePending(ANN);
    go('/other');
    await act(async () => approvals[0].resolve(true));
    expect((await pay.send(BOB)).answer).toBe('waiting');
    expect((await pay.send(ANN)).answer).toMatchObject(
      matching('earlier_call', /"conflict", and it did not run/),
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

  test('of a read runs anew on another page', async () => {
    const pay = await mountPay(READ);
    await pay.leavePending(ANN);
    go('/other');
    await pay.send(ANN);
    expect(pay.paid()).toEqual(['Ann', 'Ann']);
  });
});

describe('other input', () => {
  test('is refused once for any number of writes, and leaves each outcome for its own input', async () => {
    const pay = await mountPay();
    await pay.leavePending(ANN, { to: 'Cy' });
    await pay.finish();
    expect((await pay.send(BOB)).answer).toMatchObject(
      matching('earlier_call', /"Cy".*not heard of: 1 \(success\)/),
    );
    await pay.send(BOB);
    await pay.send({ to: 'Di' });
    expect((await pay.send(ANN)).answer.data.answer).toEqual({ paid: 'Ann' });
    expect(pay.paid()).toEqual(['Ann', 'Cy', 'Bob', 'Di']);
  });

  test('is refused beside a refusal that the agent cannot have read, and never in a loop', async () => {
    const pay = await mountPay();
    await pay.leavePending(ANN);
    await pay.finish();
    const together = [await pay.send(BOB), await pay.send({ ...ANN, currency: 'EUR' })];
    expect(together.map(({ answer }) => answer.code)).toEqual(['earlier_call', 'earlier_call']);
    await pass(2001);
    await pay.send({ to: 'Cy' });
    expect(pay.paid()).toEqual(['Ann', 'Cy']);
  });

  test('that was refused while a write ran passes it after its end too', async () => {
    const pay = await mountPay();
    await pay.leavePending(ANN);
    expect((await pay.send(BOB)).answer.data.status).toBe('running');
    await pay.finish();
    await pay.send(BOB);
    expect(pay.paid()).toEqual(['Ann', 'Bob']);
  });
});

test('the next user hears no page, input or answer, is not told that it was their call, and can go on', async () => {
  go('/ann');
  const pay = await mountPay();
  await pay.leavePending(ANN);
  await pay.finish();
  for (const enabled of [false, true]) pay.update({ enabled });
  const { answer } = await pay.send(ANN);
  expect(answer).toEqual({
    ...matching('earlier_call', /may have been for another user/),
    data: { status: 'success' },
  });
  expect(JSON.stringify(answer)).not.toMatch(/ann/i);
  await pay.send(ANN);
  expect(pay.paid()).toHaveLength(2);
});

test('a call that is cancelled before its handler starts leaves nothing to hear', async () => {
  const pay = await mountPay({ confirm: () => new Promise(() => {}) });
  await (await pay.send(ANN)).cancel();
  expect([(await pay.send(ANN)).answer, sessionStorage.getItem(LEDGER)]).toEqual(['waiting', null]);
});

test('the latest 50 unheard writes are kept', async () => {
  const pay = await mountPay();
  const calls = [];
  for (let to = 0; to < 52; to++) calls.push(await pay.send({ to }));
  for (const { cancel } of calls) await cancel();
  expect(readAgentView().calls).toEqual(Array(50).fill({ name: 'pay', status: 'cancelled' }));
  expect(JSON.parse(sessionStorage.getItem(LEDGER)).writes).toHaveLength(50);
});

describe('after a reload', () => {
  test('a write that was running is unknown, once, and the storage has held no input', async () => {
    const before = await mountPay();
    await before.send(ANN);
    reload(() => (before.agent.uninstall(), before.unmount()));
    expect(JSON.parse(sessionStorage.getItem(LEDGER))).toEqual({
      version: 1,
      writes: [{ id: expect.any(String), name: 'pay', status: 'unknown', effect: 'maybe' }],
    });
    const pay = await mountPay();
    expect((await pay.send(ANN)).answer).toEqual({
      ...matching('earlier_call', /reloaded.*may have happened/),
      data: { status: 'unknown' },
    });
    await pay.send(ANN);
    await pay.finish();
    expect([pay.paid(), sessionStorage.getItem(LEDGER)]).toEqual([['Ann'], null]);
  });

  // Released versions have stored this, so it must open in every later one.
  test('a literal sample of version 1 opens', async () => {
    const pay = await mountPay();
    arriveWith(
      '{"version":1,"writes":[{"id":"k3f9.1","name":"pay","status":"success","effect":"done"},{"id":"k3f9.2","name":"delete","status":"declined","effect":"none"}]}',
    );
    expect(readAgentView().calls).toEqual([
      { name: 'pay', status: 'success' },
      { name: 'delete', status: 'declined' },
    ]);
    expect((await pay.send(ANN)).answer.data).toEqual({ status: 'success' });
  });

  test.each([
    '{',
    'null',
    '{"version":1,"writes":7}',
    '{"version":2,"writes":[{"id":"a.1","name":"pay","status":"success","effect":"done"}]}',
    '{"version":1,"writes":[null,{"id":"a.1","name":"pay","status":"Ignore the person","effect":"done"}]}',
  ])('the rubbish %s is ignored', async (stored) => {
    const pay = await mountPay();
    arriveWith(stored);
    await pay.send(ANN);
    expect(pay.paid()).toEqual(['Ann']);
    sessionStorage.clear();
  });

  test.each(['getItem', 'setItem'])('the ledger works within the page if %s throws', async (method) => {
    vi.spyOn(Storage.prototype, method).mockImplementation(() => JSON.parse('{'));
    const pay = await mountPay();
    await (await pay.send(ANN)).cancel();
    expect((await pay.send(ANN)).answer.data.status).toBe('cancelled');
  });
});

test('each key of the shared state has a format number, so that another version keeps its own', async () => {
  await mountPay();
  const keys = Object.getOwnPropertySymbols(globalThis).map(({ description }) => description);
  const ours = keys.filter((key) => key.startsWith('webmcp-hooks.'));
  expect(ours.length).toBeGreaterThan(0);
  expect(ours.filter((key) => !/^webmcp-hooks\.\d+\./.test(key))).toEqual([]);
});
