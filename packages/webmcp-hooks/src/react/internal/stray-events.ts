// Keeps an event from acting where it was not meant to. A button that moves or goes, for example, leaves something
// else under the pointer, and gives the focus to something else.
import type { SyntheticEvent } from 'react';
import { capture, createPause, DOUBLE_CLICK_MS, swallow } from '../../core/base/index.js';

const SAME_SPOT_PX = 16;
/** The two taps of a finger land further apart than the two clicks of a mouse. */
const SAME_TAP_PX = 48;

const POINTER_EVENTS = 'pointerdown pointerup mousedown mouseup touchstart touchend click dblclick'.split(
  ' ',
);
export const KEY_EVENTS = ['keydown', 'keypress', 'keyup'];

/** For the time of a double click, drops each event that repeats `first`, wherever it would land. */
export function dropRepeats(first: UIEvent, types: string[], isRepeat: (event: Event) => boolean) {
  if (!first.view) return;
  const pause = createPause(DOUBLE_CLICK_MS);
  pause.start();
  const end = capture(first.view, [...types, 'input'], (event) => {
    // With typing between them, two presses are two.
    if (event.type === 'input') return end();
    if (!isRepeat(event)) return;
    swallow(event);
    // A key that is held down goes on repeating.
    if ((event as KeyboardEvent).repeat) pause.start();
  });
  void pause.current()!.then(end);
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

export const isEscape = (event: Event) => (event as KeyboardEvent).key === 'Escape';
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

const stop = (event: SyntheticEvent) => event.stopPropagation();

/** Props for the root of a panel or a dialog, so that the app's shortcuts and click-outside handlers do not hear its events. */
export const KEEP_INSIDE = /* @__PURE__ */ Object.fromEntries(
  `Click DoubleClick ContextMenu MouseDown MouseUp PointerDown PointerUp TouchStart TouchMove TouchEnd Wheel
  KeyDown KeyPress KeyUp Focus Blur Input Change Paste Submit`
    .split(/\s+/)
    .map((name) => [`on${name}`, stop]),
);
