import { afterAll, describe, expect, test } from 'vitest';
import { agentFor } from 'webmcp-hooks/playwright';
import { connectAgentClient } from '../../scripts/verify/agent-client';
import { browserForFile, call, serveFixture, toolNames, toWait } from './helpers';
import { createMcpServer, TOOLS } from './mcp-servers';

const open = await browserForFile();
let current;
const site = await serveFixture('server-tools.tsx', {
  api: (...exchange) => current.api(...exchange),
  headers: { 'Content-Security-Policy': "default-src 'self'; script-src 'self'" },
});
afterAll(() => site.close());

const startServer = (version = '2.x') => ({ ...(current = createMcpServer(version)), url: site.url });
const BOTH = ['cancel_order', 'find_orders'];

describe.each(['1.x', '2.x'])('under a strict policy, with a %s server', (version) => {
  async function connect() {
    const server = startServer(version);
    const page = await open();
    await page.clock.install();
    await page.goto(server.url);
    await expect.poll(() => toolNames(page)).toEqual(BOTH);
    /** The tools, once the adapter's pauses are over. */
    const namesSoon = () => page.clock.fastForward(5000).then(() => toolNames(page));
    return { ...server, page, namesSoon };
  }

  test('it offers the allowed tools of every page, passes on cancellation, and follows changes', async () => {
    const { page, state, announce, cutStreams, namesSoon } = await connect();
    expect((await agentFor(page).tools()).map(({ annotations }) => annotations)).toMatchObject([
      { readOnlyHint: false, consequentialHint: true },
      { readOnlyHint: true, consequentialHint: false },
    ]);
    expect(await call(page, 'cancel_order', { id: 7 })).toBe('It is cancelled.');

    const caller = new AbortController();
    const hanging = call(page, 'cancel_order', { id: 0 }, caller);
    await expect.poll(() => state.slowCalls).toHaveLength(1);
    caller.abort();
    await hanging;
    await expect.poll(() => state.slowCalls[0].signal.aborted).toBe(true);

    state.tools = TOOLS.slice(0, 2);
    await announce();
    await expect.poll(() => toolNames(page)).toEqual(['cancel_order']);

    // As a proxy does with a stream that has been idle.
    cutStreams();
    for (const [tools, names] of [
      [TOOLS, BOTH],
      [TOOLS.slice(0, 2), ['cancel_order']],
    ]) {
      state.tools = tools;
      await expect.poll(async () => (await announce(), namesSoon())).toEqual(names);
    }
  });

  test('a slow tool gives pending with its progress, and its result after more than a minute', async () => {
    const { page, state } = await connect();
    const first = call(page, 'cancel_order', { id: 0 });
    await expect.poll(() => state.slowCalls).toHaveLength(1);
    // Another write can run only once the progress has arrived.
    await call(page, 'cancel_order', { id: 7 });
    await page.clock.fastForward(70_000);
    expect(await first).toMatchObject({ code: 'pending', error: expect.stringContaining('1 of 4') });
    state.slowCalls[0].finish();
    expect([
      await call(page, 'cancel_order', toWait(await first, { id: 0 })),
      state.slowCalls.length,
    ]).toEqual(['At last.', 1]);
  });

  test('refused input gives its reason, and unmounting ends the session', async () => {
    const { page, sessions } = await connect();
    expect((await call(page, 'cancel_order', { id: -1 })).error).toMatch(
      /refused the input.*never negative\.$/,
    );
    await page.evaluate(() => window.remount());
    await expect.poll(() => toolNames(page)).toEqual(BOTH);
    await expect.poll(() => sessions.size).toBe(Number(version === '1.x'));
  });

  test('a refusal says why and that nothing ran, and the tools stay', async () => {
    const { page, state, namesSoon } = await connect();
    for (const [status, code, reason] of [
      [401, 'failed', 'sign in'],
      [401, 'failed', 'sign in'],
      [403, 'failed', 'does not allow'],
      [429, 'busy', 'too many requests'],
    ]) {
      state.status = status;
      expect(await call(page, 'cancel_order', { id: 7 })).toMatchObject({
        code,
        error: expect.stringMatching(`did not run.*${reason}`),
      });
      expect(await namesSoon()).toEqual(BOTH);
    }
    state.status = undefined;
    expect(await call(page, 'cancel_order', { id: 7 })).toBe('It is cancelled.');
    expect((await call(page, 'cancel_order', { id: 9 })).error).toContain('It has shipped.');
  });

  test('a call whose stream is cut fails at once, and one whose session has expired gets a new one', async () => {
    const { page, state, sessions, cutStreams } = await connect();
    const cutOff = call(page, 'cancel_order', { id: 0 });
    await expect.poll(() => state.slowCalls).toHaveLength(1);
    // Another write can run only once the stream has delivered its progress.
    await call(page, 'cancel_order', { id: 7 });
    cutStreams();
    expect(await cutOff).toMatchObject({
      code: 'failed',
      error: expect.stringContaining('may have happened'),
    });
    sessions.clear();
    expect(await call(page, 'cancel_order', { id: 7 })).toBe('It is cancelled.');
  });

  test('while the server is away the tools stay and say so, and they work again when it is back', async () => {
    const { page, state, goAway, namesSoon } = await connect();
    goAway();
    expect((await call(page, 'find_orders')).error).toContain('not available');
    expect(await namesSoon()).toEqual(BOTH);
    state.away = false;
    expect(await call(page, 'find_orders')).toEqual({ ids: [7] });
  });
});

test('a tool that asks for input, or needs a header, says that it did not run', async () => {
  const { url, state } = startServer();
  const inputSchema = { type: 'object', properties: { id: { type: 'integer', 'x-mcp-header': 'Id' } } };
  state.tools = [...TOOLS.slice(0, 2), { ...TOOLS[2], inputSchema }];
  const page = await open(url);
  expect((await call(page, 'cancel_order', { id: 10 })).error).toMatch(/did not run.*needs input/);
  // As the specification asks of a server that does not get the header.
  await page.route('**/api/mcp', (route, request) =>
    route.fulfill({
      status: 400,
      json: {
        jsonrpc: '2.0',
        id: request.postDataJSON().id,
        error: { code: -32020, message: 'Header mismatch' },
      },
    }),
  );
  expect((await call(page, 'find_orders', { id: 1 })).error).toMatch(/did not run.*HTTP header/);
});

test('without WebMCP the SDK does not load', async () => {
  const { url } = startServer();
  const page = await open();
  await page.addInitScript(() => delete Document.prototype.modelContext);
  await page.goto(url, { waitUntil: 'networkidle' });
  expect([await page.textContent('h1'), page.urls.filter((each) => each.includes('mcp'))]).toEqual([
    'Orders',
    [],
  ]);
});

test('through chrome-devtools-mcp, a call is answered and a failure is a failure', async () => {
  const { url } = startServer();
  const agent = await connectAgentClient();
  try {
    await agent.send('navigate_page', { url });
    await expect.poll(() => agent.send('list_webmcp_tools')).toContain('find_orders');
    expect([
      await agent.callPageTool('find_orders'),
      await agent.callPageTool('cancel_order', { id: 8 }),
    ]).toEqual([{ ids: [7] }, { isError: true, code: 'failed', error: 'There is no such order.' }]);
  } finally {
    await agent[Symbol.asyncDispose]();
  }
});
