import { act, render, renderHook } from '@testing-library/react';
import { startTransition, Suspense, useState } from 'react';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ToolError, useToolActivity, useToolConfirmation, useWebMcp } from 'webmcp-hooks';
import { registerTool, subscribeToCalls } from 'webmcp-hooks/core';
import { z } from 'zod';
import {
  deferred,
  earlierCall,
  failure,
  go,
  installOnClock,
  matching,
  mountTool,
  pass,
  pause,
  pending,
  READ,
  slowPart,
  takeLogs,
  toGoAhead,
  tool,
  toWait,
} from '../helpers';

const INPUT = { rows: 2000, file: 'a.csv' };

/** A tool whose first call has been answered with `pending`. `runs` has the controls of each run of its handler. */
async function pendingJob(options = {}) {
  const agent = installOnClock();
  const runs = [];
  const execute = (_input, given) => runs[runs.push({ ...deferred(), ...given }) - 1].promise;
  const view = await mountTool({ execute, ...options });
  await mountTool({ name: 'other' });
  const send = (input = INPUT) => agent.send('greet', input);
  const first = await send();
  await pass(24_999);
  expect(first.answer).toBe('waiting');
  await pass(1);
  return {
    ...view,
    agent,
    runs,
    first,
    send,
    wait: (input = INPUT) => send(toWait(first, input)),
    finish: (value = 'done') => act(async () => runs[0].resolve(value)),
    withdraw: () => [false, true].forEach((enabled) => view.update({ enabled })),
  };
}

describe('unfinished work', () => {
  test('goes on after pending, and its ticket, with the input in any order of keys, waits for it', async () => {
    const { first, runs, wait, finish } = await pendingJob();
    expect([first.answer, runs[0].signal.aborted]).toEqual([pending(/running.*same input/), false]);
    runs[0].progress('Row 900 of 2,000');
    const second = await wait({ file: 'a.csv', rows: 2000 });
    await pass(25_000);
    expect(second.answer).toEqual(pending(/Progress: Row 900 of 2,000\./));
    const third = await wait();
    await finish();
    expect([third.answer, runs.length]).toEqual(['done', 1]);
  });

  test('is joined by any number of calls, and other input hears of it until it goes ahead', async () => {
    const { runs, send, wait } = await pendingJob({ serial: false });
    await wait();
    await wait();
    const refused = await send({ rows: 1 });
    expect(refused.answer).toMatchObject({ code: 'earlier_call', data: { status: 'running', input: INPUT } });
    expect(runs).toHaveLength(1);
    await send(toGoAhead(refused, { rows: 1 }));
    expect(runs).toHaveLength(2);
  });

  test('is known by the input as it was sent, even if the handler changes it', async () => {
    const execute = vi.fn((input) => new Promise(() => delete input.rows));
    const { send } = installOnClock();
    await mountTool({ execute });
    await send('greet', { ...INPUT });
    await pass(25_000);
    await send('greet', { ...INPUT });
    expect(execute).toHaveBeenCalledOnce();
  });

  test('is aborted by a caller that joined it, and starts afresh once the agent has heard of that', async () => {
    const { runs, send, wait } = await pendingJob();
    const second = await wait();
    await second.cancel();
    const refused = await send();
    expect(refused.answer).toMatchObject(matching('earlier_call', /may have happened/));
    await send(toGoAhead(refused, INPUT));
    expect([second.answer, runs.map(({ signal }) => signal.aborted)]).toEqual(['cancelled', [true, false]]);
  });

  test('has a deadline of 10 minutes, which the next call hears of', async () => {
    const { runs, send } = await pendingJob();
    await pass(574_999);
    expect(runs[0].signal.aborted).toBe(false);
    await pass(1);
    expect((await send()).answer).toMatchObject({
      code: 'earlier_call',
      data: { answer: matching('timeout', /may have happened/) },
    });
  });

  test('gives up its turn at its first progress, once React has shown what it did', async () => {
    const { call } = installOnClock();
    renderHook(() => {
      const [status, setStatus] = useState('idle');
      const execute = (_input, { progress }) =>
        new Promise(() => (setStatus('importing'), progress('Started')));
      useWebMcp(tool({ execute }));
      useWebMcp(tool({ name: 'other', execute: () => status }));
    });
    void call('greet');
    expect(await call('other')).toBe('importing');
  });

  test('whose check hangs answers pending, and frees the queue', async () => {
    const { first, agent } = await pendingJob({
      inputSchema: z.looseObject({}).refine(() => new Promise(() => {})),
    });
    expect([first.answer, (await agent.send('other')).answer]).toEqual([pending(/checking/), 'hello']);
  });

  /** A schema whose first check takes this long. */
  function slowAtFirst(ms) {
    let first;
    return z.looseObject({}).refine(() => (first ??= new Promise((done) => setTimeout(done, ms, true))));
  }

  test('keeps its turn for 25 s of its handler, however long its check took', async () => {
    const { agent } = await pendingJob({ inputSchema: slowAtFirst(20_000) });
    const next = await agent.send('other');
    await pass(19_999);
    expect(next.answer).toBe('waiting');
    await pass(1);
    expect(next.answer).toBe('hello');
  });

  test('is not dropped from the queue once an agent has been told that it goes on', async () => {
    const { agent, runs, wait } = await pendingJob({ inputSchema: slowAtFirst(30_000) });
    await mountTool({ name: 'hung', confirm: () => true, execute: () => new Promise(() => {}) });
    for (const id of [1, 2]) await agent.send('hung', { id });
    await pass(5000);
    const second = await wait();
    await pass(25_000);
    expect([second.answer.code, runs.length]).toEqual(['pending', 0]);
    await pass(20_000);
    expect(runs).toHaveLength(1);
  });

  test('has one start and one end, with its true outcome', async () => {
    const events = [];
    onTestFinished(subscribeToCalls(({ type, outcome }) => events.push(outcome ?? type)));
    const { wait, finish } = await pendingJob();
    const activity = renderHook(() => useToolActivity('greet')).result;
    await wait();
    await pass(25_000);
    expect([events, activity.current.running]).toEqual([['start'], true]);
    await finish();
    await wait();
    expect([events, activity.current.running]).toEqual([['start', 'success'], false]);
  });
});

