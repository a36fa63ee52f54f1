import { currentAddress } from '../page/address.js';
import { whenLoaded } from '../page/loading.js';
import { pendingUpdates } from '../page/private-state.js';
import { redirectOf, type Redirect } from '../page/redirect.js';
import { withoutSecrets } from '../page/secrets.js';
import { theRouter } from '../page/views.js';
import { isFailure, ToolError } from '../tool/failure.js';
import { isThenable } from '../tool/helpers.js';
import type { Tool } from '../tool/options.js';
import { warnOfSize } from '../tool/size-warning.js';
import { PATIENCE_MS, RENDER_MS, ROUTER_MS } from '../tool/times.js';
import { toJson } from '../tool/to-json.js';
import { waitFor } from '../tool/wait.js';
import { admit } from './admit.js';
import { versionsInUse } from './based-on.js';
import { checkResult } from './check-result.js';
import { isSuspended, latestOptions, whenShown } from './component.js';
import { reportFault } from './events.js';
import { passGuard, type Attempt } from './guard.js';
import { watchPath } from './path-warning.js';
import { watchUpdates, type Updates } from './updates.js';
import { DID_RUN, type Work } from './work.js';

/** `readAgentView` has this mark. Importing that function would put it into every app's first chunk. */
const readsPage = ({ result, execute }: Tool) => 'readsPage' in (result ?? execute);

/** Waits until `result` would see what the handler did. */
async function waitForRender(work: Work, updates: Updates) {
  const { live, signal } = work;
  async function waitUntilShown(rendered?: Promise<void>) {
    const shown = Promise.resolve(rendered).then(() => isSuspended(live) && whenShown(live));
    if (!(await waitFor(shown, { ms: RENDER_MS, signal })))
      work.refuse('timeout', `waited ${RENDER_MS / 1000} s for the page to show its effect`);
  }
  await waitUntilShown(updates.rendered());
  await whenLoaded(signal);
  await updates.newToolsRegistered();
  await waitUntilShown();
}

/** A write that has happened must not look like one to try again, whatever goes wrong with its answer. */
function answerLost({ name, live }: Work, cause: unknown) {
  if (!isFailure(cause)) reportFault(live.tool, cause);
  const reason = isFailure(cause) ? ` ${cause.message}` : '';
  return new ToolError(`The tool "${name}" could not make its answer. ${DID_RUN}${reason}`, { cause });
}

async function waitForPage(work: Work, updates: Updates | undefined, arriving = updates?.page()) {
  if (arriving && (await work.wait(updates?.unlessLeaving(arriving) ?? arriving)) === false)
    work.refuse('timeout', `waited ${ROUTER_MS / 1000} s for the page that it opened`);
}

/** What `result` makes of an action that has succeeded, once React has shown it. */
async function readResult(work: Work, returned: unknown, updates: Updates): Promise<() => unknown> {
  const { live } = work;
  work.enter('rendering');
  await waitForPage(work, updates);
  await work.wait(updates.unlessLeaving(waitForRender(work, updates)));
  // `live.tool` is out of date if the handler's own update has disabled the tool.
  const latest = latestOptions(live);
  // The `result` of a component that has gone would report the state from before the handler.
  if (!latest && !readsPage(live.tool)) work.refuse('unavailable', 'is no longer available');
  const { result } = latest ?? live.tool;
  return () => (result ? result(returned) : returned);
}

/** Makes and checks the answer of an action that has succeeded. Without `result`, it copies the value in this tick. */
async function makeAnswer(work: Work, returned: unknown, updates: Updates | undefined) {
  const { live } = work;
  const read = live.tool.result && updates ? await readResult(work, returned, updates) : () => returned;
  work.enter('answering');
  work.throwIfStopped();
  try {
    const value = read();
    const answer = await work.wait(checkResult(live, isThenable(value) ? await work.wait(value) : value));
    // The view gives its own warning.
    if (!readsPage(live.tool)) warnOfSize(live, `The result of the tool "${work.name}"`, answer);
    return answer;
  } catch (error) {
    throw work.isWrite && !work.signal.aborted ? answerLost(work, error) : error;
  }
}

/** A redirect does not tell whether the action has succeeded, so the answer says only where it led. */
async function followRedirect(work: Work, redirect: Redirect, updates: Updates | undefined) {
  const target = redirectOf(redirect)!;
  // If the person has gone elsewhere meanwhile, that page never shows.
  const isOver = () => currentAddress().endsWith(target) || !pendingUpdates()?.transitions;
  work.liftDeadline();
  await waitForPage(work, updates, waitFor(isOver, { ms: ROUTER_MS, signal: work.signal }));
  await waitForPage(work, updates);
  const { submitted } = redirect;
  return toJson('A submitted form', { redirectedTo: withoutSecrets(target), submitted });
}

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

/** Runs the action, lets React show its effect, and makes the answer. */
async function act(attempt: Attempt): Promise<unknown> {
  const { work } = attempt;
  const { live } = work;
  const { steps, result } = live.tool;
  let updates: Updates | undefined;
  let checkPath = watchPath(work);
  // Without a router's word for it, a change of path during a slow handler may be anybody's.
  const onSettled = () => (steps?.draft || !theRouter()) && (checkPath = watchPath(work));
  let onAnswered!: (value?: unknown) => void;
  const answered = new Promise((resolve) => (onAnswered = resolve));
  try {
    if (work.isWrite) work.person.noteAddress();
    const pageShown = work.isWrite && !steps?.opensPage ? theRouter()?.watch(live.owner) : undefined;
    if (work.isWrite || (result && live.owner)) updates = watchUpdates(live.owner, pageShown);
    const returning = startHandler(attempt, updates, answered);
    checkPath();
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
    checkPath();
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

/** The steps of every work. */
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
