// The AI SDK and an MCP server themselves, in jsdom. Only the network is left out.
import { createMcpHandler, ProtocolError, Server } from '@modelcontextprotocol/server';
import { renderHook } from '@testing-library/react';
import { generateText } from 'ai';
import { MockLanguageModelV4 } from 'ai/test';
import { describe, expect, test, vi } from 'vitest';
import { toAiTools } from 'webmcp-hooks/ai-sdk';
import { listTools } from 'webmcp-hooks/core';
import { useMcpServerTools } from 'webmcp-hooks/mcp';
import { go, install, matching, mountTool, pause, slowHandler, takeLogs } from '../helpers';

describe('toAiTools', () => {
  /** Lets a model call the tool once, in an app that approves everything. Gives the tool's result or its error. */
  async function ask(options) {
    const model = new MockLanguageModelV4({
      doGenerate: async () => ({
        content: [{ type: 'tool-call', toolCallId: '1', toolName: 'greet', input: '{"to":"Ann"}' }],
        finishReason: { unified: 'tool-calls' },
        usage: { inputTokens: {}, outputTokens: {} },
        warnings: [],
      }),
    });
    const tools = toAiTools(await listTools(), options);
    const { content } = await generateText({ model, prompt: 'Go.', tools, toolApproval: () => 'approved' });
    return content.at(-1).output ?? content.at(-1).error.message;
  }

  async function mountPayment(options) {
    install();
    const execute = vi.fn(() => 'paid');
    await mountTool({ annotations: { consequentialHint: true }, execute, ...options });
    return execute;
  }

  test.each([
    [true, 'paid', 1],
    [false, expect.stringContaining('did not approve'), 0],
  ])("asks the person, whatever the app's toolApproval says: %s", async (approves, answer, runs) => {
    const execute = await mountPayment();
    const confirm = vi.fn(() => approves);
    expect([await ask({ confirm }), execute.mock.calls.length]).toEqual([answer, runs]);
    expect(confirm).toHaveBeenCalledExactlyOnceWith(
      { to: 'Ann' },
      expect.objectContaining({ name: 'greet' }),
    );
  });

  test('runs no consequential tool without confirm, and says why', async () => {
    const execute = await mountPayment();
    expect([await ask(), execute.mock.calls, takeLogs()]).toEqual([
      expect.stringContaining('needs approval'),
      [],
      [expect.stringContaining('{ confirm }')],
    ]);
  });

  test('does not ask for a tool that asks by itself', async () => {
    await mountPayment({ confirm: () => true });
    expect([await ask(), await ask({ confirm: () => false })]).toEqual(['paid', 'paid']);
  });

  test('closes its request when the path changes', async () => {
    const execute = await mountPayment();
    const confirm = vi.fn(() => (go('/other'), new Promise(() => {})));
    expect([await ask({ confirm }), execute.mock.calls]).toEqual([
      expect.stringContaining('page changed'),
      [],
    ]);
    expect(confirm.mock.calls[0][1].signal.aborted).toBe(true);
  });

  test('waits for slow work with its ticket, and asks only once', async () => {
    const handler = slowHandler();
    await mountPayment({ execute: handler.execute });
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const confirm = vi.fn(() => true);
    const answer = ask({ confirm });
    await handler.started;
    for (const _ of ['first', 'second']) await vi.advanceTimersByTimeAsync(25_000).then(() => pause(10));
    handler.resolve('late');
    expect([await answer, confirm.mock.calls.length, handler.execute.mock.calls.length]).toEqual([
      'late',
      1,
      1,
    ]);
  });
});

describe('useMcpServerTools, with a server that wants a bearer token', () => {
  const inputSchema = { type: 'object' };
  const TOOLS = [
    { name: 'cancel', inputSchema },
    { name: 'find', inputSchema, outputSchema: { type: 'object' }, annotations: { readOnlyHint: true } },
  ];

  async function connect(options) {
    const state = { token: 'first', reply: vi.fn(() => ({ content: [{ type: 'text', text: 'Done.' }] })) };
    const handler = createMcpHandler(() => {
      const server = new Server({ name: 'orders', version: '1' }, { capabilities: { tools: {} } });
      server.setRequestHandler('tools/list', () => ({ tools: TOOLS }));
      server.setRequestHandler('tools/call', () => state.reply());
      return server;
    });
    vi.stubGlobal('fetch', async (address, init) =>
      init.headers.get('Authorization') === `Bearer ${state.token}`
        ? handler.fetch(new Request(address, { ...init, signal: undefined }))
        : new Response('', { status: 401 }),
    );
    const agent = install({ host: 'draft' });
    const headers = async () => ({ Authorization: `Bearer ${state.token}` });
    const view = renderHook((changes) =>
      useMcpServerTools({ url: '/mcp', allow: ['cancel', 'find'], headers, ...options, ...changes }),
    );
    vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', false);
    await expect.poll(agent.names, { timeout: 20_000 }).toEqual(['cancel', 'find']);
    return { ...agent, state, update: view.rerender };
  }

  test('asks for the headers of each request, with the latest function', async () => {
    const { call, state, update } = await connect();
    state.token = 'renewed';
    expect(await call('cancel')).toBe('Done.');
    update({ headers: () => ({}) });
    expect(await call('cancel')).toEqual(matching('failed', /did not run.*sign in/));
    update({ headers: () => Promise.reject(new Error('secret')) });
    expect(await call('cancel')).toEqual(matching('failed', /^The call did not run(?!.*secret)/));
  });

  test('gives confirm to the consequential tools alone', async () => {
    const { call, state } = await connect({ confirm: () => false });
    state.reply.mockReturnValue({ content: [], structuredContent: { ids: [] } });
    expect([(await call('cancel')).code, await call('find'), state.reply.mock.calls.length]).toEqual([
      'declined',
      { ids: [] },
      1,
    ]);
  });

  test('passes on content beside structuredContent, unless it only repeats it', async () => {
    const { call, state, tools } = await connect();
    const [structuredContent, repeat, note] = [
      { ids: [7] },
      { type: 'text', text: '{ "ids": [7] }' },
      { type: 'text', text: 'More exist.' },
    ];
    state.reply
      .mockReturnValueOnce({ structuredContent, content: [repeat] })
      .mockReturnValueOnce({ structuredContent, content: [repeat, note] });
    expect([await call('find'), await call('find')]).toEqual([
      structuredContent,
      { structuredContent, content: [note] },
    ]);
    expect(tools[1].outputSchema).toBeUndefined();
  });

  test("does not say that nothing ran if a write's own handler refuses the input", async () => {
    const { call, state } = await connect();
    state.reply.mockRejectedValue(new ProtocolError(-32602, 'Row 2 is bad.'));
    expect([await call('cancel'), await call('find')]).toEqual([
      matching('failed', /may have happened.*Row 2/),
      matching('invalid_input', /Row 2/),
    ]);
  });
});
