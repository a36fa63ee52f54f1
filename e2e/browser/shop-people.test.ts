import { expect, test } from 'vitest';
import { browserForFile, call, checkoutInput, expectText, openShop, signIn, toolNames } from './helpers';
import { button, cartOpener, ORDER, saveAddress, secondTab, setQuantity } from './shopping';

const open = await browserForFile();
const openCart = cartOpener(open);

test.each([
  ['the page', (page) => () => button(page, ORDER).click()],
  [
    'an agent',
    async (page) => {
      void call(page, 'checkout', await checkoutInput(page));
      await page.getByRole('dialog').waitFor();
      return () => button(page, 'Approve').click();
    },
  ],
])('a checkout by %s orders nothing that a second tab swapped in at the same total', async (_who, begin) => {
  const { page, shop, orders } = await openCart(['fox']);
  const [fox, owl] = ['fox', 'owl'].map((title) => shop.state.catalog.search(title, true)[0]);
  Object.assign(owl, { priceCents: fox.priceCents, stock: 9, membersOnly: false });
  const finish = await begin(page);

  const tab = await page.context().newPage();
  await tab.goto(`${shop.url}/cart`);
  await button(tab, 'Remove fox').click();
  await tab.getByRole('link', { name: 'Find a sticker' }).click();
  await button(tab, 'Add owl to the cart').click();
  await tab.getByRole('link', { name: 'Cart (1)' }).waitFor();

  await finish();
  await expect
    .poll(() => page.getByRole('alert').textContent())
    .toMatch(/1 × fox removed, 1 × owl added.*€\d\.\d\d/);
  expect(orders).toEqual([]);
  await button(page, ORDER).click();
  await page.getByRole('heading', { name: 'Thank you' }).waitFor();
  expect(orders).toMatchObject([{ lines: [{ id: owl.id }] }]);
});

test('a double click orders once, and the confirmation has lines, total, number and an explanation', async () => {
  const { page, orders } = await openCart(['fox']);
  await setQuantity(page, 'fox', '3');
  await page.getByRole('link', { name: 'Cart (3)' }).waitFor();
  await button(page, ORDER).dblclick();
  await expectText(page.getByRole('alert'), 'Order 1001');
  await page.reload();
  for (const text of [
    '3 × fox',
    `Total €${(orders[0].totalCents / 100).toFixed(2)}`,
    'Order 1001',
    'opens that sticker’s locker',
  ])
    await expectText(page.getByRole('main'), text);
  expect(orders).toHaveLength(1);
});

test('after a dropped connection, plain words and a retry that finds the same order', async () => {
  const { page, orders } = await openCart(['fox']);
  await page.route('**/api/orders', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, ORDER).click();
  await expectText(page.getByRole('alert'), 'may have been placed');
  await button(page, ORDER).click();
  await expectText(page.getByRole('alert'), 'Order 1001');
  expect(orders).toHaveLength(1);
});

test('a double tap on Remove takes one line', async () => {
  const { page } = await openCart(['fox', 'rocket'], { hasTouch: true });
  const { x, y } = await button(page, 'Remove fox').boundingBox();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  await page.touchscreen.tap(x + 20, y + 10);
  await page.getByRole('link', { name: 'Cart (1)' }).waitFor();
  await page.touchscreen.tap(x + 20, y + 10);
  await page.clock.resume();
  expect((await call(page, 'get_cart')).lines).toMatchObject([{ title: 'rocket' }]);
});

test.each([
  ['a quick double click', (signInButton) => signInButton.dblclick()],
  ['a slow double click', (signInButton) => signInButton.dblclick({ delay: 90 })],
  [
    'Enter, twice',
    (signInButton) => signInButton.press('Enter').then(() => signInButton.page().keyboard.press('Enter')),
  ],
])('the cart outlasts signing in by %s', async (_how, press) => {
  const { page } = await openCart(['fox']);
  await press(button(page, 'Sign in'));
  await button(page, 'Sign out').waitFor();
  expect((await call(page, 'get_cart')).lines).toHaveLength(1);
});

test('activity keeps a session alive', async () => {
  const { page, shop } = await openCart(['fox']);
  const [session] = shop.state.sessions.values();
  session.expiresAt = Date.now() + 60_000;
  await page.getByRole('link', { name: 'Sticker Shop' }).click();
  await expect.poll(() => session.expiresAt).toBeGreaterThan(Date.now() + 50 * 60_000);
});

