import { expect, test } from 'vitest';
import { browserForFile, call, expectText, openShop, signIn } from './helpers';
import { button, cartOpener, ORDER, saveAddress, secondTab } from './shopping';

const open = await browserForFile();
const openCart = cartOpener(open);
const notice = (page) => page.locator('.notice');

test("signing out says first what will go, and another tab hears of it and drops that user's address", async () => {
  const { page } = await openCart(['fox']);
  await saveAddress(page, 'Ring 2');
  const tab = await secondTab(page);
  void call(tab, 'set_delivery_address', { city: 'Bonn' });
  await tab.getByLabel('Street').fill('Typed');
  await signIn(page);
  await expect
    .poll(() => notice(tab).textContent())
    .toMatch(/signed in from another tab.*nothing in it was saved/);

  await button(tab, 'Change the address').click();
  await page.bringToFront();
  await button(page, 'Sign out').click();
  await expectText(page.getByRole('dialog'), 'fox from the cart; the delivery address');
  await button(page, 'Stay signed in').click();
  expect((await call(page, 'get_cart')).lines).toHaveLength(1);
  await button(page, 'Sign out').click();
  await button(page, 'Remove them').click();
  await expectText(page.getByText('You are signed out'), 'removed: fox');
  await expect.poll(() => notice(tab).textContent()).toMatch(/signed out in another tab.*fox/);
  expect([await tab.getByRole('dialog').count(), await tab.getByText('Ring 2').count()]).toEqual([0, 0]);
});

test('the cart is locked while an order is under way, and an order whose reply was lost shows before any other', async () => {
  const { page, orders } = await openCart(['fox', 'sloth']);
  const held = new Promise((resolve) => void page.route('**/api/orders', resolve, { times: 1 }));
  await button(page, ORDER).click();
  await button(page, 'Remove sloth').dispatchEvent('click');
  expect([
    (await call(page, 'add_to_cart', { id: '1F98A' })).error,
    await page.getByLabel('Quantity of fox').isDisabled(),
  ]).toEqual([expect.stringContaining('being ordered'), true]);

  const route = await held;
  await route.fetch().then(() => route.abort());
  await expectText(notice(page), 'may have been placed');
  await page.getByLabel('Quantity of fox').selectOption('2');
  await expectText(page.getByRole('main'), 'Order 1001 is placed');
  expect([orders, (await call(page, 'get_cart')).lines]).toMatchObject([[{ lines: [{}, {}] }], []]);
});

test('a visit that has expired says what was lost, at the next action or after a reload', async () => {
  const { page, shop } = await openCart(['fox']);
  shop.state.sessions.clear();
  await page.getByLabel('Quantity of fox').selectOption('2');
  await expect.poll(() => notice(page).textContent()).toMatch(/expired.*removed: fox from the cart/);
  shop.state.sessions.clear();
  await page.reload();
  await expectText(notice(page), 'expired, and its cart');
});

test('an old order, prices that exclude each other, a decimal comma and a new address each get what is so', async () => {
  const { page, shop } = await openShop(open, {}, { viewport: { width: 1280, height: 500 } });
  await page.getByLabel('Lowest price').fill('3');
  await page.getByLabel('Highest price').fill('2,50');
  await page.keyboard.press('Enter');
  const problem = 'The lowest price, €3.00, is above the highest, €2.50.';
  await expectText(page.getByRole('main'), problem);
  expect((await call(page, 'search_catalog', { minPriceCents: 300, maxPriceCents: 250 })).error).toContain(
    problem,
  );

  await page.goto(`${shop.url}/?q=cat`);
  await page.getByRole('contentinfo').scrollIntoViewIfNeeded();
  await page.goto(`${shop.url}/?q=face`);
  await page.getByText('registered: true').waitFor();
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await page.evaluate(async () => {
    for (let count = 0; count < 21; count++) {
      const { cart } = await (await fetch('/api/cart?id=1F98A&quantity=1', { method: 'POST' })).json();
      await fetch('/api/orders', { method: 'POST', body: JSON.stringify(cart) });
    }
  });
  await page.goto(`${shop.url}/orders/1001`);
  await expectText(page.getByRole('main'), 'only your latest 20 orders');
});

test('an empty cart and an empty id are named as the cause', async () => {
  const { page } = await openShop(open);
  for (const totalCents of [0, 1])
    expect((await call(page, 'checkout', { totalCents })).error).toMatch(/^The cart is empty/);
  expect((await call(page, 'add_to_cart', { id: '' })).error).toContain('id: is empty');
});
