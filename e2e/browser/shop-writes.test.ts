import { expect, test } from 'vitest';
import { startShop } from '../../examples/shop/server';
import {
  browserForFile,
  call,
  callAll,
  callWithVersion,
  checkoutInput,
  expectText,
  forTest,
  openShop,
  signIn,
  toWait,
  whenApprovable,
} from './helpers';

const open = await browserForFile();
const FOX = '1F98A';
const EMPTY = { lines: [], totalCents: 0, version: expect.any(String) };

test('20 parallel add_to_cart calls give 20 items, in order', async () => {
  const { page } = await openShop(open);
  await page.getByText('registered: true').waitFor();
  const answers = await callAll(page, 'add_to_cart', Array(20).fill({ id: FOX }));
  expect(answers.map(({ lines }) => lines[0].quantity)).toEqual(
    Array.from({ length: 20 }, (_, index) => index + 1),
  );
  expect(await page.getByRole('link', { name: 'Cart' }).textContent()).toBe('Cart (20)');
  expect((await call(page, 'get_cart')).lines[0].quantity).toBe(20);
});

test("validation works under script-src 'self', for Zod and JSON Schema", async () => {
  const { page, shop } = await openShop(open);
  expect((await fetch(shop.url)).headers.get('Content-Security-Policy')).toContain("script-src 'self'");
  expect((await call(page, 'add_to_cart', { id: FOX, quantity: -3 })).error).toMatch(/quantity: .*1/);
  expect((await call(page, 'open_item', { id: 7, x: 1 })).error).toMatch(/id: .*string.* x: not allowed/);
  expect(page.urls.filter((url) => url.includes('/lazy-entry-'))).toHaveLength(1);
  expect(page.logs).toEqual([]);
});

test('if the lazy half cannot load, the call fails and nothing runs', async () => {
  const shop = await forTest(startShop());
  const page = await open();
  await page.route('**/lazy-entry-*.js', (route) => route.abort());
  await page.goto(shop.url);
  await page.getByText('registered: true').waitFor();
  expect(await call(page, 'open_item', { id: FOX })).toMatchObject({ code: 'unavailable' });
  expect(page.urls.filter((url) => url.includes('/api/sticker'))).toEqual([]);
});

test('a sticker that is sold out is a readable failure', async () => {
  const { page, shop } = await openShop(open);
  shop.state.catalog.find(FOX).stock = 0;
  expect(await call(page, 'add_to_cart', { id: FOX })).toEqual({
    isError: true,
    code: 'failed',
    error: '"fox" is out of stock. Choose another sticker.',
  });
});

test('open_item answers with the new sticker', async () => {
  const { page } = await openShop(open);
  for (const id of [FOX, '1F984', FOX]) {
    expect((await call(page, 'open_item', { id })).view.sticker.id).toBe(id);
  }
  expect((await call(page, 'open_item', { id: '../cart' })).error).toMatch(/No sticker has that id/);
});

async function askToOrder(prepare) {
  const { page, shop } = await openShop(open);
  await prepare?.(page);
  await signIn(page);
  const { version: ifVersion } = await call(page, 'add_to_cart', { id: FOX, quantity: 2 });
  expect((await call(page, 'checkout', { totalCents: 1, ifVersion })).code).toBe('invalid_input');
  const caller = new AbortController();
  const input = { ifVersion };
  const answer = call(page, 'checkout', input, caller);
  const dialog = page.getByRole('dialog', { name: 'An agent wants to place this order' });
  await expectText(dialog, '2 × fox');
  await page.getByText('An agent is at work').waitFor();
  return { page, shop, dialog, answer, caller, input, orders: shop.state.orders };
}

test('checkout orders once the person approves, by keyboard, and not for keys that were meant for a field', async () => {
  const { page, dialog, answer, orders } = await askToOrder();
  await page.keyboard.press('Tab');
  await page.keyboard.type('New York\n');
  await call(page, 'get_cart');
  expect([orders, await dialog.isVisible()]).toEqual([[], true]);
  await whenApprovable(page);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  expect(await answer).toMatchObject({ orderNumber: 1001, lines: [{ id: FOX, quantity: 2 }] });
  expect(orders).toMatchObject([{ lines: [{ id: FOX, quantity: 2 }] }]);
  await expectText(page.getByRole('alert'), 'Order 1001');
});

