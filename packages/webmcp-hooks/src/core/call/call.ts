import { prepareChecks } from '../schema/check-schema.js';
import { isFailure, toFailureValue } from '../tool/failure.js';
import type { LiveTool, Updates } from '../tool/live-tool.js';
import type { Tool } from '../tool/options.js';
import { inDevelopment } from '../tool/problems.js';
import { sameSchema } from '../tool/descriptor.js';
import { announceCall, notify } from './activity.js';
import { askPerson, stillHolds, type Approval } from './approval.js';
import { checkInput } from './check-input.js';
import { checkResult } from './check-result.js';
import { explained } from './explained.js';
import { guardCall, type CallGuard } from './guard.js';
import { checkLimits } from './limits.js';
import { joinQueue, type QueueSpot } from './queue.js';

/** The input of each call whose handler has started, as the agent sent it, by the call's signal. A form compares calls by it. */
export const sentInputs = /* @__PURE__ */ new WeakMap<AbortSignal, unknown>();

const isSerial = ({ serial, result }: Tool) => serial || result;

/**
 * The path of every call: check the input, ask the person, wait its turn, run the handler, let React
 * render, and check the result.
 */
async function perform(live: LiveTool, input: unknown, guard: CallGuard): Promise<unknown> {
  let spot: QueueSpot | undefined;
  let updates: Updates | undefined;
  try {
    guard.throwIfStopped();
    checkLimits(input);
    // The spot is taken on arrival, so that a slow check cannot reorder writes.
    if (isSerial(live.tool) && !live.tool.confirm) spot = joinQueue(live, guard.stop);

    const loading = prepareChecks(live);
    if (loading) await guard.wait(loading);

    // The tool can change while a call waits. So these steps repeat until they pass without a wait.
    let value: unknown;
    let approval: Approval | undefined;
    for (let again = true; again;) {
      const asChecked = { ...live };
      const checked = checkInput(asChecked, input);
      ({ value } = 'then' in checked ? await guard.wait(checked) : checked);
      again = false;

      if (approval && !(await guard.wait(stillHolds(approval, asChecked, input, value))))
        approval = undefined;
      if (live.tool.confirm && !approval) {
        // A person may take a minute to answer, and other calls must not wait for that.
        spot?.leave();
        spot = undefined;
        await askPerson(live, value, guard);
        approval = { live: asChecked, value };
        again = true;
      }

      if (isSerial(live.tool)) spot ??= joinQueue(live, guard.stop);
      if (spot && (await guard.wait(spot.turn()))) again = true;
      again ||= !sameSchema(live, asChecked) || (!!live.tool.confirm && !approval);
    }

    guard.begin();
    if (spot) updates = live.commits?.watchUpdates();
    sentInputs.set(guard.signal, input);
    const { signal } = guard;
    let returned = await guard.wait(live.tool.execute(approval ? approval.value : value, { signal }));

    if (live.tool.result) {
      await guard.waitForRender(updates?.shown());
      // `live.tool` is out of date if the handler's own update has disabled the tool.
      const { result } = live.latest?.() ?? live.tool;
      if (result) returned = await guard.wait(result(returned));
    }
    return await guard.wait(checkResult(live, returned));
  } finally {
    // A handler that has finished in time must not time out because its update is slow to render.
    guard.liftDeadline();
    if (updates) {
      void updates.committed().then(spot?.leave);
      await guard.wait(updates.answerable());
    } else {
      spot?.leave();
    }
  }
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
    const error: unknown = guard.signal.aborted ? guard.signal.reason : explained(live.tool, thrown);
    if (caller?.aborted) {
      announceEnd({ outcome: 'cancelled', error: caller.reason, ran: sentInputs.has(guard.signal) });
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
    ({ logFaults }) => inDevelopment() && logFaults(live.descriptor, live.tool),
    () => {},
  );
  return (input: unknown = {}, options?: { signal?: AbortSignal | undefined }) =>
    answer(live, input, options?.signal);
}
