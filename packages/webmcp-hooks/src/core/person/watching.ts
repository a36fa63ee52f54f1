import { pageWide } from '../base/index.js';
import type { Person } from './person.js';

/**
 * For code outside the lazy half, which cannot start the watch on the person. It has started if any call has run.
 * `isFilling` is true while a draft goes into a form, as the events of that are not the person's.
 */
export const watching = () => pageWide<{ person?: Person; isFilling?: boolean }>('person', () => ({}));

/** Hears these events before the app does, for as long as the page lives. A worker has no window, and hears nothing. */
export function listen(types: string[], hear: (event: Event) => void, isEarly = true): void {
  const listener = (event: Event) => watching().isFilling || hear(event);
  for (const type of types) globalThis.window?.addEventListener(type, listener, isEarly);
}
