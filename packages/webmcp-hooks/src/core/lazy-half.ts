// The one place where the two halves of the library meet. The eager half describes and registers tools.
// The lazy half answers calls, which most visitors never get.
import { PATIENCE_MS, type Timer } from './tool/deadline.js';
import type { LiveTool } from './tool/live-tool.js';

type LazyHalf = typeof import('./call/calls.js');

let half: LazyHalf | undefined;
let loading: Promise<LazyHalf> | undefined;

export const setLazyHalf = (loaded: LazyHalf): LazyHalf => (half = loaded);

export const loadLazyHalf = (): Promise<LazyHalf> =>
  (loading ??= import('./call/calls.js').then(setLazyHalf).finally(() => (loading = undefined)));

function notLoaded({ tool }: LiveTool, cause: unknown) {
  const code = 'unavailable';
  const text = `The code that answers calls did not load, so "${tool.name}" did not run. Try again, or ask the person to reload the page.`;
  const error = Object.assign(new Error(text, { cause }), { code });
  console.error(error);
  if (tool.errors === 'throw') throw error;
  return { isError: true, code, error: text };
}

/** The `execute` to register for a tool. Some hosts pass it no options, or no input. */
export function executeOf(live: LiveTool) {
  if (half) half.prepare(live);
  // A failure to load matters only once a call arrives, and that call tries again.
  else
    loadLazyHalf().then(
      ({ prepare }) => prepare(live),
      () => {},
    );

  return async (input: unknown = {}, options?: { signal?: AbortSignal | undefined }) => {
    const call = {
      live,
      input,
      signal: options?.signal,
      href: globalThis.location?.href,
      waitedMs: 0,
    };
    if (!half) {
      const arrivedAt = performance.now();
      let timer: Timer;
      try {
        await new Promise((resolve, reject) => {
          timer = setTimeout(reject, PATIENCE_MS);
          loadLazyHalf().then(resolve, reject);
        });
      } catch (cause) {
        return notLoaded(live, cause);
      } finally {
        clearTimeout(timer);
      }
      call.waitedMs = performance.now() - arrivedAt;
    }
    return half!.answer(call);
  };
}
