import { afterAll, expect, test } from 'vitest';
import { browserForFile, call, checkoutInput, expectText, openShop, serveFixture, signIn } from './helpers';

const DOUBLE_CLICK_MS = 500;
const open = await browserForFile();

/** A timer of the page, so that it ends after the page's own. */
const outlastDoublePress = (page) =>
  page.evaluate((ms) => new Promise((resolve) => setTimeout(resolve, ms)), DOUBLE_CLICK_MS);

test('works by keyboard alone: open, call, cancel, close', async () => {
  const { page, shop } = await openShop(open);
  const toggle = page.getByRole('button', { name: 'WebMCP: 14 tools' });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await toggle.focus();
  await press('Enter');
  const onSearchTool = () =>
    page.evaluate(() => document.activeElement.textContent.startsWith('search_catalog'));
  for (let tabs = 0; tabs < 16 && !(await onSearchTool()); tabs++) await press('Tab');
  await press('Enter');
  const form = page.getByRole('form', { name: 'Call search_catalog' });
  expect(JSON.parse(await form.getByRole('textbox').inputValue())).toEqual({});
  await expectText(form, 'Optional fields: query, minPriceCents');

  await press('Tab', 'ControlOrMeta+a');
  await page.keyboard.type('{"query":"fox"}');
  await press('Tab', 'Enter');
  await expectText(form.getByRole('status'), '1F98A');

  shop.state.searchLatencyMs = 60_000;
  await outlastDoublePress(page);
  await press('Enter');
  await expectText(page.getByRole('region', { name: 'Calls' }), 'running');
  await outlastDoublePress(page);
  await press('Enter');
  await expectText(form.getByRole('status'), 'Cancelled');
  await expectText(page.getByRole('region', { name: 'Calls' }), 'cancelled');

  await press('Escape');
  expect(await toggle.evaluate((button) => [button.ariaExpanded, button === document.activeElement])).toEqual(
    ['false', true],
  );
});

test('shows what an agent sent as text', async () => {
  const { page } = await openShop(open);
  const query = '<img src=x><b>bold</b>';
  await page.getByRole('button', { name: 'WebMCP: 14 tools' }).click();
  await call(page, 'search_catalog', { query });
  const log = page.getByRole('region', { name: 'Calls' });
  await log.locator('summary').click();
  await expectText(log, query);
  expect(await log.locator('img, b').count()).toBe(0);
});

test("follows the colour scheme, ignores the page's styles, and adds no stylesheet", async () => {
  const { page } = await openShop(open);
  const toggle = page.getByRole('button', { name: 'WebMCP: 14 tools' });
  const look = () =>
    toggle.evaluate((button) =>
      ['backgroundColor', 'whiteSpace'].map((property) => getComputedStyle(button)[property]),
    );
  expect(await look()).toEqual(['rgb(255, 255, 255)', 'normal']);
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await look()).toEqual(['rgb(39, 39, 42)', 'normal']);
  expect(await page.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length)).toBe(1);
});

const bareApp = await serveFixture('inspected.tsx');
afterAll(() => bareApp.close());

const FOX = '{ "id": "1F98A" }';

/** Opens the panel and the row of a tool by clicks, and types its input. */
async function openForm(page, name, input) {
  const panel = page.getByRole('complementary');
  const toggle = panel.getByRole('button', { name: /^WebMCP/ });
  if ((await toggle.getAttribute('aria-expanded')) === 'false') await toggle.click();
  await panel.getByRole('region', { name: 'Tools' }).locator('summary', { hasText: name }).click();
  const form = panel.getByRole('form', { name: `Call ${name}` });
  await form.getByRole('textbox').fill(input);
  const [send, cancel] = ['Call', 'Cancel'].map((label) => form.getByRole('button', { name: label }));
  return { panel, toggle, send, cancel, input: form.getByRole('textbox'), answer: form.getByRole('status') };
}

async function openInWindow(page) {
  const opening = page.waitForEvent('popup');
  await page.getByRole('button', { name: 'Open in a window' }).click();
  return opening;
}

