const LONGEST_TIMER_MS = 2 ** 31 - 1;

export type Timer = ReturnType<typeof setTimeout> | undefined;

/** `Infinity` and its like mean never, where a timer would fire at once. */
export function startDeadline(expire: () => void, ms: number): Timer {
  return ms <= LONGEST_TIMER_MS ? setTimeout(expire, ms) : undefined;
}

// Taken at import, so that a test's fake timers do not stall a wait that only polls.
const realSetTimeout = /* @__PURE__ */ (() => globalThis.setTimeout)();

export const realPause = (ms: number): Promise<void> => new Promise((resolve) => realSetTimeout(resolve, ms));
