// What every navigation tool does, whichever router it uses.
import { busy, conflict, ToolError, tryOr, waitFor } from '../base/index.js';
import type { WorkHandle } from '../tool/index.js';
import { whenPageLeaves } from './leaving.js';
import { isHidden } from './private-state.js';

const RELOADING = 'The browser is loading the whole page anew. Look at what it shows before you go on.';

/** One navigation, as its router sees it. */
export interface Trip {
  /** Whether the person sees the page at which it has ended. It throws if that is an error page. */
  hasArrived(this: void): boolean;
  /** Goes back to the page that still shows. Gives whether it was early enough for that. */
  callOff(): boolean;
  /** Whether it has ended on another path than the one that was asked for. */
  isElsewhere(): boolean;
  /** The failure for a page that has not arrived within `timeoutMs`, unless enough of it shows. */
  overdue(): Error | undefined;
  timeoutMs: number;
}

/** The path of a place, escaped as the browser would, and without a slash at its end. */
export const pathOf = (place: string): string =>
  new URL(`http://page/${place.replace(/^\//, '')}`).pathname.replace(/\/$/, '');

/** The path that the router goes by. It may keep that in the fragment. */
export const currentPath = (): string => pathOf(/^#!?(\/.*)/.exec(location.hash)?.[1] ?? location.pathname);

/** Whether a place names the page's address. It may leave out a `basename`, which the previous path had too. */
export function isAddress(place: string, previousPath: string, now = currentPath()): boolean {
  const [address, path] = [pathOf(now), pathOf(place)];
  return address.endsWith(path) && previousPath.startsWith(address.slice(0, address.length - path.length));
}

/** A browser reads "//host" and "/\host" as another site. A place such as "tab:profile" is no address at all. */
export function leavesOrigin(place: string): boolean {
  const url = tryOr(() => new URL(place, location.href), undefined);
  if (url?.origin === location.origin) return url.pathname.startsWith('//');
  return !url || !!url.host || /^(javascript|data|blob):/.test(url.protocol);
}

/** Starts a trip, and resolves when its page shows. The person may type or go elsewhere meanwhile. */
export async function openPage(start: () => Trip, { person, signal }: WorkHandle): Promise<void> {
  const actionsBefore = person.actions.count;
  const listening = new AbortController();
  const typed = new Map<HTMLElement, string>();
  let isCalledOff = false;
  let isLeaving = false;

  function noteTyping() {
    if (isCalledOff) return;
    for (const { field, words } of person.looseTyping()) typed.set(field, words);
    isCalledOff = typed.size > 0 && trip.callOff();
  }
  // Not only at each look, since the new page may take the field away before the next one.
  addEventListener('input', noteTyping, listening);
  // A router may load the whole page anew, and this call must be answered before then.
  void whenPageLeaves(listening.signal).then(() => ((isLeaving = true), listening.abort()));
  signal.addEventListener('abort', () => listening.abort(), listening);

  const trip = start();
  let fault: unknown;
  try {
    const hasArrived = () => (noteTyping(), trip.hasArrived());
    if (!(await waitFor(hasArrived, { ms: trip.timeoutMs, signal: listening.signal })))
      fault = trip.overdue();
  } catch (error) {
    fault = error;
  } finally {
    listening.abort();
  }

  if (isLeaving) throw new ToolError(RELOADING);
  const lost = [...typed].filter(([field]) => !field.isConnected || isHidden(field));
  if (lost.length)
    throw new ToolError(
      `The page has changed, but the person had begun to type into ${lost[0]![1]}, and that text was lost. Tell them.`,
    );
  if (isCalledOff)
    throw busy(
      `The person began to type into ${[...typed.values()][0]} while the page was loading, so it was not opened. Ask them. If they agree to lose that text, call again with discardTyping: true.`,
    );
  if (person.actions.count !== actionsBefore && trip.isElsewhere())
    throw conflict(
      'The person acted while the page was loading, and another page shows now. Look at the view before you go on.',
    );
  if (fault) throw fault;
}
