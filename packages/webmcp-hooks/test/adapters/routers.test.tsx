// The routers themselves, in jsdom. React 18 runs the oldest versions that we support.
import * as tr from '@tanstack/react-router';
import { fireEvent, render, screen } from '@testing-library/react';
import { Component, lazy, Suspense, useEffect } from 'react';
import { createRoot } from 'react-dom/client';
import * as rr from 'react-router';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { readAgentView, useAgentView, useWebMcp } from 'webmcp-hooks';
import * as forReactRouter from 'webmcp-hooks/react-router';
import * as forTanStack from 'webmcp-hooks/tanstack-router';
import { deferred, install, matching, pause, takeLogs, tool } from '../helpers';

/** While a test holds the server, each loader waits. */
let server;
const hold = () => (server = deferred()).resolve;
const load = async (value) => (await pause(20), await server?.promise, value);

beforeEach(() => {
  server = undefined;
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', false);
  vi.stubGlobal('scrollTo', () => {});
});

const Never = lazy(() => new Promise(() => {}));

function Page({ shows }) {
  useAgentView('page', () => shows);
  return <input aria-label="Comment" />;
}

/** As Sentry's boundary is. */
class Boundary extends Component {
  state = {};
  componentDidCatch(error) {
    this.setState({ error });
  }
  render() {
    return this.state.error ? 'Broken' : this.props.children;
  }
}
const Crashing = () => JSON.parse('{');
const OTHER_PAGES = {
  '/': () => <Page shows="home" />,
  '/about': () => <Page shows="about" />,
  '/crash': () => (
    <Boundary>
      <Crashing />
    </Boundary>
  ),
};

function Tools({ adapter, setFilter, children }) {
  const paths = [...Object.keys(OTHER_PAGES), '/bills', '/broken', '/unrouted'];
  adapter.usePageTools({ pages: Object.fromEntries(paths.map((path) => [path, 'A page.'])) });
  adapter.useNavigationTool({ name: 'open_slug', description: 'Opens.', to: ({ slug }) => `/${slug}` });
  useWebMcp(
    tool({
      name: 'filter',
      execute: (input) => void setFilter(input),
      result: () => readAgentView().view.page,
    }),
  );
  useWebMcp(tool());
  return children;
}

function withReactRouter(widget) {
  function Layout() {
    const [params, setParams] = rr.useSearchParams();
    const setFilter = (more) => setParams({ ...Object.fromEntries(params), ...more });
    rr.useBlocker(() => !!window.isBlocking);
    return (
      <Tools adapter={forReactRouter} setFilter={setFilter}>
        {widget}
        <rr.Outlet />
      </Tools>
    );
  }
  const Loaded = () => <Page shows={rr.useLoaderData()} />;
  const children = [
    ...Object.entries(OTHER_PAGES).map(([path, page]) => ({ path, Component: page })),
    { path: '/bills', Component: Loaded, loader: ({ request }) => load(new URL(request.url).search) },
    { path: '/broken', Component: Loaded, loader: () => Promise.reject(new Error('A stack trace')) },
    { path: '*', Component: Loaded, loader: () => Promise.reject(new Response('', { status: 404 })) },
  ];
  const router = rr.createBrowserRouter([
    { Component: Layout, children: [{ errorElement: 'Error', children }] },
  ]);
  onTestFinished(() => router.dispose());
  return [<rr.RouterProvider key="app" router={router} />, (to) => router.navigate(to)];
}

function withTanStack(widget) {
  function Layout() {
    const setFilter = (more) => router.navigate({ to: '.', search: (search) => ({ ...search, ...more }) });
    return (
      <Tools adapter={forTanStack} setFilter={setFilter}>
        {widget}
        <tr.Outlet />
      </Tools>
    );
  }
  const root = tr.createRootRoute({ component: Layout, notFoundComponent: () => 'Not found' });
  const route = (path, component, more) =>
    tr.createRoute({ getParentRoute: () => root, path, component, ...more });
  const Loaded = () => <Page shows={tr.useLoaderData({ strict: false })} />;
  const routeTree = root.addChildren([
    ...Object.entries(OTHER_PAGES).map(([path, page]) => route(path, page)),
    route('/bills', Loaded, {
      loaderDeps: ({ search }) => search,
      loader: ({ location }) => load(location.searchStr),
    }),
    route('/broken', Loaded, { loader: () => Promise.reject(new Error('A stack trace')) }),
  ]);
  const router = tr.createRouter({ routeTree, isServer: false, defaultErrorComponent: () => 'Error' });
  onTestFinished(() => router.history.destroy());
  return [<tr.RouterProvider key="app" router={router} />, (to) => router.navigate({ to })];
}

async function mount(app, container = document.body.appendChild(document.createElement('div'))) {
  const agent = install();
  const root = createRoot(container);
  root.render(app);
  onTestFinished(() => (root.unmount(), container.remove()));
  await expect.poll(agent.names).toContain('open_page');
  return { ...agent, open: (path, more) => agent.call('open_page', { path, ...more }) };
}

const type = (value) => fireEvent.input(screen.getByLabelText('Comment'), { target: { value } });

