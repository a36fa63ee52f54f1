import type { Timer } from './deadline.js';

export interface Pause {
  /** Starts the pause, or starts its time anew. */
  start(this: void): void;
  end(this: void): void;
  /** While the pause lasts: resolves when it ends. */
  current(this: void): Promise<void> | undefined;
}

/** A pause that ends `ms` after it was last started, or later if it `isHeld` then. */
export function createPause(ms: number, isHeld?: () => boolean): Pause {
  let ending: Promise<void> | undefined;
  let resolve: (() => void) | undefined;
  let timer: Timer;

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

  return { start, end, current: () => ending };
}
