import { expect, test } from 'vitest';
import { agentFor } from 'webmcp-hooks/playwright';
import {
  browserForFile,
  call,
  callWithVersion,
  checkoutInput,
  expectText,
  openShop,
  signIn,
} from './helpers';
import { button, cartOpener, ORDER, saveAddress, secondTab, setQuantity } from './shopping';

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
  await expect.poll(() => notice(tab).textContent()).toMatch(/signed out in another tab/);
  expect(await tab.locator('#root').textContent()).not.toContain('fox');
  expect([await tab.getByRole('dialog').count(), await tab.getByText('Ring 2').count()]).toEqual([0, 0]);
});

/** Lets the next such request reach the server, and gives the functions that deliver or lose its reply. */
async function holdReply(page, pattern, press) {
  const held = new Promise((resolve) => void page.route(pattern, resolve, { times: 1 }));
  await press();
  const route = await held;
  // Not `route.fetch()`, which would hand the reply's cookie to the browser.
  const request = route.request();
  const { cookie } = await request.allHeaders();
  const reply = await fetch(request.url(), {
    method: request.method(),
    body: request.postData(),
    headers: { cookie },
  });
  const body = await reply.text();
  const headers = Object.fromEntries([...reply.headers].filter(([name]) => name === 'set-cookie'));
  return { deliver: () => route.fulfill({ body, headers }), lose: () => route.abort() };
}

test.each([
  ['reloads', async (page) => (await page.reload(), button(page, 'Sign out').waitFor())],
  [
    'presses it again',
    async (page, reply) => (
      await reply.lose(),
      await notice(page).waitFor(),
      await page.waitForTimeout(500),
      signIn(page)
    ),
  ],
])('if the reply to Sign in is slow or lost and the person %s, all is kept', async (_what, goOn) => {
  const { page, shop } = await openCart(['fox']);
  await saveAddress(page, 'Ring 2');
  await goOn(page, await holdReply(page, '**/api/session*', () => button(page, 'Sign in').click()));
  expect(await call(page, 'get_cart')).toMatchObject({
    lines: [{ title: 'fox' }],
    address: { street: 'Ring 2' },
  });
  expect([...shop.state.sessions.values()].filter(({ member }) => !member)).toEqual([]);
});

test.each([
  ['in a second tab', 'deliver', async (_page, tab) => tab],
  ['in the same tab', 'deliver', async (page) => page],
  ['after its reply was lost', 'lose', async (page) => page],
])(
  'a line that is removed %s while an order is under way gets a notice that names the order, and stays',
  async (_where, end, choose) => {
    const { page, orders } = await openCart(['fox', 'sloth']);
    const other = await secondTab(page);
    await button(other, 'Remove sloth').waitFor();
    const tab = await choose(page, other);
    const reply = await holdReply(page, '**/api/orders', () => button(page, ORDER).click());
    await button(tab, 'Remove sloth').dispatchEvent('click');
    if (tab === other) await notice(tab).waitFor();
    await reply[end]();
    await expectText(notice(tab), 'ordered, as order 1001');
    await call(tab, 'get_cart');
    expect([await notice(tab).count(), await tab.getByText('Removed sloth').count()]).toEqual([1, 0]);
    expect(orders).toMatchObject([{ lines: [{}, {}] }]);
    expect((await call(tab, 'get_orders')).orders).toMatchObject([
      { orderNumber: 1001, lines: [{ title: 'fox' }, { title: 'sloth' }] },
    ]);
  },
);

test('on a phone, a tap on a message presses nothing below it', async () => {
  const { page } = await openCart(['fox'], { viewport: { width: 320, height: 568 }, hasTouch: true });
  await saveAddress(page, 'Ring 2');
  const { x, y, width, height } = await page.getByText('The address is saved.').boundingBox();
  const hit = await page.evaluate(
    ([left, top]) => document.elementFromPoint(left, top).className,
    [x + width / 2, y + height / 2],
  );
  expect(hit).toBe('toast');
});

test('a search that finds the visit expired begins a new one', async () => {
  const { page, shop } = await openCart(['fox']);
  shop.state.sessions.clear();
  expect((await call(page, 'search_catalog', { query: 'fox' })).error).toContain('expired');
  await expectText(notice(page), 'a new one has begun');
  expect([
    (await call(page, 'search_catalog', { query: 'fox' })).returned,
    await button(page, ORDER).count(),
  ]).toEqual([1, 0]);
});

test('the list of tools stays the same through a visit, and an audit finds nothing', async () => {
  const { page } = await openShop(open);
  const agent = agentFor(page);
  await agent.call('get_cart');
  await page.evaluate(() =>
    document.modelContext.addEventListener('toolchange', () => (window.hasChanged = true)),
  );
  await agent.call('open_item', { id: '1F98A' });
  const { version } = await agent.call('add_to_cart', { id: '1F98A' });
  await agent.call('open_page', { path: '/cart' });
  await saveAddress(page, 'Ring 2');
  expect((await agent.call('checkout', { ifVersion: version })).code).toBe('conflict');
  await button(page, ORDER).click();
  await page.getByRole('heading', { name: 'Thank you' }).waitFor();
  await agent.call('show_results', { query: 'cat' });
  expect([await page.evaluate(() => window.hasChanged), await agent.audit()]).toEqual([undefined, []]);
});

