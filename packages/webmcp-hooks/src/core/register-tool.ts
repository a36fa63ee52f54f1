import type { InferredTool } from './define-tool.js';
import { describeTool } from './tool/descriptor.js';
import { isHost } from './host/find.js';
import { register } from './host/register.js';
import { offerOf } from './lazy-half.js';
import { tellWatchers, type LiveTool } from './tool/live-tool.js';
import type { Tool } from './tool/options.js';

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

export function unsupported(): ToolRegistration {
  return { supported: false, dispose() {} };
}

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
