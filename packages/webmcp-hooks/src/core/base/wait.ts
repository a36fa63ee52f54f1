const LONGEST_TIMER_MS = 2 ** 31 - 1;
const POLL_MS = 10;

// Taken at import, so that a test's fake timers move our deadlines but do not stall our polls.
const realTimers = /* @__PURE__ */ (() => ({ set: setTimeout.bind(null), clear: clearTimeout.bind(null) }))();

export interface WaitOptions {
  /** The deadline. Default: none. */
  ms?: number | undefined;
  /** Ends the wait early. Default: none. */
  signal?: AbortSignal | undefined;
  /** Listeners that are called whenever the condition may have changed. Default: the condition is polled. */
  changes?: Set<() => void>;
  /** How many looks in a row must find the condition true. Default: 1. */
  looks?: number;
  /** The time between two polls. Default: 10. */
  everyMs?: number;
}

/**
 * Waits for a promise to resolve, or for a condition to be true. It gives `false` if the deadline or the signal
 * comes first, and rejects if the promise rejects or the condition throws. It leaves no timer or listener behind.
 */
export function waitFor(what: PromiseLike<unknown> | (() => unknown), options: WaitOptions = {}) {
  const { ms = Infinity, signal, changes, looks = 1, everyMs = POLL_MS } = options;
  return new Promise<boolean>((resolve, reject) => {
    let poll: ReturnType<typeof setTimeout> | undefined;
    let trueLooks = 0;

    function end<T>(settle: (value: T) => void, value: T) {
      clearTimeout(deadline);
      realTimers.clear(poll);
      changes?.delete(look);
      signal?.removeEventListener('abort', giveUp);
      settle(value);
    }
    const giveUp = () => end(resolve, false);
    const succeed = () => end(resolve, true);
    const fail = (error: unknown) => end(reject, error);

    function look() {
      try {
        trueLooks = (what as () => unknown)() ? trueLooks + 1 : 0;
        if (trueLooks >= looks) succeed();
        else if (!changes) poll = realTimers.set(look, everyMs);
      } catch (error) {
        fail(error);
      }
    }

    function onDeadline() {
      if (typeof what === 'function') look();
      giveUp();
    }

    // A timer would fire at once for `Infinity`, which means never.
    const deadline = ms <= LONGEST_TIMER_MS ? setTimeout(onDeadline, ms) : undefined;
    signal?.addEventListener('abort', giveUp);
    changes?.add(look);
    if (typeof what !== 'function') what.then(succeed, fail);
    if (signal?.aborted) giveUp();
    else if (typeof what === 'function') look();
  });
}

/** Resolves in a later task, when all that is queued for this one has run. */
export const nextTask = (): Promise<void> => new Promise((resolve) => realTimers.set(resolve));

export type Pause = ReturnType<typeof createPause>;

/** A pause that ends `ms` after it was last started, or later if it `isHeld` then. */
export function createPause(ms: number, isHeld?: () => boolean) {
  let ending: Promise<void> | undefined;
  let resolve: (() => void) | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function end() {
    clearTimeout(timer);
    ending = undefined;
    resolve?.();
  }

  function start() {
    ending ??= new Promise((done) => (resolve = done));
    clearTimeout(timer);
    timer = setTimeout(() => (isHeld?.() ? start() : end()), ms);
  }

  // While the pause lasts, `current` gives a promise of its end.
  return { start, end, current: () => ending };
}
