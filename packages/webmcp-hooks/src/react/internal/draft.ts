import { explained } from '../../core/call/explained.js';
import { isFailure, ToolError } from '../../core/tool/failure.js';
import type { ToolSettings } from '../../core/tool/options.js';

/**
 * - `queued`: not on screen yet, because the person has only just saved or dismissed another draft.
 * - `filling`: `fill` is running. The person has not seen all of the input, so a save does not answer.
 * - `ready`: the person reviews it. A save or a dismissal answers.
 * - `saving`: a save is under way. If it fails, the draft is `ready` again.
 * - `closed`: it has its outcome.
 */
export type DraftState = 'queued' | 'filling' | 'ready' | 'saving' | 'closed';

export type Outcome = { saved: unknown } | { error: unknown };

/** One input of an agent, on its way to the person's answer. */
export interface Draft<TInput> {
  state: DraftState;
  /** The name of the tool. */
  name: string;
  /** The input as the form gets it. */
  input: TInput;
  /** The input as the agent sent it. Calls are compared by this, since a computed default differs every time. */
  sent: unknown;
  /** The calls that wait for the outcome. */
  calls: Set<(outcome: Outcome) => void>;
  /** Aborts the latest run of `fill`. */
  filling?: AbortController;
  /** How many saves of this draft are under way. A double click can start two. */
  saves: number;
  /** Why the latest save failed. */
  failedSave?: { error: unknown };
  /** Why the draft will close, unless a save that is under way succeeds. */
  ending?: 'dismissed' | 'withdrawn' | { error: unknown };
}

export const busy = (name: string) =>
  new ToolError(
    `The form of "${name}" still shows an earlier call, so this one changed nothing. Wait for the person to submit or dismiss it.`,
    { code: 'busy' },
  );

export const replaced = (name: string) =>
  new ToolError(`Another call has replaced this input in the form of "${name}". This input was not saved.`, {
    code: 'busy',
  });

/** What the agent hears of a draft that ends without a save. */
export function endingError(
  { name, ending, failedSave }: Draft<unknown>,
  tool: Pick<ToolSettings, 'explainError'>,
): unknown {
  if (typeof ending === 'object') return ending.error;
  if (ending === 'withdrawn')
    return new ToolError(`The form of "${name}" is no longer available. It was not saved.`, {
      code: 'unavailable',
    });
  if (!failedSave)
    return new ToolError(
      `The person dismissed the form of "${name}" without saving. Ask them before trying again.`,
      { code: 'declined' },
    );
  const cause = explained(tool, failedSave.error);
  // The text of any other exception may hold details that are not meant for agents.
  const reason = isFailure(cause) ? ` The reason was: ${cause.message}` : '';
  return new ToolError(
    `Saving failed, and the person then dismissed the form of "${name}". Ask them before trying again.${reason}`,
    { code: 'declined', cause },
  );
}
