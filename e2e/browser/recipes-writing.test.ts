// Every recipe that writes, under one set of bad conditions. After each, nothing that the person typed is
// gone, nothing is saved twice or unseen, and the agent's answer is true.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchChrome } from '../../scripts/chrome';
import { createServer, reactCompiler } from './bad-conditions';
import { call, expectText, serveFixture, toolNames } from './helpers';

const browser = await launchChrome();
afterAll(() => browser.close());

const EDITED = 'By the agent, edited';
const form = (tool, key, label) => ({
  tool,
  input: { [key]: 'By the agent' },
  label,
  yes: 'Save',
  no: 'Discard',
  expected: { [key]: EDITED },
});
const FORMS = [form('create_post', 'title', 'Title'), form('write_note', 'text', 'Note')];
const CHECKOUT = { tool: 'checkout', input: {}, yes: 'Approve', no: 'Decline', expected: { version: 'v1' } };
const ORDER = {
  tool: 'place_order',
  input: { item: 'lamp', quantity: 1 },
  expected: { item: 'lamp', quantity: 1 },
};
const RENAME = {
  tool: 'rename_post',
  input: { title: 'New' },
  expected: { title: 'New' },
  saved: (_page, { title }) => (title === 'Old' ? [] : [{ title }]),
};
const CART = {
  tool: 'add_to_cart',
  input: { id: 'lamp' },
  expected: { lines: [{ id: 'lamp', quantity: 1 }] },
  saved: async (page) => (await page.getByText('1 × lamp').all()).map(() => CART.expected),
};
const TOOLS = [CHECKOUT, ORDER, RENAME, CART];

const REFUSALS = [
  ['fails', 500, /^(?!.*stack trace)/],
  ['refuses for good', 422, /It is refused/],
  ['says that the session has expired', 401, /Ask them to sign in/],
];
const GIVING_UP = [
  ['cancels', ({ caller }) => caller.abort(), { rejected: 'AbortError' }],
  ['times out', ({ page }) => page.clock.fastForward(55_000), { code: 'timeout' }],
];

