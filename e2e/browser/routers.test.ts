// One suite for every router's adapter, against the real routers.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { browserForFile, call, callAll, serveFixture, serveNext, toolNames } from './helpers';

const { browser } = await browserForFile();

const bundled = (fixture, options) => () => serveFixture(`routers/${fixture}.jsx`, options);
const reactRouter = (version, options) =>
  bundled('react-router', { versions: { 'react-router': version }, ...options });
const WITHOUT_LOADERS = ['loaders', 'lazy routes', 'blockers'];

// Each row has the first address, and the features that this router does not have.
describe.concurrent.each([
  ['React Router 7.0 on React 18, in the layout', reactRouter('react-router-7.0', { react: '18' }), '/'],
  ['React Router 7, above the provider, with a base path', reactRouter('react-router'), '/app?above'],
  ['React Router 8, with hash routing', reactRouter('react-router-8', { mode: 'production' }), '/?hash'],
  ['<BrowserRouter>, with a base path', reactRouter('react-router'), '/app?plain', WITHOUT_LOADERS],
  ['TanStack Router, in the layout, with a base path', bundled('tanstack-router'), '/app'],
  [
    'TanStack Router on React 18, above the provider, with hash routing',
    bundled('tanstack-router', { react: '18' }),
    '/?above&hash',
  ],
  [
    'Next.js, with a base path',
    () => serveNext('e2e/browser/fixtures/routers/next'),
    '/app',
    ['lazy routes', 'blockers'],
  ],
])('%s', (_name, serve, start, lacks = []) => {
  let site;
  let page;
  beforeAll(async () => {
    site = await serve();
    page = await browser.newPage();
    await page.goto(site.url + start);
  });
  afterAll(() => Promise.all([page.close(), site.close()]));

  const go = (path, more) => call(page, 'open_page', { path, ...more });
  async function shown(...paths) {
    const pages = [];
    for (const path of paths) pages.push(await go(path).then((answer) => answer.view?.page ?? answer));
    return pages;
  }
  const failed = (words) => ({ isError: true, code: 'failed', error: expect.stringMatching(words) });
  const needs = (feature, { skip }) => skip(lacks.includes(feature), `This router has no ${feature}.`);

  test.sequential('a slow page, and a change of the query alone', async () => {
    expect(await shown('/bills?status=open', '/bills', '/bills?status=paid', '/bills?status=paid')).toEqual([
      'open bills',
      'all bills',
      'paid bills',
      'paid bills',
    ]);
    expect((await call(page, 'open_bill', { id: 7 })).view).toEqual({ page: 'bill 7' });
    expect((await call(page, 'get_current_view')).url).toMatch(
      start.includes('hash') ? /#\/bills\/7$/ : `${start.replace(/\/?(\?.*)?$/, '')}/bills/7`,
    );
  });

  test.sequential('a cached page whose loader runs again', async (context) => {
    needs('loaders', context);
    const [first, , second] = await shown('/count', '/', '/count');
    expect(second).toBeGreaterThan(first);
  });

  test.sequential('a lazy route', async (context) => {
    needs('lazy routes', context);
    expect(await shown('/lazy')).toEqual(['lazy']);
  });

  test.sequential('React.lazy, with the tools of that page', async () => {
    expect(await shown('/split')).toEqual(['split']);
    expect(await toolNames(page)).toContain('of_split_page');
  });

  test.sequential('escaped characters, twice', async () => {
    expect(await shown('/tags/café noir', '/tags/café noir', '/tags/caf%C3%A9', '/tags/$5')).toEqual([
      'café noir',
      'café noir',
      'café',
      '$5',
    ]);
  });

  test.sequential('catch-all and optional parameters', async () => {
    expect(await shown('/files/a/b', '/docs', '/docs/one')).toEqual(['a/b', 'none', 'one']);
  });

  test.sequential('a redirect by an effect', async () => {
    expect(await shown('/bounce')).toEqual(['login']);
  });

  test.sequential('a redirect by a loader, also to the page that is open', async (context) => {
    needs('loaders', context);
    expect(await shown('/', '/bills/secret', '/bills/secret')).toEqual(['home', 'login', 'login']);
  });

  test.sequential('a 404 and an error page are failures, and the tools stay', async (context) => {
    needs('loaders', context);
    const [missing, error] = [failed(/does not exist/), failed(/could not be loaded|crashed/)];
    const answers = await shown('/bills/none', '/bills/none', '/bills/broken', '/bills/1', '/unrouted', '/');
    expect(answers).toEqual([missing, missing, error, 'bill 1', missing, 'home']);
    expect(JSON.stringify(answers)).not.toContain('stack trace');
  });

  test.sequential('a page that crashes as it renders is a failure', async () => {
    expect(await shown('/bills/crash', '/bills/2')).toEqual([failed(/crashed/), 'bill 2']);
  });

  test.sequential('a widget that hangs or crashes does not fail its page', async () => {
    expect(await go('/widgets')).toMatchObject({
      view: { page: 'widgets' },
      loading: ['a part of the page'],
    });
  });

  test.sequential('a blocked navigation is a failure', async (context) => {
    needs('blockers', context);
    await go('/');
    await page.evaluate(() => (window.isBlocking = true));
    expect(await go('/bills/3')).toEqual(failed(/blocked/));
    await page.evaluate(() => (window.isBlocking = false));
    expect(await shown('/bills/3')).toEqual(['bill 3']);
  });

  test.sequential('another path or origin is refused, with the list of pages', async () => {
    const address = page.url();
    const paths = [
      '/admin',
      '/bills/1/x',
      'bills',
      '//localhost/bills',
      '/\\localhost/bills',
      '/.//bills',
      'http://localhost/bills',
      'javascript:1',
    ];
    expect(await shown(...paths)).toEqual(
      paths.map(() => ({
        isError: true,
        code: 'invalid_input',
        error: expect.stringContaining('/, /bills, '),
      })),
    );
    expect(page.url()).toBe(address);
  });

  test.sequential("a tool of the app's cannot leave the site", async () => {
    expect((await call(page, 'open_slug', { slug: '\\localhost' })).code).toBe('invalid_input');
  });

  test.sequential('two writes that filter through the address both hold', async (context) => {
    needs('loaders', context);
    await go('/bills');
    expect(await callAll(page, 'filter', [{ status: 'open' }, { year: 'then' }])).toEqual([
      { rows: 'open bills' },
      { rows: 'open bills of then' },
    ]);
  });

  test.sequential('the view says that a page has failed', async (context) => {
    needs('loaders', context);
    await go('/bills/broken');
    expect((await call(page, 'get_current_view')).failed).toEqual(['the page']);
    expect(await go('/')).not.toHaveProperty('failed');
  });

  test.sequential.for([
    ['types', () => page.getByLabel('Comment').fill('Half'), 'busy', 'home'],
    ['follows another link', () => page.getByText('Mine').click(), 'conflict', 'mine'],
  ])('the person %s while a page is loading', async ([, act, code, shows], context) => {
    needs('loaders', context);
    await go('/');
    const answer = go('/bills?status=late');
    await expect
      .poll(() => page.evaluate(() => window.readAgentView().loading), { interval: 20 })
      .toEqual(['the page']);
    await act();
    expect((await answer).code).toBe(code);
    // The slow page must not come after all.
    await page.waitForTimeout(1600);
    expect((await call(page, 'get_current_view')).view.page).toBe(shows);
    expect(await page.getByLabel('Comment').inputValue()).toBe(code === 'busy' ? 'Half' : '');
    await page.getByLabel('Comment').clear();
  });

  test.sequential('a comment that nobody declared stays until the person agrees', async () => {
    await go('/');
    await page.getByLabel('Comment').pressSequentially('Half');
    expect(await go('/bills/4')).toMatchObject({ code: 'busy', error: expect.stringContaining('"Comment"') });
    expect(await page.getByLabel('Comment').inputValue()).toBe('Half');
    expect((await go('/bills/4', { discardTyping: true })).view).toEqual({ page: 'bill 4' });
  });
});
