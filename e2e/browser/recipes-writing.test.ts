// Every recipe that writes, under one set of bad conditions. After each, nothing that the person typed is
// gone, nothing is saved twice or unseen, and the agent's answer is true.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { agentFor } from 'webmcp-hooks/playwright';
import { launchChrome } from '../../scripts/chrome';
import { createServer, reactCompiler } from './bad-conditions';
import { call, expectText, serveFixture, toGoAhead, toolNames, toWait, whenApprovable } from './helpers';

const browser = await launchChrome();
afterAll(() => browser.close());

const EDITED = 'By the agent, edited';
const form = (tool, key, label, others) => ({
  tool,
  input: { [key]: 'By the agent' },
  label,
  yes: 'Save',
  no: 'Discard',
  expected: { [key]: EDITED, ...others },
});
const FORMS = [form('create_post', 'title', 'Title', { body: '' }), form('write_note', 'text', 'Note')];
const CHECKOUT = {
  tool: 'checkout',
  input: {},
  yes: 'Approve',
  no: 'Decline',
  expected: { key: 'v1' },
  versionIn: ({ versions }) => versions?.cart,
};
const ORDER = {
  tool: 'place_order',
  input: { item: 'lamp', quantity: 1 },
  expected: { item: 'lamp', quantity: 1 },
};
const RENAME = {
  tool: 'rename_post',
  input: { title: 'New' },
  expected: { saved: { title: 'New' } },
  endsWithComponent: true,
  versionIn: ({ versions }) => versions?.post,
  saved: (_page, { title }) => (title === 'Old' ? [] : [{ saved: { title } }]),
};
const IMPORT = {
  tool: 'import_rows',
  input: { rows: [{ title: 'One' }] },
  expected: { imported: 1 },
  endsWithComponent: true,
  saved: (_page, { saved }) => saved.map(({ rows }) => ({ imported: rows.length })),
};
const TOOLS = [CHECKOUT, ORDER, RENAME, IMPORT];

// This one has no server.
const doneTasks = (page) =>
  page.evaluate(() =>
    window.useTasks
      .getState()
      .tasks.filter(({ done }) => done)
      .map(({ id }) => id),
  );
const UPDATE = {
  tool: 'update_task',
  input: { id: '0', done: true },
  versionIn: ({ view }) => view.tasks[0].version,
  saved: doneTasks,
};

