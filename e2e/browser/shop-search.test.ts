import { expect, test } from 'vitest';
import { startShop } from '../../examples/shop/server';
import { serve } from '../../scripts/site';
import {
  browserForFile,
  call,
  expectText,
  forTest,
  openShop,
  searchByForm,
  signIn,
  toolNames,
} from './helpers';

const open = await browserForFile();
const search = (page, query) => call(page, 'search_catalog', { query });
const ids = ({ results }) => results.map(({ id }) => id);

test.each(['guest', 'member'])('the tool and the form give a %s the same ids', async (user) => {
  const { page } = await openShop(open);
  if (user === 'member') await signIn(page);
  for (const query of [
    'cat',
    '  red heart ',
    'SMILING Face',
    'piñata',
    'pinata',
    '🦊',
    'trinidad & tobago',
    '#',
    '&',
  ]) {
    const found = ids(await search(page, query));
    expect([query, found]).toEqual([query, await searchByForm(page, query)]);
    expect([query, found]).not.toEqual([query, []]);
  }
  expect(await search(page, 'cat&limit=1')).toEqual({
    query: 'cat&limit=1',
    results: [],
    returned: 0,
    total: 0,
  });
  expect(page.logs).toEqual([]);
});

test("only a member finds the members' range", async () => {
  const { page, shop } = await openShop(open);
  const { id, title } = shop.state.catalog.search('cat', true, 20).find(({ membersOnly }) => membersOnly);
  expect(ids(await search(page, title))).not.toContain(id);
  await signIn(page);
  expect(ids(await search(page, title))).toContain(id);
});

test('invalid arguments never reach the server', async () => {
  const { page, shop } = await openShop(open);
  const before = shop.state.searches.started;
  for (const input of [
    { query: 1 },
    { sort: 'newest' },
    { offset: -1 },
    { maxPriceCents: 'cheap' },
    { query: 'a'.repeat(201) },
    { query: 'cat', member: true },
  ]) {
    expect(await call(page, 'search_catalog', input)).toMatchObject({ isError: true, code: 'invalid_input' });
  }
  expect(shop.state.searches.started).toBe(before);
});

test.each([
  ['cancellation', (_page, caller) => caller.abort(), { rejected: 'AbortError' }],
  [
    'a change of user',
    (page) => page.getByRole('button', { name: 'Sign in' }).click(),
    { code: 'unavailable' },
  ],
  ['the switch', (page) => page.getByRole('switch').uncheck(), { code: 'unavailable' }],
])('%s mid-search delivers no rows, and the server sees it', async (_cause, interrupt, outcome) => {
  const { page, shop } = await openShop(open);
  const { searches } = shop.state;
  const before = searches.started;
  shop.state.searchLatencyMs = 60_000;
  const caller = new AbortController();
  const answer = call(page, 'search_catalog', { query: 'cat' }, caller);
  await expect.poll(() => searches.started).toBe(before + 1);
  shop.state.searchLatencyMs = 0;
  await interrupt(page, caller);
  expect(await answer).toMatchObject(outcome);
  await expect.poll(() => searches.cancelled).toBe(1);
});

test('an expired sign-in is refused, the person is told, and the visit goes on as a guest', async () => {
  const { page, shop } = await openShop(open);
  await signIn(page);
  for (const session of shop.state.sessions.values()) session.expiresAt = 0;
  expect(await search(page, 'cat')).toEqual({
    isError: true,
    code: 'failed',
    error: expect.stringContaining('expired'),
  });
  await page.getByText('expired').waitFor();
  await page.getByRole('button', { name: 'Sign in' }).waitFor();
  expect(ids(await search(page, '🦊'))).toEqual(['1F98A']);
});

test('the pick-up code is on the page and in no result', async () => {
  const { page } = await openShop(open);
  await expectText(page.getByRole('main'), 'PK-');
  const id = '1F98A';
  const answers = [
    await search(page, 'fox'),
    await call(page, 'open_item', { id }),
    await call(page, 'get_current_view'),
    await call(page, 'show_results', { query: 'fox' }),
    await call(page, 'add_to_cart', { id }),
  ];
  for (const answer of answers) expect(JSON.stringify(answer)).toContain(id);
  expect(JSON.stringify(answers)).not.toMatch(/PK-|pickup/);
});

