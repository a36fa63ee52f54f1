// What comes after a handler: the wait for the page to show its effect, and the making of the answer.
import { isFailure, isThenable, RENDER_MS, ROUTER_MS, ToolError, waitFor } from '../base/index.js';
import { toJson } from '../json/index.js';
import { currentAddress, pendingUpdates, redirectOf, whenLoaded, withoutSecrets } from '../page/index.js';
import type { Redirect } from '../page/index.js';
import { isSuspended, latestOptions, whenShown } from '../render/component.js';
import type { Updates } from '../render/updates.js';
import { checkResult } from '../schema/check.js';
import type { Tool } from '../tool/index.js';
import { reportFault } from './outcome.js';
import { warnings } from './warnings.js';
import { DID_RUN, type Work } from './work.js';

/** `readAgentView` has this mark. Importing that function would put it into every app's first chunk. */
const readsPage = ({ result, execute }: Tool) => 'readsPage' in (result ?? execute);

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

export async function waitForPage(work: Work, updates: Updates | undefined, arriving = updates?.page()) {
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
export async function makeAnswer(work: Work, returned: unknown, updates: Updates | undefined) {
  const { live } = work;
  const read = live.tool.result && updates ? await readResult(work, returned, updates) : () => returned;
  work.enter('answering');
  work.throwIfStopped();
  try {
    const value = read();
    const answer = await work.wait(checkResult(live, isThenable(value) ? await work.wait(value) : value));
    // The view gives its own warning.
    if (!readsPage(live.tool)) warnings()?.warnOfSize(live, `The result of the tool "${work.name}"`, answer);
    return answer;
  } catch (error) {
    throw work.isWrite && !work.signal.aborted ? answerLost(work, error) : error;
  }
}

/** A redirect does not tell whether the action has succeeded, so the answer says only where it led. */
export async function followRedirect(work: Work, redirect: Redirect, updates: Updates | undefined) {
  const target = redirectOf(redirect)!;
  // If the person has gone elsewhere meanwhile, that page never shows.
  const isOver = () => currentAddress().endsWith(target) || !pendingUpdates()?.transitions;
  work.liftDeadline();
  await waitForPage(work, updates, waitFor(isOver, { ms: ROUTER_MS, signal: work.signal }));
  await waitForPage(work, updates);
  const { submitted } = redirect;
  return toJson('A submitted form', { redirectedTo: withoutSecrets(target), submitted });
}
