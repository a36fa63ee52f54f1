'use client';

import { useEffect, useState } from 'react';
import type { WebMcpOptions } from '../core/tool/options.js';
import { useWebMcpSupported } from '../react/use-web-mcp-supported.js';
import { useWebMcpTools, type WebMcpToolsState } from '../react/use-web-mcp-tools.js';

export interface McpServerToolsOptions {
  /** The address of the server's Streamable HTTP endpoint. It may be relative. Required. */
  url: string;
  /** The names of the tools to offer. A tool that the server gains later is not offered by accident. Required. */
  allow: readonly string[];
  /** `false` withdraws the tools, and ends the connection. Default: `true`. */
  enabled?: boolean | undefined;
}

/**
 * Offers tools of your own MCP server, which are called with the person's cookies. Give the component
 * `key={user.id}`, so that each user has a connection of their own.
 */
export function useMcpServerTools({ url, allow, enabled = true }: McpServerToolsOptions): WebMcpToolsState {
  const isWanted = useWebMcpSupported() && enabled;
  const [tools, setTools] = useState<WebMcpOptions[]>([]);
  useEffect(() => {
    if (!isWanted) return undefined;
    const controller = new AbortController();
    // The SDK is large, so only browsers with WebMCP download it.
    import('./mcp-connection.js').then(
      ({ followTools }) => followTools(url, controller.signal, setTools),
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
  return useWebMcpTools(tools.filter(({ name }) => allow.includes(name)));
}
