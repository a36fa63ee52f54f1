// Taken at import, so that a test's fake timers do not stall the kit.
export const realSetTimeout = globalThis.setTimeout;

/** React renders an update from outside `act()` in a later task, and runs its effects in another. */
const TASKS_TO_RENDER = 4;

export async function letReactRender(): Promise<void> {
  for (let task = 0; task < TASKS_TO_RENDER; task++) await new Promise((resolve) => realSetTimeout(resolve));
}

let depth = 0;
let filter: { installed: typeof console.error; original: typeof console.error } | undefined;

/**
 * Drops React's "not wrapped in act" warning, and no other, until the returned function is called.
 *
 * What the browser causes cannot go through `act()`: that holds back the very commit that a write
 * waits for. Clearing IS_REACT_ACT_ENVIRONMENT instead would raise another warning whenever the
 * test has an `act()` of its own open.
 */
export function allowUpdatesOutsideAct(): () => void {
  if (!('IS_REACT_ACT_ENVIRONMENT' in globalThis)) return () => {};
  if (console.error !== filter?.installed) {
    const original = console.error;
    // A proxy, so that a spy on `console.error` can still be inspected.
    console.error = new Proxy(original, {
      apply(log, self, args: unknown[]) {
        const [text] = args;
        if (!depth || typeof text !== 'string' || !text.includes('not wrapped in act('))
          Reflect.apply(log, self, args);
      },
    });
    filter = { installed: console.error, original };
  }
  depth++;
  let ended = false;
  return () => {
    if (ended) return;
    ended = true;
    if (!--depth && console.error === filter?.installed) console.error = filter.original;
  };
}
