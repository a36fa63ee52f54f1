import { prepareChecks } from '../schema/check-schema.js';
import { isFailure, isOwnError, toFailureValue, ToolError } from '../tool/failure.js';
import type { LiveTool } from '../tool/live-tool.js';
import { inDevelopment } from '../tool/problems.js';
import { sameJson } from '../tool/same-json.js';
import { announceCall, notify } from './activity.js';
import { askPerson } from './approval.js';
import { checkInput } from './check-input.js';
import { checkResult } from './check-result.js';
import { guardCall, type CallGuard } from './guard.js';
import { checkLimits } from './limits.js';
import { joinQueue, type QueueSpot } from './queue.js';

/** The path of every call: check input, ask the person, wait its turn, run the handler, check the result. */
async function perform(live: LiveTool, input: unknown, guard: CallGuard): Promise<unknown> {
  const { serial, confirm } = live.tool;
  let spot: QueueSpot | undefined;
  let untilCommitted: (() => Promise<void>) | undefined;
  try {
    guard.throwIfStopped();
    checkLimits(input);
    // The spot is taken on arrival, so that a slow check cannot reorder writes.
    if (serial && !confirm) spot = joinQueue(live, guard.stop);

    const loading = prepareChecks(live);
    if (loading) await guard.wait(loading);
    const checkedAgainst = live.descriptor.inputSchema;
    let checked = checkInput(live, input);
    if ('then' in checked) checked = await guard.wait(checked);

    if (live.tool.confirm) await askPerson(live, checked.value, guard);
    if (serial) await guard.wait((spot ??= joinQueue(live, guard.stop)).turn());
    // The latest handler is about to run, and it may trust a schema that changed during the wait.
    if (!sameJson(live.descriptor.inputSchema, checkedAgainst))
      checked = await guard.wait(checkInput(live, input));

    guard.begin();
    if (serial) untilCommitted = live.commits?.watchUpdates();
    const returned = await guard.wait(live.tool.execute(checked.value, { signal: guard.signal }));
    return await guard.wait(checkResult(live, returned));
  } finally {
    // What has finished in time is no timeout, however long it takes to render.
    guard.liftDeadline();
    if (untilCommitted) await guard.wait(untilCommitted().then(spot?.leave));
    else spot?.leave();
  }
}

/** What was thrown, or the failure that the tool's `explainError` makes of it. */
function explained({ tool }: LiveTool, error: unknown): unknown {
  const text = !isFailure(error) && !isOwnError(error) && notify(tool.explainError, error);
  return typeof text === 'string' ? new ToolError(text, { cause: error }) : error;
}

/** Answers one call: with its result, with a failure that the agent can read, or by rejecting. */
async function answer(live: LiveTool, input: unknown, caller: AbortSignal | undefined): Promise<unknown> {
  const announceEnd = announceCall(live.tool.name, input);
  const guard = guardCall(live, caller);
  try {
    const result = await perform(live, input, guard);
    guard.throwIfStopped();
    announceEnd({ outcome: 'success', result });
    return result;
  } catch (thrown) {
    const error: unknown = guard.signal.aborted ? guard.signal.reason : explained(live, thrown);
    if (caller?.aborted) {
      announceEnd({ outcome: 'cancelled', error: caller.reason });
      throw caller.reason;
    }
    if (!isFailure(error)) {
      notify(live.tool.onError, error);
      announceEnd({ outcome: 'exception', error });
      throw error;
    }
    announceEnd({ outcome: error.code, error });
    if (live.tool.errors === 'throw') throw error;
    return toFailureValue(error);
  } finally {
    guard.release();
  }
}

/** The `execute` to register for a tool. Some hosts pass it no options, or no input. */
export function executeOf(live: LiveTool) {
  // Loading starts now, for the sake of the first call. That call reports any failure to load.
  prepareChecks(live)?.then(
    ({ logFaults }) => inDevelopment() && logFaults(live.descriptor),
    () => {},
  );
  return (input: unknown = {}, options?: { signal?: AbortSignal | undefined }) =>
    answer(live, input, options?.signal);
}
