import { isFailure, isThenable, PATIENCE_MS } from '../base/index.js';
import { redirectOf, theRouter, type Redirect } from '../page/index.js';
import { isSuspended, whenShown } from '../render/component.js';
import { watchUpdates, type Updates } from '../render/updates.js';
import { admit } from './admit.js';
import { versionsInUse } from './based-on.js';
import { passGuard, type Attempt } from './guard.js';
import { followRedirect, makeAnswer, waitForPage } from './make-answer.js';
import { warnings } from './warnings.js';
import type { Work } from './work.js';

/** Starts the handler. It keeps its turn and its version until the page shows what it did, even if its work is stopped. */
function startHandler(attempt: Attempt, updates: Updates | undefined, answered: Promise<unknown>): unknown {
  const { work, value, ifVersion } = attempt;
  const { live, signal, spot, progress } = work;

  // A long job gives up its turn, once the next write would see what it has done so far.
  work.onProgress = () => void (hasEnded || Promise.resolve().then(updates?.soFar).then(spot?.leave));

  let hasEnded = false;
  function onEnd() {
    hasEnded = true;
    updates?.noteHandler(true);
    spot?.renew();
    void answered.then(updates?.committed).then(() => (versionsInUse().delete(work), spot?.leave()));
  }

  work.enter('running');
  work.spot = undefined;
  spot?.renew();
  if (live.tool.basedOn) {
    const use = { version: ifVersion, until: Infinity };
    versionsInUse().set(work, use);
    // A stopped handler that never returns must not block its data for good.
    signal.addEventListener('abort', () => (use.until = performance.now() + PATIENCE_MS));
  }

  let returning: unknown;
  try {
    const { steps } = live.tool;
    returning = steps
      ? steps.run(value, work, () => passGuard(attempt))
      : live.tool.execute(value, { signal, progress });
    return isThenable(returning) ? Promise.resolve(returning).finally(onEnd) : returning;
  } finally {
    if (isThenable(returning)) updates?.noteHandler(false);
    else onEnd();
  }
}

async function act(attempt: Attempt): Promise<unknown> {
  const { work } = attempt;
  const { live } = work;
  const { steps, result } = live.tool;
  let updates: Updates | undefined;
  let checkPath = warnings()?.watchPath(work);
  // Without a router's word for it, a change of path during a slow handler may be anybody's.
  const onSettled = () => (steps?.draft || !theRouter()) && (checkPath = warnings()?.watchPath(work));
  let onAnswered!: (value?: unknown) => void;
  const answered = new Promise((resolve) => (onAnswered = resolve));
  try {
    if (work.isWrite) work.person.noteAddress();
    const pageShown = work.isWrite && !steps?.opensPage ? theRouter()?.watch(live.owner) : undefined;
    if (work.isWrite || (result && live.owner)) updates = watchUpdates(live.owner, pageShown);
    const returning = startHandler(attempt, updates, answered);
    checkPath?.();
    const returned = isThenable(returning) ? await work.wait(returning).finally(onSettled) : returning;
    const answer = await makeAnswer(work, returned, updates);
    work.liftDeadline();
    if (updates) await waitForPage(work, updates);
    return answer;
  } catch (error) {
    if (!redirectOf(error) || work.effect === 'done') throw error;
    return await followRedirect(work, error as Redirect, updates);
  } finally {
    onAnswered();
    await letPageCatchUp(work, updates);
    checkPath?.();
  }
}

/** The last waits before an outcome, be it a success or a failure. */
async function letPageCatchUp(work: Work, updates: Updates | undefined) {
  const { live, stage } = work;
  try {
    work.throwIfStopped();
    if (updates) {
      work.liftDeadline();
      await work.wait(updates.unlessLeaving(updates.answerable()));
    }
    // What a hidden component has read may be the previous user's data.
    while (!work.isWrite && isSuspended(live)) {
      work.enter('queued');
      await work.wait(whenShown(live));
      work.enter(stage);
    }
    work.throwIfStopped();
  } finally {
    updates?.stop();
  }
}

export async function perform(work: Work): Promise<unknown> {
  try {
    return await admit(work, act);
  } catch (error) {
    const { steps } = work.live.tool;
    if (steps?.answerAnyway && isFailure(error) && ['timeout', 'busy'].includes(error.code))
      return steps.answerAnyway();
    throw error;
  } finally {
    work.spot?.leave();
  }
}
