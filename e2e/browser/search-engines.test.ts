import { afterAll, expect, test } from 'vitest';
import { agentFor } from 'webmcp-hooks/playwright';
import { PRODUCTS } from './fixtures/products';
import { browserForFile, call, serveFixture } from './helpers';

const open = await browserForFile();
const site = await serveFixture('engines.tsx');
afterAll(() => site.close());

test('the MiniSearch recipe filters, sorts, counts and pages', async () => {
  const page = await open(site.url);
  const wanted = PRODUCTS.filter(({ title, category }) => title.startsWith('Lamp') && category === 'home')
    .toSorted((a, b) => a.price - b.price)
    .map(({ id, title, price }) => ({ id: expect.stringMatching(`${id}$`), title, price }));
  const input = { query: 'lamp', category: 'home', sort: 'cheapest', limit: 6 };
  const first = await call(page, 'search_catalog', input);
  const second = await call(page, 'search_catalog', { ...input, offset: first.nextOffset });
  expect([first.total, second.nextOffset, [...first.results, ...second.results]]).toEqual([
    10,
    undefined,
    wanted,
  ]);
  expect((await call(page, 'search_catalog', {})).total).toBe(30);
  expect(await agentFor(page).audit()).toEqual([]);
});
