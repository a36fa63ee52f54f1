import { describe, expect, test, vi } from 'vitest';
import { readAgentView } from 'webmcp-hooks';
import { arriveWith, earlierCall, go, LEDGER, mountTool, pass, reload } from '../helpers';
import { ANN, BOB, mountPay } from './pay';

test('the next user hears no page, input or answer, is not told that it was their call, and can go on', async () => {
  go('/ann');
  const pay = await mountPay();
  await pay.leavePending(ANN);
  await pay.finish();
  for (const enabled of [false, true]) pay.update({ enabled });
  const { answer } = await pay.send(ANN);
  expect(answer).toEqual(
    earlierCall(/do not go ahead.*may have been for another user/, { status: 'success' }),
  );
  expect(JSON.stringify(answer)).not.toMatch(/\bann\b/i);
  await pay.insist(ANN);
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
  test('a write that was running is unknown until a call goes past it, and the storage has held no input', async () => {
    const before = await mountPay();
    await before.send(ANN);
    reload(() => (before.agent.uninstall(), before.unmount()));
    expect(JSON.parse(sessionStorage.getItem(LEDGER))).toEqual({
      version: 1,
      writes: [{ id: expect.any(String), name: 'pay', status: 'unknown', effect: 'maybe' }],
    });
    const pay = await mountPay();
    expect((await pay.send(ANN)).answer).toEqual(
      earlierCall(/reloaded.*may have happened.*arrive later/, { status: 'unknown' }),
    );
    await pay.insist(ANN);
    await pay.finish();
    expect([pay.paid(), sessionStorage.getItem(LEDGER)]).toEqual([['Ann'], null]);
  });

  // Released versions have stored this, so it must open in every later one.
  test('a literal sample of version 1 opens', async () => {
    const pay = await mountPay();
    arriveWith(
      '{"version":1,"writes":[{"id":"k3f9.1","name":"pay","status":"success","effect":"done"},{"id":"k3f9.2","name":"delete","status":"declined","effect":"none"}]}',
    );
    expect(readAgentView().calls).toEqual([{ name: 'pay', status: 'success' }]);
    expect((await pay.send(ANN)).answer).toEqual(earlierCall(/succeeded/, { status: 'success' }));
    await mountTool({ name: 'delete' });
    const { answer } = await pay.agent.send('delete', { callTicket: 'wait:k3f9.2' });
    expect(answer).toEqual(earlierCall(/did not run/, { status: 'declined' }));
  });

  test('a write that has run for 100 ms is stored, since a crash gives no notice', async () => {
    const pay = await mountPay();
    await pay.send(BOB);
    await pass(99);
    expect(sessionStorage.getItem(LEDGER)).toBeNull();
    await pass(1);
    expect(JSON.parse(sessionStorage.getItem(LEDGER)).writes).toMatchObject([{ status: 'unknown' }]);
    await pay.finish();
    expect(sessionStorage.getItem(LEDGER)).toBeNull();
  });

  test.each([
    '{',
    'null',
    '{"version":1,"writes":[{"id":7,"name":"pay","status":"success","effect":"done"}]}',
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
