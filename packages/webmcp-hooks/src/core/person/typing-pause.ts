// A dialog that opens while the person is typing takes their next keys, and a space presses a button.
import { createPause, type Pause } from '../tool/pause.js';
import { fieldOf, type Field } from './fields.js';

const TYPING_PAUSE_MS = 1000;

/** A pause that lasts while the person is entering text, be it with keys, by dictation or with an input method. */
export function watchTyping(): Pause {
  let composing: Field | undefined;
  // A field that is removed in the middle of a composition never reports its end.
  const pause = createPause(TYPING_PAUSE_MS, () => !!composing?.isConnected);

  window.addEventListener('keydown', pause.start, true);
  window.addEventListener('input', (event) => fieldOf(event) && pause.start(), true);
  for (const type of ['compositionstart', 'compositionend']) {
    const listener = (event: Event) => {
      composing = type === 'compositionstart' ? fieldOf(event) : undefined;
      pause.start();
    };
    window.addEventListener(type, listener, true);
  }
  return pause;
}
