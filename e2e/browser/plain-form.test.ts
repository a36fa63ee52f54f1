import { afterAll, describe, expect, test } from 'vitest';
import { call, pageForFile, serveFixture } from './helpers';

const load = await pageForFile();
const sites = {
  18: await serveFixture('shadcn-form.jsx', { react: '18' }),
  19: await serveFixture('shadcn-form.jsx'),
};
afterAll(() => Object.values(sites).forEach(({ close }) => close()));

const DRAFT = { owner: 'bob', size: 'M', gift: true, express: false };

describe.each([
  ['18', 'controlled'],
  ['18', 'drawer'],
  ['19', 'action'],
  ['19', 'action&drawer&controlled'],
])("Radix's controls on React %s, with %s", (react, query) => {
  const open = () => load(`${sites[react].url}/?${query}`, 'order');
  const control = (page, label) => page.getByLabel(label, { exact: true });
  const shown = async (page) => [
    await control(page, 'Owner').textContent(),
    ...(await Promise.all(['M', 'Gift', 'Express'].map((label) => control(page, label).isChecked()))),
  ];
  async function choose(page, name) {
    await control(page, 'Owner').click();
    await page.getByRole('option', { name }).click();
  }

  test("show exactly what is saved, through a failed save and the person's own choice", async () => {
    const page = await open();
    const answer = call(page, 'order', DRAFT);
    await expect.poll(() => shown(page)).toEqual(['bob', true, true, false]);
    await choose(page, 'cy');
    await page.evaluate(() => (window.error = 'Database Error'));
    await page.getByText('Save').click();
    await page.waitForTimeout(100);
    expect(await shown(page)).toEqual(['cy', true, true, false]);
    await page.evaluate(() => delete window.error);
    await page.getByText('Save').dblclick();
    expect(await answer).toEqual({ ...DRAFT, owner: 'cy' });
    const sent = { owner: 'cy', size: 'M', gift: 'on' };
    expect(await page.evaluate(() => window.sent)).toEqual([sent, sent]);
  });

  test('refuse an option that they do not have', async () => {
    expect((await call(await open(), 'order', { ...DRAFT, owner: 'di' })).error).toContain(
      'Its options are ["ann","bob","cy"]',
    );
  });

  test("keep the person's choice", async ({ skip }) => {
    skip(query.includes('drawer'), 'A drawer has no form to choose in before a draft.');
    const page = await open();
    await choose(page, 'bob');
    expect([
      (await call(page, 'order', { owner: 'cy' })).code,
      await control(page, 'Owner').textContent(),
    ]).toEqual(['busy', 'bob']);
  });
});
