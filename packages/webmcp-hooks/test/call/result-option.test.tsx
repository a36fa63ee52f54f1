import { act, render, renderHook } from '@testing-library/react';
import { lazy, startTransition, StrictMode, Suspense, useState, useSyncExternalStore } from 'react';
import { expect, test, vi } from 'vitest';
import { readAgentView, ToolError, useWebMcp, useWebMcpTools } from 'webmcp-hooks';
import { z } from 'zod';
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
  slowPart,
  takeLogs,
  tool,
} from '../helpers';

function useTodos(options) {
  const [todos, setTodos] = useState([]);
  const execute = ({ text }) => setTodos((before) => [...before, text]);
  return tool({ execute, result: () => todos, ...options?.(todos) });
}

test.each([
  ['useWebMcp', useWebMcp],
  [
    'useWebMcpTools',
    function useList(each) {
      useWebMcpTools([each]);
    },
  ],
])('in %s, three parallel calls see one, two and three items', async (_hook, useTool) => {
  const agent = install();
  renderHook(() => useTool(useTodos()), { wrapper: StrictMode });
  const answers = await Promise.all(['a', 'b', 'c'].map((text) => agent.call('greet', { text })));
  expect(answers).toEqual([['a'], ['a', 'b'], ['a', 'b', 'c']]);
});

test('it sees the update that disables its own tool', async () => {
  const agent = install();
  renderHook(() => useWebMcp(useTodos((todos) => ({ enabled: !todos.length }))));
  expect([await agent.call('greet', { text: 'a' }), agent.names()]).toEqual([['a'], []]);
});

test('it gets what the handler returned, which need not be JSON, and outputSchema checks its answer', async () => {
  const agent = install();
  const { update } = await mountTool({
    ...READ,
    outputSchema: z.object({ size: z.number() }),
    execute: async () => new Set([1n]),
    result: (set) => ({ size: set.size, secret: 1 }),
  });
  expect(await agent.call('greet')).toEqual({ size: 1 });
  update({ result: () => ({}) });
  await expect(agent.call('greet')).rejects.toThrow(/does not match its outputSchema/);
});

test('it does not run after a failure or a cancellation', async () => {
  const agent = install();
  const result = vi.fn();
  const handler = slowHandler();
  const { update } = await mountTool({ result, execute: () => Promise.reject(new ToolError('No.')) });
  expect(await agent.call('greet')).toEqual(failure('failed', 'No.'));
  update({ execute: handler.execute });
  const caller = new AbortController();
  const call = agent.call('greet', {}, caller).catch(String);
  await handler.started;
  handler.resolve();
  await Promise.resolve();
  caller.abort('stop');
  expect(await call).toBe('stop');
  await pause(20);
  expect(result).not.toHaveBeenCalled();
});

test("in a read, its exception counts as the handler's, and frees the queue", async () => {
  const agent = install();
  const onError = vi.fn();
  const { update } = await mountTool({ ...READ, onError, result: () => JSON.parse('{') });
  await expect(agent.call('greet')).rejects.toThrow(SyntaxError);
  update({ explainError: () => 'Explained.' });
  expect([await agent.call('greet'), onError.mock.calls.length]).toEqual([
    failure('failed', 'Explained.'),
    1,
  ]);
});

test('if the update removes its component, the call fails and says that the action did run', async () => {
  const agent = install();
  function Leave({ go }) {
    useWebMcp(tool({ execute: go, result: () => document.body.textContent }));
    return 'here';
  }
  function App() {
    const [away, setAway] = useState(false);
    return away ? 'away' : <Leave go={() => setAway(true)} />;
  }
  render(<App />, { wrapper: StrictMode });
  expect([await agent.call('greet'), document.body.textContent]).toEqual([
    matching('unavailable', /did run/),
    'away',
  ]);
});

function mountSuspending(options) {
  const agent = install();
  const page = deferred();
  const Page = lazy(() => page.promise);
  function Owner() {
    const [open, setOpen] = useState(false);
    useWebMcp(tool({ execute: () => setOpen(true), result: () => ({ open }), ...options }));
    return open && <Page />;
  }
  render(
    <Suspense fallback="loading">
      <Owner />
    </Suspense>,
  );
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const answered = vi.fn((answer) => answer);
  async function passInFallback(ms) {
    while (!document.body.textContent.includes('loading')) await pause();
    vi.advanceTimersByTime(ms);
    await pause(30);
  }
  return {
    answer: agent.call('greet').then(answered),
    answered,
    pass: passInFallback,
    load: () => page.resolve({ default: () => null }),
  };
}

