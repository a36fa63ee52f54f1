import { pendingTools } from '../host/pending-tools.js';
import { pageWide } from '../tool/page-wide.js';
import { NAME_MS } from '../tool/times.js';

/** One announcement of a place. */
export interface Sign {
  place: string;
}

/** The places that the page shows at present, and who waits for one. */
export const places = () =>
  pageWide('places', () => ({ shown: new Set<Sign>(), listeners: new Set<() => void>() }));

/** Resolves when the tools of this commit are registered, or have waited too long for their names. */
async function toolsRegistered() {
  // Their effects may run after the one that announces the place.
  await Promise.resolve();
  const limit = Date.now() + NAME_MS;
  // The set is live, so this also waits for a tool whose definition changes meanwhile.
  for (const registration of pendingTools()) if (Date.now() < limit) await registration;
}

/** Announces a place once its tools are registered, and until told to stop. */
export function announce(place: string): () => void {
  const { shown, listeners } = places();
  const entry = { place };
  let stopped = false;
  void toolsRegistered().then(() => {
    if (stopped) return;
    shown.add(entry);
    for (const listener of listeners) listener();
  });
  return () => {
    stopped = true;
    shown.delete(entry);
  };
}
