import { act, render, renderHook } from '@testing-library/react';
import { useState } from 'react';
import { expect, test, vi } from 'vitest';
import { ToolError, useAgentView, useArrival, useNavigationTool } from 'webmcp-hooks';
import { deferred, failure, install, installOnClock, matching, pass, settle } from '../helpers';

const OPEN = { name: 'open', description: 'Opens.', to: ({ id }) => `/posts/${id}` };

function Page({ place, options }) {
  useArrival(place);
  useAgentView('page', () => place);
  useNavigationTool({ ...OPEN, enabled: place === '/', ...options });
  return null;
}

/** Each navigation unmounts the page that has the tool. `route` gives the address and the place at which it ends. */
function App({ route, options }) {
  const [place, setPlace] = useState('/');
  function navigate(wanted) {
    const [address, reached] = route(wanted);
    history.pushState(null, '', address);
    setTimeout(setPlace, 20, reached);
  }
  return <Page key={place} place={place} options={{ navigate, ...options }} />;
}

test.each([
  ['at its place', (place) => [place, place], '/posts/1'],
  ['with a router that leaves the address alone', (place) => ['/', place], '/posts/1'],
  ['after a redirect', () => ['/login?from=1', '/login'], '/login'],
  ['after a redirect under a basename', () => ['/app/café', '/café'], '/café', '/app/'],
  ['after a redirect in the fragment', () => ['/#/login', '/login'], '/login'],
])('it answers with the view %s, though its component has gone', async (_where, route, page, start = '/') => {
  history.replaceState(null, '', start);
  const agent = install();
  render(<App route={route} />);
  expect((await agent.call('open', { id: 1 })).view).toEqual({ page });
});

test.each([
  ['is blocked', () => ['/', '/']],
  ['changes the address, but shows nothing', (place) => [place, '/']],
  ['shows only something else at the new address', (place) => [place, '/sidebar']],
])('a navigation that %s is a timeout after 10 s', async (_what, route) => {
  const { send } = installOnClock();
  render(<App route={route} />);
  const call = await send('open', { id: 1 });
  await pass(20);
  await pass(9979);
  expect(call.answer).toBe('waiting');
  await pass(1);
  expect(call.answer).toEqual(matching('timeout', /did not show "\/posts\/1"/));
});

test('it is busy while there is unsaved work, also if that began while `to` was waiting', async () => {
  const agent = install();
  const [navigate, place] = [vi.fn(), deferred()];
  const { rerender } = renderHook((dirty) => {
    useAgentView('reply', () => undefined, { dirty });
    useNavigationTool({ ...OPEN, to: () => place.promise, navigate });
  });
  const first = agent.call('open');
  await settle();
  rerender(true);
  place.resolve('/next');
  expect([await first, await agent.call('open')]).toEqual(
    Array(2).fill(matching('busy', /unsaved work in "reply"/)),
  );
  expect(navigate).not.toHaveBeenCalled();
});

test('it does not navigate once its call is cancelled', async () => {
  const { send } = installOnClock();
  const [navigate, place] = [vi.fn(), deferred()];
  renderHook(() => useNavigationTool({ ...OPEN, to: () => place.promise, navigate }));
  await (await send('open')).cancel();
  await act(async () => place.resolve('/next'));
  expect(navigate).not.toHaveBeenCalled();
});

test.each(['to', 'navigate'])('a refusal by `%s` is the answer', async (option) => {
  const agent = install();
  const refusing = { [option]: () => Promise.reject(new ToolError('No such post.')) };
  renderHook(() => useNavigationTool({ ...OPEN, navigate() {}, ...refusing }));
  expect(await agent.call('open')).toEqual(failure('failed', 'No such post.'));
});
