import { registering } from '../host/registering.js';
import { whenLoaded } from '../page/loading.js';
import { isFailure, ToolError } from '../tool/failure.js';
import type { Tool } from '../tool/options.js';
import { pageWork } from '../tool/page-work.js';
import { warnOfSize } from '../tool/problems.js';
import { isThenable } from '../tool/thenable.js';
import { admit } from './admit.js';
import { checkResult } from './check-result.js';
import { isSuspended, latestOptions, whenShown } from './component.js';
import { notify } from './events.js';
import { guardPersonsWork } from './guard.js';
import { COMMIT_WAIT_MS, watchUpdates, within, type Updates } from './updates.js';
import { DID_RUN, type Work } from './work.js';

/** `readAgentView` has this mark. Importing that function would put it into every app's first chunk. */
const readsPage = ({ result, goTo }: Tool) => !!goTo || 'readsPage' in Object(result);

function noteWrite(work: Work) {
  if (work.isWrite) pageWork().writes++;
  work.writesSeen = pageWork().writes;
}

/** Waits until `result` would see what the handler did. */
async function waitForRender(work: Work, updates: Updates) {
  async function waitUntilShown(rendered: Promise<void>) {
    const shown = rendered.then(() => whenShown(work.live));
    if (!(await within(COMMIT_WAIT_MS, shown)))
      work.refuse('timeout', `waited ${COMMIT_WAIT_MS / 1000} s for the page to show its effect`);
  }
  await waitUntilShown(updates.rendered());
  await whenLoaded(work.signal);
  await updates.newToolsRegistered();
  if (isSuspended(work.live) && !work.signal.aborted) await waitUntilShown(Promise.resolve());
}

/** A write that has happened must not look like one to try again, whatever goes wrong with its answer. */
function answerLost({ name, live }: Work, cause: unknown) {
  if (!isFailure(cause)) {
    console.error(cause);
    notify(live.tool.onError, cause);
  }
  const reason = isFailure(cause) ? ` ${cause.message}` : '';
  return new ToolError(`The tool "${name}" could not make its answer. ${DID_RUN}${reason}`, { cause });
}

/** Makes and checks the answer of an action that has succeeded. */
async function makeAnswer(work: Work, returned: unknown, updates: Updates | undefined) {
  const { live } = work;
  if (live.tool.result && updates) {
    work.enter('rendering');
    await work.wait(updates.unlessLeaving(waitForRender(work, updates)));
    work.writesSeen = pageWork().writes;
  }
  work.enter('answering');
  work.throwIfStopped();
  try {
    // `live.tool` is out of date if the handler's own update has disabled the tool.
    const { result } = latestOptions(live) ?? live.tool;
    const answer = await work.wait(checkResult(live, result ? await work.wait(result(returned)) : returned));
    // The view gives its own warning.
    if (!readsPage(live.tool)) warnOfSize(live, `The result of the tool "${work.name}"`, answer);
    return answer;
  } catch (error) {
    throw work.isWrite && !work.signal.aborted ? answerLost(work, error) : error;
  }
}

async function navigate(work: Work, value: unknown) {
  const { live, signal, progress } = work;
  const place = await live.tool.execute(value, { signal, progress });
  work.throwIfStopped();
  guardPersonsWork(live.tool);
  return live.tool.goTo!(place as string, signal);
}

async function runHandler(work: Work, value: unknown, updates: Updates | undefined) {
  const { live, signal, progress } = work;
  work.ran = true;
  work.enter('running');
  work.spot?.renew();
  // A long job gives up its turn, once the next write would see what it has done so far.
  work.onFirstProgress = () => void Promise.resolve().then(updates?.soFar).then(work.spot?.leave);

  let isOrphaned = false;
  const finish = (returned: unknown) => ((isOrphaned = work.isOrphaned), returned);
  noteWrite(work);
  try {
    const returning = live.tool.goTo ? navigate(work, value) : live.tool.execute(value, { signal, progress });
    if (isThenable(returning)) updates?.expectLateUpdates();
    const returned = await work.wait(isThenable(returning) ? returning.then(finish) : finish(returning));
    work.enter('rendering');
    // The `result` of a component that has gone would report the state from before the handler.
    if (isOrphaned && live.tool.result && !readsPage(live.tool))
      work.refuse('unavailable', 'is no longer available');
    return returned;
  } finally {
    work.onFirstProgress = undefined;
    work.spot?.renew();
    noteWrite(work);
  }
}

/** Runs the action, lets React show its effect, and makes the answer. */
async function act(work: Work, value: unknown): Promise<unknown> {
  const { live } = work;
  const { openDraft, result } = live.tool;
  const earlierTools = new Set(registering());
  const watch = () =>
    live.owner && (work.isWrite || result) ? watchUpdates(live.owner, earlierTools) : undefined;
  let updates: Updates | undefined;
  try {
    if (!openDraft)
      return await makeAnswer(work, await runHandler(work, value, (updates = watch())), updates);

    const saved = await work.wait(openDraft(value, work));
    work.ran = true;
    work.writesSeen = pageWork().writes;
    updates = watch();
    updates?.expectLateUpdates();
    return await makeAnswer(work, saved, updates);
  } finally {
    await letPageCatchUp(work, updates);
  }
}

/** The last waits before an outcome, be it a success or a failure. */
async function letPageCatchUp(work: Work, updates: Updates | undefined) {
  const { live, spot } = work;
  // The spot is handed over to the wait for the commit, which may outlast the work.
  work.spot = undefined;
  if (updates) void updates.committed().then(spot?.leave);
  else spot?.leave();
  try {
    if (updates) {
      work.liftDeadline();
      await work.wait(updates.unlessLeaving(updates.answerable()));
    }
    // What a hidden component has read may be the previous user's data.
    while (!work.isWrite && isSuspended(live)) {
      work.enter('queued');
      await work.wait(whenShown(live));
    }
    work.throwIfStopped();
  } finally {
    updates?.stop();
  }
}

/** The view tool waits for earlier writes and for their data. But a slow write must not make it fail. */
async function look(work: Work): Promise<unknown> {
  try {
    await admit(work, () => (work.enter('queued'), work.wait(whenLoaded(work.signal))));
  } catch (error) {
    if (!isFailure(error) || (error.code !== 'timeout' && error.code !== 'busy')) throw error;
  }
  return work.live.tool.execute(work.input, work);
}

/** The steps of every work. */
export async function perform(work: Work): Promise<unknown> {
  try {
    return await (work.live.tool.isView ? look(work) : admit(work, (value) => act(work, value)));
  } finally {
    work.spot?.leave();
  }
}
