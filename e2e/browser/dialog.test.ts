import { afterAll, describe, expect, test } from 'vitest';
import { call, pageForFile, serveFixture, whenApprovable } from './helpers';

const load = await pageForFile({ viewport: { width: 320, height: 568 }, colorScheme: 'dark' });
const site = await serveFixture('modals.jsx');
const strictSite = await serveFixture('modals.jsx', {
  react: '18',
  headers: { 'Content-Security-Policy': "default-src 'self'" },
});
afterAll(() => [site, strictSite].forEach(({ close }) => close()));

/** Opens the app, where the person has written a title and put the caret into its middle. */
async function withTitle(url) {
  const page = await load(url, 'delete');
  const title = page.getByLabel('Title');
  await title.click();
  // Set without events, so that no test waits out the pause for typing.
  await title.evaluate((field) => ((field.value = 'Half a title'), field.setSelectionRange(4, 4)));
  const dialog = page.getByRole('dialog', { name: 'An agent asks for your approval' });
  return {
    page,
    dialog,
    log: () => page.evaluate(() => window.log),
    field: () =>
      title.evaluate((field) => [
        field.value,
        field === document.activeElement,
        field.selectionStart,
        field.selectionEnd,
      ]),
  };
}

const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};

describe.each([
  'radix',
  'radix?inside',
  'base',
  'headless',
  'mui',
  'mui?inside',
  'native?inside',
  'light-dismiss',
])('above the modal of %s', (library) => {
  test.each([
    [
      'a double click on Approve, after a click on a child and one beside the dialog',
      ['deleted'],
      async ({ page, dialog }) => {
        await dialog.getByLabel('With its comments').check();
        await page.mouse.click(3, 560);
        await dialog.getByRole('button', { name: 'Approve' }).dblclick();
      },
    ],
    ['Escape, twice', [], ({ page }) => press(page, 'Escape', 'Escape')],
    [
      'Enter on Approve, twice',
      ['deleted'],
      ({ page }) => whenApprovable(page).then(() => press(page, 'Tab', 'Tab', 'Tab', 'Enter', 'Enter')),
    ],
  ])('%s answers only the approval', async (_how, log, act) => {
    const app = await withTitle(`${site.url}/${library}`);
    const answer = call(app.page, 'delete', { title: 'Old post' });
    await app.dialog.waitFor();
    await act(app);
    expect((await answer)?.code).toBe(log.length ? undefined : 'declined');
    expect([await app.log(), await app.dialog.count()]).toEqual([log, 0]);
    expect(await app.field()).toEqual(['Half a title', true, 4, 4]);
  });
});

test('under a strict policy on React 18, it shows long text as text, fits a phone and is dark', async () => {
  const { page, dialog } = await withTitle(`${strictSite.url}/none`);
  await page.evaluate(() => addEventListener('securitypolicyviolation', () => window.log.push('violation')));
  const title = `<b>${'long'.repeat(40)}`;
  const answer = call(page, 'delete', { title });
  expect(await dialog.textContent()).toContain(title);
  const { x, width } = await dialog.boundingBox();
  expect(x).toBeGreaterThan(0);
  expect(x + width).toBeLessThan(320);
  expect(await dialog.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  expect(await dialog.evaluate((box) => getComputedStyle(box).color)).toBe('rgb(255, 255, 255)');
  await dialog.getByRole('button', { name: 'Decline' }).click();
  expect([(await answer).code, await page.evaluate(() => window.log)]).toEqual(['declined', []]);
});

test('a click that lands just after the dialog has opened presses nothing', async () => {
  const { page, dialog, log } = await withTitle(`${site.url}/none`);
  // The dialog's timer never ends, so the click is early however slow this machine is.
  await page.evaluate(() => {
    const original = setTimeout;
    window.setTimeout = (run, ms) => (ms === 500 ? 0 : original(run, ms));
  });
  const answer = call(page, 'delete');
  await dialog.getByRole('button', { name: 'Approve' }).click({ force: true });
  expect([await log(), await dialog.count()]).toEqual([[], 1]);
  await page.keyboard.press('Escape');
  expect((await answer).code).toBe('declined');
});

describe('stray keys', () => {
  test("press no button of the app's own dialog until the person has used Tab", async () => {
    const { page, log } = await withTitle(`${site.url}/none`);
    const answer = call(page, 'own');
    await page.getByRole('button', { name: 'Yes' }).waitFor();
    await press(page, 'Space', 'Enter');
    expect([await log(), await page.getByRole('dialog').count()]).toEqual([[], 1]);
    await press(page, 'Tab', 'Tab', 'Space');
    expect([await answer, await log()]).toEqual([null, ['deleted']]);
  });

  test.each([
    ['submit no draft that took the focus', true, []],
    ['still submit the field that kept the focus', false, ['submitted']],
  ])('%s', async (_what, takesFocus, expected) => {
    const { page, log } = await withTitle(`${site.url}/none`);
    void call(page, 'draft', { takesFocus });
    await page.getByLabel('Draft').waitFor();
    await press(page, 'Enter');
    expect(await log()).toEqual(expected);
  });
});

test('an approval waits through dictation, and through a long look at the candidates of an input method', async () => {
  const { page, dialog } = await withTitle(`${site.url}/none`);
  const devtools = await page.context().newCDPSession(page);
  await page.keyboard.insertText(' one');
  const answer = call(page, 'delete');
  for (const word of [' two', ' three']) {
    await page.waitForTimeout(400);
    await page.keyboard.insertText(word);
  }
  await devtools.send('Input.imeSetComposition', { text: 'にほん', selectionStart: 3, selectionEnd: 3 });
  await page.waitForTimeout(1500);
  expect(await dialog.count()).toBe(0);
  await page.keyboard.insertText('日本');
  await dialog.getByRole('button', { name: 'Decline' }).click();
  expect([(await answer).code, await page.getByLabel('Title').inputValue()]).toEqual([
    'declined',
    'Half one two three日本 a title',
  ]);
});
