import { abridge, ARRIVAL_MS, timedOut, waitFor } from '../base/index.js';
import { queryOf } from './address.js';
import { currentPath, isAddress, pathOf, type Trip } from './navigation.js';
import { withoutSecrets } from './secrets.js';
import { places, type Sign } from './views.js';

export interface ArrivalOptions {
  /** Ends the wait with its reason. Pass the handler's own. Default: none. */
  signal?: AbortSignal | undefined;
  /** Ends the wait with a `ToolError` of code `timeout`. Default: 10,000. */
  timeoutMs?: number | undefined;
}

const isAnnounced = (place: string) => [...places().shown].some((sign) => sign.place === place);

function notShown(place: string, timeoutMs: number) {
  const quote = (each: string, max: number) => `"${abridge(withoutSecrets(each), max)}"`;
  const others = new Set(Array.from(places().shown, (sign) => quote(sign.place, 200)));
  const instead = others.size ? ` It shows ${abridge([...others].join(', '), 500)}.` : '';
  const message = `The page did not show ${quote(place, 300)} within ${timeoutMs} ms.${instead} It may still be loading, so check before trying again.`;
  return timedOut(message);
}

/** Resolves when a visible component announces this place with `useArrival`, and its tools can be listed. */
export async function waitForArrival(place: string, options: ArrivalOptions = {}): Promise<void> {
  const { signal, timeoutMs = ARRIVAL_MS } = options;
  if (!(await waitFor(() => isAnnounced(place), { ms: timeoutMs, signal, changes: places().listeners })))
    throw signal?.aborted ? signal.reason : notShown(place, timeoutMs);
}

/** A trip with a router that has no adapter. It ends when a page announces the place, or one that it was redirected to. */
export function announcedTrip(place: string, navigate: (place: string) => unknown): Trip {
  const [from, fromPath] = [location.href, currentPath()];
  const earlier = new Set(places().shown);
  const onlyQueryChanges = isAddress(place, fromPath) && queryOf(place) !== queryOf(from);
  let hasSettled = false;
  let failure: { error: unknown } | undefined;

  function isFor(sign: Sign) {
    // A blocked navigation changes neither the address nor the signs.
    const hasMoved = location.href !== from;
    if (!earlier.has(sign)) return sign.place === place || (hasMoved && isAddress(sign.place, fromPath));
    // A page that announces only its path makes no new sign for a new query. Its rows change with the address.
    const isPathAlone = !queryOf(sign.place) && pathOf(sign.place) === pathOf(place);
    return onlyQueryChanges ? isPathAlone && hasSettled && hasMoved : sign.place === place;
  }

  // For another path, the router's promise proves no arrival, and may never settle. Only its failure counts.
  Promise.resolve(navigate(place)).then(
    () => (hasSettled = true),
    (error: unknown) => (failure = { error }),
  );
  return {
    hasArrived() {
      if (failure) throw failure.error;
      return [...places().shown].some(isFor);
    },
    callOff: () => false,
    isElsewhere: () => currentPath() !== fromPath && !isAddress(place, fromPath) && !isAnnounced(place),
    overdue: () => notShown(place, ARRIVAL_MS),
    timeoutMs: ARRIVAL_MS,
  };
}