describe('an outcome that no call heard', () => {
  test.each([
    ['a write', {}],
    ['a slow read', { ...READ, timeoutMs: 25_001 }],
  ])('of %s is collected once, as it was when the handler returned it', async (_kind, options) => {
    const { runs, wait, finish } = await pendingJob(options);
    const result = { imported: 2000 };
    await finish(result);
    result.imported = 0;
    await pass(599_999);
    expect([(await wait()).answer, (await wait()).answer, runs.length]).toMatchObject([
      { imported: 2000 },
      { code: 'earlier_call', data: { answer: { imported: 2000 } } },
      1,
    ]);
  });

  test('of a write is only a fact after 10 minutes', async () => {
    const { wait, finish } = await pendingJob();
    await finish();
    await pass(600_000);
    expect((await wait()).answer).toEqual(earlierCall(/succeeded/, { status: 'success', input: INPUT }));
  });

  test.each([
    ['a failure is told', new ToolError('Row 7 is bad.'), failure('failed', 'Row 7 is bad.')],
    ['an exception is told', 'broken', matching('failed', /may have happened/)],
    ['busy is told', new ToolError('Later.', { code: 'busy' }), failure('busy', 'Later.')],
  ])('of %s', async (_what, error, expected) => {
    const { runs, wait } = await pendingJob();
    await act(async () => runs[0].reject(error));
    expect((await wait()).answer).toEqual(expected);
    expect(takeLogs()).toEqual(error === 'broken' ? [error] : []);
  });
});

describe('after a withdrawal', () => {
  test('a later call waits for the work, and hears only that it finished', async () => {
    const { runs, wait, finish, withdraw } = await pendingJob();
    runs[0].progress('secret');
    withdraw();
    const second = await wait();
    await pass(25_000);
    const third = await wait();
    await finish('secret');
    expect([second.answer.code, third.answer, runs.length]).toEqual([
      'earlier_call',
      earlierCall(/succeeded/, { status: 'success' }),
      1,
    ]);
    expect(JSON.stringify([second, third])).not.toContain('secret');
  });

  test('a call that joined before it gets the result', async () => {
    const { wait, finish, withdraw } = await pendingJob();
    const second = await wait();
    withdraw();
    await finish();
    expect(second.answer).toBe('done');
  });
});

