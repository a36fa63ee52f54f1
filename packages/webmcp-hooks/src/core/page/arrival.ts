import { startDeadline } from '../tool/deadline.js';
import { ToolError } from '../tool/failure.js';
import { abridge } from '../tool/text.js';
import { queryOf } from './address.js';
import { places, tellListeners, type Sign } from './places.js';
import { withoutSecrets } from './secrets.js';

export interface ArrivalOptions {
  /** Ends the wait with its reason. Pass the handler's own. Default: none. */
  signal?: AbortSignal | undefined;
  /** Ends the wait with a `ToolError` of code `timeout`. Default: 10,000. */
  timeoutMs?: number | undefined;
}

const POLL_MS = 20;

function notShown(place: string, timeoutMs: number) {
  const others = new Set(
    Array.from(places().shown, (each) => `"${abridge(withoutSecrets(each.place), 200)}"`),
  );
  const instead = others.size ? ` It shows ${abridge([...others].join(', '), 500)}.` : '';
  const message = `The page did not show "${abridge(withoutSecrets(place), 300)}" within ${timeoutMs} ms.${instead} It may still be loading, so check before trying again.`;
  return new ToolError(message, { code: 'timeout' });
}

/** Resolves when the page shows a sign that `isFor` the place. */
function waitForSign(
  place: string,
  isFor: (sign: Sign) => boolean,
  { signal, timeoutMs = 10_000 }: ArrivalOptions,
): Promise<void> {
  return new Promise((resolve, reject) => {
    const { shown, listeners } = places();
    const timer = startDeadline(() => {
      stop();
      reject(notShown(place, timeoutMs));
    }, timeoutMs);

    function stop() {
      clearTimeout(timer);
      listeners.delete(check);
      signal?.removeEventListener('abort', check);
    }

    function check() {
      if (signal?.aborted) reject(signal.reason);
      else if ([...shown].some(isFor)) resolve();
      else return;
      stop();
    }

    listeners.add(check);
    signal?.addEventListener('abort', check);
    check();
  });
}

/** Resolves when a visible component announces this place with `useArrival`, and its tools can be listed. */
export function waitForArrival(place: string, options: ArrivalOptions = {}): Promise<void> {
  return waitForSign(place, (sign) => sign.place === place, options);
}

/** The path of a place, escaped as the browser would, and without a slash at its end. */
const pathOf = (place: string) =>
  new URL(`http://page/${place.replace(/^\//, '')}`).pathname.replace(/\/$/, '');

/** The path that the router goes by. It may keep that in the fragment. */
const currentPath = () => pathOf(/^#!?(\/.*)/.exec(location.hash)?.[1] ?? location.pathname);

/** Whether a place names the page's address. It may leave out a `basename`, which the previous path had too. */
function isAddress(place: string, previousPath: string): boolean {
  const [address, path] = [currentPath(), pathOf(place)];
  return address.endsWith(path) && previousPath.startsWith(address.slice(0, address.length - path.length));
}

/** Navigates, and resolves when the page has arrived at that place, or at the one to which it was redirected. */
export async function goTo(place: string, navigate: (place: string) => unknown, signal: AbortSignal) {
  const [from, fromPath] = [location.href, currentPath()];
  const earlier = new Set(places().shown);
  const onlyQueryChanges = isAddress(place, fromPath) && queryOf(place) !== queryOf(from);
  let hasSettled = false;

  function isFor(sign: Sign) {
    // A blocked navigation changes neither the address nor the signs.
    const hasMoved = location.href !== from;
    if (!earlier.has(sign)) return sign.place === place || (hasMoved && isAddress(sign.place, fromPath));
    // A page that announces only its path makes no new sign for a new query. Its rows change with the address.
    const isPathAlone = !queryOf(sign.place) && pathOf(sign.place) === pathOf(place);
    return onlyQueryChanges ? isPathAlone && hasSettled && hasMoved : sign.place === place;
  }

  const navigating = Promise.resolve(navigate(place)).then(() => (hasSettled = true));
  // Neither the address nor the router's promise tells the signs' listeners of its change.
  const polling = onlyQueryChanges ? setInterval(tellListeners, POLL_MS) : undefined;
  const arriving = waitForSign(place, isFor, { signal }).finally(() => clearInterval(polling));
  // For another path, the router's promise proves no arrival, and may never settle. Only its failure counts.
  await Promise.race([arriving, navigating.then(() => arriving)]);
}