describe.each([
  ['React 18', { react: '18' }],
  ['React 19 with React Compiler', { mode: 'production', plugins: [reactCompiler] }],
])('on %s', (_name, options) => {
  const server = createServer();
  let site;
  let page;
  beforeAll(async () => {
    site = await serveFixture('writing-recipes.tsx', { ...options, api: server.api });
    page = await browser.newPage();
    await page.clock.install();
    return () => Promise.all([page.close(), site.close()]);
  });

  /** Opens a recipe, and gives what the person and the agent can do with it. */
  async function start({ tool, input, label, yes, no, saved }) {
    const state = server.reset();
    await page.goto(`${site.url}/${tool}`);
    await expect.poll(() => toolNames(page)).toContain(tool);
    const field = page.getByLabel(label ?? 'none', { exact: true });
    const button = (name) => page.getByRole('button', { name });
    return {
      state,
      field,
      send: (signal) => call(page, tool, input, { signal, timeoutMs: 0 }),
      async edit() {
        if (!label) return;
        await expect.poll(() => field.inputValue()).toBe('By the agent');
        await field.fill(EDITED);
      },
      // Every yes is a double click.
      agree: () => yes && button(yes).dblclick(),
      dismiss: () => button(no).click(),
      reached: (count = 1) => expect.poll(() => state.requests).toBe(count),
      saved: async () => (saved ? saved(page, state) : state.saved),
    };
  }

  describe.each([...FORMS, ...TOOLS])('$tool', (recipe) => {
    test.each([
      ['the server is slow', async () => {}],
      ['the component remounts during the write', () => page.evaluate(() => window.remount())],
    ])('%s', async (condition, meanwhile) => {
      const app = await start(recipe);
      const release = server.hold();
      const answer = app.send();
      await app.edit();
      await app.agree();
      await app.reached();
      await meanwhile();
      release();
      const isGone = recipe === CART && condition.includes('remounts');
      expect(await answer).toMatchObject(isGone ? { code: 'unavailable' } : recipe.expected);
      expect([await app.saved(), app.state.requests]).toEqual([isGone ? [] : [recipe.expected], 1]);
    });
  });

  describe.each(FORMS)('$tool', (recipe) => {
    test.each(REFUSALS)('the server %s, and the person gives up', async (_what, status, reason) => {
      const app = await start(recipe);
      app.state.status = status;
      const answer = app.send();
      await app.edit();
      await app.agree();
      await page.getByText('was not saved').waitFor();
      expect(await app.field.inputValue()).toBe(EDITED);
      expect(await page.getByText('session has expired').count()).toBe(Number(status === 401));
      await app.dismiss();
      const { code, error } = await answer;
      expect([code, error, await app.saved()]).toEqual([
        'declined',
        expect.stringMatching(/^Saving failed/),
        [],
      ]);
      expect(error).toMatch(reason);
    });

    test.each(GIVING_UP)(
      'the agent %s, the person saves, and the agent asks again',
      async (_what, giveUp, heard) => {
        const app = await start(recipe);
        const caller = new AbortController();
        const first = app.send(caller.signal);
        await app.edit();
        await giveUp({ page, caller });
        expect([await first, await app.field.inputValue()]).toMatchObject([heard, EDITED]);
        expect((await call(page, recipe.tool, { [Object.keys(recipe.input)[0]]: 'Other' })).isError).toBe(
          true,
        );
        await app.agree();
        await app.reached();
        expect([await app.send(), await app.saved()]).toMatchObject([recipe.expected, [recipe.expected]]);
      },
    );
  });

  describe.each(TOOLS)('$tool', (recipe) => {
    test.each(REFUSALS)('the server %s, and later recovers', async (_what, status, reason) => {
      const app = await start(recipe);
      app.state.status = status;
      const [refused] = await Promise.all([app.send(), app.agree()]);
      expect([refused.error ?? refused.rejected, await app.saved()]).toEqual([
        expect.stringMatching(reason),
        [],
      ]);
      app.state.status = undefined;
      const [answer] = await Promise.all([app.send(), app.agree()]);
      expect([answer, await app.saved()]).toMatchObject([recipe.expected, [recipe.expected]]);
    });

    test.each(GIVING_UP)(
      'the agent %s, the component remounts, and the agent tries again',
      async (_what, giveUp, heard) => {
        const app = await start(recipe);
        const caller = new AbortController();
        const release = server.hold();
        const first = app.send(caller.signal);
        await app.agree();
        await app.reached();
        await giveUp({ page, caller });
        expect(await first).toMatchObject(heard);
        await page.evaluate(() => window.remount());
        release();
        const [answer] = await Promise.all([app.send(), app.agree()]);
        expect([answer, await app.saved()]).toMatchObject([recipe.expected, [recipe.expected]]);
      },
    );
  });

  test.each([...FORMS, CHECKOUT])('$tool: the person dismisses it', async (recipe) => {
    const app = await start(recipe);
    const answer = app.send();
    await app.edit();
    await app.dismiss();
    expect([(await answer).code, app.state.requests]).toEqual(['declined', 0]);
  });

  test('create_post: typing during a save stays, and a draft that arrives meanwhile is refused', async () => {
    const app = await start(FORMS[0]);
    const release = server.hold();
    const answer = app.send();
    await app.edit();
    await app.agree();
    await app.field.fill('The next post');
    release();
    expect(await answer).toMatchObject({ title: EDITED });
    await expect.poll(() => page.getByRole('button', { name: 'Save' }).isEnabled()).toBe(true);
    expect(await app.field.inputValue()).toBe('The next post');

    server.hold();
    await app.agree();
    await app.field.fill('By the agent');
    expect((await call(page, 'create_post', { title: 'Other' })).error).toContain('is writing');
  });

  test('write_note: the text cannot be edited during a save, and Escape then still delivers it', async () => {
    const app = await start(FORMS[1]);
    const release = server.hold();
    const answer = app.send();
    await app.edit();
    await app.agree();
    expect(await app.field.isEditable()).toBe(false);
    await page.keyboard.press('Escape');
    release();
    expect(await answer).toMatchObject({ text: EDITED });
  });

  test("add_to_cart: the person's own line stays, and the answer has both", async () => {
    const app = await start(CART);
    const release = server.hold();
    const answer = app.send();
    await app.reached();
    await page.getByRole('button', { name: 'Add gift wrap' }).click();
    release();
    expect((await answer).lines.map(({ id }) => id)).toEqual(['gift-wrap', 'lamp']);
  });

  test('checkout: it sends the cart that was shown, and no dialog outlasts its call', async () => {
    const app = await start(CHECKOUT);
    const answer = app.send();
    await expectText(page.getByRole('dialog'), 'one lamp');
    await page.evaluate(() => window.show({ version: 'v2', summary: 'fifty lamps' }));
    await app.agree();
    expect(await answer).toMatchObject({ version: 'v1' });

    const late = [app.send(), app.send()];
    await page.getByRole('dialog').waitFor();
    await page.clock.fastForward(41_000);
    await page.getByRole('dialog').waitFor();
    await page.clock.fastForward(14_000);
    expect(new Set((await Promise.all(late)).map(({ code }) => code))).toEqual(
      new Set(['declined', 'timeout']),
    );
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  });

  test('place_order: a cancellation just after the reply keeps the key', async () => {
    const app = await start(ORDER);
    const first = await page.evaluate(async (input) => {
      const caller = new AbortController();
      const heard = new Promise((resolve) => document.modelContext.addEventListener('toolcancel', resolve));
      const id = window.axios.interceptors.response.use(async (response) => {
        window.axios.interceptors.response.eject(id);
        caller.abort();
        await heard;
        return response;
      });
      const [tool] = await document.modelContext.getTools();
      return document.modelContext.executeTool(tool, input, caller).catch(({ name }) => name);
    }, ORDER.input);
    expect([first, (await app.send()).number, (await app.send()).number]).toEqual(['AbortError', 1, 2]);
  });

  test.each([500, 'hang'])('rename_post: it says so if the refetch gives %s', async (reads) => {
    const app = await start(RENAME);
    await expectText(page.getByRole('heading'), 'Old');
    app.state.reads = reads;
    const refetch = page.waitForRequest((request) => request.method() === 'GET');
    const answer = app.send();
    await refetch;
    await page.clock.fastForward(3000);
    expect(await answer).toMatchObject({ title: 'New', warning: expect.stringContaining('old title') });
  });
});