describe('an approval', () => {
  async function asked() {
    const agent = installOnClock();
    const execute = vi.fn(() => 'ordered');
    const { result } = renderHook(() => {
      const { confirm, request } = useToolConfirmation();
      useWebMcp(tool({ confirm, execute }));
      return request;
    });
    const send = (input = INPUT) => agent.send('greet', input);
    return { first: await send(), send, execute, result };
  }

  test('outlasts its call, and its ticket gets the outcome on another page', async () => {
    const { first, send, execute, result } = await asked();
    const request = result.current;
    await pass(25_000);
    expect(first.answer).toEqual(pending(/waiting for the person to approve/));
    await send(toWait(first, INPUT));
    await pass(200_000);
    expect(result.current).toBe(request);
    await act(async () => request.approve());
    go('/orders/1');
    expect([(await send(toWait(first, INPUT))).answer, execute.mock.calls.length]).toEqual(['ordered', 1]);
  });

  test('refuses a parallel call with the same input', async () => {
    const { first, send, result } = await asked();
    expect((await send()).answer).toMatchObject(
      matching('earlier_call', /waiting for the person to approve/),
    );
    await act(async () => result.current.approve());
    await pass(500);
    expect([first.answer, result.current]).toEqual(['ordered', null]);
  });
});

describe('behind a Suspense fallback', () => {
  /** `switchTo` changes the user, or keeps them, while a part of the same boundary suspends. */
  function mountAccount(options) {
    const { send } = installOnClock();
    const { Part, load } = slowPart();
    const reply = deferred();
    const execute = vi.fn((user) => reply.promise.then(() => `data of ${user}`));
    function Account({ user }) {
      useWebMcp(tool({ execute: () => execute(user), ...options }));
      return null;
    }
    const page = (user, suspends) => (
      <Suspense>
        <Account key={user} user={user} />
        {suspends && <Part />}
      </Suspense>
    );
    const { rerender } = render(page('first'));
    return {
      send: (input) => send('greet', input),
      execute,
      load,
      reply: () => act(async () => reply.resolve()),
      switchTo: (user) => act(async () => rerender(page(user, true))),
    };
  }

  describe.each([
    ['the same user', 'first'],
    ['another user', 'second'],
  ])('that then shows %s', (_who, user) => {
    const ifSameUser = (otherwise) => (user === 'first' ? 'data of first' : otherwise);

    test('no read is delivered, and no handler starts, until it shows', async () => {
      const account = mountAccount(READ);
      const running = await account.send();
      await account.switchTo(user);
      const later = await account.send();
      await account.reply();
      expect([running.answer, later.answer, account.execute.mock.calls.length]).toEqual([
        'waiting',
        'waiting',
        1,
      ]);
      await account.load();
      expect([running.answer, later.answer]).toEqual(
        Array(2).fill(ifSameUser(matching('unavailable', /no longer/))),
      );
    });

    test("a write's unheard outcome is not told until it shows", async () => {
      const account = mountAccount();
      const first = await account.send();
      await pass(25_000);
      await account.reply();
      await account.switchTo(user);
      const impatient = await account.send(toWait(first));
      await pass(25_000);
      const later = await account.send(toWait(first));
      expect([impatient.answer.code, later.answer]).toEqual(['pending', 'waiting']);
      await account.load();
      expect(later.answer).toEqual(ifSameUser(earlierCall(/another user/, { status: 'success' })));
    });
  });
});

test('uninstall() frees the queue of a write whose update React still holds back', async () => {
  const before = installOnClock();
  const { Part } = slowPart();
  function Page() {
    const [isOpen, setIsOpen] = useState(false);
    useWebMcp(tool({ execute: () => startTransition(() => setIsOpen(true)) }));
    return <Suspense>{isOpen && <Part />}</Suspense>;
  }
  await act(async () => render(<Page />));
  await before.send('greet');
  before.uninstall();

  const { send } = installOnClock();
  await registerTool(document.modelContext, tool({ name: 'other' }));
  const call = await send('other');
  await act(() => pause(30));
  expect(call.answer).toBe('hello');
});
