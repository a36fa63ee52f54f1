import { waitFor } from '../core/base/index.js';
import type { CallToolOptions } from '../core/host/available-tools.js';
import { admit, refuse, throwIfAborted, type RegisteredTool, type RegisterOptions } from './admission.js';
import { allowUpdatesOutsideAct, letReactRender } from './react-test-support.js';

interface Registration {
  tool: RegisteredTool;
  execute: (input: object, options?: CallToolOptions) => unknown;
}

export type Registry = ReturnType<typeof createRegistry>;

export async function untilAborted<T>(step: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  return (await waitFor(step, { signal })) ? step : Promise.reject(signal!.reason);
}

export function createRegistry(passesSignal: boolean) {
  const events = new EventTarget();
  const registrations = new Map<string, Registration>();
  const tools: RegisteredTool[] = [];
  let settling: Promise<void> | undefined;

  /** Hooks hear the answer to a registration after the test's `act()` has returned. */
  function expectUpdates() {
    if (settling) return;
    const end = allowUpdatesOutsideAct();
    settling = letReactRender().then(() => {
      settling = undefined;
      end();
    });
  }

  function changed() {
    expectUpdates();
    queueMicrotask(() => events.dispatchEvent(new Event('toolchange')));
  }

  return {
    events,
    tools,
    expectUpdates,
    find: (name: string) => registrations.get(name),

    add(given: WebMCP.ModelContextTool, options: RegisterOptions) {
      const tool: RegisteredTool = admit(given, options, registrations);
      registrations.set(tool.name, { tool, execute: given.execute as Registration['execute'] });
      tools.splice(tools.filter(({ name }) => name < tool.name).length, 0, tool);
      changed();
      options.signal?.addEventListener('abort', () => {
        registrations.delete(tool.name);
        tools.splice(tools.indexOf(tool), 1);
        changed();
      });
    },

    /**
     * Runs a tool as the browser does: a moment later, on a copy of the input, with a signal of its own.
     * `run` calls the handler, and decides what the caller sees of its outcome.
     */
    async invoke<T>(
      name: string,
      input: unknown,
      signal: AbortSignal | undefined,
      run: (handler: () => unknown, copy: object) => Promise<T>,
      checkCurrent?: (tool: RegisteredTool | undefined) => void,
    ): Promise<T> {
      if (typeof input !== 'object' || !input)
        throw new TypeError('invalid input object: value is not an object');
      const copy = JSON.parse(JSON.stringify(input)) as object;
      throwIfAborted(signal);
      const controller = new AbortController();
      const running = Promise.resolve().then(() => {
        checkCurrent?.(registrations.get(name)?.tool);
        const { execute } = registrations.get(name) ?? refuse('UnknownError', `Tool not found: ${name}`);
        const result = run(
          () => execute(copy, passesSignal ? { signal: controller.signal } : undefined),
          copy,
        );
        events.dispatchEvent(Object.assign(new Event('toolactivated'), { toolName: name }));
        return result;
      });
      try {
        return await untilAborted(running, signal);
      } finally {
        if (signal?.aborted) {
          controller.abort();
          events.dispatchEvent(Object.assign(new Event('toolcancel'), { toolName: name }));
        }
      }
    },
  };
}
