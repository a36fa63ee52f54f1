import {
  Client,
  ProtocolError,
  SdkHttpError,
  StreamableHTTPClientTransport,
  type Tool,
} from '@modelcontextprotocol/client';
import { ToolError, type WebMcpOptions } from 'webmcp-hooks';

const pause = () => new Promise((resolve) => setTimeout(resolve, 2000));

function toPageTool(client: Client, tool: Tool): WebMcpOptions<Record<string, unknown>> {
  const { name, title, description, inputSchema, outputSchema } = tool;
  // These are MCP's own defaults.
  const { readOnlyHint = false, destructiveHint = true } = tool.annotations ?? {};
  return {
    name,
    title,
    description: description || name,
    inputSchema,
    outputSchema,
    annotations: {
      readOnlyHint,
      consequentialHint: destructiveHint && !readOnlyHint,
      untrustedContentHint: true,
    },
    explainError(error) {
      if (error instanceof SdkHttpError && error.status === 401)
        return 'The person is signed out. Ask them to sign in.';
      if (error instanceof ProtocolError && error.code === -32602)
        return `The server refused the input: ${error.message}`;
      return `The server did not complete the call. ${readOnlyHint ? 'Try again later.' : 'The action may have happened, so check before trying again.'}`;
    },
    async execute(input, { signal, progress }) {
      const { content, structuredContent, isError } = await client.callTool(
        { name, arguments: input },
        {
          signal,
          // The SDK would give up after 60 s, and would report a bad result as bad input.
          timeout: 600_000,
          toolDefinition: { name, inputSchema },
          onprogress: (step) =>
            progress(step.message ?? `${step.progress} of ${step.total ?? 'an unknown total'}`),
        },
      );
      const texts = content.flatMap((part) => (part.type === 'text' ? part.text : []));
      // MCP reports a failure as an ordinary value. Returning that value would count as a success.
      if (isError) throw new ToolError(texts.join('\n') || 'The server refused the call.');
      return structuredContent ?? (texts.length === content.length ? texts.join('\n') : { content });
    },
  };
}

/** Reports the server's tools until `signal` aborts. While the server is away, there are none. */
export async function followTools(
  url: string,
  signal: AbortSignal,
  report: (tools: WebMcpOptions[]) => void,
) {
  let wake = () => {};
  signal.addEventListener('abort', () => wake());
  const options = { signal, timeout: 10_000 };
  while (!signal.aborted) {
    const listChanged = { tools: { autoRefresh: false, onChanged: () => wake() } };
    const client = new Client(
      { name: 'page', version: '1.0.0' },
      { versionNegotiation: { mode: 'auto' }, listChanged },
    );
    // After any error, listing again shows whether the connection still works.
    client.onerror = () => wake();
    const transport = new StreamableHTTPClientTransport(new URL(url, location.href));
    try {
      await client.connect(transport, options);
      let subscription = client.autoOpenedSubscription;
      while (!signal.aborted) {
        const changed = new Promise<void>((resolve) => (wake = resolve));
        const { tools } = await client.listTools(undefined, { ...options, cacheMode: 'refresh' });
        report(tools.map((tool) => toPageTool(client, tool)));
        // A 2.x server sends changes on a stream, which the SDK does not open again by itself.
        if (await Promise.race([changed, subscription?.closed ?? changed]))
          subscription = await pause().then(() => client.listen({ toolsListChanged: true }, options));
      }
    } catch (error) {
      if (!signal.aborted) console.warn('The MCP server is not available. Trying again in 2 s.', error);
      if (!signal.aborted) report([]);
    }
    await Promise.race([transport.terminateSession().catch(() => {}), pause()]);
    await client.close();
    await pause();
  }
}
