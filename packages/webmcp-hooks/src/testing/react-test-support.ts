import { nextTask } from '../core/base/index.js';
import { owners } from '../core/tool/index.js';

type Task = (isOverdue: boolean) => Task | null | undefined;

interface ReactInternals {
  __CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE?: { actQueue?: Task[] | null };
  __SECRET_INTERNALS_DO_NOT_USE_OR_YOU_WILL_BE_FIRED?: { ReactCurrentActQueue?: { current: Task[] | null } };
}

/** The renders that an open `act()` is holding back, in React 19 or 18. */
const heldBack = (react: ReactInternals) =>
  react.__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE?.actQueue ??
  react.__SECRET_INTERNALS_DO_NOT_USE_OR_YOU_WILL_BE_FIRED?.ReactCurrentActQueue?.current ??
  [];

/**
 * Inside `act()`, React renders nothing until the callback has finished. A write waits for its render, so a
 * test that awaits it there would wait for itself. This does those renders, until `signal` aborts.
 */
export async function renderInsideAct(signal: AbortSignal): Promise<void> {
  for (await nextTask(); !signal.aborted; await nextTask()) {
    for (const react of new Set(Array.from(owners(), (owner) => owner.react))) {
      const tasks = heldBack(react as ReactInternals);
      for (const task of tasks.splice(0)) {
        const rest = task(true);
        if (rest) tasks.push(rest);
      }
    }
  }
}

/** React renders an update from outside `act()` in a later task, and runs its effects in another. */
const TASKS_TO_RENDER = 4;

export async function letReactRender(): Promise<void> {
  for (let task = 0; task < TASKS_TO_RENDER; task++) await nextTask();
}

const filters = new Set<(logged: unknown) => boolean>();
let logs: { filtered: typeof console.error; original: typeof console.error } | undefined;

/** Keeps these errors from the console until the returned function is called. */
export function dropLogs(isDropped: (logged: unknown) => boolean): () => void {
  if (console.error !== logs?.filtered) {
    const original = console.error;
    // A proxy, so that a spy on `console.error` can still be inspected.
    console.error = new Proxy(original, {
      apply: (log, self, args) =>
        [...filters].some((drops) => drops(args[0])) || Reflect.apply(log, self, args),
    });
    logs = { filtered: console.error, original };
  }
  filters.add(isDropped);
  return () => {
    if (filters.delete(isDropped) && !filters.size && console.error === logs?.filtered)
      console.error = logs.original;
  };
}

/**
 * Drops React's "not wrapped in act" warning, and no other. What the browser causes cannot go through `act()`,
 * which holds back the very commit that a write waits for. Clearing IS_REACT_ACT_ENVIRONMENT instead would raise
 * another warning whenever the test has an `act()` of its own open.
 */
export function allowUpdatesOutsideAct(): () => void {
  if (!('IS_REACT_ACT_ENVIRONMENT' in globalThis)) return () => {};
  return dropLogs((text) => typeof text === 'string' && text.includes('not wrapped in act('));
}
