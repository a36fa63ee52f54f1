// A dialog that opens while the person is typing takes their next keys, and a space presses a button.
import { pageWork } from '../tool/page-work.js';
import { createPause } from '../tool/pause.js';

const TYPING_PAUSE_MS = 1000;

/** Keeps `pageWork().typing` up to date from now on. Calling it again changes nothing. */
export function watchTyping(): void {
  const typing = (pageWork().typing ??= createPause(TYPING_PAUSE_MS));
  globalThis.window?.addEventListener('keydown', typing.start, true);
}
