import { afterAll, describe, expect, test } from 'vitest';
import { browserForFile, call, serveFixture, toolNames } from './helpers';

const open = await browserForFile();

describe.each(['18', '19'])('on React %s', async (react) => {
  const site = await serveFixture('routed.tsx', { react });
  afterAll(() => site.close());

  test('a page that announces only its path arrives when a new query has been loaded and shown', async () => {
    const page = await open(site.url);
    const titles = [];
    for (const query of ['', '?title=Paid', '?title=Open', ''])
      titles.push((await call(page, 'open_post', { id: 2, query })).view.post.title);
    expect(titles).toEqual(['First', 'Paid', 'Open', 'First']);
  });

  test.each([
    ['a browser router', '/', '/login'],
    ['a basename', '/app', '/app/login'],
    ['a hash router', '/?hash', '/?hash#/login'],
  ])(
    'with %s: a page, an error page, a redirect, lazy tools, unsaved work and a blocker',
    async (_kind, start, login) => {
      const page = await open();
      await page.clock.install();
      await page.goto(site.url + start);
      const go = (id) => call(page, 'open_post', { id });
      const first = { post: { id: 1, title: 'First' } };
      expect([(await go(1)).view, (await go(1)).view]).toEqual([first, first]);
      expect((await go(500)).view).toEqual({ error: expect.stringContaining('could not be loaded') });
      expect(await go(401)).toMatchObject({
        url: site.url + login,
        view: { login: expect.stringContaining('sign in') },
      });
      await go(200);
      expect(await toolNames(page)).toContain('place_order');

      await page.getByLabel('Title').fill('Half a thought');
      expect([await go(1), await page.getByLabel('Title').inputValue()]).toMatchObject([
        { code: 'busy', error: expect.stringContaining('"create_post"') },
        'Half a thought',
      ]);
      await page.getByRole('button', { name: 'Discard' }).click();

      await page.getByRole('button', { name: 'Block' }).click();
      const blocked = go(1);
      await page.getByText('blocked', { exact: true }).waitFor();
      await page.clock.fastForward(10_000);
      expect((await blocked).code).toBe('timeout');
    },
  );
});
