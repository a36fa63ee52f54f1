// Keeps what was meant for the panel from acting on the app, and the other way round.
import type { SyntheticEvent } from 'react';
import { DOUBLE_CLICK_MS } from '../react/internal/dialog-pause.js';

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
const KEY_EVENTS = ['keydown', 'keypress', 'keyup'];

const stop = (event: SyntheticEvent) => event.stopPropagation();

/** Props for the panel's root, so that the app's shortcuts and click-outside handlers do not hear its events. */
export const KEEP_INSIDE = Object.fromEntries(
  `Click DoubleClick ContextMenu MouseDown MouseUp PointerDown PointerUp TouchStart TouchEnd
  KeyDown KeyPress KeyUp Input Change Paste Submit`
    .split(/\s+/)
    .map((name) => [`on${name}`, stop]),
);

/** For the time of a double click, drops each event that repeats `first`, wherever it would land. */
function dropRepeats(first: UIEvent, types: string[], isRepeat: (event: Event) => boolean) {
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

const isPress = (event: Event) => ['Enter', ' '].includes((event as KeyboardEvent).key);

/** Drops a second Enter or Space, whatever has taken the focus by then. */
export function dropSecondKey(first: MouseEvent): void {
  if (!first.detail) dropRepeats(first, KEY_EVENTS, isPress);
}

/**
 * A dialog of the app gives the focus back to the panel as it closes. The second half of a double press on one
 * of its buttons must not act there. Returns the function that ends this.
 */
export function keepOutSecondKeys(panel: Element): () => void {
  const isInside = ({ target }: Event) => target instanceof Node && panel.contains(target);
  function onKeyDown(first: KeyboardEvent) {
    if (isPress(first) && !isInside(first))
      dropRepeats(first, KEY_EVENTS, (event) => isPress(event) && isInside(event));
  }
  window.addEventListener('keydown', onKeyDown, true);
  return () => window.removeEventListener('keydown', onKeyDown, true);
}
