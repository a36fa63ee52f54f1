import { act, fireEvent, render, renderHook, screen, waitFor } from '@testing-library/react';
import { lazy, StrictMode, Suspense } from 'react';
import { expect, test, vi } from 'vitest';
import { useToolConfirmation, useWebMcp } from 'webmcp-hooks';
import { z } from 'zod';
import { install, mountTool, pause, tool, toWait } from '../helpers';

function mountCheckout(options) {
  const agent = install();
  const execute = vi.fn(() => 'ordered');
  const view = renderHook(
    (changes) => {
      const { confirm, request } = useToolConfirmation(options);
      useWebMcp(tool({ name: 'checkout', confirm, execute, ...changes }));
      return request;
    },
    { wrapper: StrictMode },
  );
  async function nextRequest() {
    await waitFor(() => expect(view.result.current).not.toBeNull());
    return view.result.current;
  }
  return { ...view, agent, execute, nextRequest };
}

test('confirm gets the parsed input, and only after validation', async () => {
  const agent = install();
  const confirm = vi.fn(() => true);
  await mountTool({ confirm, inputSchema: z.object({ n: z.number().default(1) }) });
  await agent.call('greet', { n: 'x' });
  await agent.call('greet');
  expect(confirm).toHaveBeenCalledExactlyOnceWith(
    { n: 1 },
    { name: 'greet', signal: expect.any(AbortSignal) },
  );
});

test.each([false, undefined, 1, 'true'])('the answer %j declines', async (answer) => {
  const agent = install();
  const execute = vi.fn();
  await mountTool({ confirm: async () => answer, execute });
  expect((await agent.call('greet')).code).toBe('declined');
  expect(execute).not.toHaveBeenCalled();
});

test('requests come oldest first, and each has one answer', async () => {
  const { agent, execute, nextRequest, result } = mountCheckout();
  const calls = Promise.all([1, 2].map((cart) => agent.call('checkout', { cart })));
  const first = await nextRequest();
  expect(first).toMatchObject({ name: 'checkout', input: { cart: 1 } });
  act(() => {
    first.decline();
    first.approve();
  });
  const second = await nextRequest();
  expect(second.input).toEqual({ cart: 2 });
  act(() => second.approve());
  expect(await calls).toEqual([expect.objectContaining({ code: 'declined' }), 'ordered']);
  expect(execute).toHaveBeenCalledOnce();
  expect(result.current).toBeNull();
});

test.each([
  ['signing out', ({ view }) => view.rerender({ enabled: false }), 'unavailable'],
  ['cancellation', ({ caller }) => caller.abort('cancelled'), 'cancelled'],
  ['its own deadline', () => vi.advanceTimersByTime(20_000), 'declined'],
])('%s closes the request, and a late approval orders nothing', async (_cause, close, outcome) => {
  const view = mountCheckout({ timeoutMs: 20_000 });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const caller = new AbortController();
  const call = view.agent.call('checkout', {}, caller).then(({ code }) => code, String);
  await act(() => pause());
  const request = view.result.current;
  close({ view, caller });
  expect(await call).toBe(outcome);
  expect(view.result.current).toBeNull();
  request.approve();
  await pause();
  expect(view.execute).not.toHaveBeenCalled();
  expect(vi.getTimerCount()).toBe(0);
});

test('an approval in the same tick as a withdrawal orders nothing', async () => {
  const { agent, execute, nextRequest, unmount } = mountCheckout();
  const call = agent.call('checkout');
  (await nextRequest()).approve();
  unmount();
  expect((await call).code).toBe('unavailable');
  expect(execute).not.toHaveBeenCalled();
});

test("unmounting the dialog's owner declines open and later requests", async () => {
  const agent = install();
  const dialog = renderHook(() => useToolConfirmation());
  await mountTool({ confirm: dialog.result.current.confirm });
  const call = agent.call('greet');
  await waitFor(() => expect(dialog.result.current.request).not.toBeNull());
  dialog.unmount();
  expect([(await call).code, (await agent.call('greet')).code]).toEqual(['declined', 'declined']);
});

