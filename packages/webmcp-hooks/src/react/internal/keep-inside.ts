import type { SyntheticEvent } from 'react';

const stop = (event: SyntheticEvent) => event.stopPropagation();

/** Props for the root of a panel or a dialog, so that the app's shortcuts and click-outside handlers do not hear its events. */
export const KEEP_INSIDE = /* @__PURE__ */ Object.fromEntries(
  `Click DoubleClick ContextMenu MouseDown MouseUp PointerDown PointerUp TouchStart TouchMove TouchEnd Wheel
  KeyDown KeyPress KeyUp Focus Blur Input Change Paste Submit`
    .split(/\s+/)
    .map((name) => [`on${name}`, stop]),
);