test.each([
  ['Escape', (page) => page.keyboard.press('Escape'), { code: 'declined' }],
  ['cancellation', (_page, caller) => caller.abort(), { rejected: 'AbortError' }],
  // The dialog is modal, so this signs out as another tab would.
  [
    'a sign-out',
    (page) =>
      page.evaluate(() =>
        fetch('/api/session', { method: 'DELETE' }).then(() =>
          new BroadcastChannel('shop').postMessage('visit-changed'),
        ),
      ),
    { code: 'unavailable' },
  ],
])('%s closes the dialog and orders nothing', async (_cause, act, outcome) => {
  const { page, dialog, answer, caller, orders } = await askToOrder();
  await act(page, caller);
  expect(await answer).toMatchObject(outcome);
  await dialog.waitFor({ state: 'detached' });
  expect(orders).toEqual([]);
});

test('an approval does not cover a cart that changed meanwhile', async () => {
  const { page, dialog, answer, orders } = await askToOrder();
  await call(page, 'add_to_cart', { id: FOX });
  await expectText(dialog, '2 × fox');
  await dialog.getByRole('button', { name: 'Approve' }).click();
  expect(await answer).toMatchObject({ code: 'conflict', data: { current: { lines: [{ quantity: 3 }] } } });
  await expectText(page.getByRole('alert'), 'The total is now');
  expect(orders).toEqual([]);
});

test('the person sees why an order that they approved was refused', async () => {
  const { page, shop, dialog, answer } = await askToOrder();
  shop.state.catalog.find(FOX, true).stock = 1;
  await dialog.getByRole('button', { name: 'Approve' }).click();
  expect((await answer).error).toContain('Only 1');
  await expectText(page.getByRole('alert'), 'Only 1');
});

test('an order that hangs ends, shows and frees the queue', async () => {
  const { page, dialog, answer } = await askToOrder();
  await page.route('**/api/orders', () => {});
  await dialog.getByRole('button', { name: 'Approve' }).click();
  expect((await answer).error).toContain('did not answer');
  await expectText(page.getByRole('alert'), 'may have been placed');
  expect((await call(page, 'get_cart')).lines).toHaveLength(1);
});

test('the dialog ignores a click in its first moments', async () => {
  const { page, dialog, orders } = await askToOrder();
  // Holds those moments, so that the test is no race.
  await dialog.getByRole('button', { name: 'Approve' }).evaluate((button) => {
    button.style.animation = 'none';
    button.getAnimations();
    button.style.animation = '';
    button.getAnimations()[0].pause();
  });
  await dialog.getByRole('button', { name: 'Approve' }).click({ force: true });
  await call(page, 'get_cart');
  expect([await dialog.isVisible(), orders]).toEqual([true, []]);
});

test('set_quantity lowers and removes', async () => {
  const { page } = await openShop(open);
  await call(page, 'add_to_cart', { id: FOX, quantity: 5 });
  expect((await callWithVersion(page, 'set_quantity', { id: FOX, quantity: '2' })).lines).toMatchObject([
    { quantity: 2 },
  ]);
  expect(await callWithVersion(page, 'set_quantity', { id: FOX, quantity: 0 })).toEqual(EMPTY);
});

const ADDRESS = { name: 'Zoë', street: 'Kanalstraße 1', postcode: 'nowhere', city: 'Köln' };
const savedAddress = ({ state }) => [...state.sessions.values()][0].address;

test('the agent gets the address that the person corrected and the server saved', async () => {
  const { page, shop } = await openShop(open);
  const answer = call(page, 'set_delivery_address', ADDRESS);
  const dialog = page.getByRole('dialog', { name: 'Delivery address' });
  await dialog.waitFor();
  await page.keyboard.press('Enter');
  await call(page, 'get_cart');
  expect(page.urls.filter((url) => url.includes('address'))).toEqual([]);

  await dialog.getByRole('button', { name: 'Save' }).click();
  await expectText(dialog, 'Enter a postcode');
  await dialog.getByLabel('Postcode').click({ clickCount: 3 });
  await page.keyboard.type('1012 ab\n');
  const saved = { ...ADDRESS, postcode: '1012 AB' };
  expect([await answer, savedAddress(shop), await dialog.count()]).toEqual([saved, saved, 0]);
});

