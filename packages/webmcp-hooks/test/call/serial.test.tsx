import { act, render, screen } from '@testing-library/react';
import { lazy, startTransition, Suspense, useState } from 'react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ToolError, useWebMcp, versionOf } from 'webmcp-hooks';
import { subscribeToCalls } from 'webmcp-hooks/core';
import { z } from 'zod';
import * as secondCopy from '../../src/index.ts?copy';
import {
  deferred,
  failure,
  install,
  installOnClock,
  matching,
  mountTool,
  pass,
  pause,
  READ,
  slowHandler,
  tool,
} from '../helpers';

function List({ apply }) {
  const [items, setItems] = useState([]);
  useWebMcp(tool({ execute: ({ item }) => apply(() => setItems([...items, item])) }));
  return <output>{items.join()}</output>;
}

test.each([
  ['at once', (update) => update()],
  ['after an await', (update) => pause().then(update)],
  ['in a transition', (update) => startTransition(update)],
  ['in a transition, before an await', (update) => pause(startTransition(update))],
  ['in a transition, after an await', (update) => pause().then(() => startTransition(update))],
])('five parallel calls that append %s give five items', async (_when, apply) => {
  const agent = install();
  render(<List apply={apply} />);
  // With timers frozen, the calls can only have been freed by commits.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  await Promise.all([1, 2, 3, 4, 5].map((item) => agent.call('greet', { item })));
  expect(screen.getByRole('status').textContent).toBe('1,2,3,4,5');
  expect(vi.getTimerCount()).toBe(0);
});

test('does not deadlock inside act()', async () => {
  const agent = install();
  render(<List apply={(update) => update()} />);
  await act(() => agent.call('greet', { item: 1 }));
  expect(screen.getByRole('status').textContent).toBe('1');
});

function Router({ Page, owner: Owner }) {
  const [away, setAway] = useState(false);
  return (
    <Suspense>
      <Owner away={away} go={() => startTransition(() => setAway(true))} />
      {away && <Page />}
    </Suspense>
  );
}

function Navigate({ go }) {
  useWebMcp(tool({ execute: go }));
  return null;
}

test('answers only when a suspended transition has committed', async () => {
  const agent = install();
  const page = deferred();
  render(<Router owner={Navigate} Page={lazy(() => page.promise)} />);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const answered = vi.fn();
  const call = agent.call('greet').then(answered);
  await pause(100);
  expect(answered).not.toHaveBeenCalled();
  page.resolve({ default: () => 'arrived' });
  await call;
  screen.getByText('arrived');
});

test('stops waiting for a transition that stays suspended', async () => {
  const agent = install();
  render(<Router owner={Navigate} Page={lazy(() => new Promise(() => {}))} />);
  expect(await agent.call('greet')).toBeNull();
});

test('answers without the timer when the update unmounts the owner', async () => {
  const agent = install();
  render(<Router owner={({ away, go }) => !away && <Navigate go={go} />} Page={() => 'arrived'} />);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  await agent.call('greet');
  expect(document.body.textContent).toBe('arrived');
});

test('calls of all tools run in order of arrival, however long their checks take', async () => {
  const agent = install();
  const order = [];
  const inputSchema = z.object({}).refine(() => pause(20).then(() => true));
  await mountTool({ name: 'slow', inputSchema, execute: () => order.push('slow') });
  await mountTool({ name: 'quick', execute: () => order.push('quick') });
  await Promise.all([agent.call('slow'), agent.call('quick')]);
  expect(order).toEqual(['slow', 'quick']);
});

test.each([
  ['fails', ({ handler }) => handler.reject(new ToolError('No.'))],
  ['throws', ({ handler }) => handler.reject(new Error('No.'))],
  ['is cancelled', ({ caller, handler }) => (caller.abort(), handler.resolve())],
  ['times out', ({ handler }) => (vi.advanceTimersByTime(5000), handler.resolve())],
])('a call that %s frees the queue once its handler has ended', async (_how, end) => {
  const agent = install();
  const handler = slowHandler();
  const next = vi.fn(() => 'next');
  await mountTool({ execute: handler.execute, timeoutMs: 5000 });
  await mountTool({ name: 'next', execute: next });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const caller = new AbortController();
  const calls = Promise.allSettled([agent.call('greet', {}, caller), agent.call('next')]);
  await handler.started;
  await pause();
  expect(next).not.toHaveBeenCalled();
  end({ handler, caller });
  expect((await calls)[1].value).toBe('next');
});

