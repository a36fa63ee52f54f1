import type { CallToolOptions } from '../core/host/available-tools.js';
import { refuse, secureOrigin, throwIfAborted } from './admission.js';
import type { RegisteredTool, RegisterOptions } from './admission.js';
import { untilAborted, type Registry } from './registry.js';

export interface ModelContextOptions {
  /**
   * The host to imitate. Default: `'chromium'`.
   * - `'chromium'`: Chromium 156.
   * - `'draft'`: the newer API of `webmcp-types`, with `outputSchema`, `waitForToolsUntil` and bound handles.
   * - `'denied'`: Chromium under a permissions policy that forbids tools.
   * - `'minimal'`: a frozen object with only `registerTool`, which throws or returns `undefined`, and passes no signal.
   */
  host?: 'chromium' | 'draft' | 'denied' | 'minimal' | undefined;
  /** Runs on each `registerTool`. Throw or reject to refuse the tool, or resolve late to delay the answer. Default: none. */
  onRegister?: ((tool: WebMCP.ModelContextTool) => unknown) | undefined;
}

const HANDLER_FAILED =
  'Tool was executed but the invocation failed. For example, the script function threw an error';

export function chromiumText(result: unknown): string {
  if (typeof result === 'symbol')
    throw new TypeError('The tool returned a Symbol, which crashes the tab in Chromium. Return JSON data.');
  if (typeof result === 'string') return result || 'Operation succeeded';
  if (typeof result === 'number' || typeof result === 'bigint') return String(result);
  return JSON.stringify(result) ?? 'undefined';
}

const draftText = (result: unknown) =>
  JSON.stringify(result) ?? refuse('OperationError', 'The result is not JSON.');

function browserHost(registry: Registry, { host, onRegister }: ModelContextOptions) {
  const draft = host === 'draft';
  const boundTo = new WeakMap<object, RegisteredTool>();

  function checkPolicy() {
    if (host === 'denied')
      refuse('NotAllowedError', 'Access to the feature "tools" is disallowed by permissions policy.');
  }

  function handleOf(tool: RegisteredTool) {
    const { exposedTo: _, outputSchema = null, ...visible } = JSON.parse(JSON.stringify(tool)) as typeof tool;
    const { origin } = location;
    if (!draft) return { ...visible, origin, window };
    // As in the draft's interface, the members are inherited, so that a copy has none of them.
    const members = { inputSchema: null, annotations: null, ...visible, outputSchema, origin };
    const handle = Object.create(Object.freeze({ ...members, source: window })) as object;
    boundTo.set(handle, tool);
    return handle;
  }

  // The `on…` properties, as listeners that look up the handler of the moment.
  const handlers = { ontoolchange: null, ontoolactivated: null, ontoolcancel: null };
  for (const property of Object.keys(handlers)) {
    registry.events.addEventListener(property.slice('on'.length), (event) => {
      const handler: unknown = Reflect.get(registry.events, property);
      if (typeof handler === 'function') handler.call(registry.events, event);
    });
  }

  return Object.assign(registry.events, handlers, {
    async registerTool(tool: WebMCP.ModelContextTool, options?: RegisterOptions | null) {
      registry.expectUpdates();
      checkPolicy();
      const signal = options?.signal;
      const verdict = onRegister?.(tool);
      if (verdict instanceof Promise) await untilAborted(verdict, signal).finally(registry.expectUpdates);
      registry.add(tool, options ?? {});
      await Promise.resolve();
      throwIfAborted(signal);
    },

    async getTools(options?: WebMCP.ModelContextGetToolOptions | null) {
      checkPolicy();
      for (const origin of options?.fromOrigins ?? []) secureOrigin(origin, 'fromOrigins');
      await Promise.resolve();
      return registry.tools.map(handleOf);
    },

    async executeTool(handle: { name: string }, input: unknown = {}, options?: CallToolOptions) {
      if (draft && !boundTo.has(handle)) throw new TypeError("parameter 1 is not of type 'Tool'.");
      if (!draft && !registry.find(handle.name))
        refuse('UnknownError', 'The operation failed for an unknown transient reason (e.g. out of memory).');
      // The tool may go in the moment before its handler is due.
      const checkCurrent = (current: RegisteredTool | undefined) =>
        draft &&
        boundTo.get(handle) !== current &&
        refuse('NotFoundError', 'The tool is no longer registered.');
      async function run(handler: () => unknown) {
        try {
          return (draft ? draftText : chromiumText)(await handler());
        } catch {
          return refuse(draft ? 'OperationError' : 'UnknownError', HANDLER_FAILED);
        }
      }
      return registry.invoke(handle.name, input, options?.signal, run, checkCurrent);
    },

    // It holds the browser's own agent, which a test does not have. `getTools` never waits.
    ...(draft && { waitForToolsUntil(_promise: Promise<unknown>) {} }),
  });
}

export function createHost(registry: Registry, options: ModelContextOptions): object {
  if (options.host !== 'minimal') return browserHost(registry, options);
  return Object.freeze({
    registerTool(tool: WebMCP.ModelContextTool, registerOptions: RegisterOptions = {}) {
      registry.expectUpdates();
      options.onRegister?.(tool);
      registry.add(tool, registerOptions);
    },
  });
}
