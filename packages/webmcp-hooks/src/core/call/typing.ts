// A dialog that opens while the person is typing takes their next keys, and a space presses a button.
import type { Timer } from '../tool/deadline.js';
import { pageWide } from '../tool/page-wide.js';
import { pageWork } from '../tool/page-work.js';

const TYPING_PAUSE_MS = 1000;

const keys = () => pageWide('keys', (): { timer?: Timer; onStopped?: () => void } => ({}));

export function stopTyping(): void {
  clearTimeout(keys().timer);
  pageWork().typing = undefined;
  keys().onStopped?.();
}

function onKeyDown() {
  pageWork().typing ??= new Promise((resolve) => (keys().onStopped = resolve));
  clearTimeout(keys().timer);
  keys().timer = setTimeout(stopTyping, TYPING_PAUSE_MS);
}

/** Keeps `pageWork().typing` up to date from now on. Calling it again changes nothing. */
export function watchTyping(): void {
  globalThis.window?.addEventListener('keydown', onKeyDown, true);
}
