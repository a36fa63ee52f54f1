// A dialog that opens while the person is typing takes their next keys, and a space presses a button.
import { createPause, type Pause } from '../tool/pause.js';
import { TYPING_PAUSE_MS } from '../tool/times.js';
import { fieldOf, type Field } from './fields.js';
import { listen } from './listen.js';

/** A pause that lasts while the person is entering text, be it with keys, by dictation or with an input method. */
export function watchTyping(): Pause {
  let composing: Field | undefined;
  // A field that is removed in the middle of a composition never reports its end.
  const pause = createPause(TYPING_PAUSE_MS, () => !!composing?.isConnected);

  listen(['keydown'], pause.start);
  listen(['input'], (event) => fieldOf(event) && pause.start());
  listen(['compositionstart', 'compositionend'], (event) => {
    composing = event.type === 'compositionstart' ? fieldOf(event) : undefined;
    pause.start();
  });
  return pause;
}
