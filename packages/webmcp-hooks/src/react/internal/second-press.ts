// A button that moves or goes leaves something else under the pointer, and gives the focus to something else.
import { DOUBLE_CLICK_MS } from '../../core/tool/times.js';

const SAME_SPOT_PX = 16;
/** The two taps of a finger land further apart than the two clicks of a mouse. */
const SAME_TAP_PX = 48;

const POINTER_EVENTS = [
  'pointerdown',
  'pointerup',
  'mousedown',
  'mouseup',
  'touchstart',
  'touchend',
  'click',
  'dblclick',
];
export const KEY_EVENTS = ['keydown', 'keypress', 'keyup'];

/** For the time of a double click, drops each event that repeats `first`, wherever it would land. */
export function dropRepeats(first: UIEvent, types: string[], isRepeat: (event: Event) => boolean) {
  const guard = new AbortController();
  const options = { capture: true, passive: false, signal: guard.signal };
  const endSoon = () => setTimeout(() => guard.abort(), DOUBLE_CLICK_MS);
  let timer = endSoon();
  function drop(event: Event) {
    if (!isRepeat(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    // A key that is held down goes on repeating.
    if (!(event as KeyboardEvent).repeat) return;
    clearTimeout(timer);
    timer = endSoon();
  }
  for (const type of types) first.view?.addEventListener(type, drop, options);
  // With typing between them, two presses are two.
  first.view?.addEventListener('input', () => guard.abort(), options);
}

/** Drops the second half of a double click or tap, whatever has come under the pointer by then. */
export function dropSecondClick(first: MouseEvent): void {
  if (!first.detail) return;
  const radius = (first as PointerEvent).pointerType === 'touch' ? SAME_TAP_PX : SAME_SPOT_PX;
  dropRepeats(first, POINTER_EVENTS, (event) => {
    const { clientX, clientY } = (event as Partial<TouchEvent>).changedTouches?.[0] ?? (event as MouseEvent);
    return Math.hypot(clientX - first.clientX, clientY - first.clientY) <= radius;
  });
}

export const isPress = (event: Event) => ['Enter', ' '].includes((event as KeyboardEvent).key);

/** Drops a second Enter or Space, whatever has taken the focus by then. */
export function dropSecondKey(first: MouseEvent): void {
  if (!first.detail) dropRepeats(first, KEY_EVENTS, isPress);
}

/** Drops the second half of a double press on a button, be that with a pointer or with a key. */
export function dropSecondPress(first: MouseEvent): void {
  dropSecondClick(first);
  dropSecondKey(first);
}