test('a title that holds markup stays text', async () => {
  const label = 'markup <img src=x onerror=alert(1)><b>bold</b>';
  const { page } = await openShop(open, { extraStickers: [{ hexcode: 'X', label, unicode: '❓' }] });
  await signIn(page);
  expect((await search(page, 'markup')).results).toMatchObject([{ id: 'X', title: label }]);
  await searchByForm(page, 'markup');
  expect(await page.getByRole('main').getByRole('heading', { level: 2 }).textContent()).toBe(label);
  expect(await page.locator('main img, main b').count()).toBe(0);
});

test('the switch takes all tools', async () => {
  const { page } = await openShop(open);
  await page.getByText('registered: true').waitFor();
  await page.getByRole('switch').uncheck();
  await page.getByText('supported: true · registered: false · error: none').waitFor();
  expect(await toolNames(page)).toEqual([]);
});

test('exposedTo opens the search to one other origin, and to no other', async () => {
  let shop;
  const embed = (_request, response) =>
    response
      .writeHead(200, { 'Content-Type': 'text/html' })
      .end(`<iframe allow="tools" src="${shop.url}"></iframe>`);
  const [partner, stranger] = [await forTest(serve(embed)), await forTest(serve(embed))];
  shop = await forTest(startShop({ partnerOrigins: [partner.url] }));
  const fromOrigins = [shop.url];
  const page = await open();
  async function visit({ url }) {
    await page.goto(url);
    await page.frameLocator('iframe').getByText('registered: true').waitFor();
    return page.evaluate(
      async (options) => (await document.modelContext.getTools(options)).map(({ name }) => name),
      { fromOrigins },
    );
  }
  expect(await visit(stranger)).toEqual([]);
  expect(await visit(partner)).toEqual(['search_catalog']);
  const answer = await page.evaluate(
    async (options) => {
      const [tool] = await document.modelContext.getTools(options);
      return document.modelContext.executeTool(tool, { query: '🦊' });
    },
    { fromOrigins },
  );
  expect(ids(JSON.parse(answer))).toEqual(['1F98A']);
});

test('a denying permissions policy shows as an error, and the form works', async () => {
  const { page } = await openShop(open, { headers: { 'Permissions-Policy': 'tools=()' } });
  await page
    .getByText(/supported: true · registered: false · error: Cannot register.*Permissions-Policy/)
    .waitFor();
  expect(await searchByForm(page, '🦊')).toEqual(['1F98A']);
  await page.getByRole('button', { name: 'WebMCP: unavailable, 14 failed' }).click();
  await expectText(page.getByRole('region', { name: 'Why WebMCP is unavailable' }), 'permissions policy');
});

test('search forgives what people type, loosely only where nothing is exact', async () => {
  const { page } = await openShop(open);
  await signIn(page);
  for (const [query, title] of [
    ['cat', 'cat'],
    ['Cats', 'cat'],
    ['foxes', 'fox'],
    ['eyes', 'eyes'],
    ['eye', 'eye'],
    ['butterflies', 'butterfly'],
    ['a red heart sticker', 'red heart'],
    ['unicron', 'unicorn'],
    ['piza', 'pizza'],
    ['avoc', 'avocado'],
    ['👍🏽', 'thumbs up'],
    ['❤', 'red heart'],
  ]) {
    expect([query, (await search(page, query)).results[0]?.title]).toEqual([query, title]);
  }
  const { results, total } = await search(page, 'cat');
  expect([total, results.filter(({ title }) => /^(bat|car|caterpillar|bug)$/.test(title))]).toEqual([
    results.length,
    [],
  ]);
  expect([(await search(page, 'stickers')).total, (await search(page, '...')).total]).toEqual([1949, 0]);
});

const shownIds = (page) =>
  page.locator('.grid a').evaluateAll((links) => links.map((link) => link.pathname.split('/').at(-1)));