test('agents stay off through a reload and a sign-in', async () => {
  const { page } = await openShop(open);
  await page.getByRole('switch').uncheck();
  await page.reload();
  await button(page, 'Sign in').click();
  await button(page, 'Sign out').waitFor();
  await page.getByText('supported: true · registered: false').waitFor();
  expect([await page.getByRole('switch').isChecked(), await toolNames(page)]).toEqual([false, []]);
});

test.each([
  [320, '100%'],
  [320, '200%'],
  [1280, '200%'],
])('everything fits %i px with text at %s, a long cart in the dialog too', async (width, fontSize) => {
  const { page, shop } = await openShop(open, {}, { viewport: { width, height: 600 } });
  await page.evaluate((size) => (document.documentElement.style.fontSize = size), fontSize);
  const overflow = (selector) => page.locator(selector).evaluate((box) => box.scrollWidth - box.clientWidth);
  const overflows = [await overflow('html')];
  await call(page, 'open_item', { id: '1F98A' });
  overflows.push(await overflow('html'));
  let cart;
  for (const { id } of shop.state.catalog
    .search('face', false)
    .filter(({ stock }) => stock)
    .slice(0, 15))
    cart = await call(page, 'add_to_cart', { id });
  await page.getByRole('link', { name: 'Cart' }).click();
  await page.getByRole('heading', { name: 'Your cart' }).waitFor();
  overflows.push(await overflow('html'));

  const answer = call(page, 'checkout', { ifVersion: cart.version });
  expect((await page.getByRole('dialog').getByRole('heading').boundingBox()).y).toBeGreaterThan(0);
  overflows.push(await overflow('dialog'));
  await button(page, 'Approve').click();
  await answer;
  overflows.push(await overflow('html'));
  void call(page, 'set_delivery_address', {});
  overflows.push(await overflow('dialog'));
  expect(overflows).toEqual(Array(6).fill(0));
});

test('by keyboard, each page takes the focus, has its own title, and clears the notice', async () => {
  const { page, shop } = await openShop(open);
  const where = () => page.evaluate(() => [document.title, document.activeElement.tagName]);
  expect(await where()).toEqual(['A sticker for everything · Sticker Shop', 'BODY']);
  shop.state.catalog.find('1F98A', true).stock = 0;
  await button(page, 'Add fox to the cart').press('Enter');
  await expectText(page.getByRole('alert'), 'out of stock');
  await page.getByRole('link', { name: 'fox' }).press('Enter');
  await expect.poll(where).toEqual(['fox · Sticker Shop', 'H1']);
  expect(await page.getByRole('alert').count()).toBe(0);
  await page.getByRole('link', { name: 'Cart' }).press('Enter');
  await expect.poll(where).toEqual(['Your cart · Sticker Shop', 'H1']);
});

test('an address that leads nowhere has words for people, and a way on', async () => {
  const { page, shop } = await openShop(open);
  await page.goto(`${shop.url}/cart.html`);
  await expectText(page.getByRole('main'), 'There is no such page.');
  await page.getByRole('link', { name: 'Back to the shop' }).click();
  await page.getByRole('list', { name: 'Stickers' }).waitFor();

  await page.goto(`${shop.url}/?q=fox&sort=best&offset=-3&maxPriceCents=x`);
  await page.getByRole('link', { name: 'fox' }).waitFor();

  const { id, title } = shop.state.catalog.search('', true).find(({ membersOnly }) => membersOnly);
  await page.goto(`${shop.url}/stickers/${id}`);
  await expectText(page.getByRole('main'), 'Sign in to see');
  await signIn(page);
  await page.getByRole('heading', { name: title }).waitFor();
});

const focused = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

test.each(['the page', 'an agent'])(
  'an order by %s does not go to an address from a second tab',
  async (who) => {
    const { page, orders } = await openCart(['fox']);
    await saveAddress(page, 'Old Street 1');
    if (who === 'an agent') void call(page, 'checkout', await checkoutInput(page));
    await expectText(page.getByRole(who === 'an agent' ? 'dialog' : 'main'), 'Old Street 1');
    await saveAddress(await secondTab(page), 'New Street 2');
    await expectText(page.locator('main'), 'New Street 2');

    await button(page, who === 'an agent' ? 'Approve' : ORDER).click();
    await expect
      .poll(() => page.getByRole('alert').textContent())
      .toMatch(/Nothing was ordered.*New Street 2/);
    expect(orders).toEqual([]);
    await button(page, ORDER).click();
    await page.getByRole('heading', { name: 'Thank you' }).waitFor();
    expect(orders).toMatchObject([{ address: { street: 'New Street 2' } }]);
  },
);

