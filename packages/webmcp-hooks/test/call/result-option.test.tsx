import { render, renderHook } from '@testing-library/react';
import { lazy, startTransition, StrictMode, Suspense, useState } from 'react';
import { expect, test, vi } from 'vitest';
import { ToolError, useWebMcp, useWebMcpTools } from 'webmcp-hooks';
import { z } from 'zod';
import { deferred, failure, install, mountTool, pause, slowHandler, tool } from '../helpers';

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

test("its exception counts as the handler's, and frees the queue", async () => {
  const agent = install();
  const onError = vi.fn();
  const { update } = await mountTool({ onError, result: () => JSON.parse('{') });
  await expect(agent.call('greet')).rejects.toThrow(SyntaxError);
  update({ explainError: () => 'Explained.' });
  expect([await agent.call('greet'), onError.mock.calls.length]).toEqual([
    failure('failed', 'Explained.'),
    1,
  ]);
});

test('after the handler has unmounted its component, the last one runs', async () => {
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
  expect(await agent.call('greet')).toBe('away');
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
  async function pass(ms) {
    while (!document.body.textContent.includes('loading')) await pause();
    vi.advanceTimersByTime(ms);
    await pause(30);
  }
  return {
    answer: agent.call('greet').then(answered),
    answered,
    pass,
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