test.each([
  [undefined, 10_000],
  [300, 300],
])(
  'behind a fallback, with timeoutMs %s, it says after %s ms that the action did run',
  async (timeoutMs, ms) => {
    const { answer, answered, pass } = mountSuspending({ timeoutMs });
    await pass(ms - 1);
    expect(answered).not.toHaveBeenCalled();
    await pass(1);
    expect(await answer).toEqual(failure('timeout', expect.stringContaining('did run')));
    // Its turn in the queue ends with the wait for the commit.
    await pass(ms * 10);
  },
);

test('behind a fallback, it waits until the component shows again', async () => {
  const { answer, pass, load } = mountSuspending();
  await pass(5000);
  vi.useRealTimers();
  load();
  expect(await answer).toEqual({ open: true });
});

test('a deadline that passes while React renders is no timeout', async () => {
  const agent = install();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  renderHook(() => {
    const todos = useTodos((now) => (now.length && vi.advanceTimersByTime(60), { timeoutMs: 50 }));
    useWebMcp({ ...todos, execute: (input) => startTransition(() => todos.execute(input)) });
  });
  expect(await agent.call('greet', { text: 'a' })).toEqual(['a']);
});

test.each([
  ['result throws', { result: () => JSON.parse('{') }, /SyntaxError/],
  [
    'explainError would invite a retry',
    { result: () => JSON.parse('{'), explainError: () => 'Try again.' },
    /SyntaxError/,
  ],
  ['JSON cannot carry the answer', { execute: () => Symbol('no') }, /cannot be sent as JSON/],
  ['the answer breaks its schema', { outputSchema: { type: 'number' } }, /does not match its outputSchema/],
])('a write says that it did run if %s', async (_what, options, logged) => {
  const agent = install();
  const onError = vi.fn();
  await mountTool({ onError, ...options });
  expect(await agent.call('greet')).toEqual(matching('failed', /did run, so do not repeat it\.$/));
  expect([onError.mock.calls.map(String), takeLogs()]).toEqual(
    Array(2).fill([expect.stringMatching(logged)]),
  );
});

test.each([
  ['that takes 12 s answers', undefined, 12_000, 'late'],
  ['that hangs times out', 5000, 5000, matching('timeout', /did run/)],
])('an async result %s', async (_what, timeoutMs, answerMs, expected) => {
  const { send } = installOnClock();
  await mountTool({ timeoutMs, result: () => new Promise((resolve) => setTimeout(resolve, 12_000, 'late')) });
  const call = await send('greet');
  await pass(answerMs);
  expect(call.answer).toEqual(expected);
});

test.each([
  ['the state of its component', () => 'old state', matching('unavailable', /did run/)],
  ['readAgentView', readAgentView, expect.objectContaining({ view: {} })],
])('if the component unmounts while the handler runs, a result of %s', async (_what, result, expected) => {
  const agent = install();
  const handler = slowHandler();
  const { unmount } = await mountTool({ execute: handler.execute, result });
  const call = agent.call('greet');
  await handler.started;
  unmount();
  handler.resolve();
  expect(await call).toEqual(expected);
});

test("it does not run either if an async handler's last update to a store removes its row", async () => {
  const agent = install();
  const store = { isGone: false };
  const subscribe = (listener) => ((store.notify = listener), () => {});
  async function remove() {
    await pause();
    store.isGone = true;
    store.notify();
  }
  function Row() {
    useWebMcp(tool({ execute: remove, result: () => document.body.textContent }));
    return 'row';
  }
  const List = () => (useSyncExternalStore(subscribe, () => store.isGone) ? 'empty' : <Row />);
  render(<List />);
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', false);
  expect(await agent.call('greet')).toEqual(matching('unavailable', /did run/));
});

/** A write whose transition stays suspended until `load`, and a second write behind it. */
async function heldBack() {
  const { send } = installOnClock();
  const { Part, load } = slowPart();
  const next = vi.fn();
  function Owner() {
    const [open, setOpen] = useState(false);
    useWebMcp(tool({ execute: () => startTransition(() => setOpen(true)), result: () => ({ open }) }));
    useWebMcp(tool({ name: 'next', execute: () => next(open) }));
    return <Suspense>{open && <Part />}</Suspense>;
  }
  await act(async () => render(<Owner />));
  const call = await send('greet');
  await send('next');
  await pass(9999);
  expect([call.answer, next.mock.calls]).toEqual(['waiting', []]);
  return { call, next, load };
}

test('it and the next write wait for an update that React holds back', async () => {
  const { call, next, load } = await heldBack();
  await load();
  expect([call.answer, next.mock.calls]).toEqual([{ open: true }, [[true]]]);
});

test('after 10 s of that, the call says that the action did run, and the queue moves on', async () => {
  const { call, next } = await heldBack();
  await pass(1);
  expect([call.answer, next.mock.calls.length]).toEqual([matching('timeout', /did run/), 1]);
});
