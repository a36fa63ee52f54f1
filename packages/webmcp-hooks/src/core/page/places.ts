import { pageWide } from '../tool/page-wide.js';
import { registering } from '../host/registering.js';

/** The places that the page shows at present, and who waits for one. */
export const places = () =>
  pageWide('places', () => ({ shown: new Set<{ place: string }>(), listeners: new Set<() => void>() }));

/** Announces a place once the host has answered the registrations of this tick, and until told to stop. */
export function announce(place: string): () => void {
  const { shown, listeners } = places();
  const entry = { place };
  let stopped = false;
  void Promise.resolve()
    .then(() => Promise.allSettled(registering))
    .then(() => {
      if (stopped) return;
      shown.add(entry);
      for (const listener of listeners) listener();
    });
  return () => {
    stopped = true;
    shown.delete(entry);
  };
}