test('a person filters, sorts and pages as the tool does, and the address keeps it all', async () => {
  const { page } = await openShop(open);
  await searchByForm(page, 'flag');
  await page.getByLabel('Highest price').fill('2.25');
  await page.getByLabel('Stock').selectOption('In stock');
  await page.getByLabel('Order').selectOption('Dearest first');
  await page.getByRole('button', { name: 'Apply' }).click();
  // The address changes before the page does, so this waits for the page.
  await page.getByText('Not applied yet').waitFor({ state: 'detached' });
  await page.getByRole('link', { name: 'Next' }).dblclick({ delay: 80 });
  const found = await call(page, 'search_catalog', {
    query: 'flag',
    maxPriceCents: 225,
    inStock: true,
    sort: 'price_desc',
    offset: 20,
  });
  await page.getByText(`21 to 40 of ${found.total} stickers`).waitFor();
  await page.reload();
  await expect.poll(() => shownIds(page)).toEqual(ids(found));
  expect(await page.getByLabel('Highest price').inputValue()).toBe('2.25');
  expect(found.results.every(({ priceCents, inStock }) => priceCents <= 225 && inStock)).toBe(true);
});

test('show_results answers once the page shows them, however slow, and again for the same page', async () => {
  const { page, shop } = await openShop(open);
  const input = { query: ' piñata & ', sort: 'price_asc' };
  await call(page, 'open_item', { id: '1F98A' });
  shop.state.searchLatencyMs = 300;
  for (const query of ['heart', 'heart', input.query, '']) {
    const { view, url } = await call(page, 'show_results', { ...input, query });
    expect(view.results.items.map(({ id }) => id)).toEqual(await shownIds(page));
    const [shown, found] = [await shownIds(page), await call(page, 'search_catalog', { ...input, query })];
    expect([shown, view.results.total, url]).toEqual([ids(found), found.total, page.url()]);
  }
});

test('loose matches say so, and a lowest price narrows, for the agent and the person', async () => {
  const { page } = await openShop(open);
  const looseIn = async (query) => new Set((await search(page, query)).results.map(({ loose }) => loose));
  expect([await looseIn('piza'), await looseIn('a pizza sticker')]).toEqual([
    new Set([true]),
    new Set([undefined]),
  ]);
  await searchByForm(page, 'piza');
  await page.getByText('only similar').waitFor();

  await searchByForm(page, 'flag');
  await page.getByLabel('Lowest price').fill('3');
  await page.getByText('Not applied yet').waitFor();
  await page.keyboard.press('Enter');
  await page.getByText('Not applied yet').waitFor({ state: 'detached' });
  const found = await call(page, 'search_catalog', { query: 'flag', minPriceCents: 300, sort: 'price_asc' });
  const { results } = (await call(page, 'get_current_view')).view;
  expect(results).toMatchObject({
    query: 'flag',
    filters: { minPriceCents: 300 },
    page: 1,
    total: found.total,
  });
  expect(found.results[0].priceCents).toBe(300);
});

test("a navigation that ends on the error page is a failure, and none takes the person's typing", async () => {
  const { page } = await openShop(open);
  await page.getByRole('searchbox').pressSequentially('my wor');
  await call(page, 'show_results', { query: 'cat' });
  await page.keyboard.type('ds');
  expect(await page.getByRole('searchbox').inputValue()).toBe('my words');
  await page.route('**/api/search*', (route) => route.fulfill({ status: 500 }));
  expect(await call(page, 'show_results', { query: 'dog' })).toMatchObject({ isError: true, code: 'failed' });
  const { view, title } = await call(page, 'get_current_view');
  expect([view.error, view.results, title]).toEqual([
    expect.stringContaining('not answering'),
    undefined,
    expect.stringContaining('did not work'),
  ]);
});

test("Playwright's own page.webmcp lists and calls the tools", async () => {
  const { page } = await openShop(open);
  await page.getByText('registered: true').waitFor();
  expect((await page.webmcp.tools()).map(({ name }) => name)).toContain('search_catalog');
  expect(ids(await page.webmcp.callTool('search_catalog', { query: '🦊' }))).toEqual(['1F98A']);
});
