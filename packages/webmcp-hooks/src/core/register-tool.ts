// Registers tools for code that has no React.
import type * as Search from './search/options.js';
import type { InferredTool } from './define-tool.js';
import { isHost } from './host/find.js';
import { register } from './host/register.js';
import { offerOf } from './lazy-half.js';
import { searchFault, searchTool } from './search/search-tool.js';
import { describeTool, tellWatchers, type LiveTool, type Tool } from './tool/index.js';

export interface RegisterToolOptions {
  /** Withdraws the tool when it aborts. Default: none. */
  signal?: AbortSignal | undefined;
}

export interface ToolRegistration {
  /** False where there is no WebMCP, in which case nothing was registered. */
  supported: boolean;
  /** Withdraws the tool. Calling it again does nothing. */
  dispose: () => void;
}

const unsupported = (): ToolRegistration => ({ supported: false, dispose() {} });

/**
 * Registers a tool without React. Pass `document.modelContext` as `context`, even where it is undefined.
 * Rejects if the browser refuses the tool, and with the signal's reason if that aborts first.
 */
export async function registerTool<
  TInput = unknown,
  TResult = unknown,
  const TIn extends object = object,
  const TOut extends object = object,
>(
  context: unknown,
  tool: InferredTool<TInput, TResult, TIn, TOut>,
  { signal }: RegisterToolOptions = {},
): Promise<ToolRegistration> {
  if (!isHost(context)) return unsupported();
  if (signal?.aborted) throw signal.reason;
  const { enabled = true } = tool as Tool;
  if (!enabled) return { supported: true, dispose() {} };

  const live: LiveTool = { tool, descriptor: describeTool(tool), open: true, watchers: new Set() };
  const controller = new AbortController();
  function dispose() {
    signal?.removeEventListener('abort', dispose);
    controller.abort();
    live.open = false;
    tellWatchers(live);
  }
  signal?.addEventListener('abort', dispose);

  try {
    await register(context, offerOf(live, live.descriptor, context), controller.signal);
    if (signal?.aborted) throw signal.reason;
  } catch (error) {
    dispose();
    throw signal?.aborted ? signal.reason : error;
  }
  return { supported: true, dispose };
}

export interface RegisterSearchToolOptions extends Search.SearchToolOptions, RegisterToolOptions {}

/**
 * Offers the app's catalog search without React. Pass `document.modelContext` as `context`: where that
 * is unusable, this resolves with `supported: false` and does not look at the options.
 */
export async function registerSearchTool<
  TRow extends Search.CatalogItem = Search.UnknownRow,
  const TFilters extends Search.FilterSchemas = never,
  const TSort extends string = never,
  TPaged extends Search.Paging = false,
>(
  context: unknown,
  options?: Search.InferredSearchOptions<TRow, TFilters, TSort, TPaged> & RegisterToolOptions,
): Promise<ToolRegistration> {
  if (!isHost(context)) return unsupported();
  const fault = searchFault(options ?? {});
  if (fault || !options) throw fault;
  return registerTool(context, searchTool({ ...options, errors: options.errors ?? 'throw' }), options);
}
