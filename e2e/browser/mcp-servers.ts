// One set of tools, behind a server of each generation of the official SDK. Each lists one tool on a page.
import { randomUUID } from 'node:crypto';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { Server as OldServer } from '@modelcontextprotocol/sdk/server/index.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { createMcpHandler, ProtocolError, Server } from '@modelcontextprotocol/server';

const byId = { type: 'object', properties: { id: { type: 'integer' } } };
const text = (value) => ({ content: [{ type: 'text', text: value }] });
export const TOOLS = [
  { name: 'delete_everything', inputSchema: byId },
  {
    name: 'cancel_order',
    description: 'Cancels an order.',
    inputSchema: byId,
    annotations: { destructiveHint: true },
  },
  {
    name: 'find_orders',
    inputSchema: byId,
    outputSchema: { type: 'object', properties: { ids: { type: 'array' } }, required: ['ids'] },
    annotations: { readOnlyHint: true },
  },
];
const IDENTITY = [{ name: 'orders', version: '1' }, { capabilities: { tools: { listChanged: true } } }];
const ASKING = {
  method: 'elicitation/create',
  params: { message: 'Sure?', requestedSchema: { type: 'object', properties: {} } },
};
/** An empty text is a cursor like any other. */
const CURSORS = [undefined, '', 'last'];

function listTools({ tools }, { params }) {
  const at = CURSORS.indexOf(params?.cursor);
  return { tools: [tools[at]], ...(tools[at + 1] && { nextCursor: CURSORS[at + 1] }) };
}

/** Order 0 takes until the test finishes it. */
async function callTool(state, { params: { name, arguments: input, _meta } }, signal, notify) {
  if (name === 'find_orders') return { content: [], structuredContent: { ids: [7] } };
  if (input.id === 9) return { content: [], structuredContent: { reason: 'It has shipped.' }, isError: true };
  if (input.id === 10) return { resultType: 'input_required', inputRequests: { sure: ASKING } };
  if (input.id < 0) throw new ProtocolError(-32602, 'An id is never negative.');
  if (input.id > 0)
    return input.id === 7 ? text('It is cancelled.') : { ...text('There is no such order.'), isError: true };
  const params = { progressToken: _meta.progressToken, progress: 1, total: 4 };
  await notify({ method: 'notifications/progress', params });
  return new Promise((resolve) => state.slowCalls.push({ signal, finish: () => resolve(text('At last.')) }));
}

function versionOne(state) {
  const sessions = new Map();
  async function createSession() {
    const server = new OldServer(...IDENTITY);
    server.setRequestHandler(ListToolsRequestSchema, (request) => listTools(state, request));
    server.setRequestHandler(CallToolRequestSchema, (request, { signal, sendNotification }) =>
      callTool(state, request, signal, sendNotification),
    );
    const transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => void sessions.set(id, { server, transport }),
      onsessionclosed: (id) => void sessions.delete(id),
    });
    await server.connect(transport);
    return transport;
  }
  return {
    sessions,
    announce: () => Promise.all([...sessions.values()].map(({ server }) => server.sendToolListChanged())),
    async handle(request, response) {
      const id = request.headers['mcp-session-id'];
      if (id && !sessions.has(id)) return response.writeHead(404).end();
      await (id ? sessions.get(id).transport : await createSession()).handleRequest(request, response);
    },
  };
}

/** It is strict, and so refuses a client that speaks the older protocol. */
function versionTwo(state) {
  function createServer() {
    const server = new Server(...IDENTITY);
    server.setRequestHandler('tools/list', (request) => listTools(state, request));
    server.setRequestHandler('tools/call', (request, { mcpReq }) =>
      callTool(state, request, mcpReq.signal, mcpReq.notify),
    );
    return server;
  }
  const handler = createMcpHandler(createServer, { legacy: 'reject' });
  return {
    sessions: new Map(),
    announce: () => handler.notify.toolsChanged(),
    handle: toNodeHandler(handler),
  };
}

export function createMcpServer(version) {
  const state = { tools: TOOLS, away: false, status: undefined, slowCalls: [] };
  const { handle, announce, sessions } = { '1.x': versionOne, '2.x': versionTwo }[version](state);
  const responses = new Set();
  const cutStreams = () => responses.forEach((response) => response.destroy());
  return {
    state,
    sessions,
    announce,
    cutStreams,
    api(request, response) {
      responses.add(response);
      if (state.away) return request.socket.destroy();
      if (request.headers.authorization !== 'Bearer ours') return response.writeHead(401).end();
      return state.status ? response.writeHead(state.status).end() : handle(request, response);
    },
    goAway: () => {
      state.away = true;
      sessions.clear();
      cutStreams();
    },
  };
}
