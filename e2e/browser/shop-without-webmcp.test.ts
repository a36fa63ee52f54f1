import { expect, test } from 'vitest';
import { browserForFile, expectText, openShop, searchByForm } from './helpers';

const open = await browserForFile({ webMcp: false });

test('a person can search and order on a phone, and no code for agents is requested', async () => {
  const { page, shop } = await openShop(open, {}, { viewport: { width: 360, height: 700 } });
  await page.getByText('supported: false · registered: false · error: none').waitFor();
  expect(await page.evaluate(() => [document.modelContext, document.documentElement.scrollWidth])).toEqual([
    undefined,
    360,
  ]);
  expect(await searchByForm(page, '🦊')).toEqual(['1F98A']);
  await page.getByRole('button', { name: 'Add fox to the cart' }).click();
  await page.getByRole('link', { name: 'Cart (1)' }).click();
  await page.getByRole('button', { name: 'Order and pay' }).click();
  await expectText(page.getByRole('alert'), 'Order 1001');
  expect(shop.state.orders).toHaveLength(1);
  expect(page.urls.filter((url) => url.endsWith('.js'))).toEqual([expect.stringContaining('/index-')]);
  expect(page.logs).toEqual([]);
});

test('the inspector says why, and the simulation lets anyone call a tool', async () => {
  const { page } = await openShop(open);
  await page.getByRole('button', { name: 'WebMCP: unavailable' }).click();
  await expectText(
    page.getByRole('region', { name: 'Why WebMCP is unavailable' }),
    '--enable-features=WebMCP',
  );
  await page.getByRole('button', { name: 'Simulate WebMCP' }).click();
  await page.getByRole('button', { name: 'WebMCP: 14 tools', expanded: true }).waitFor();
  await page.locator('summary', { hasText: 'add_to_cart' }).click();
  await page.getByLabel('Input, as JSON').fill('{ "id": "1F98A", "quantity": 3 }');
  await page.getByRole('button', { name: 'Call', exact: true }).click();
  await page.getByRole('link', { name: 'Cart (3)' }).waitFor();
  await expectText(page.getByRole('region', { name: 'Agent access' }), 'Simulated');
  expect(page.logs).toEqual([]);
});

test('agents that are switched off stay off in the simulation', async () => {
  const { page } = await openShop(open);
  await page.getByRole('switch').uncheck();
  await page.getByRole('button', { name: 'Simulate WebMCP' }).click();
  await page.getByText('supported: true · registered: false').waitFor();
  await expectText(page.getByRole('complementary'), 'WebMCP: 0 tools');
});

test('by keyboard, "Why?" and "Simulate" leave the focus in the inspector', async () => {
  const { page } = await openShop(open);
  for (const [name, focused] of [
    ['Why?', 'WebMCP: unavailable'],
    ['Simulate', 'WebMCP: 14 tools'],
  ]) {
    await page.getByRole('button', { name }).press('Enter');
    await expectText(page.getByRole('complementary').locator(':focus'), focused);
  }
});
