import { realPause } from '../tool/deadline.js';
import { LOADING_MS } from '../tool/times.js';
import { views } from './views.js';

const POLL_MS = 10;

/** Whether a part is worth waiting for. One that has been loading for a long time, as a badge may, is not. */
export const isLoading = (name?: string): boolean =>
  [...views().shown].some(
    (part) =>
      part.name === (name ?? part.name) && performance.now() - (part.loadingSince ?? -Infinity) < LOADING_MS,
  );

/** Resolves when the page is no longer busy, after 5 s, or soon after `signal` aborts. */
export async function whileBusy(isBusy: () => boolean, signal: AbortSignal): Promise<void> {
  let isOverdue = false;
  const timer = setTimeout(() => (isOverdue = true), LOADING_MS);
  const goesOn = () => isBusy() && !isOverdue && !signal.aborted;
  // Query libraries report a refetch one task late, React may take another to render that, and one fetch
  // may lead to the next. So the page counts as ready only if it still is two tasks later.
  do {
    while (goesOn()) await realPause(POLL_MS);
    await realPause(0);
    await realPause(0);
  } while (goesOn());
  clearTimeout(timer);
}

/** Waits for the parts of the view that are loading, or are about to. */
export async function whenLoaded(signal: AbortSignal): Promise<void> {
  if ([...views().shown].some(({ status }) => status?.loading !== undefined))
    await whileBusy(isLoading, signal);
}
