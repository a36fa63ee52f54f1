import { act, fireEvent, render, screen } from '@testing-library/react';
import { startTransition, Suspense, useState } from 'react';
import { expect, test, vi } from 'vitest';
import { readAgentView, useWebMcp } from 'webmcp-hooks';
import { ViewPart } from 'webmcp-hooks/next';
import {
  earlierCall,
  go,
  install,
  installOnClock,
  matching,
  mountTool,
  pass,
  pause,
  redirect,
  slowHandler,
  slowPart,
  takeLogs,
  tool,
  toWait,
} from '../helpers';

test('a redirect is an answer that claims nothing more, and hides a secret', async () => {
  const { call } = install();
  const [result, onError] = [vi.fn(), vi.fn()];
  await mountTool({
    execute: () => Promise.reject(redirect('/in?token=abc;def')),
    result,
    onError,
    outputSchema: { type: 'number' },
  });
  expect([await call('greet'), result.mock.calls, onError.mock.calls]).toEqual([
    { redirectedTo: '/in?token=(hidden)' },
    [],
    [],
  ]);
});

test('it comes when its page shows', async () => {
  const { send } = installOnClock();
  const { Part, load } = slowPart();
  function App() {
    const [hasLeft, setHasLeft] = useState(false);
    const execute = () => (startTransition(() => setHasLeft(true)), Promise.reject(redirect('/thanks')));
    useWebMcp(tool({ execute, leavesPage: true }));
    return <Suspense>{hasLeft && <Part />}</Suspense>;
  }
  await act(async () => render(<App />));
  const call = await send('greet');
  await pass(15_000);
  expect(call.answer).toBe('waiting');
  await load();
  await act(() => pause(50));
  expect(call.answer).toEqual({ redirectedTo: '/thanks' });
});

test('after pending, the ledger says that the action may have happened, and the ticket collects the redirect', async () => {
  const { send } = installOnClock();
  const handler = slowHandler();
  await mountTool({ execute: handler.execute });
  const first = await send('greet');
  await pass(25_000);
  await act(async () => handler.reject(redirect('/login')));
  const answer = { redirectedTo: '/login' };
  expect(readAgentView().calls).toEqual([{ name: 'greet', status: 'success' }]);
  expect((await send('greet')).answer).toEqual(
    earlierCall(/redirect, and its action may have happened/, { status: 'success', input: {}, answer }),
  );
  expect((await send('greet', toWait(first))).answer).toEqual(answer);
});

test('leavesPage makes a write busy over typing, until the person agrees', async () => {
  const { call } = install();
  render(<input aria-label="Comment" />);
  await mountTool({ leavesPage: true });
  fireEvent.input(screen.getByLabelText('Comment'), { target: { value: 'Half' } });
  expect([await call('greet'), await call('greet', { discardTyping: true })]).toEqual([
    matching('busy', /"Comment"/),
    'hello',
  ]);
});

test.each([
  ['development', undefined, 1],
  ['development', true, 0],
  ['production', undefined, 0],
])(
  'in %s, a write that changes the path with leavesPage %s is warned of %i times',
  async (mode, leavesPage, count) => {
    vi.stubEnv('NODE_ENV', mode);
    const { call } = install();
    await mountTool({ leavesPage, execute: ({ to }) => go(to) });
    for (const to of ['/?query', '/a', '/b']) await call('greet', { to });
    expect(takeLogs()).toEqual(Array(count).fill(expect.stringContaining('leavesPage: true')));
  },
);

test('ViewPart shares its value while it is mounted', () => {
  const { container, unmount } = render(<ViewPart name="invoice" value={{ id: 7 }} />);
  expect([readAgentView().view, container.innerHTML]).toEqual([{ invoice: { id: 7 } }, '']);
  unmount();
  expect(readAgentView().view).toEqual({});
});