test('a call that waits for a person does not hold the queue', async () => {
  const agent = install();
  const person = deferred();
  await mountTool({ name: 'asks', confirm: () => person.promise });
  await mountTool();
  const asking = agent.call('asks');
  expect(await agent.call('greet')).toBe('hello');
  person.resolve(true);
  expect(await asking).toBe('hello');
});

test.each([
  ['withdrawn', { enabled: false }, 'unavailable'],
  ['given a faulty schema', { inputSchema: { type: 'string' } }, 'unavailable'],
  ['given a stricter schema', { inputSchema: { required: ['id'] } }, 'invalid_input'],
])('a waiting call does not run after its tool is %s', async (_what, change, code) => {
  vi.stubEnv('NODE_ENV', 'production');
  const agent = install();
  const blocker = slowHandler();
  const execute = vi.fn();
  await mountTool({ name: 'blocker', execute: blocker.execute });
  const { update } = await mountTool({ execute });
  const calls = Promise.all([agent.call('blocker'), agent.call('greet')]);
  await blocker.started;
  await pause();
  update(change);
  blocker.resolve();
  expect((await calls)[1].code).toBe(code);
  expect(execute).not.toHaveBeenCalled();
});

test.each([
  ['their turn', (gate) => ({ execute: () => gate }), 101],
  ['a person', (gate) => ({ confirm: () => gate, execute: () => true }), 100],
])('100 calls may wait for %s, and the next is busy', async (_what, options, accepted) => {
  const agent = install();
  const gate = deferred();
  await mountTool(options(gate.promise));
  const calls = Array.from({ length: accepted }, (_, id) => agent.call('greet', { id }));
  expect(await agent.call('greet')).toEqual(failure('busy', expect.stringContaining('100 calls')));
  gate.resolve(true);
  expect(await Promise.all(calls)).toEqual(Array(accepted).fill(true));
  expect(await agent.call('greet')).toBe(true);
});

test.each([
  ['writes', {}, 1],
  ['writes with serial: false', { serial: false }, 2],
  ['reads', READ, 2],
  ['reads with serial: true', { ...READ, serial: true }, 1],
])('of two parallel %s, %j, %s start at once', async (_what, options, count) => {
  const { send } = installOnClock();
  const { execute } = slowHandler();
  await mountTool({ execute, ...options });
  await send('greet');
  await send('greet');
  expect(execute).toHaveBeenCalledTimes(count);
});

test.each([undefined, Infinity])(
  'a call is busy after 25 s in the queue, and never runs, with timeoutMs %s',
  async (timeoutMs) => {
    const { send } = installOnClock();
    const execute = vi.fn();
    await mountTool({
      name: 'slow',
      timeoutMs,
      execute: () => new Promise((done) => setTimeout(done, 20_000)),
    });
    await mountTool({ execute, timeoutMs });
    await send('slow');
    await send('slow');
    const call = await send('greet');
    await pass(20_000);
    await pass(5000);
    expect(call.answer).toEqual(matching('busy', /25 s.*"slow".*did not run/));
    await pass(60_000);
    expect(execute).not.toHaveBeenCalled();
  },
);

test('a hung handler gives up its turn 25 s after it started, even if its component has gone', async () => {
  const { send } = installOnClock();
  const [hung, next] = [slowHandler(), slowHandler()];
  const { unmount } = await mountTool({ name: 'hung', execute: hung.execute, result: () => 1 });
  await mountTool({ execute: next.execute, confirm: () => true });
  await send('hung');
  unmount();
  // Approved calls are never dropped, so these show when each turn ends.
  for (const id of [1, 2]) await send('greet', { id });
  const startedAfter = async (ms) => (await pass(ms), next.execute.mock.calls.length);
  expect([
    await startedAfter(24_999),
    await startedAfter(1),
    await startedAfter(24_999),
    await startedAfter(1),
  ]).toEqual([0, 1, 1, 2]);
});

