import { afterAll, expect, test } from 'vitest';
import { versionOf } from 'webmcp-hooks/core';
import { browserForFile, call, expectText, serveNext } from './helpers';

const open = await browserForFile();
const { url, close } = await serveNext('examples/nextjs');
afterAll(close);

const cartOf = (count) => ({ count, version: versionOf(count) });

async function openApp() {
  const page = await open(url);
  await page.getByText('supported: true · registered: true · error: none').waitFor();
  return page;
}

/** Runs `first` then `second` for each input, with no pause between them, and gives the second answers. */
function pairs(page, first, second, inputs) {
  return page.evaluate(
    async ([write, read, all]) => {
      const host = document.modelContext;
      async function use(wanted, input) {
        const tool = (await host.getTools()).find(({ name }) => name === wanted);
        return tool ? JSON.parse(await host.executeTool(tool, input)) : `no ${wanted}`;
      }
      const answers = [];
      for (const input of all) {
        await use(write, input);
        answers.push(await use(read, {}));
      }
      return answers;
    },
    [first, second, inputs],
  );
}

test('search lives in the root layout, compiled by React Compiler, with no hydration warning', async () => {
  expect(await (await fetch(url)).text()).toContain('supported: false · registered: false');
  const page = await openApp();
  await page.getByRole('link', { name: 'Owl poster' }).click();
  await page.getByRole('heading', { name: 'Owl poster' }).waitFor();
  expect((await call(page, 'search_catalog', { query: 'fox' })).results.map(({ id }) => id)).toEqual([
    'fox-sticker',
    'fox-poster',
  ]);
  expect(page.logs).toEqual([]);
});

test.each([
  ['no loading fallback', 'sticker'],
  ['a loading fallback', 'poster'],
])('open_item then get_current_view gives the new item 30 times of 30, with %s', async (_route, kind) => {
  const inputs = Array.from({ length: 30 }, (_, index) => ({
    id: `${['fox', 'owl', 'whale'][index % 3]}-${kind}`,
  }));
  const views = await pairs(await openApp(), 'open_item', 'get_current_view', inputs);
  expect(views.map(({ view }) => view.item)).toMatchObject(inputs);
});

test('a read after a Server Action is fresh 30 times of 30', async () => {
  const answers = await pairs(
    await openApp(),
    'add_to_cart',
    'get_cart',
    Array(30).fill({ id: 'fox-sticker' }),
  );
  expect(answers).toMatchObject(Array.from({ length: 30 }, (_, index) => ({ count: index + 1 })));
});

test('an action that redirects is a success, and a refusal keeps its words', async () => {
  const page = await openApp();
  async function checkout() {
    const answer = call(page, 'checkout', { ifVersion: (await call(page, 'get_cart')).version });
    await page.getByRole('button', { name: 'Approve' }).click();
    return answer;
  }
  expect((await checkout()).error).toBe('The cart is empty. Add an item first.');
  await call(page, 'add_to_cart', { id: 'owl-poster' });
  expect(await checkout()).toEqual({ ordered: true });
  await expectText(page.getByRole('main'), 'Thank you');
  expect(await call(page, 'get_cart')).toEqual(cartOf(0));
});

test('a navigation answers with the new page, an error page or a redirect, and a write with its effect', async () => {
  const page = await openApp();
  await page.route('**/_next/static/chunks/*.js', (route) => setTimeout(() => void route.continue(), 300));
  const shown = async (id) => (await call(page, 'open_item', { id })).view;
  expect((await shown('owl-poster')).item).toEqual({ id: 'owl-poster', title: 'Owl poster' });
  expect([
    (await call(page, 'open_page', { path: '/posters/lost-poster' })).code,
    await shown('gold-sticker'),
  ]).toEqual(['failed', { cart: cartOf(0), login: expect.stringContaining('sign in') }]);
  expect(await call(page, 'add_to_cart', { id: 'owl-poster' })).toEqual(cartOf(1));
});
