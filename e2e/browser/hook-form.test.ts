import { afterAll, describe, expect, test } from 'vitest';
import { call, pageForFile, serveFixture } from './helpers';

const load = await pageForFile();
const DRAFT = {
  title: 'Hi',
  owner: 'ann',
  note: 'Soon',
  place: { city: 'Köln' },
  tags: [{ name: 'a' }, { name: 'b' }],
};
const FILLED = { ...DRAFT, floor: '', place: { city: 'Köln', country: 'Germany' } };

describe.each([
  ['7.51 on React 18', { react: '18', versions: { 'react-hook-form': 'react-hook-form-7.51' } }],
  ['7.94 on React 19', {}],
])('react-hook-form %s', async (_version, options) => {
  const site = await serveFixture('hook-form.jsx', options);
  afterAll(() => site.close());

  async function open(query) {
    const page = await load(`${site.url}/?${query}`, 'post');
    const field = (label) => page.getByLabel(label, { exact: true });
    const app = {
      page,
      field,
      click: (name) => page.getByRole('button', { name }).click(),
      saved: () => page.evaluate(() => window.saved),
      unsaved: () => page.evaluate(() => window.readAgentView().unsaved),
      shows: (label, text) => expect.poll(() => field(label).inputValue()).toBe(text),
      showsOwner: (text) => expect.poll(() => field('Owner').textContent()).toBe(text),
      /** Resolves once the draft shows, with the call that waits for it. */
      async draft(input = DRAFT) {
        const answer = call(page, 'post', input);
        await app.shows('title', input.title);
        return { answer };
      },
    };
    return app;
  }

  test.each(['drawer', 'inline', 'inline&unregister'])(
    'in the form %s, each field shows what is saved, once for a double click',
    async (query) => {
      const app = await open(query);
      const { answer } = await app.draft();
      await app.showsOwner('ann');
      await app.shows('note', 'Soon');
      await app.shows('place.country', 'Germany');
      expect(await app.field('tag').evaluateAll((tags) => tags.map(({ value }) => value))).toEqual([
        'a',
        'b',
      ]);
      await app.field('title').fill('Hello');
      await app.field('step').fill('Mine');
      await app.page.getByRole('button', { name: 'Save' }).dblclick();
      expect(await answer).toEqual({ ...FILLED, title: 'Hello', id: 7 });
      expect(await app.saved()).toMatchObject([{ ...FILLED, title: 'Hello', step: 'Mine' }]);
      expect(await app.unsaved()).toBeUndefined();
    },
  );

  test('an untouched form is not dirty, and a fresh draft blocks a navigation but can be replaced', async () => {
    const app = await open('inline&impatient');
    expect(await app.unsaved()).toBeUndefined();
    expect((await (await app.draft()).answer).code).toBe('pending');
    expect(await app.unsaved()).toEqual(['post']);
    await app.draft({ title: 'Other', owner: 'bob', tags: [{ name: 'c' }] });
    await app.showsOwner('bob');
    await app.click('Save');
    await expect
      .poll(app.saved)
      .toMatchObject([{ ...FILLED, title: 'Other', owner: 'bob', tags: [{ name: 'c' }] }]);
  });

  test.each([
    ['types into a registered input', (app) => app.field('title').fill('Mine'), ['post']],
    ['types into a Controller', (app) => app.field('note').fill('Mine'), ['post']],
    ['adds a row', (app) => app.click('Add'), ['post']],
    [
      'picks an option',
      async (app) => (
        await app.field('Owner').click(),
        app.page.getByRole('option', { name: 'bob' }).click()
      ),
      ['post'],
    ],
    ['types into an input that the form does not hold', (app) => app.field('stranger').fill('Mine')],
    [
      'chooses a file',
      (app) =>
        app.field('file').setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('a') }),
    ],
  ])('a draft is busy after the person %s', async (_what, act, unsaved) => {
    const app = await open('inline');
    await act(app);
    expect([(await call(app.page, 'post', DRAFT)).code, await app.unsaved()]).toEqual(['busy', unsaved]);
  });

  test("a field that is not the tool's own, as in another step of a wizard, stays and does not count", async () => {
    const app = await open('inline');
    await app.field('step').fill('Step one');
    await app.draft();
    await app.shows('step', 'Step one');
    expect(await app.field('step').evaluate((field) => field === document.activeElement)).toBe(true);
  });

  test("a record that loads later goes under the draft and the person's edit", async () => {
    const app = await open('drawer');
    const { answer } = await app.draft({ title: 'Hi', note: 'Soon' });
    await app.field('note').fill('Mine');
    await app.page.evaluate(() => window.loadRecord({ title: 'Old', note: 'Old', owner: 'bob' }));
    await app.showsOwner('bob');
    await app.shows('title', 'Hi');
    await app.click('Save');
    expect(await answer).toMatchObject({ title: 'Hi', note: 'Mine', owner: 'bob' });
  });

  test('a select whose options come after the draft shows what is saved', async () => {
    const app = await open('inline');
    const { answer } = await app.draft({ title: 'Hi', floor: '2' });
    await app.page.evaluate(() => window.loadFloors(['1', '2']));
    await app.shows('floor', '2');
    await app.click('Save');
    expect((await answer).floor).toBe('2');
  });

  test('the record of another page does not get the draft', async () => {
    const app = await open('inline');
    const { answer } = await app.draft();
    await app.page.evaluate(
      () => (history.pushState(null, '', '/other'), window.loadRecord({ title: 'Other' })),
    );
    expect((await answer).code).toBe('declined');
    await app.shows('title', 'Other');
  });

  test('a form without an agent saves as usual, and takes a draft once it has one', async () => {
    const app = await open('inline&unconnected');
    await app.click('Save');
    await expect.poll(app.saved).toHaveLength(1);
    await app.click('Connect');
    const { answer } = await app.draft();
    await app.showsOwner('ann');
    await app.click('Save');
    expect(await answer).toEqual({ ...FILLED, id: 7 });
  });

  test('a discarded draft leaves nothing on the screen, and nothing dirty', async () => {
    const app = await open('inline');
    const { answer } = await app.draft();
    await app.field('note').fill('Mine');
    await app.click('Discard');
    expect([(await answer).code, await app.unsaved()]).toEqual(['declined', undefined]);
    await app.showsOwner('Nobody');
    await app.shows('title', '');
  });

  test('a failed save keeps the form and the draft, and closing the drawer then declines it', async () => {
    const app = await open('drawer');
    await app.page.evaluate(() => void (window.reply = () => Promise.reject(new Error('A stack trace'))));
    const { answer } = await app.draft();
    await app.click('Save');
    await app.page.getByRole('alert').waitFor();
    await app.shows('title', 'Hi');
    await app.click('Close');
    expect(await answer).toMatchObject({
      code: 'declined',
      error: expect.stringMatching(/^Saving failed(?!.*stack)/),
    });
  });

  test('if the drawer closes during a slow save, the agent gets that save', async () => {
    const app = await open('drawer');
    await app.page.evaluate(
      () => void (window.reply = () => new Promise((resolve) => (window.release = resolve))),
    );
    const { answer } = await app.draft();
    await app.click('Save');
    await app.click('Close');
    await app.page.evaluate(() => window.release({ id: 'x' }));
    expect(await answer).toEqual({ ...FILLED, id: 'x' });
  });
});
