'use client';

import { useEffect, useInsertionEffect, useRef, useState } from 'react';
import type { WebMcpOptions } from '../core/tool/index.js';
import { useWebMcpSupported } from '../react/use-web-mcp-supported.js';
import { useWebMcpTools, type WebMcpToolsState } from '../react/use-web-mcp.js';

export interface McpServerToolsOptions {
  /** The address of the server's Streamable HTTP endpoint. It may be relative. Required. */
  url: string;
  /** The names of the tools to offer. A tool that the server gains later is not offered by accident. Required. */
  allow: readonly string[];
  /** `false` withdraws the tools, and ends the connection. Default: `true`. */
  enabled?: boolean | undefined;
  /** The `confirm` of each tool that the server does not mark as read-only or as not destructive. Default: nobody is asked. */
  confirm?: WebMcpOptions['confirm'];
  /** Gives the headers for each request, such as `Authorization`. It may be async. Default: only the person's cookies go along. */
  headers?(this: void): HeadersInit | Promise<HeadersInit>;
}

/**
 * Offers tools of your own MCP server, which are called with the person's cookies. Give the component
 * `key={user.id}`, so that each user has a connection of their own.
 */
export function useMcpServerTools(options: McpServerToolsOptions): WebMcpToolsState {
  const { url, allow, enabled = true, confirm } = options;
  const latest = useRef(options);
  useInsertionEffect(() => void (latest.current = options));
  const isWanted = useWebMcpSupported() && enabled;
  const [tools, setTools] = useState<WebMcpOptions[]>([]);
  useEffect(() => {
    if (!isWanted) return undefined;
    const controller = new AbortController();
    // The SDK is large, so only browsers with WebMCP download it.
    import('./mcp-connection.js').then(
      ({ followTools }) => followTools(url, () => latest.current.headers?.(), controller.signal, setTools),
      (error: unknown) => console.error(error),
    );
    return () => {
      controller.abort();
      setTools([]);
    };
  }, [isWanted, url]);
  if (!Array.isArray(allow))
    throw new TypeError(
      "useMcpServerTools needs `allow`, the names of the tools to offer. Write allow: ['find_orders'].",
    );
  const allowed = tools.filter(({ name }) => allow.includes(name));
  return useWebMcpTools(
    allowed.map((tool) => (tool.annotations?.consequentialHint ? { ...tool, confirm } : tool)),
  );
}
