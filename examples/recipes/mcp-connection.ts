import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import {
  ToolListChangedNotificationSchema,
  type CallToolResult,
  type Tool,
} from '@modelcontextprotocol/sdk/types.js';
import { ToolError, type WebMcpOptions } from 'webmcp-hooks';

function toPageTool(client: Client, tool: Tool): WebMcpOptions<Record<string, unknown>> {
  const { name, title, description, inputSchema, outputSchema } = tool;
  const readOnlyHint = tool.annotations?.readOnlyHint ?? false;
  return {
    name,
    title,
    description: description || name,
    inputSchema,
    outputSchema,
    annotations: { readOnlyHint, untrustedContentHint: true },
    explainError: () =>
      `The server did not complete the call. ${readOnlyHint ? 'Try again later.' : 'The action may have happened, so check before trying again.'}`,
    async execute(input, { signal }) {
      const answer = await client.callTool({ name, arguments: input }, undefined, { signal });
      const { content, structuredContent, isError } = answer as CallToolResult;
      const texts = content.flatMap((part) => (part.type === 'text' ? part.text : []));
      // MCP reports a failure as an ordinary value. Returning that value would count as a success.
      if (isError) throw new ToolError(texts.join('\n') || 'The server refused the call.');
      return structuredContent ?? (texts.length === content.length ? texts.join('\n') : { content });
    },
  };
}

async function listTools(client: Client) {
  const tools: Tool[] = [];
  let cursor: string | undefined;
  do {
    const page = await client.listTools({ cursor }, { timeout: 10_000 });
    tools.push(...page.tools);
    cursor = page.nextCursor;
  } while (cursor);
  return tools.map((tool) => toPageTool(client, tool));
}

/** Reports the server's tools until `signal` aborts. While the server is away, there are none. */
export async function followTools(
  url: string,
  signal: AbortSignal,
  report: (tools: WebMcpOptions[]) => void,
) {
  let wake = () => {};
  signal.addEventListener('abort', () => wake());
  while (!signal.aborted) {
    const client = new Client({ name: 'page', version: '1.0.0' });
    client.setNotificationHandler(ToolListChangedNotificationSchema, () => wake());
    // After any error, listing again shows whether the connection still works.
    client.onerror = () => wake();
    try {
      await client.connect(new StreamableHTTPClientTransport(new URL(url, location.href)), {
        timeout: 10_000,
      });
      while (!signal.aborted) {
        const changed = new Promise<void>((resolve) => (wake = resolve));
        const tools = await listTools(client);
        if (!signal.aborted) report(tools);
        await changed;
      }
    } catch (error) {
      console.warn('The MCP server is not available. Trying again in 2 s.', error);
      if (!signal.aborted) report([]);
    }
    await client.close();
    await new Promise((resolve) => setTimeout(resolve, 2000));
  }
}
