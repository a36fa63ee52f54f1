import { realPause } from '../tool/deadline.js';
import { views } from './views.js';

const MAX_LOADING_MS = 5000;
const POLL_MS = 10;

const flags = () => Array.from(views().shown, ({ status }) => status?.loading);

/** Resolves when no part of the view is loading, after 5 s, or soon after `signal` aborts. */
export async function whenLoaded(signal: AbortSignal): Promise<void> {
  if (flags().every((flag) => flag === undefined)) return;
  let isOverdue = false;
  const timer = setTimeout(() => (isOverdue = true), MAX_LOADING_MS);
  const mayWait = () => !isOverdue && !signal.aborted;
  // Query libraries report a refetch one task late, React may take another to render that, and one fetch
  // may lead to the next. So the page counts as loaded only if it still is two tasks later.
  do {
    while (flags().some(Boolean) && mayWait()) await realPause(POLL_MS);
    await realPause(0);
    await realPause(0);
  } while (flags().some(Boolean) && mayWait());
  clearTimeout(timer);
}
