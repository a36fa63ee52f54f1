// What a tool's `confirm` and the approval of `toAiTools` share.
import { conflict, declined, ToolError, waitFor } from '../base/index.js';
import { belongsHere } from './address.js';

/** Anything but text, such as the event of a click, is no reason. */
export const quoteReason = (reason: unknown): string =>
  typeof reason === 'string' && reason.trim() ? ` The reason given was: ${reason.trim()}` : '';

export const notApproved = (name: string, reason?: unknown): ToolError =>
  declined(
    `The person did not approve "${name}", so it did not run. Ask them before trying again.${quoteReason(reason)}`,
  );

export const pageChanged = (name: string): ToolError =>
  conflict(
    `The page changed while "${name}" was waiting, so it did not run. Look at what the page shows now before you call it again.`,
  );

/** Resolves with whether the path has left `href` while the person was being asked. Their approval would then do nothing. */
export async function movesWhileAsking(href = '', asking: Promise<unknown>, signal?: AbortSignal) {
  let isAnswered = false;
  void Promise.allSettled([asking]).then(() => (isAnswered = true));
  return (await waitFor(() => isAnswered || !belongsHere(href), { signal, everyMs: 50 })) && !isAnswered;
}