async function withTwoRequests(options) {
  const view = mountCheckout(options);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const caller = new AbortController();
  const calls = [
    view.agent.call('checkout', { cart: 1 }, caller).catch(String),
    view.agent.call('checkout', { cart: 2 }),
  ];
  await act(() => pause());
  const shownAfter = async (ms) => {
    await act(async () => void vi.advanceTimersByTime(ms));
    return view.result.current?.input.cart;
  };
  return { ...view, calls, caller, shownAfter };
}

test.each([
  ['is approved', ({ result }) => result.current.approve()],
  ['is declined', ({ result }) => result.current.decline()],
  ['is cancelled', ({ caller }) => caller.abort()],
])('the next request shows 500 ms after one %s', async (_how, close) => {
  const view = await withTwoRequests();
  await act(async () => close(view));
  expect([await view.shownAfter(499), await view.shownAfter(1)]).toEqual([undefined, 2]);
});

test('a request that arrives just after an answer waits too', async () => {
  const { agent, result, shownAfter } = await withTwoRequests();
  act(() => result.current.approve());
  await shownAfter(500);
  act(() => result.current.approve());
  void agent.call('checkout', { cart: 3 });
  await act(() => pause());
  expect([await shownAfter(499), await shownAfter(1)]).toEqual([undefined, 3]);
});

test("a request's time starts when it shows, and its end says that nobody answered", async () => {
  const { agent, calls, result, shownAfter } = await withTwoRequests();
  await shownAfter(299_000);
  const collect = async (cart) => agent.call('checkout', toWait({ answer: await calls[cart - 1] }, { cart }));
  await act(async () => result.current.decline());
  expect((await collect(1)).error).toMatch(/^The person did not approve/);
  expect([await shownAfter(500), await shownAfter(299_999), await shownAfter(1)]).toEqual([2, 2, undefined]);
  expect(await collect(2)).toMatchObject({
    code: 'declined',
    error: expect.stringMatching(/^Nobody answered/),
  });
});

test('no request shows until the person has stopped typing for 1 s', async () => {
  const { agent, result, shownAfter } = await withTwoRequests();
  act(() => result.current.approve());
  await shownAfter(400);
  fireEvent.keyDown(document.body, { key: 'a' });
  expect([await shownAfter(999), await shownAfter(1)]).toEqual([undefined, 2]);

  // A `confirm` of the app's own waits too.
  const confirm = vi.fn(() => true);
  await mountTool({ confirm });
  fireEvent.keyDown(document.body, { key: 'a' });
  const answer = agent.call('greet');
  await shownAfter(0);
  await shownAfter(999);
  expect(confirm).not.toHaveBeenCalled();
  await shownAfter(1);
  expect(await answer).toBe('hello');
});

test('a change of language keeps the request open', async () => {
  const { agent, nextRequest, rerender, result } = mountCheckout();
  const inLanguage = (text) => ({
    description: text,
    inputSchema: z.object({ n: z.number().describe(text) }),
  });
  rerender(inLanguage('Orders.'));
  const call = agent.call('checkout', { n: 1 });
  const request = await nextRequest();
  rerender(inLanguage('Bestellt.'));
  await act(() => pause());
  expect(result.current).toBe(request);
  act(() => request.approve());
  expect(await call).toBe('ordered');
});

test('a request outlasts a Suspense fallback, under Strict Mode too', async () => {
  const agent = install();
  const Never = lazy(() => new Promise(() => {}));
  function Dialog() {
    const { confirm, request } = useToolConfirmation();
    useWebMcp(tool({ confirm }));
    return request && <button onClick={request.approve}>Approve</button>;
  }
  const page = (suspends) => (
    <Suspense>
      <Dialog />
      {suspends && <Never />}
    </Suspense>
  );
  const { rerender } = render(page(false), { wrapper: StrictMode });
  const call = agent.call('greet');
  await screen.findByText('Approve');
  rerender(page(true));
  rerender(page(false));
  await pause();
  fireEvent.click(screen.getByText('Approve'));
  expect(await call).toBe('hello');
});

test("an approval in the same tick as the dialog's unmounting orders nothing", async () => {
  const agent = install();
  const dialog = renderHook(() => useToolConfirmation());
  await mountTool({ confirm: dialog.result.current.confirm });
  const call = agent.call('greet');
  await waitFor(() => expect(dialog.result.current.request).not.toBeNull());
  const { approve } = dialog.result.current.request;
  dialog.unmount();
  approve();
  expect((await call).code).toBe('declined');
});
