// Anything can change while a write, a draft or a navigation waits. So each passes these checks after every wait.
import { busy, LOADING_MS, waitFor } from '../base/index.js';
import { belongsHere, currentAddress, queryOf } from '../page/address.js';
import { pageChanged } from '../page/approval.js';
import { pendingUpdates } from '../page/private-state.js';
import { isLoading, unsavedParts, whileBusy } from '../page/read-parts.js';
import type { Person } from '../person/person.js';
import { whenRendered } from '../render/updates.js';
import { owners } from '../tool/index.js';
import { compareVersion } from './based-on.js';
import type { Stage } from './stages.js';
import type { Work } from './work.js';

export interface Attempt {
  work: Work;
  value: unknown;
  ifVersion: unknown;
  /** What it has just waited for. */
  after: Stage | undefined;
}

/** Something to wait for, after which the checks begin again. */
export type Obstacle = [stage: Stage, gone: PromiseLike<unknown>];

/** A write was meant for the page on which it arrived. An earlier write of the agent's own may change the query. */
function refuseOnOtherPage({ name, isWrite, call, person, actionsBefore }: Work) {
  const hasNewQuery =
    queryOf(currentAddress()) !== queryOf(call.href) && person.hasChangedQuery(actionsBefore);
  if (isWrite && (!belongsHere(call.href) || hasNewQuery)) throw pageChanged(name);
}

function refuseToLeaveWork({ name, live, person }: Work) {
  if (!live.tool.leavesPage) return;
  // The rules of a form say whether its own draft may be replaced.
  const unsaved = unsavedParts().filter((part) => part !== name || !live.tool.steps?.draft);
  if (unsaved.length) {
    const message = `The person has unsaved work in "${unsaved.join('", "')}", so the page was not changed. Ask them to save or discard it first.`;
    throw busy(message);
  }
  person.refuseIfTyping(live.tool.steps?.contains);
}

/** A dialog would take their next keys, and an editor may hand its text to state only after they have stopped. */
const typingPause = ({ live: { tool }, approved, person }: Work) =>
  tool.basedOn || (tool.confirm && !approved) ? person.typing.current() : undefined;

/** An update that React holds back may be the person's edit, if they have just acted. */
function hasUnshownEdit({ actions }: Person): boolean {
  const { ordinary, rendering, transitions } = pendingUpdates() ?? {};
  return !!(ordinary || rendering || (transitions && performance.now() - actions.at < LOADING_MS));
}

function unsettledData({ work: { live, signal, person }, after }: Attempt): Obstacle | undefined {
  const { basedOn } = live.tool;
  if (!basedOn || after === 'settling') return undefined;
  const isBusy = () => isLoading(typeof basedOn === 'string' ? basedOn : undefined) || hasUnshownEdit(person);
  // Where React's state cannot be read, nothing is known to be pending.
  const probing = !pendingUpdates() && owners().size && waitFor(whenRendered(live.owner), { ms: LOADING_MS });
  return probing || isBusy() ? ['settling', Promise.all([probing, whileBusy(isBusy, signal)])] : undefined;
}

/** Throws if the work must not go on. Gives what it must wait for first, or nothing if it may go on now. */
export function guard(attempt: Attempt): Obstacle | undefined {
  const { work, value, ifVersion } = attempt;
  // A tool whose descriptor has become faulty is no longer registered, and has no schema to trust.
  if (work.live.descriptor.fault) work.refuse('unavailable', 'is no longer available');
  work.throwIfStopped();
  // Refusals that need no wait come first. The version comes last, so that nothing can change between it and the handler.
  refuseOnOtherPage(work);
  refuseToLeaveWork(work);
  const pause = work.live.tool.steps?.check?.(value, work) ?? typingPause(work);
  const obstacle: Obstacle | undefined = pause ? ['typing', pause] : unsettledData(attempt);
  if (!obstacle) compareVersion(work, value, ifVersion);
  return obstacle;
}

export async function passGuard(attempt: Attempt): Promise<void> {
  for (let obstacle; (obstacle = guard(attempt)); attempt.after = obstacle[0])
    await attempt.work.wait(obstacle[1]);
}
