import type { Timer } from './deadline.js';

export interface Pause {
  /** Starts the pause, or starts its time anew. */
  start(this: void): void;
  end(this: void): void;
  /** While the pause lasts: resolves when it ends. */
  current(this: void): Promise<void> | undefined;
}

/** A pause that ends `ms` after it was last started. */
export function createPause(ms: number): Pause {
  let ending: Promise<void> | undefined;
  let resolve: (() => void) | undefined;
  let timer: Timer;

  function end() {
    clearTimeout(timer);
    ending = undefined;
    resolve?.();
  }

  return {
    start() {
      ending ??= new Promise((done) => (resolve = done));
      clearTimeout(timer);
      timer = setTimeout(end, ms);
    },
    end,
    current: () => ending,
  };
}
