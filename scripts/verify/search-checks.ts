import type { Page } from 'playwright-core';
import { verifySearch, type SearchReport } from 'webmcp-hooks/playwright';
import type { Shop } from '../../examples/shop/server';
import { launchChrome } from '../chrome';
import { QUERIES } from './tasks';

/** Searches as a person does, and returns the ids of the stickers shown. */
export async function searchByForm(page: Page, query: string): Promise<string[]> {
  await page.getByRole('searchbox').fill(query);
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: `Results for “${query.trim()}”` }).waitFor();
  return page
    .getByRole('list', { name: 'Stickers' })
    .getByRole('link')
    .evaluateAll((links: HTMLAnchorElement[]) => links.map((link) => link.pathname.split('/').at(-1)!));
}

/** The checks that any app's search should pass, run on the shop. They end every session. */
export async function checkSearch({ url, state }: Shop): Promise<SearchReport> {
  await using browser = await launchChrome();
  const context = await browser.newContext();
  await context.request.post(`${url}/api/session`);
  return await verifySearch(await context.newPage(), {
    async open(page) {
      // The switch is a cookie, which `leave` has turned off.
      await context.clearCookies({ name: 'shop-agents' });
      await page.goto(url);
    },
    queries: QUERIES,
    searchByForm,
    secrets: ['PK-'],
    leave: (page) => page.getByRole('switch').uncheck(),
    async expireSession(page) {
      // The shop would begin a new visit, as a guest.
      await page.route('**/api/session', (route) => route.abort());
      state.sessions.clear();
    },
  });
}
