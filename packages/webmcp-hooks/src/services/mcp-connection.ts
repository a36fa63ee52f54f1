import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import type { CallToolResult, JSONRPCMessage, Tool } from '@modelcontextprotocol/client';
import { ToolError, WORK_MS, type Fields } from '../core/base/index.js';
import { parseResult } from '../core/host/quirks.js';
import { sameJson } from '../core/json/index.js';
import type { WebMcpExecuteOptions, WebMcpOptions } from '../core/tool/index.js';
import { statusOf, toToolError } from './mcp-errors.js';

const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 30_000;
const TIMEOUT_MS = 10_000;

/** Makes a call fail as soon as its stream ends without an answer. The SDK would wait for its timeout. */
function failCutCalls(transport: StreamableHTTPClientTransport) {
  const unanswered = new Set<unknown>();
  const { onmessage } = transport;
  const send = transport.send.bind(transport);
  transport.onmessage = (message) => {
    if (!('method' in message)) unanswered.delete(message.id);
    onmessage?.(message);
  };
  transport.send = (message: JSONRPCMessage, options) => {
    if (!('method' in message && 'id' in message) || message.method !== 'tools/call')
      return send(message, options);
    const { id } = message;
    const error = { code: -32000, message: 'The stream has ended.' };
    unanswered.add(id);
    const onRequestStreamEnd = () =>
      unanswered.has(id) && transport.onmessage!({ jsonrpc: '2.0', id, error });
    return send(message, { ...options, onRequestStreamEnd });
  };
}

function toAnswer({ content, structuredContent, isError }: CallToolResult): unknown {
  const texts = content.flatMap((part) => (part.type === 'text' ? part.text : []));
  if (!isError && structuredContent === undefined)
    return texts.length === content.length ? texts.join('\n') : { content };
  // Servers are asked to repeat their structured content as text, for older clients.
  const isRepeat = (part: CallToolResult['content'][number]) =>
    part.type === 'text' && sameJson(parseResult(part.text), structuredContent);
  if (!isError)
    return content.every(isRepeat)
      ? structuredContent
      : { structuredContent, content: content.filter((part) => !isRepeat(part)) };
  // MCP reports a failure as an ordinary value. Returning that value would count as a success.
  const reason = texts.join('\n') || JSON.stringify(structuredContent) || 'The server refused the call.';
  throw new ToolError(reason, { data: structuredContent });
}

/** Reports the server's tools until `signal` aborts. They stay while the server is away, and their calls say so. */
export function followTools(
  url: string,
  headersOf: () => HeadersInit | Promise<HeadersInit> | undefined,
  signal: AbortSignal,
  report: (tools: WebMcpOptions[]) => void,
): void {
  const options = { signal, timeout: TIMEOUT_MS };
  let connecting: ReturnType<typeof connect> | undefined;
  let retryMs = FIRST_RETRY_MS;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function fetchWithHeaders(address: string | URL, init?: RequestInit) {
    const headers = new Headers(init?.headers);
    try {
      new Headers(await headersOf()).forEach((value, name) => headers.set(name, value));
    } catch (cause) {
      const message =
        'The call did not run, because the page could not sign its request. Ask the person to sign in.';
      throw new ToolError(message, { cause });
    }
    return fetch(address, { ...init, headers });
  }

  async function connect() {
    const listChanged = { tools: { autoRefresh: false, onChanged: () => void refresh() } };
    const settings = { versionNegotiation: { mode: 'auto' }, listChanged } as const;
    const client = new Client({ name: 'webmcp-hooks', version: '1.0.0' }, settings);
    const address = new URL(url, location.href);
    const transport = new StreamableHTTPClientTransport(address, { fetch: fetchWithHeaders });
    await client.connect(transport, options);
    failCutCalls(transport);
    // After any error, listing again shows whether the connection still works.
    client.onerror = refreshLater;
    const connection = { client, transport, needsStream: false };
    /** A 2.x server sends changes on a stream, which the SDK does not open again by itself. */
    const watch = (stream: typeof client.autoOpenedSubscription) =>
      void stream?.closed.then(() => ((connection.needsStream = true), refreshLater()));
    watch(client.autoOpenedSubscription);
    return Object.assign(connection, { watch });
  }

  function connection() {
    const attempt = (connecting ??= connect());
    attempt.catch(() => connecting === attempt && (connecting = undefined));
    return attempt;
  }

  function drop(attempt: typeof connecting) {
    if (attempt !== connecting) return;
    connecting = undefined;
    attempt
      ?.then(({ client, transport }) => transport.terminateSession().finally(() => client.close()))
      .catch(() => {});
  }

  function refreshLater() {
    if (!signal.aborted) timer ??= setTimeout(() => ((timer = undefined), void refresh()), retryMs);
  }

  async function refresh() {
    if (signal.aborted) return;
    const attempt = connection();
    try {
      const open = await attempt;
      if (open.needsStream) open.watch(await open.client.listen({ toolsListChanged: true }, options));
      open.needsStream = false;
      const { tools } = await open.client.listTools(undefined, { ...options, cacheMode: 'refresh' });
      retryMs = FIRST_RETRY_MS;
      if (!signal.aborted) report(tools.map(toPageTool));
    } catch (error) {
      if (signal.aborted) return;
      if (retryMs === FIRST_RETRY_MS)
        console.warn(`The MCP server at ${url} is not available. Trying again.`, error);
      // Any other status leaves the session alive, and ending it would cut off the calls under way.
      if ([undefined, 400, 404].includes(statusOf(error))) drop(attempt);
      refreshLater();
      retryMs = Math.min(retryMs * 2, LAST_RETRY_MS);
    }
  }

  async function call(
    tool: Tool,
    input: unknown,
    given: WebMcpExecuteOptions,
    isRetry = false,
  ): Promise<unknown> {
    const { name, inputSchema, annotations } = tool;
    const attempt = connection();
    const { client } = await attempt.catch((error: unknown) => Promise.reject(toToolError(error, false)));
    let result: CallToolResult;
    try {
      result = await client.callTool(
        { name, arguments: input as Fields },
        {
          signal: given.signal,
          // The SDK would give up after 60 s.
          timeout: WORK_MS,
          // Without the output schema, because the SDK would report a bad result as bad input.
          toolDefinition: { name, inputSchema },
          onprogress: ({ message, progress, total }) =>
            given.progress(message ?? `${progress} of ${total ?? 'an unknown total'}`),
        },
      );
    } catch (error) {
      if (statusOf(error) !== 404) throw toToolError(error, !annotations?.readOnlyHint);
      if (isRetry) throw toToolError(error, false);
      // The session has expired, so the server has not seen the call.
      drop(attempt);
      refreshLater();
      return call(tool, input, given, true);
    }
    return toAnswer(result);
  }

  function toPageTool(tool: Tool): WebMcpOptions {
    const { name, title, description, inputSchema } = tool;
    // These are MCP's own defaults.
    const { readOnlyHint = false, destructiveHint = true } = tool.annotations ?? {};
    const consequentialHint = destructiveHint && !readOnlyHint;
    return {
      name,
      title,
      description: description || name,
      // The server's `outputSchema` is left out, since an answer may hold more than its structured content.
      inputSchema,
      annotations: { readOnlyHint, consequentialHint, untrustedContentHint: true },
      // So that a slow read takes tickets too.
      timeoutMs: WORK_MS,
      execute: (input, given) => call(tool, input, given),
    };
  }

  signal.addEventListener('abort', () => {
    clearTimeout(timer);
    drop(connecting);
  });
  void refresh();
}