const REFUSALS = [
  ['fails', 500, /^(?!.*stack trace)/],
  ['refuses for good', 422, /It is refused/],
  ['says that the session has expired', 401, /Ask them to sign in/],
];
const GIVING_UP = [
  ['cancels', ({ caller }) => caller.abort(), { rejected: 'AbortError' }],
  ['is told to wait', ({ page }) => page.clock.fastForward(25_000), { code: 'pending' }],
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
    // The tests share a tab, where each would hear of the writes that the last one left unheard.
    await page.addInitScript(() => sessionStorage.clear());
    return () => Promise.all([page.close(), site.close()]);
  });

  /** Opens a recipe, and gives what the person and the agent can do with it. */
  async function start({ tool, input, label, yes, no, saved, versionIn }) {
    const state = server.reset();
    await page.goto(`${site.url}/${tool}`);
    await expect.poll(() => toolNames(page)).toContain(tool);
    const read = async () => versionIn(await page.evaluate(() => window.readAgentView()));
    await expect.poll(async () => !versionIn || read()).toBeTruthy();
    const sent = { ...input, ifVersion: versionIn && (await read()) };
    const field = page.getByLabel(label ?? 'none', { exact: true });
    const button = (name) => page.getByRole('button', { name });
    return {
      state,
      field,
      send: (signal) => call(page, tool, sent, { signal, timeoutMs: 0 }),
      wait: (answer) => call(page, tool, toWait(answer, sent)),
      goAhead: (answer) => call(page, tool, toGoAhead(answer, sent)),
      sendAfterReading: async (more) =>
        call(page, tool, { ...input, ...more, ifVersion: versionIn && (await read()) }),
      sent,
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
      const isGone = recipe.endsWithComponent && condition.includes('remounts');
      expect(await answer).toMatchObject(isGone ? { code: 'unavailable' } : recipe.expected);
      expect([await app.saved(), app.state.requests]).toEqual([[recipe.expected], 1]);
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
        const answer = await (heard.code ? app.wait(await first) : app.send());
        expect([heard.code ? answer : answer.data.answer, await app.saved()]).toMatchObject([
          recipe.expected,
          [recipe.expected],
        ]);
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

    async function startSlowly() {
      const app = await start(recipe);
      const caller = new AbortController();
      const release = server.hold();
      const first = app.send(caller.signal);
      await app.agree();
      await app.reached();
      return { app, caller, release, first };
    }

    test('the agent is told to wait, and asks again', async () => {
      const { app, release, first } = await startSlowly();
      await page.clock.fastForward(25_000);
      expect((await first).code).toBe('pending');
      release();
      expect([await app.wait(await first), await app.saved(), app.state.requests]).toMatchObject([
        recipe.expected,
        [recipe.expected],
        1,
      ]);
    });

    // An import that is cancelled part-way is not safe to send again, and it does not say that it is.
    test.each(recipe === IMPORT ? [] : ['cancels'])(
      'the agent %s, the component remounts, and the agent tries again',
      async () => {
        const { app, caller, release, first } = await startSlowly();
        caller.abort();
        expect(await first).toEqual({ rejected: 'AbortError' });
        await page.evaluate(() => window.remount());
        release();
        // A click on the same spot before then is the second half of a double click.
        await page.clock.fastForward(500);
        if (recipe === RENAME) await page.getByText('New').waitFor();
        const refusal = await app.sendAfterReading();
        expect(refusal.code).toBe('earlier_call');
        const [answer] = await Promise.all([app.sendAfterReading(toGoAhead(refusal)), app.agree()]);
        expect([answer, await app.saved()]).toMatchObject([recipe.expected, [recipe.expected]]);
      },
    );
  });

  test.each([...FORMS, ...TOOLS, UPDATE])(
    '$tool: the person is typing when the call arrives',
    async (recipe) => {
      const app = await start(recipe);
      const elsewhere = page.getByLabel('Elsewhere');
      // Keys are watched once the lazy half has loaded, which any answer proves.
      await call(page, recipe.tool, JSON.parse('{"__proto__":1}'));
      await page.evaluate(() =>
        document.modelContext.addEventListener('toolactivated', () => (window.hasCall = true)),
      );
      await elsewhere.pressSequentially('New');
      const answer = app.send();
      do await page.keyboard.type(' York');
      while (!(await page.evaluate(() => window.hasCall)));
      await page.keyboard.type(' is big');
      expect([await elsewhere.inputValue(), await page.getByRole('dialog').count()]).toEqual([
        expect.stringMatching(/^New( York)+ is big$/),
        0,
      ]);
      await page.clock.fastForward(1000);
      await app.edit();
      await app.agree();
      expect((await answer).isError).toBeUndefined();
    },
  );

  test.each(
    [
      [FORMS[0], 'busy', ({ field }) => field.fill('Mine')],
      [
        CHECKOUT,
        'conflict',
        () => page.evaluate(() => window.show({ cart: { key: 'v2', summary: 'no lamp' } })),
      ],
      [
        RENAME,
        'conflict',
        ({ state }) => (
          (state.title = 'Mine'),
          page.evaluate(() => window.client.invalidateQueries()).then(() => page.getByText('Mine').waitFor())
        ),
      ],
      [
        UPDATE,
        'conflict',
        () => page.evaluate(() => window.useTasks.setState({ tasks: [{ id: '0', title: 'Oat milk' }] })),
      ],
    ].map(([recipe, ...rest]) => [recipe.tool, recipe, ...rest]),
  )("%s: the person edits between the agent's read and its write", async (_tool, recipe, code, edit) => {
    const app = await start(recipe);
    await edit(app);
    const before = await app.saved();
    expect([(await app.send()).code, await app.saved(), app.state.requests]).toEqual([code, before, 0]);
  });

  test("the README's layout keeps a draft through an approval, a navigation and a failed save", async () => {
    const app = await start(form('draft_post', 'title', 'Title'));
    const open = () => call(page, 'open_page', { path: '/posts/7' });
    const saving = app.send();
    await app.edit();
    expect((await open()).code).toBe('busy');
    const deleting = call(page, 'delete_post', { id: 7 });
    await page.getByRole('button', { name: 'Approve' }).dblclick();
    expect([await deleting, app.state.requests]).toEqual([{ deleted: 7 }, 1]);

    app.state.status = 500;
    await page.clock.fastForward(500);
    await app.agree();
    await page.getByText('was not saved').waitFor();
    app.state.status = undefined;
    const release = server.hold();
    await page.clock.fastForward(500);
    await app.agree();
    await app.reached(3);
    expect(await app.field.isEditable()).toBe(false);
    release();
    expect([await saving, await app.saved()]).toEqual([{ title: EDITED }, [{ title: EDITED }]]);
    expect((await open()).url).toMatch(/\/posts\/7$/);
  });

  test.each([CHECKOUT])('$tool: stray keys approve nothing, and the focus goes back', async (recipe) => {
    const app = await start(recipe);
    await page.getByLabel('Elsewhere').focus();
    const answer = app.send();
    await page.getByRole('dialog').waitFor();
    for (const tabs of ['', '\t', '\t\t']) {
      for (const _ of tabs) await page.keyboard.press('Tab');
      await page.keyboard.type('New York\n');
    }
    expect([await app.saved(), await page.getByRole('dialog').count()]).toEqual([[], 1]);
    await whenApprovable(page);
    for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    expect([(await answer).isError, await page.evaluate(() => document.activeElement.ariaLabel)]).toEqual([
      undefined,
      'Elsewhere',
    ]);
  });

  test.each([
    ['is being saved', () => server.hold(), 'busy'],
    ['is saved, and its refetch hangs', (state) => (state.reads = 'hang'), 'busy'],
    ['is saved, and its refetch has failed', (state) => (state.reads = 500), 'busy'],
    ['is saved and shown', () => {}, 'conflict'],
  ])("rename_post: the person's own rename stays if it %s", async (_when, arrange, code) => {
    const app = await start(RENAME);
    arrange(app.state);
    await page.getByRole('button', { name: 'Rename' }).click();
    await app.reached();
    if (code === 'busy') await page.clock.fastForward(5000);
    expect([(await app.send()).code, app.state.title]).toEqual([code, 'Mine']);
  });

  test('rename_post: a rename that has waited does not reach the post that the person opened meanwhile', async () => {
    const app = await start(RENAME);
    const release = server.hold();
    const answers = Promise.all([app.send(), call(page, 'rename_post', { ...app.sent, title: 'Newer' })]);
    await app.reached();
    await page.evaluate(() => window.show({ id: 2 }));
    release();
    expect([await answers, app.state.requests]).toMatchObject([
      [{ saved: { id: 1, title: 'New' } }, { code: 'conflict' }],
      1,
    ]);
  });

  test.each([...FORMS, ...TOOLS, UPDATE])('$tool: an audit finds nothing', async (recipe) => {
    await start(recipe);
    expect(await agentFor(page).audit()).toEqual([]);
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
    expect(await app.field.inputValue()).toBe('The next post');

    server.hold();
    await app.agree();
    await app.field.fill('By the agent');
    expect((await call(page, 'create_post', { title: 'Other' })).error).toContain('is writing');
  });

  test('write_note: the text cannot be edited during a save, and Discard then still delivers it', async () => {
    const app = await start(FORMS[1]);
    const release = server.hold();
    const answer = app.send();
    await app.edit();
    await app.agree();
    expect(await app.field.isEditable()).toBe(false);
    await app.dismiss();
    release();
    expect(await answer).toMatchObject({ text: EDITED });
  });

  test('checkout: a cart that changes under the dialog is not ordered, and the person sees that', async () => {
    const app = await start(CHECKOUT);
    const answer = app.send();
    await expectText(page.getByRole('dialog'), 'one lamp');
    await page.evaluate(() => window.show({ cart: { key: 'v2', summary: 'fifty lamps' } }));
    await expectText(page.getByRole('dialog'), 'will not be ordered');
    await app.agree();
    expect([(await answer).code, app.state.requests]).toEqual(['conflict', 0]);
  });

  test('import_rows: the person sees its progress and cancels it, and the agent hears how far it got', async () => {
    const app = await start(IMPORT);
    const rows = Array.from({ length: 250 }, (_, index) => ({ title: `Row ${index}` }));
    let batches = 0;
    await page.route('**/api/rows', (route) => (++batches === 2 ? undefined : route.continue()), {
      times: 2,
    });
    const answer = call(page, 'import_rows', { rows });
    await expect.poll(() => page.getByRole('progressbar').getAttribute('value')).toBe('100');
    expect((await app.send()).code).toBe('busy');
    await page.getByRole('button', { name: 'Cancel' }).dblclick();
    expect([await answer, await app.saved()]).toMatchObject([
      { code: 'declined', data: { imported: 100 } },
      [{ imported: 100 }],
    ]);
    expect(await call(page, 'import_rows', { rows })).toEqual({ imported: 250 });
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
    const refusal = await app.send();
    expect(refusal.code).toBe('earlier_call');
    expect([first, (await app.goAhead(refusal)).number, (await app.send()).number]).toEqual([
      'AbortError',
      1,
      2,
    ]);
  });

  test.each([500, 'hang', 'offline'])('rename_post: it says so if the refetch meets %s', async (reads) => {
    const app = await start(RENAME);
    const release = server.hold();
    const answer = app.send();
    await app.reached();
    if (reads === 'offline') await page.evaluate(() => window.onlineManager.setOnline(false));
    else app.state.reads = reads;
    release();
    const readView = () => page.evaluate(() => window.readAgentView());
    await expect.poll(async () => (await readView()).loading).toEqual(['post']);
    // The wait for the data begins a few renders after that.
    await expect.poll(() => page.clock.fastForward(2000).then(readView)).not.toHaveProperty('calls');
    expect(await answer).toMatchObject({ saved: { title: 'New' }, loading: ['post'] });
  });
});