test('a visit that has expired says what was lost, at the next action or after a reload', async () => {
  const { page, shop } = await openCart(['fox']);
  shop.state.sessions.clear();
  await setQuantity(page, 'fox', '2');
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
  expect((await callWithVersion(page, 'checkout')).error).toMatch(/^The cart is empty/);
  expect((await call(page, 'add_to_cart', { id: '' })).error).toContain('id: is empty');
});

test('a slow sign-in keeps the cart, and brings back no address that a second tab removes meanwhile', async () => {
  const { page } = await openCart(['fox']);
  await saveAddress(page, 'Ring 2');
  await page.getByRole('link', { name: 'Sticker Shop' }).click();
  const reply = await holdReply(page, '**/api/session*', () => button(page, 'Sign in').click());
  const tab = await secondTab(page);
  await tab.getByRole('link', { name: 'Cart (1)' }).click();
  await button(tab, 'Remove the address').click();
  await tab.getByText('The address is removed.').waitFor();
  await reply.deliver();
  await button(page, 'Sign out').waitFor();
  await page.getByText('registered: true').waitFor();
  const { lines, address } = await call(page, 'get_cart');
  expect([lines.length, address]).toEqual([1, undefined]);
});

test('the reason for a refused order stays, although a change behind it succeeds', async () => {
  const { page, shop } = await openCart(['fox', 'sloth']);
  shop.state.catalog.find('1F98A').stock = 0;
  const held = new Promise((resolve) => void page.route('**/api/orders', resolve));
  await button(page, ORDER).click();
  await button(page, 'Remove sloth').dispatchEvent('click');
  await (await held).continue();
  await call(page, 'get_cart');
  await page.getByText('Removing sloth…').waitFor({ state: 'detached' });
  expect(await notice(page).allTextContents()).toEqual([expect.stringContaining('out of stock')]);
});

test.each([
  [
    'Empty the cart, whose own reply is lost,',
    async (page) => {
      await page.route('**/api/cart?*', (route) => route.abort());
      await button(page, 'Empty the cart').dispatchEvent('click');
    },
  ],
  [
    'Sign out',
    async (page) => {
      await button(page, 'Sign out').dispatchEvent('click');
      await button(page, 'Remove them').click();
    },
  ],
])('%s during a slow order says that the lines were ordered', async (_what, press) => {
  const { page } = await openCart(['fox']);
  await signIn(page);
  const reply = await holdReply(page, '**/api/orders', () => button(page, ORDER).click());
  await press(page);
  await reply.deliver();
  await expectText(notice(page), 'ordered, as order 1001');
  expect(await page.getByText(/empty now|were removed/).count()).toBe(0);
});

test('the question before a sign-out does not come back for the next user', async () => {
  const { page } = await openCart(['fox']);
  await signIn(page);
  const tab = await secondTab(page);
  await button(page, 'Sign out').click();
  await button(tab, 'Sign out').click();
  await button(tab, 'Remove them').click();
  await signIn(page);
  expect(await page.getByRole('dialog').count()).toBe(0);
});

test('a quantity is sent when it is complete, and one that cannot be is named', async () => {
  const { page } = await openCart(['fox']);
  await setQuantity(page, 'fox', '99');
  await expectText(notice(page), 'would hold 99');
  await setQuantity(page, 'fox', '100');
  await expectText(notice(page), 'from 1 to 99');
  expect((await call(page, 'get_cart')).lines).toMatchObject([{ quantity: 1 }]);
});

test('an edited draft of the address stops a checkout, and stays when another tab turns agents off', async () => {
  const { page, orders } = await openCart(['fox']);
  const tab = await secondTab(page);
  const input = await checkoutInput(page);
  const drafting = call(page, 'set_delivery_address', { city: 'Bonn' });
  await page.getByLabel('Street').fill('Typed');
  expect([(await call(page, 'checkout', input)).code, orders]).toEqual(['busy', []]);
  await tab.getByRole('switch').uncheck();
  expect((await drafting).code).toBe('unavailable');
  expect(await page.getByLabel('Street').inputValue()).toBe('Typed');
});

test('open_page fails for an order that does not exist', async () => {
  const { page } = await openShop(open);
  expect(await call(page, 'open_page', { path: '/orders/7' })).toMatchObject({ code: 'failed' });
  await expectText(page.getByRole('main'), 'no order with that number');
});

test('at 320 px the bars take under a third of the screen, and a refusal leaves them and the heading clear', async () => {
  const { page } = await openCart(['fox'], { viewport: { width: 320, height: 568 } });
  await setQuantity(page, 'fox', '99');
  await page.evaluate(() => scrollTo(0, 0));
  const [main, heading, refusal] = await Promise.all(
    [page.getByRole('main'), page.getByRole('heading', { level: 1 }), notice(page)].map((each) =>
      each.boundingBox(),
    ),
  );
  expect(main.y).toBeLessThan(568 / 3);
  expect(refusal.y).toBeGreaterThan(heading.y + heading.height);
});
