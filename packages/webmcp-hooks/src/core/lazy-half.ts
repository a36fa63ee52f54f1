// The one place where the two halves of the library meet. The eager half describes and registers tools.
// The lazy half answers calls, which most visitors never get.
import { PATIENCE_MS } from './base/index.js';
import type { Host } from './host/find.js';
import type { Offer } from './host/register.js';
import { combinatorOf, hasReference, type Descriptor, type LiveTool } from './tool/index.js';

type LazyHalf = typeof import('./call/lazy-entry.js');

let half: LazyHalf | undefined;
let loading: Promise<LazyHalf> | undefined;

/** The tools that registered before the lazy half had loaded, and the fields that the person typed into meanwhile. */
const early = { tools: new Set<LiveTool>(), fields: new Set<unknown>() };
const noteField = (event: Event) => early.fields.add(event.composedPath()[0]);

export function setLazyHalf(loaded: LazyHalf): LazyHalf {
  globalThis.window?.removeEventListener('input', noteField, true);
  for (const live of early.tools) if (live.open) loaded.prepare(live, early.fields);
  early.tools.clear();
  return (half = loaded);
}

const loadLazyHalf = (): Promise<LazyHalf> =>
  (loading ??= import('./call/lazy-entry.js').then(setLazyHalf).finally(() => (loading = undefined)));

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
  function rewrite({ portableSchema }: LazyHalf): Descriptor {
    return { ...descriptor, inputSchema: portableSchema(inputSchema!, !!addedFields?.length) };
  }
  return half ? rewrite(half) : loadLazyHalf().then(rewrite, () => descriptor);
}

export function offerOf(live: LiveTool, descriptor: Descriptor, host: Host): Offer {
  if (half) half.prepare(live);
  else {
    early.tools.add(live);
    globalThis.window?.addEventListener('input', noteField, true);
    // A failure to load matters only once a call arrives, and that call tries again.
    loadLazyHalf().catch(() => {});
  }

  // Some hosts pass no options, or no input.
  const execute: Offer['execute'] = async (input = {}, options) => {
    const call = { live, input, host, signal: options?.signal, href: globalThis.location?.href, waitedMs: 0 };
    if (half) return half.answer(call);
    const arrivedAt = performance.now();
    // Not `waitFor`, which every visitor would then download.
    const loaded = new Promise<LazyHalf>((resolve, reject) => {
      const timer = setTimeout(reject, PATIENCE_MS);
      const settled = loadLazyHalf().then(resolve, reject);
      void settled.then(() => clearTimeout(timer));
    });
    return loaded.then(
      ({ answer }) => answer({ ...call, waitedMs: performance.now() - arrivedAt }),
      (cause) => notLoaded(live, cause),
    );
  };
  return { descriptor, describe: portable, execute };
}
