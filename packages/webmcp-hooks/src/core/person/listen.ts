import { watching } from './watching.js';

/** Hears these events before the app does, for as long as the page lives. A worker has no window, and hears nothing. */
export function listen(types: string[], hear: (event: Event) => void, isEarly = true): void {
  const listener = (event: Event) => watching().isFilling || hear(event);
  for (const type of types) globalThis.window?.addEventListener(type, listener, isEarly);
}
