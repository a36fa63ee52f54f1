import type { Timer } from '../../core/tool/deadline.js';
import { pageWork } from '../../core/tool/page-work.js';

/** The usual limit of a double click. Its second half must not answer the next request or the next draft. */
export const DOUBLE_CLICK_MS = 500;

/** Keeps the next request or draft off the screen while a click or a key that was not meant for it could land on it. */
export function createPause() {
  let clicking: Promise<void> | undefined;
  let resolve: (() => void) | undefined;
  let timer: Timer;

  function end() {
    clearTimeout(timer);
    clicking = undefined;
    resolve?.();
  }

  return {
    /** Call it when something has been answered. */
    start() {
      clicking ??= new Promise((done) => (resolve = done));
      clearTimeout(timer);
      timer = setTimeout(end, DOUBLE_CLICK_MS);
    },
    end,
    /** What to wait for before asking again, or nothing if the next one may show now. */
    current: () => clicking ?? pageWork().typing,
  };
}
