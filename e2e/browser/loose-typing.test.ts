import { afterAll, describe, expect, test } from 'vitest';
import { call, pageForFile, serveFixture } from './helpers';

const load = await pageForFile();
const site = await serveFixture('typing.jsx');
afterAll(() => site.close());

const TEXT = 'é x';
const click = (name) => (page) => page.getByRole('button', { name }).click();
const nothing = () => {};

describe.each([
  ['keys', (page, text) => page.keyboard.type(text)],
  ['input that has no key events', (page, text) => page.keyboard.insertText(text)],
])('with %s', (_how, enter) => {
  async function typeInto(label) {
    const page = await load(site.url, 'go');
    await page
      .getByRole('textbox', { name: label })
      .or(page.getByRole('searchbox', { name: label }))
      .click();
    await enter(page, TEXT);
    return page;
  }

  test.each([
    ['a textarea', 'Comment', nothing],
    ['a field that changes the case', 'Code', nothing],
    ['an editor', 'Editor', nothing],
    ['an editor that makes each change itself', 'Rich', nothing],
    ['a form that has just been submitted', 'Password', click('Sign in')],
    ['a form whose submit was invalid', 'Mail', click('Send')],
  ])('a navigation is busy for %s, and names the label but not the text', async (_what, label, then) => {
    const page = await typeInto(label);
    await then(page);
    const { code, error } = await call(page, 'go');
    expect([code, error]).toEqual(['busy', expect.stringContaining(`the field "${label}",`)]);
    expect(error).not.toMatch(/é|Dear/i);
  });

  test.each([
    ['a search box', 'Search', nothing],
    ['a field in <search>', 'Find', nothing],
    ['a field that saves by itself', 'Chat', nothing],
    ['a filter that is in the address', 'Filter', nothing],
    ['a reset', 'Password', click('Clear')],
    ['text that the app has replaced', 'Name', click('Replace Name')],
    ['text that the person has deleted', 'Name', (page) => page.getByLabel('Name').clear()],
    ['text that is as it was', 'Comment', (page) => page.getByLabel('Comment').fill('Dear ')],
  ])('the agent navigates freely after %s', async (_what, label, then) => {
    const page = await typeInto(label);
    await then(page);
    expect(await call(page, 'go')).toHaveProperty('view');
  });

  test('text that the person agreed to lose no longer counts, and new text does', async () => {
    const page = await typeInto('Name');
    expect((await call(page, 'fill')).code).toBe('busy');
    expect(await call(page, 'go', { discardTyping: true })).toHaveProperty('view');
    expect(await call(page, 'go')).toHaveProperty('view');
    await enter(page, 'more');
    expect((await call(page, 'go')).code).toBe('busy');
  });
});

describe('a choice in a form', () => {
  test.each([
    ['a native select', 'Colour', (page) => page.getByLabel('Colour').selectOption('blue')],
    ['a checkbox, by its label', 'Gift', (page) => page.getByText('Gift').click()],
    [
      "Radix's select",
      'Size',
      (page) =>
        page
          .getByLabel('Size')
          .click()
          .then(() => page.getByRole('option', { name: 'M' }).click()),
    ],
    ["Radix's switch, by keyboard", 'Express', (page) => page.getByLabel('Express').press('Space')],
  ])('makes a navigation busy: %s', async (_what, label, choose) => {
    const page = await load(site.url, 'go');
    await choose(page);
    expect(await call(page, 'go')).toMatchObject({
      code: 'busy',
      error: expect.stringContaining(`"${label}"`),
    });
  });

  test('does not count if the person has only looked at the options', async () => {
    const page = await load(site.url, 'go');
    await page.getByLabel('Size').click();
    await page.keyboard.press('Escape');
    expect(await call(page, 'go')).toHaveProperty('view');
  });
});
