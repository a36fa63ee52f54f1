import { randomUUID } from 'node:crypto';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { expect, test } from 'vitest';
import { agentFor } from 'webmcp-hooks/playwright';
import { connectAgentClient } from '../../scripts/verify/agent-client';
import { browserForFile, call, forTest, serveFixture, toolNames } from './helpers';

const open = await browserForFile();

const byId = { type: 'object', properties: { id: { type: 'integer' } } };
const text = (value) => ({ content: [{ type: 'text', text: value }] });
const TOOLS = [
  { name: 'delete_everything', inputSchema: byId },
  { name: 'cancel_order', description: 'Cancels an order.', inputSchema: byId },
  {
    name: 'find_orders',
    inputSchema: byId,
    outputSchema: { type: 'object', properties: { ids: { type: 'array' } }, required: ['ids'] },
    annotations: { readOnlyHint: true },
  },
];

/** A server of the official SDK, which lists one tool on each page. */
async function startServer() {
  const sessions = new Map();
  const responses = new Set();
  const state = { tools: TOOLS, away: false, signals: [] };

  async function createSession() {
    const server = new Server(
      { name: 'orders', version: '1' },
      { capabilities: { tools: { listChanged: true } } },
    );
    server.setRequestHandler(ListToolsRequestSchema, ({ params }) => {
      const at = Number(params?.cursor ?? 0);
      return { tools: [state.tools[at]], ...(state.tools[at + 1] && { nextCursor: `${at + 1}` }) };
    });
    server.setRequestHandler(CallToolRequestSchema, ({ params: { name, arguments: input } }, { signal }) => {
      if (name === 'find_orders') return { content: [], structuredContent: { ids: [7] } };
      if (input.id === 0) return new Promise(() => state.signals.push(signal));
      return input.id === 7
        ? text('It is cancelled.')
        : { ...text('There is no such order.'), isError: true };
    });
    const transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => void sessions.set(id, { server, transport }),
    });
    await server.connect(transport);
    return transport;
  }

  async function api(request, response) {
    responses.add(response);
    const id = request.headers['mcp-session-id'];
    if (state.away) return request.socket.destroy();
    if (id && !sessions.has(id)) return response.writeHead(404).end();
    await (id ? sessions.get(id).transport : await createSession()).handleRequest(request, response);
  }

  return {
    state,
    url: (await forTest(serveFixture('server-tools.tsx', { api }))).url,
    announce: () => Promise.all([...sessions.values()].map(({ server }) => server.sendToolListChanged())),
    goAway: () => {
      state.away = true;
      sessions.clear();
      for (const response of responses) response.destroy();
    },
  };
}

const BOTH = ['cancel_order', 'find_orders'];

test('it offers the allowed tools of every page, passes on cancellation, and follows changes', async () => {
  const { url, state, announce } = await startServer();
  const page = await open(url);
  await expect.poll(() => toolNames(page)).toEqual(BOTH);
  expect((await agentFor(page).tools()).map(({ annotations }) => annotations.readOnlyHint)).toEqual([
    false,
    true,
  ]);
  expect(await call(page, 'cancel_order', { id: 7 })).toBe('It is cancelled.');

  const caller = new AbortController();
  const hanging = call(page, 'cancel_order', { id: 0 }, caller);
  await expect.poll(() => state.signals).toHaveLength(1);
  caller.abort();
  await hanging;
  await expect.poll(() => state.signals[0].aborted).toBe(true);

  state.tools = TOOLS.slice(0, 2);
  await announce();
  await expect.poll(() => toolNames(page)).toEqual(['cancel_order']);
});

test('a call fails at once when the server goes away, and the tools return with the server', async () => {
  const { url, state, goAway } = await startServer();
  const page = await open(url);
  await expect.poll(() => toolNames(page)).toEqual(BOTH);
  const cutOff = call(page, 'cancel_order', { id: 0 });
  await expect.poll(() => state.signals).toHaveLength(1);
  goAway();
  expect(await cutOff).toMatchObject({ code: 'failed', error: expect.stringContaining('may have happened') });
  await expect.poll(() => toolNames(page)).toEqual([]);
  state.away = false;
  await expect.poll(() => toolNames(page)).toEqual(BOTH);
  expect(await call(page, 'find_orders')).toEqual({ ids: [7] });
});

test('without WebMCP the SDK does not load', async () => {
  const { url } = await startServer();
  const page = await open();
  await page.addInitScript(() => delete Document.prototype.modelContext);
  await page.goto(url, { waitUntil: 'networkidle' });
  expect([await page.textContent('h1'), page.urls.filter((each) => each.includes('mcp'))]).toEqual([
    'Orders',
    [],
  ]);
});

test('through chrome-devtools-mcp, a call is answered and a failure is a failure', async () => {
  const { url } = await startServer();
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