describe.each([
  ['React Router', withReactRouter],
  ['TanStack Router', withTanStack],
])('%s', (name, createApp) => {
  async function start(widget) {
    const [app, navigate] = createApp(widget);
    return { ...(await mount(app)), navigate };
  }

  test('two writes that filter through the address both hold, and answer with their own rows', async () => {
    const { call, open } = await start();
    await open('/bills');
    const answers = await Promise.all([call('filter', { a: 'x' }), call('filter', { b: 'y' })]);
    expect(answers).toEqual(['?a=x', '?a=x&b=y']);
  });

  test("the view says that the router is loading, and a write does not wait for the person's navigation", async () => {
    const { call, navigate } = await start();
    const release = hold();
    void navigate('/bills');
    await expect.poll(() => readAgentView().loading).toEqual(['the page']);
    expect(await call('greet')).toBe('hello');
    release();
    await expect
      .poll(readAgentView)
      .toEqual({ url: `${location.origin}/bills`, title: '', view: { page: '' } });
  });

  test('a write whose page has not loaded after 20 s says that it did run', async () => {
    const { call, open } = await start();
    await open('/bills');
    hold();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const answer = call('filter', { a: 'x' });
    await pause(100);
    vi.advanceTimersByTime(20_000);
    expect(await answer).toEqual(matching('timeout', /20 s.*did run/));
  });

  test.each([
    ['/broken', /could not be loaded/, 'the page'],
    ['/unrouted', /does not exist/, 'the page'],
    ['/crash', /crashed/, 'a part of the page'],
  ])('%s is a failure and shows in the view, but fails no write', async (path, words, failed) => {
    const { call, open } = await start();
    vi.stubGlobal('reportError', () => {});
    const quiet = (event) => event.preventDefault();
    addEventListener('error', quiet);
    onTestFinished(() => removeEventListener('error', quiet));
    expect(await open(path)).toEqual(matching('failed', words));
    expect([readAgentView().failed, await call('greet')]).toEqual([[failed], 'hello']);
    takeLogs();
  });

  test('a widget that has been loading all along delays no navigation and no write', async () => {
    const { call, open } = await start(
      <Suspense>
        <Never />
      </Suspense>,
    );
    // With the deadlines frozen, nothing can have waited one out.
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
    for (const path of ['/about', '/', '/bills'])
      expect((await open(path)).loading).toEqual(['a part of the page']);
    expect(await call('filter', { a: 'x' })).toBe('?a=x');
  });

  test('typing during a navigation calls it off, and stays', async () => {
    const { open } = await start();
    const release = hold();
    const answer = open('/bills');
    await expect.poll(() => readAgentView().loading).toBeDefined();
    window.isBlocking = name === 'React Router';
    onTestFinished(() => void (window.isBlocking = false));
    type('Half');
    expect(await answer).toEqual(matching('busy', /"Comment" while the page was loading/));
    release();
    await pause(50);
    expect([screen.getByLabelText('Comment').value, location.pathname]).toEqual(['Half', '/']);
  });

  test.each([
    ['/about', matching('conflict', /another page/)],
    ['/bills', expect.objectContaining({ view: { page: '' } })],
  ])("the person's click on a link to %s during a navigation", async (path, expected) => {
    const { open, navigate } = await start();
    const release = hold();
    const answer = open('/bills');
    await expect.poll(() => readAgentView().loading).toBeDefined();
    fireEvent.click(document.body);
    void navigate(path);
    release();
    expect(await answer).toEqual(expected);
  });

  test('only the listed pages open, and no path leaves the site', async () => {
    const { call, open } = await start();
    const slugs = ['/host', '\\host', '\t/host', './/host'];
    const answers = [
      await open('/admin'),
      ...(await Promise.all(slugs.map((slug) => call('open_slug', { slug })))),
    ];
    expect(answers.map(({ code }) => code)).toEqual(Array(5).fill('invalid_input'));
    expect(location.pathname).toBe('/');
  });

  test('a second root that renders nothing is no crash', async () => {
    const toasts = render('Saved');
    const { open } = await start();
    const answer = open('/bills');
    await pause(5);
    createRoot(document.body.appendChild(document.createElement('div'))).render(null);
    toasts.unmount();
    expect((await answer).view).toEqual({ page: '' });
  });
});

describe('<BrowserRouter>', () => {
  function Tidying() {
    useEffect(() => history.replaceState(null, '', '/about?tidy'), []);
    return <Page shows="about" />;
  }
  function App({ Slow }) {
    return (
      <rr.BrowserRouter>
        <Tools adapter={forReactRouter} />
        <Suspense>
          <rr.Routes>
            <rr.Route path="/" element={<Page shows="home" />} />
            <rr.Route path="/about" element={<Tidying />} />
            <rr.Route path="/bills" element={<Slow />} />
          </rr.Routes>
        </Suspense>
      </rr.BrowserRouter>
    );
  }

  test.each([
    ['the document', () => undefined],
    [
      'a shadow root',
      () => render(null).container.attachShadow({ mode: 'open' }).appendChild(document.createElement('div')),
    ],
    ['a nested root', () => render(<div />).container.firstChild],
  ])(
    'in %s, a page that replaces the history state arrives, and so does a lazy one',
    async (_where, container) => {
      const { open } = await mount(
        <App Slow={lazy(() => load({ default: () => <Page shows="bills" /> }))} />,
        container(),
      );
      expect([(await open('/about')).view, (await open('/bills')).view]).toEqual([
        { page: 'about' },
        { page: 'bills' },
      ]);
    },
  );
});
