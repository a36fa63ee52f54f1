import { LOADING_MS } from '../tool/times.js';
import { waitFor } from '../tool/wait.js';
import { views } from './views.js';

/** Whether a part is worth waiting for. One that has been loading for a long time, as a badge may, is not. */
export const isLoading = (name?: string): boolean =>
  [...views().shown].some(
    (part) =>
      part.name === (name ?? part.name) && performance.now() - (part.loadingSince ?? -Infinity) < LOADING_MS,
  );

/**
 * Query libraries report a refetch one task late, React may take another to render that, and one fetch may lead
 * to the next. So the page counts as ready only if it still is two tasks later.
 */
export const whileBusy = (isBusy: () => boolean, signal: AbortSignal) =>
  waitFor(() => !isBusy(), { ms: LOADING_MS, signal, looks: 3, everyMs: 1 });

/** Waits for the parts of the view that are loading, or are about to. */
export async function whenLoaded(signal: AbortSignal): Promise<void> {
  if ([...views().shown].some(({ status }) => status?.loading !== undefined))
    await whileBusy(isLoading, signal);
}