test('other tabs follow an order, a sign-in and the switch for agents', async () => {
  const { page } = await openCart(['fox']);
  const tab = await secondTab(page);
  await button(tab, ORDER).click();
  await page.getByText('This cart was ordered in another tab, as order 1001.').waitFor();
  expect([await page.getByRole('alert').count(), await button(page, ORDER).count()]).toEqual([0, 0]);
  await button(tab, 'Sign in').click();
  await button(page, 'Sign out').waitFor();
  await tab.getByRole('switch').uncheck();
  await expect.poll(() => toolNames(page)).toEqual([]);
});

test('an order waits for a slow change, then shows its confirmation, which can be found again', async () => {
  const { page, orders } = await openCart(['fox'], { viewport: { width: 320, height: 400 } });
  const held = new Promise((resolve) => void page.route('**/api/cart?*', resolve, { times: 1 }));
  await setQuantity(page, 'fox', '3');
  const shown = await button(page, ORDER).textContent();
  await button(page, ORDER).click();
  await page.getByText('Placing the order…').waitFor();
  await (await held).continue();
  await expect.poll(() => focused(page)).toBe('Thank you');
  expect([orders, await page.evaluate(() => scrollY)]).toMatchObject([[{ lines: [{ quantity: 3 }] }], 0]);
  expect(shown).toContain((orders[0].totalCents / 100).toFixed(2));

  await call(page, 'add_to_cart', { id: '1F98A' });
  await page.getByRole('link', { name: 'Cart' }).click();
  await page.getByRole('link', { name: 'Order 1001' }).click();
  await expectText(page.getByRole('main'), '3 × fox');
});

test('by keyboard, each action says how it ended, and the focus is never lost', async () => {
  const { page, shop } = await openCart(['fox', 'rocket']);
  await saveAddress(page, 'Ring 2');
  for (const [name, message] of [
    ['Remove fox', 'Removed fox.'],
    ['Remove the address', 'The address is removed.'],
    ['Empty the cart', 'The cart is empty now.'],
  ]) {
    await button(page, name).press('Enter');
    await page.getByText(message).waitFor();
    await expect.poll(() => focused(page)).toBe('Your cart');
  }
  await page.getByRole('link', { name: 'Find a sticker' }).click();
  await button(page, 'Add fox').press('Enter');
  await page.getByText('Added fox. The cart has 1 of it.').waitFor();
  shop.state.catalog.find('1F98A').stock = 0;
  await page.keyboard.press('Enter');
  await button(page, 'Dismiss').press('Enter');
  expect(await focused(page)).toBe('Add fox to the cart');
});

test("a write from before the person's edit is refused with the cart as it is, and one more call succeeds", async () => {
  const { page } = await openCart(['fox', 'rocket']);
  const doubled = ({ lines }, ifVersion) =>
    call(page, 'set_quantities', {
      lines: lines.map(({ id, quantity }) => ({ id, quantity: quantity * 2 })),
      ifVersion,
    });
  const { view, versions } = await call(page, 'get_current_view');
  const cart = { ...view.cart, version: versions.cart };
  const held = new Promise((resolve) => void page.route('**/api/cart?*', resolve, { times: 1 }));
  await button(page, 'Remove fox').click();
  // It waits for the person's change to reach the server.
  const answer = doubled(cart, cart.version);
  await page.getByText('An agent is at work').waitFor();
  await (await held).continue();
  const { code, data } = await answer;
  expect([code, data.current.lines]).toMatchObject(['conflict', [{ title: 'rocket', quantity: 1 }]]);
  expect((await doubled(data.current, data.version)).lines).toMatchObject([{ title: 'rocket', quantity: 2 }]);
  for (const name of ['empty_cart', 'remove_delivery_address'])
    expect((await call(page, name, { ifVersion: cart.version })).code).toBe('conflict');
});

test('an address that the person has corrected since they saved a draft is no plain answer', async () => {
  const { page } = await openCart(['fox']);
  const input = { name: 'Zoë', street: 'Old Street 1', postcode: '50667', city: 'Köln' };
  const caller = new AbortController();
  void call(page, 'set_delivery_address', input, caller);
  await page.getByRole('dialog').waitFor();
  caller.abort();
  await button(page, 'Save address').click();
  await saveAddress(page, 'New Street 2');
  expect(await call(page, 'set_delivery_address', input)).toMatchObject({
    code: 'earlier_call',
    data: { answer: input },
  });
});