test("an agent's address is declined by Escape, and refused while the person edits theirs", async () => {
  const { page, shop } = await openShop(open);
  const answer = call(page, 'set_delivery_address', ADDRESS);
  await page.getByRole('dialog').press('Escape');
  expect((await answer).code).toBe('declined');
  await page.getByRole('link', { name: 'Cart' }).click();
  await page.getByRole('button', { name: 'Add an address' }).click();
  await page.keyboard.type('Mine');
  expect((await call(page, 'open_item', { id: FOX })).error).toMatch(/unsaved work in .*"deliveryAddress"/);
  expect((await call(page, 'remove_delivery_address')).error).toContain('has unsaved changes');
  expect((await call(page, 'set_delivery_address', ADDRESS)).error).toContain('is writing');
  expect([await page.getByLabel('Name').inputValue(), savedAddress(shop)]).toEqual(['Mine', undefined]);
});

test('a draft that the person has edited outlasts its call, other input and a lost reply', async () => {
  const { page, shop } = await openShop(open);
  await page.clock.install();
  const input = { ...ADDRESS, postcode: '50667' };
  const first = call(page, 'set_delivery_address', input, { timeoutMs: 0 });
  await page.getByLabel('Street').fill('Ring 2');
  await page.clock.fastForward(65_000);
  expect((await first).code).toBe('pending');
  expect((await call(page, 'set_delivery_address', { city: 'Bonn' })).error).toContain('is writing');

  await page.route('**/api/address?*', (route) => route.fetch().then(() => route.abort()));
  await page.getByRole('button', { name: 'Save' }).dblclick();
  await page.getByText('The address is saved.').waitFor();
  const saved = { ...input, street: 'Ring 2' };
  expect([
    await call(page, 'set_delivery_address', toWait(await first, input)),
    await page.getByRole('dialog').count(),
  ]).toEqual([saved, 0]);
  expect(page.urls.filter((url) => url.includes('/address?'))).toHaveLength(1);

  expect((await call(page, 'get_current_view')).view.deliveryAddress).toEqual(saved);
  expect([await callWithVersion(page, 'remove_delivery_address'), savedAddress(shop)]).toEqual([
    { removed: saved },
    undefined,
  ]);
});

test('set_quantities changes all of its lines or none, and empty_cart says what it removed', async () => {
  const { page } = await openShop(open);
  const change = (quantity) =>
    callWithVersion(page, 'set_quantities', {
      lines: [
        { id: FOX, quantity: 2 },
        { id: '1F680', quantity },
      ],
    });
  expect([(await change(99)).error, (await call(page, 'get_cart')).lines]).toEqual([
    expect.stringContaining('in stock'),
    [],
  ]);
  const { lines } = await change(3);
  expect(lines.map(({ quantity }) => quantity)).toEqual([2, 3]);
  expect(await callWithVersion(page, 'empty_cart')).toEqual({ removed: lines, ...EMPTY });
});

test('a checkout that is approved after more than a minute is ordered once, and the agent learns its number', async () => {
  const { page, dialog, answer, orders, input } = await askToOrder((each) => each.clock.install());
  expect((await call(page, 'checkout', input)).code).toBe('earlier_call');
  await page.clock.fastForward(65_000);
  expect((await answer).code).toBe('pending');
  await dialog.getByRole('button', { name: 'Approve' }).click();
  await page.getByText('Last call: checkout (success)').waitFor();
  expect([await call(page, 'checkout', input), orders.length]).toMatchObject([
    { code: 'earlier_call', data: { answer: { orderNumber: 1001 } } },
    1,
  ]);

  // The person fills a new cart by hand, which the old order does not answer for.
  await page.getByRole('link', { name: 'Back to the shop' }).click();
  await page
    .getByRole('button', { name: /^Add .* to the cart/ })
    .first()
    .click();
  await page.getByRole('link', { name: 'Cart (1)' }).waitFor();
  const newCart = toWait(await answer, await checkoutInput(page));
  expect((await call(page, 'checkout', newCart)).error).toMatch(/^An earlier call.*1001.*did not run/);
  expect([await call(page, 'checkout', toWait(await answer, input)), orders.length]).toMatchObject([
    { orderNumber: 1001 },
    1,
  ]);
});
