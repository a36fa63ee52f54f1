import { act, render } from '@testing-library/react';
import { StrictMode, Suspense } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { expect, test, vi } from 'vitest';
import { ToolError, useArrival, useWebMcp, waitForArrival } from 'webmcp-hooks';
import { deferred, install, pause, takeLogs, tool } from '../helpers';

function Page({ place }) {
  useArrival(place);
  return null;
}

function Tool() {
  useWebMcp(tool());
  return null;
}

const shows = (place) =>
  waitForArrival(place, { timeoutMs: 20 }).then(
    () => true,
    () => false,
  );

test('a place shows from its commit until the last component leaves it, with or without WebMCP', async () => {
  const first = render(<Page place={null} />, { wrapper: StrictMode });
  const arrival = waitForArrival('/café?q=🦊');
  expect(await shows('/café?q=🦊')).toBe(false);
  first.rerender(<Page place="/café?q=🦊" />);
  await arrival;
  const second = render(<Page place="/café?q=🦊" />);
  first.rerender(<Page place="" />);
  expect([await shows('/café?q=🦊'), await shows('')]).toEqual([true, true]);
  second.unmount();
  expect(await shows('/café?q=🦊')).toBe(false);
});

test('the tools mounted with it can be listed by then, on a slow host too', async () => {
  const agent = install({ onRegister: () => pause(30) });
  const listed = waitForArrival('here').then(agent.names);
  render([<Page key="page" place="here" />, <Tool key="tool" />]);
  expect(await listed).toEqual(['greet']);
});

test('also after hydration', async () => {
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', false);
  const agent = install({ onRegister: () => pause(30) });
  const listed = waitForArrival('here').then(agent.names);
  const root = hydrateRoot(document.createElement('div'), [
    <Page key="page" place="here" />,
    <Tool key="tool" />,
  ]);
  expect(await listed).toEqual(['greet']);
  root.unmount();
});

test('a place behind a fallback does not show, and arrives again with the tools that appear beside it', async () => {
  const agent = install();
  const data = deferred();
  let loaded = false;
  function Loads() {
    if (!loaded) throw data.promise;
    return <Tool />;
  }
  const app = (more) => (
    <Suspense>
      <Page place="here" />
      {more && <Loads />}
    </Suspense>
  );
  const { rerender } = render(app(false));
  expect(await shows('here')).toBe(true);
  await act(async () => rerender(app(true)));
  expect(await shows('here')).toBe(false);

  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', false);
  loaded = true;
  data.resolve();
  expect(await waitForArrival('here').then(agent.names)).toEqual(['greet']);
});

test("it rejects after 10 s with a timeout that names the place, and on abort with the signal's reason", async () => {
  vi.useFakeTimers();
  const caller = new AbortController();
  const waits = [{}, { signal: caller.signal }, { signal: AbortSignal.abort('early') }].map((options) =>
    waitForArrival('/items/7', options).catch((error) => error),
  );
  caller.abort('stop');
  expect(vi.getTimerCount()).toBe(1);
  vi.advanceTimersByTime(10_000);
  const [late, ...aborted] = await Promise.all(waits);
  expect([late instanceof ToolError, late.code, ...aborted]).toEqual([true, 'timeout', 'stop', 'early']);
  expect(late.message).toContain('"/items/7"');
});

test('the timeout names the places that the page does show', async () => {
  render([<Page key={1} place="/login" />, <Page key={2} place="/login" />, <Page key={3} place="help" />]);
  await expect(waitForArrival('/orders', { timeoutMs: 20 })).rejects.toThrow(
    /"\/orders" within 20 ms\. It shows "\/login", "help"\./,
  );
});

function Shared({ id }) {
  useArrival(id);
  useWebMcp(tool({ execute: () => id }));
  return null;
}

test('a page whose tool waits for its name arrives when the old page has gone', async () => {
  const agent = install();
  const old = render(<Shared id="old" />);
  const answer = waitForArrival('new').then(() => agent.call('greet'));
  render(<Shared id="new" />);
  await pause(50);
  old.unmount();
  expect(await answer).toBe('new');
  expect(takeLogs()).toHaveLength(1);
});

test('a real duplicate delays one arrival by 2 s, and no later one', async () => {
  install();
  vi.useFakeTimers();
  const arrived = vi.fn();
  render(<Shared id="old" />);
  render(<Shared id="new" />);
  for (const place of ['new', 'later']) void waitForArrival(place).then(() => arrived(place));
  await vi.advanceTimersByTimeAsync(1999);
  expect(arrived).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  render(<Page place="later" />);
  await vi.advanceTimersByTimeAsync(0);
  expect([arrived.mock.calls.flat(), takeLogs().length]).toEqual([['new', 'later'], 1]);
});