test('in a window of its own, it cancels a call whose dialog is modal, and says that it did not run', async () => {
  const { page, shop } = await openShop(open);
  await call(page, 'add_to_cart', JSON.parse(FOX));
  await openForm(page, 'checkout', JSON.stringify(await checkoutInput(page)));
  const popup = await openInWindow(page);
  const form = popup.getByRole('form', { name: 'Call checkout' });
  await form.getByRole('button', { name: 'Call' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.waitFor();
  expect([await dialog.getByRole('button').count(), await page.getByRole('complementary').count()]).toEqual([
    2, 0,
  ]);
  await form.getByRole('button', { name: 'Cancel' }).dblclick();
  await expectText(form.getByRole('status'), 'It did not run');
  await expectText(popup.getByRole('region', { name: 'Calls' }), 'It did not run');
  await dialog.waitFor({ state: 'detached' });
  expect(shop.state.orders).toEqual([]);

  // Closing the window brings the button back, and the button the window, with all that it held.
  await popup.close({ runBeforeUnload: true });
  const reopening = page.waitForEvent('popup');
  await page.getByRole('button', { name: 'WebMCP', expanded: false }).click();
  const second = await reopening;
  await expectText(second.getByRole('form', { name: 'Call checkout' }), 'It did not run');
  await Promise.all([
    second.waitForEvent('close'),
    second
      .getByRole('button', { name: 'Back to the page' })
      .press('Enter')
      .catch(() => {}),
  ]);
  await page.getByRole('button', { name: 'Clear answers' }).click();
  expect(await page.getByRole('form', { name: 'Call checkout' }).getByRole('status').textContent()).toBe('');
});

test('the input, the answer and Cancel outlast Escape and the withdrawal of the tool', async () => {
  const { page } = await openShop(open);
  await page.route('**/api/cart*', () => {});
  const { send, cancel, toggle, input, answer } = await openForm(page, 'add_to_cart', FOX);
  await send.click();
  await page.keyboard.press('Escape');
  await page.getByRole('switch').uncheck();
  await expectText(toggle, '0 tools');
  await toggle.click();
  await cancel.click();
  await expectText(answer, 'Cancelled');
  await page.getByRole('switch').check();
  await expectText(toggle, '14 tools');
  await toggle.press('Enter');
  await toggle.press('Enter');
  expect([await input.inputValue(), await answer.textContent()]).toEqual([
    FOX,
    expect.stringContaining('Cancelled'),
  ]);
});

test.each([0, 90])('a double click on Call, with %i ms on the button, makes one call', async (delay) => {
  const { page } = await openShop(open);
  const { send, answer } = await openForm(page, 'add_to_cart', FOX);
  await send.dblclick({ delay });
  await expectText(answer, '✓ Result');
  expect((await call(page, 'get_cart')).lines).toMatchObject([{ quantity: 1 }]);
});

test('on a phone, the answer scrolls into view', async () => {
  const { page } = await openShop(open, {}, { viewport: { width: 320, height: 568 } });
  const { send, answer } = await openForm(page, 'add_to_cart', FOX);
  await send.evaluate((button) => button.scrollIntoView({ block: 'end' }));
  await send.click();
  await expectText(answer, '✓ Result');
  const isSeen = (verdict) => {
    const { x, y, height } = verdict.getBoundingClientRect();
    return verdict.contains(document.elementFromPoint(x + 5, y + height / 2));
  };
  await expect.poll(() => answer.getByText('✓ Result').evaluate(isSeen)).toBe(true);
});

async function openBareApp(pageOptions) {
  const page = await open(bareApp.url, pageOptions);
  await page.getByRole('button', { name: 'WebMCP: 3 tools' }).waitFor();
  return page;
}

test('the second click of a double click does not reach what the call has put under it', async () => {
  const page = await openBareApp();
  const { send } = await openForm(page, 'cover', '{}');
  await send.dblclick({ delay: 90 });
  expect(await page.getByRole('dialog').getByRole('button').first().textContent()).toBe('Approve');
});

test('an exception shows as itself, and failures are marked by more than colour', async () => {
  const page = await openBareApp();
  const { send, answer, panel } = await openForm(page, 'crash', '{}');
  await send.click();
  await expectText(answer, 'Agents do not see the exception: RangeError: The real cause');
  await expectText(answer, '✗ Failed');
  await expectText(panel.getByRole('region', { name: 'Calls' }), '✗ exception');
  const refused = await openForm(page, 'long', '{ "lines": "many" }');
  await refused.send.click();
  await expectText(refused.answer, '✗ Failed: invalid_input');
});

test('a long result scrolls by keyboard, to its end', async () => {
  const page = await openBareApp();
  const { send, answer } = await openForm(page, 'long', '{ "lines": 900 }');
  await send.press('Enter');
  await expectText(answer, '899');
  await page.keyboard.press('Tab');
  await page.keyboard.press('End');
  await expect.poll(() => answer.locator('code').evaluate((box) => box.scrollTop)).toBeGreaterThan(5000);
});

test("after a change of user the last one's answers are marked as old, and can be cleared", async () => {
  const { page } = await openShop(open);
  const { send, answer, panel } = await openForm(page, 'open_item', FOX);
  await send.click();
  await expectText(answer, 'fox');
  expect(await panel.textContent()).not.toContain('(old');
  await signIn(page);
  await expectText(answer, '(old');
  await expectText(panel.getByRole('region', { name: 'Calls' }), '(old');
  await panel.getByRole('button', { name: 'Clear answers' }).click();
  expect([
    await answer.textContent(),
    await panel.getByRole('region', { name: 'Calls' }).locator('summary').count(),
  ]).toEqual(['', 0]);
});

test.each([390, 1280])('at %i px it docks, and nothing that takes the focus is behind it', async (width) => {
  const { page } = await openShop(open, {}, { viewport: { width, height: 720 } });
  const toggle = page.getByRole('button', { name: 'WebMCP: 14 tools' });
  await toggle.click();
  await page.getByRole('link', { name: 'Sticker Shop' }).focus();
  const covered = [];
  for (let last = ''; last !== 'Emojibase';) {
    await page.keyboard.press('Tab');
    const { text, behind } = await page.evaluate(() => {
      const { left, top, width: across, height } = document.activeElement.getBoundingClientRect();
      const above = document.elementFromPoint(left + across / 2, top + height / 2);
      return { text: document.activeElement.textContent, behind: !above || !!above.closest('aside') };
    });
    if (behind) covered.push(text);
    last = text;
  }
  expect(covered).toEqual([]);
  await toggle.press('Escape');
  expect(await page.locator('html').getAttribute('style')).toBe(null);
  expect(await page.evaluate(() => getComputedStyle(document.documentElement).padding)).toBe('0px');
});

test.each([
  ['Enter', {}, (page, send) => send.press('Enter'), (page) => page.keyboard.press('Enter')],
  [
    'tap',
    { hasTouch: true },
    (page, send) => send.tap(),
    (page, { x, y }) => page.touchscreen.tap(x + 45, y + 30),
  ],
])(
  'a second %s does nothing, though the call has opened a dialog',
  async (_press, pageOptions, first, second) => {
    const page = await openBareApp(pageOptions);
    const { send } = await openForm(page, 'cover', '{}');
    await send.scrollIntoViewIfNeeded();
    const box = await send.boundingBox();
    // Holds the time of a double press, so that the test is no race.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 1000);
    await first(page, send);
    const approve = page.getByRole('dialog').getByRole('button');
    await approve.waitFor();
    await second(page, box);
    expect([await approve.textContent(), await page.evaluate(() => window.heard)]).toEqual(['Approve', []]);
    await page.clock.runFor(DOUBLE_CLICK_MS);
    await second(page, box);
    await expectText(approve, 'Approved');
  },
);

test('it moves to another edge, remembers that, and says so when its window is blocked', async () => {
  const page = await openBareApp({ viewport: { width: 320, height: 600 } });
  const panel = page.getByRole('complementary');
  await panel.getByRole('button').press('Enter');
  expect((await panel.boundingBox()).y).toBe(300);
  await panel.getByRole('button', { name: 'Move to the top' }).dblclick();
  await page.reload();
  await panel.getByRole('button').press('Enter');
  await page.evaluate(() => (window.open = () => null));
  await panel.getByRole('button', { name: 'Open in a window' }).click();
  await expectText(panel.getByRole('status'), 'blocked');
  expect([await panel.boundingBox(), await page.evaluate(() => window.heard)]).toEqual([
    { x: 0, y: 0, width: 320, height: 300 },
    [],
  ]);
});

test("behind the app's dialog it says to use the window, and a second Enter on that dialog does nothing here", async () => {
  const { page, shop } = await openShop(open);
  await page.clock.install();
  await call(page, 'add_to_cart', JSON.parse(FOX));
  const { send, answer, panel } = await openForm(page, 'checkout', JSON.stringify(await checkoutInput(page)));
  await send.click();
  await page.getByText('press Window').waitFor();
  const held = new Promise((resolve) => void page.route('**/api/orders', resolve));
  // Holds the time of a double press, so that the test is no race.
  await page.clock.pauseAt(Date.now() + 3000);
  await page.getByRole('button', { name: 'Approve' }).press('Enter');
  await expectText(panel.locator(':focus'), 'Cancel');
  await page.keyboard.press('Enter');
  await page.clock.resume();
  await (await held).continue();
  await expectText(answer, '1001');
  expect(shop.state.orders).toHaveLength(1);
});

test("a double tap on the app's Approve presses nothing in the panel below it", async () => {
  const { page, shop } = await openShop(open, {}, { viewport: { width: 390, height: 640 }, hasTouch: true });
  await page.clock.install();
  await call(page, 'add_to_cart', JSON.parse(FOX));
  const { send, cancel, answer } = await openForm(
    page,
    'checkout',
    JSON.stringify(await checkoutInput(page)),
  );
  await send.tap();
  const approve = page.getByRole('button', { name: 'Approve' });
  await approve.tap({ trial: true });
  await outlastDoublePress(page);
  const box = await approve.boundingBox();
  // Wherever the panel has scrolled to, Cancel is below the finger.
  await cancel.evaluate((button, { x, y, width, height }) => {
    button.style.cssText = `position: fixed; left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
  }, box);
  const held = new Promise((resolve) => void page.route('**/api/orders', resolve));
  await page.clock.pauseAt(Date.now() + 3000);
  const tap = () => page.touchscreen.tap(box.x + 20, box.y + 20);
  await tap();
  await approve.waitFor({ state: 'detached' });
  await cancel.evaluate((button, { x, y }) => {
    if (document.elementFromPoint(x + 20, y + 20) !== button)
      throw new Error('Cancel is not below the finger.');
  }, box);
  await tap();
  await page.clock.resume();
  await (await held).continue();
  await expectText(answer, '1001');
  expect(shop.state.orders).toHaveLength(1);
});

test("docked at the side, it leaves the shop's messages in the middle of what remains", async () => {
  const { page } = await openShop(open, {}, { viewport: { width: 1280, height: 800 } });
  const panel = page.getByRole('complementary');
  await panel.getByRole('button').click();
  await page.getByRole('button', { name: 'Add fox' }).click();
  const [{ x, width }, dock] = [await page.getByText('Added fox').boundingBox(), await panel.boundingBox()];
  expect(Math.abs(x + width / 2 - dock.x / 2)).toBeLessThan(10);
});

test("on a phone it covers neither Cart nor the shop's messages, and its window is as wide as the phone", async () => {
  const { page } = await openShop(open, {}, { viewport: { width: 320, height: 640 }, isMobile: true });
  const panel = page.getByRole('complementary');
  async function isClear(locator) {
    const [box, { y, height }] = [await locator.boundingBox(), await panel.boundingBox()];
    return box.y + box.height <= y || box.y >= y + height;
  }
  await panel.getByRole('button').press('Enter');
  await page.getByRole('button', { name: 'Add fox' }).dispatchEvent('click');
  expect(await isClear(page.getByText('Added fox'))).toBe(true);
  await panel.getByRole('button', { name: 'Move to the top' }).press('Enter');
  await page.keyboard.press('Escape');
  await page.evaluate(() => scrollTo(0, 0));
  expect([
    await isClear(page.getByRole('link', { name: 'Cart' })),
    await page.evaluate(() => localStorage['webmcp-hooks.inspector']),
  ]).toEqual([true, 'top']);

  await page.keyboard.press('Enter');
  const popup = await openInWindow(page);
  await expect.poll(() => popup.evaluate(() => document.documentElement.clientWidth)).toBeLessThan(500);
});

test('the focus stays in the panel when a call opens a page', async () => {
  const { page } = await openShop(open);
  const { send, answer, panel } = await openForm(page, 'open_item', FOX);
  await send.press('Enter');
  await expectText(answer, '✓ Result');
  expect(await panel.locator(':focus').allTextContents()).toEqual(['Call']);
});

test('after pending it still says that a form blocks it, and a double Escape closes only that form', async () => {
  const { page } = await openShop(open);
  await page.clock.install();
  const { send, answer, toggle } = await openForm(page, 'set_delivery_address', '{ "city": "Bonn" }');
  await send.click();
  await page.getByRole('dialog').waitFor();
  await page.clock.fastForward(25_000);
  await expectText(page.locator('aside output'), 'Waiting');
  await page.clock.runFor(1000);
  expect(await page.getByText('press Window').count()).toBe(1);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press('Escape');
  await expect.poll(() => page.locator('aside :focus').count()).toBe(1);
  await page.keyboard.press('Escape');
  expect([await toggle.getAttribute('aria-expanded'), await answer.count()]).toEqual(['true', 1]);
});
