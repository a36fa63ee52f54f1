// The one place where the two halves of the library meet. The eager half describes and registers tools.
// The lazy half answers calls, which most visitors never get.
import type { Host } from './host/find.js';
import type { Offer } from './host/register.js';
import type { Timer } from './tool/deadline.js';
import type { Descriptor } from './tool/descriptor.js';
import type { LiveTool } from './tool/live-tool.js';
import { combinatorOf, hasReference } from './tool/misread.js';
import { PATIENCE_MS } from './tool/times.js';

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

/** The descriptor with an input schema that every client can read. If the lazy half does not load, it stays as written. */
function portable(descriptor: Descriptor): Descriptor | Promise<Descriptor> {
  const { inputSchema, addedFields } = descriptor;
  if (!inputSchema || !(combinatorOf(inputSchema) || hasReference(inputSchema))) return descriptor;
  const rewrite = ({ portableSchema }: LazyHalf) => ({
    ...descriptor,
    inputSchema: portableSchema(inputSchema, !!addedFields?.length),
  });
  return half
    ? rewrite(half)
    : loadLazyHalf()
        .then(rewrite)
        .catch(() => descriptor);
}

/** What to register for a tool. */
export const offerOf = (live: LiveTool, descriptor: Descriptor, host: Host): Offer => ({
  descriptor,
  describe: portable,
  execute: executeOf(live, host),
});

/** Some hosts pass a tool's `execute` no options, or no input. */
function executeOf(live: LiveTool, host: Host): Offer['execute'] {
  if (half) half.prepare(live);
  // A failure to load matters only once a call arrives, and that call tries again.
  else
    loadLazyHalf().then(
      ({ prepare }) => prepare(live),
      () => {},
    );

  return async (input = {}, options) => {
    const call = {
      live,
      input,
      host,
      isTest: options?.isTest,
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
