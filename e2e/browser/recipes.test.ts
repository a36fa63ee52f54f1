import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { afterAll, describe, expect, test } from 'vitest';
import {
  browserForFile,
  call,
  callWithVersion,
  expectText,
  forTest,
  serveFixture,
  toolNames,
} from './helpers';

const open = await browserForFile();

/** The server of the recipes. Its reads are slow, and it never answers the first order, though it places it. */
function createApi() {
  const posts = [{ id: 1, title: 'First' }];
  const orders = new Map();
  async function api(request, response) {
    const send = (status, body) =>
      response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));
    const body = request.method === 'GET' ? await setTimeout(100) : await json(request);
    if (request.url === '/api/orders') {
      const key = request.headers['idempotency-key'];
      const isFirst = !orders.size;
      if (!orders.has(key)) orders.set(key, { number: orders.size + 1 });
      return isFirst || send(200, orders.get(key));
    }
    if (body?.title === 'Taken') return send(422, { message: 'Another post has that title.' });
    if (body?.title === 'Crash') return send(500, { message: 'A stack trace' });
    if (request.method === 'POST') return send(200, posts[posts.push({ id: posts.length + 1, ...body }) - 1]);
    const post = posts.find(({ id }) => request.url === `/api/posts/${id}`);
    return post ? send(200, Object.assign(post, body)) : send(404, {});
  }
  return { api, posts, orders };
}

describe.each(['18', '19'])('on React %s', async (react) => {
  let server;
  const site = await serveFixture('posts-app.tsx', { react, api: (...exchange) => server.api(...exchange) });
  afterAll(() => site.close());

  async function openApp(hash = '') {
    server = createApi();
    const page = await open(site.url + hash);
    await expect.poll(() => toolNames(page)).toContain('open_post');
    return { page, ...server };
  }

  test('react-hook-form: the agent gets what the person typed and saved, after a refused save too', async () => {
    const { page, posts } = await openApp();
    const answer = call(page, 'create_post', { title: 'Taken' });
    await page.getByRole('status').waitFor();
    expect(posts).toHaveLength(1);
    await page.getByRole('button', { name: 'Save' }).click();
    await expectText(page.getByRole('alert'), 'not saved');
    await page.getByLabel('Title').press('End');
    await page.keyboard.type(' over');
    await page.getByRole('button', { name: 'Save' }).click();
    expect([await answer, posts[1]]).toMatchObject(Array(2).fill({ id: 2, title: 'Taken over' }));

    await page.getByLabel('Title').pressSequentially('Mine');
    expect((await call(page, 'create_post', { title: 'Theirs' })).error).toContain('is writing');
    await page.getByRole('button', { name: 'Discard' }).click();
    const declined = call(page, 'create_post', { title: 'Theirs' });
    await page.getByRole('status').waitFor();
    await page.getByRole('button', { name: 'Discard' }).click();
    expect((await declined).code).toBe('declined');
  });

  test('React Router and TanStack Query: a lazy route and a fresh cache are there when the answer is', async () => {
    const { page } = await openApp();
    const seen = await page.evaluate(async () => {
      const host = document.modelContext;
      const use = async (wanted, input) =>
        host.executeTool(
          (await host.getTools()).find(({ name }) => name === wanted),
          input,
        );
      const { versions } = JSON.parse(await use('open_post', { id: 1 }));
      const heading = document.querySelector('h1').textContent;
      await use('rename_post', { title: 'New', ifVersion: versions.post });
      return [heading, document.querySelector('h2').textContent];
    });
    expect(seen).toEqual(['Post 1', 'New']);
  });

  test('TanStack Query: a first load that began before the write does not pass for the fresh one', async () => {
    const { page, posts } = await openApp();
    const written = page.waitForEvent('requestfinished', (request) => request.method() === 'PATCH');
    let hasReadOldTitle = false;
    await page.route('**/api/posts/1', async (route, request) => {
      // The route's loader reads the same address, but with fetch.
      const isQuery = request.method() === 'GET' && request.resourceType() === 'xhr';
      if (!isQuery || posts[0].title === 'New') return route.continue();
      const oldPost = { ...posts[0] };
      hasReadOldTitle = true;
      await written;
      return route.fulfill({ json: oldPost });
    });
    await page.goto(new URL('/posts/1', page.url()).href);
    await expect.poll(() => hasReadOldTitle).toBe(true);
    await page.evaluate(() => window.rename({ id: 1, title: 'New' }));
    expect((await call(page, 'rename_post', { title: 'Newer' })).data.current).toEqual({
      id: 1,
      title: 'New',
    });
    expect(await page.locator('h2').textContent()).toBe('New');
  });

  test("axios: the client's errors are explained, and others stay hidden", async () => {
    const { page } = await openApp();
    expect((await call(page, 'open_post', { id: 9 })).error).toContain('Nothing has that id');
    await call(page, 'open_post', { id: 1 });
    expect((await callWithVersion(page, 'rename_post', { title: 'Taken' })).error).toBe(
      'Another post has that title.',
    );
    expect(await callWithVersion(page, 'rename_post', { title: 'Crash' })).toMatchObject({
      code: 'failed',
      error: expect.stringMatching(/^(?!.*stack trace).*may have happened/),
    });
  });

  test('a write that is sent again after a timeout lands once, and a later one lands again', async () => {
    const { page, orders } = await openApp('#order');
    await expect.poll(() => toolNames(page)).toContain('place_order');
    const order = () => call(page, 'place_order', { item: 'lamp', quantity: 1 });
    expect([(await order()).code, await order(), orders.size]).toEqual(['timeout', { number: 1 }, 1]);
    expect(await order()).toEqual({ number: 2 });
  });

  test("AI SDK: one loop hears a failure, navigates, sees the new page's tool and calls it", async () => {
    const { page, posts } = await openApp();
    expect([await page.evaluate(() => window.ask('Rename it.')), posts[0].title]).toEqual([
      'Done.',
      'By the model',
    ]);
    const steps = await page.evaluate(() => window.model.doGenerateCalls);
    expect(steps.map(({ tools }) => tools.some(({ name }) => name === 'rename_post'))).toEqual([
      false,
      false,
      true,
      true,
    ]);
    expect(steps[1].prompt.at(-1).content[0].output).toEqual({
      type: 'error-text',
      value: expect.stringContaining('Nothing has that id'),
    });
  });
});

test("with the manual's setting, RTK Query's data is fresh in a tab that draws no frames", async () => {
  const page = await open((await forTest(serveFixture('redux.tsx'))).url);
  const counts = [];
  for (let tries = 0; tries < 20; tries++) counts.push((await call(page, 'add')).view.count);
  expect(counts).toEqual(Array.from({ length: 20 }, (_, index) => index + 1));
});
