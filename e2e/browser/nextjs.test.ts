import { afterAll, describe, expect, test } from 'vitest';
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

test('an action that redirects answers with its page, and a refusal keeps its words', async () => {
  const page = await openApp();
  async function checkout() {
    const answer = call(page, 'checkout', { ifVersion: (await call(page, 'get_cart')).version });
    await page.getByRole('button', { name: 'Approve' }).click();
    return answer;
  }
  expect((await checkout()).error).toBe('The cart is empty. Add an item first.');
  await call(page, 'add_to_cart', { id: 'owl-poster' });
  expect(await checkout()).toEqual({ redirectedTo: '/thanks' });
  expect(await page.getByRole('main').textContent()).toContain('Thank you');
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

describe('a plain form on its own route, with its tool in the layout', () => {
  const DRAFT = { stars: 4, text: 'Lovely prints' };

  /** Drafts a review from the home page. `onPost` handles each request of the Server Action. */
  async function draft(onPost = (route) => route.continue()) {
    const page = await openApp();
    const posts = [];
    await page.route('**/reviews/new', (route, request) =>
      request.method() === 'POST' ? (posts.push(request), onPost(route)) : route.continue(),
    );
    const answer = call(page, 'draft_review', DRAFT);
    const text = page.getByLabel('Review');
    await expect.poll(() => text.inputValue()).toBe(DRAFT.text);
    return { page, posts, answer, text, send: () => page.getByRole('button', { name: 'Send' }).dblclick() };
  }

  test('on a slow server, the edit is saved once for a double click, and the answer comes with the next page', async () => {
    const { page, posts, answer, text, send } = await draft((route) =>
      setTimeout(() => void route.continue(), 700),
    );
    await text.fill('Lovely prints, and quick');
    expect((await call(page, 'open_page', { path: '/' })).code).toBe('busy');
    await send();
    const submitted = { stars: 4, text: 'Lovely prints, and quick' };
    expect(await answer).toEqual({ redirectedTo: '/reviews', submitted });
    expect([(await call(page, 'get_current_view')).view.reviews, posts.length]).toEqual([[submitted], 1]);
    expect([(await call(page, 'open_page', { path: '/' })).url, page.logs]).toEqual([`${url}/`, []]);
  });

  test("an action that returns an error keeps the draft and the person's edit", async () => {
    const { page, answer, text, send } = await draft();
    await text.fill('Ok');
    await send();
    await page.getByText('Write 5 to 100').waitFor();
    expect([await text.inputValue(), await page.getByLabel('Stars').inputValue()]).toEqual(['Ok', '4']);
    await text.fill('Ok, really');
    await send();
    expect((await answer).submitted).toEqual({ stars: 4, text: 'Ok, really' });
  });

  test('if the server saves and its reply is lost, the agent hears that it may have been saved', async () => {
    const { answer, send } = await draft((route) => route.fetch().then(() => route.fulfill({ status: 504 })));
    await send();
    expect(await answer).toMatchObject({
      code: 'declined',
      error: expect.stringContaining('may have been saved'),
    });
  });

  test('a person who is signed out is redirected, and the answer claims no save', async () => {
    const { page, answer, send } = await draft();
    await page.context().addCookies([{ name: 'signed-out', value: 'yes', url }]);
    await send();
    expect(await answer).toEqual({ redirectedTo: '/login', submitted: DRAFT });
    expect((await call(page, 'open_page', { path: '/reviews' })).view.reviews).toEqual([]);
  });

  test.each([
    ['follows a link', (page) => page.getByRole('link', { name: 'Print Shop' }).click()],
    ['discards it', (page) => page.getByRole('button', { name: 'Discard' }).click()],
  ])('the draft is declined if the person %s', async (_what, act) => {
    const { page, answer, text } = await draft();
    await text.fill('Mine');
    await act(page);
    expect([(await answer).code, (await call(page, 'open_page', { path: '/reviews' })).url]).toEqual([
      'declined',
      `${url}/reviews`,
    ]);
  });

  test("the person's typing stops a draft, and a write that would redirect", async () => {
    const page = await openApp();
    const { version } = await call(page, 'add_to_cart', { id: 'owl-poster' });
    await page.getByRole('link', { name: 'Write a review' }).click();
    await page.getByLabel('Review').fill('Mine');
    const answers = [
      await call(page, 'draft_review', DRAFT),
      await call(page, 'checkout', { ifVersion: version }),
    ];
    expect([answers.map(({ code }) => code), await page.getByLabel('Review').inputValue()]).toEqual([
      ['busy', 'busy'],
      'Mine',
    ]);
  });

  test('it works with JavaScript off', async () => {
    const page = await open(`${url}/reviews/new`, { javaScriptEnabled: false });
    await page.getByLabel('Stars').fill('5');
    await page.getByLabel('Review').fill('No script');
    await page.getByRole('button', { name: 'Send' }).click();
    await expectText(page.getByRole('main'), '5 of 5: No script');
  });
});

test("the view says that a page's skeleton shows", async () => {
  const page = await openApp();
  await page.getByRole('link', { name: 'Slow poster' }).click();
  await page.getByText('Loading the poster').waitFor();
  expect((await call(page, 'get_current_view')).loading).toHaveLength(1);
});
