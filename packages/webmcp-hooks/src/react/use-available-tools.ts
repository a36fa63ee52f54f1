import { useCallback, useEffect, useInsertionEffect, useMemo, useState } from 'react';
import { callFrom, listTools, watchTools } from '../core/host/available-tools.js';
import type { AvailableTool, CallToolOptions } from '../core/host/available-tools.js';
import type { Listing, ListToolsOptions } from '../core/host/available-tools.js';
import { getHost } from '../core/host/find.js';
import { thisCommit } from './internal/render-loop.js';
import { useWebMcpSupported } from './use-web-mcp-supported.js';

export interface AvailableTools {
  /** Whether the browser can list tools. */
  supported: boolean;
  /** Sorted by name. A frame may offer a name too, and this document's tool then comes first. */
  tools: AvailableTool[];
  /** Why the tools could not be listed. */
  error: Error | null;
  /** The tools as they are now. `tools` trails by a render, which is too late inside a model's loop. */
  list: () => Promise<AvailableTool[]>;
  /** Calls an entry of `tools`, or the first of that name. Resolves with the parsed result. */
  call: (tool: AvailableTool | string, input?: object, options?: CallToolOptions) => Promise<unknown>;
}

const NOTHING: Listing = { tools: [], error: null };

/** The agent's side, for an assistant that lives in the page: the tools on offer, kept up to date. */
export function useAvailableTools({ fromOrigins = [] }: ListToolsOptions = {}): AvailableTools {
  const supported = useWebMcpSupported() && !!getHost()?.getTools;
  const [listing, setListing] = useState(NOTHING);
  // By content, so that an inline array does not list again on every render.
  const originsKey = JSON.stringify(fromOrigins);
  const origins = useMemo(() => JSON.parse(originsKey) as string[], [originsKey]);

  useInsertionEffect(() => void (thisCommit().isEcho = true), [listing]);
  useEffect(() => {
    const host = supported && getHost();
    return host ? watchTools(host, origins, setListing) : undefined;
  }, [supported, origins]);

  const call = useMemo(() => callFrom.bind(undefined, origins), [origins]);
  const list = useCallback(() => listTools({ fromOrigins: origins }), [origins]);
  return { supported, ...listing, list, call };
}
