import { announceCall, notify } from './activity.js';
import { guardCall, type CallGuard } from './call-guard.js';
import { checkInput, checkResult, prepareChecks } from './check.js';
import { isFailure, ToolError, type ToolFailure } from './failure.js';
import { checkLimits } from './limits.js';
import type { Offer } from './offer.js';
import { sameJson } from './same-json.js';
import { abridge } from './text.js';
import { joinQueue, waitForPerson, type Place } from './waiting.js';

const MAX_ERROR_LENGTH = 999;

/** Starts loading what the tool's first call will need. That call reports any failure to load. */
export function warmUp(offer: Offer): void {
  prepareChecks(offer)?.catch(() => {});
}

async function askPerson({ tool: { confirm, name } }: Offer, input: unknown, guard: CallGuard) {
  guard.throwIfStopped();
  const answer: unknown = await waitForPerson(() =>
    guard.wait(confirm?.(input, { signal: guard.signal, name })),
  );
  if (answer !== true) {
    throw new ToolError(
      `The person did not approve "${name}", so it did not run. Ask them before trying again.`,
      { code: 'declined' },
    );
  }
}

/** The path of every call: check input, ask the person, wait its turn, run the handler, check the result. */
async function perform(offer: Offer, input: unknown, guard: CallGuard): Promise<unknown> {
  const { serial, confirm } = offer.tool;
  let place: Place | undefined;
  try {
    guard.throwIfStopped();
    checkLimits(input);
    // The place is taken on arrival, so that a slow check cannot reorder writes.
    if (serial && !confirm) place = joinQueue();

    const loading = prepareChecks(offer);
    if (loading) await guard.wait(loading);
    const checkedAgainst = offer.definition.inputSchema;
    let checked = checkInput(offer, input);
    if ('then' in checked) checked = await guard.wait(checked);

    if (offer.tool.confirm) await askPerson(offer, checked.value, guard);
    if (serial) await guard.wait((place ??= joinQueue()).turn);
    // The latest handler is about to run, and it may trust a schema that changed during the wait.
    if (!sameJson(offer.definition.inputSchema, checkedAgainst))
      checked = await guard.wait(checkInput(offer, input));

    guard.begin();
    const returned = await guard.wait(offer.tool.execute(checked.value, { signal: guard.signal }));
    return await guard.wait(checkResult(offer, returned));
  } finally {
    // What has finished in time is no timeout, however long it takes to render.
    guard.liftDeadline();
    if (place && guard.hasBegun() && offer.rendered) await guard.wait(offer.rendered().then(place.leave));
    else place?.leave();
  }
}

/** Answers one call. `waitedMs` of its deadline have already passed. */
export async function runCall(
  offer: Offer,
  input: unknown = {},
  caller?: AbortSignal,
  waitedMs = 0,
): Promise<unknown> {
  const announceEnd = announceCall(offer.tool.name, input);
  const guard = guardCall(offer, caller, waitedMs);
  try {
    const result = await perform(offer, input, guard);
    guard.throwIfStopped();
    announceEnd({ outcome: 'success', result });
    return result;
  } catch (thrown) {
    const error: unknown = guard.signal.aborted ? guard.signal.reason : thrown;
    if (caller?.aborted) {
      announceEnd({ outcome: 'cancelled', error: caller.reason });
      throw caller.reason;
    }
    if (!isFailure(error)) {
      notify(offer.tool.onError, error);
      announceEnd({ outcome: 'exception', error });
      throw error;
    }
    announceEnd({ outcome: error.code, error });
    if (offer.tool.errors === 'throw') throw error;
    return {
      isError: true,
      code: error.code,
      error: abridge(error.message, MAX_ERROR_LENGTH),
    } satisfies ToolFailure;
  } finally {
    guard.release();
  }
}