test.each([
  ['path', '/posts/2', 'conflict'],
  ['route in the fragment', '/posts/1#/edit', 'conflict'],
  ['query', '/posts/1?tab=2', 'hello'],
  ['anchor', '/posts/1#comments', 'hello'],
])('a write that has waited while the %s changed', async (_what, address, expected) => {
  const agent = install();
  history.replaceState(null, '', '/posts/1');
  const blocker = slowHandler();
  await mountTool({ name: 'blocker', execute: blocker.execute });
  await mountTool();
  await mountTool({ name: 'read', serial: true, ...READ });
  const calls = Promise.all(['blocker', 'greet', 'read'].map((name) => agent.call(name)));
  await blocker.started;
  await pause();
  history.replaceState(null, '', address);
  blocker.resolve('done');
  expect((await calls).map((answer) => answer.code ?? answer)).toEqual(['done', expected, 'hello']);
});

test('a write answers after the tools that it mounts are registered', async () => {
  const agent = install({ onRegister: ({ name }) => (name === 'later' ? pause(50) : undefined) });
  function Later() {
    useWebMcp(tool({ name: 'later' }));
    return null;
  }
  function App() {
    const [open, setOpen] = useState(false);
    useWebMcp(tool({ execute: () => setOpen(true) }));
    return open && <Later />;
  }
  render(<App />);
  await vi.waitFor(() => expect(agent.names()).toEqual(['greet']));
  await agent.call('greet');
  expect(agent.names()).toEqual(['greet', 'later']);
});

test('a call to an owner that stays hidden is busy after 25 s, and frees the queue', async () => {
  const agent = install();
  const Never = lazy(() => new Promise(() => {}));
  const go = vi.fn();
  const page = (suspends) => (
    <Suspense>
      <Navigate go={go} />
      {suspends && <Never />}
    </Suspense>
  );
  render(page(false)).rerender(page(true));
  await mountTool({ name: 'other' });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const call = agent.call('greet');
  await pause();
  vi.advanceTimersByTime(25_000);
  expect(await call).toEqual(failure('busy', expect.stringMatching(/still loading.*did not run/)));
  expect([go.mock.calls, await agent.call('other')]).toEqual([[], 'hello']);
});

test('two copies of the library share the queue and the call events', async () => {
  const agent = install();
  expect(secondCopy.useWebMcp).not.toBe(useWebMcp);
  const ids = [];
  onTestFinished(subscribeToCalls(({ type, id }) => type === 'end' && ids.push(id)));
  function Counter() {
    const [count, setCount] = useState(0);
    const add = { execute: () => pause().then(() => setCount(count + 1)) };
    useWebMcp(tool({ ...add, name: 'first' }));
    secondCopy.useWebMcp(tool({ ...add, name: 'second' }));
    return count;
  }
  render(<Counter />);
  await Promise.all(['first', 'second', 'first', 'second'].map((name) => agent.call(name)));
  expect([document.body.textContent, new Set(ids).size]).toEqual(['4', 4]);
});

test('a handler that finishes in time is no timeout, however long its update takes to render', async () => {
  const agent = install();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  function SlowToRender() {
    const [done, setDone] = useState(false);
    useWebMcp(tool({ timeoutMs: 50, execute: () => (startTransition(() => setDone(true)), 'done') }));
    if (done) vi.advanceTimersByTime(60);
    return null;
  }
  render(<SlowToRender />);
  expect(await agent.call('greet')).toBe('done');
});

test('a handler that unmounts its owner, and updates the page later, still answers after that commit', async () => {
  const agent = install();
  await mountTool({ name: 'stand_in' });
  const heard = [];
  onTestFinished(subscribeToCalls(({ type }) => type === 'end' && heard.push(document.body.textContent)));
  function App() {
    const [step, setStep] = useState('here');
    const go = async () => (setStep('left'), await pause(20), setStep('arrived'));
    return step === 'here' ? <Navigate go={go} /> : step;
  }
  render(<App />);
  await agent.call('greet');
  expect(heard).toEqual(['arrived']);
});

test("where React's private state is absent, probes alone keep writes in order", async () => {
  const agent = install();
  // Outside the document, no root can be found.
  const container = document.createElement('div');
  function Counter() {
    const [count, setCount] = useState(0);
    const execute = () => startTransition(() => setCount(count + 1));
    useWebMcp(tool({ execute, basedOn: () => null }));
    return count;
  }
  render(<Counter />, { container });
  await Promise.all([1, 2, 3].map((id) => agent.call('greet', { id, ifVersion: versionOf(null) })));
  expect(container.textContent).toBe('3');
});
