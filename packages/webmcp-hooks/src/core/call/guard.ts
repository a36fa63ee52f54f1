// Anything can change while a write, a draft or a navigation waits. So each passes these checks after every wait.
import { belongsHere, currentAddress, queryOf } from '../page/address.js';
import { pageChanged } from '../page/approval.js';
import { isLoading, whileBusy } from '../page/loading.js';
import { pendingUpdates } from '../page/private-state.js';
import { unsavedParts } from '../page/unsaved.js';
import type { Person } from '../person/person.js';
import { ToolError } from '../tool/failure.js';
import { owners } from '../tool/owner.js';
import { LOADING_MS } from '../tool/times.js';
import { waitFor } from '../tool/wait.js';
import { compareVersion } from './based-on.js';
import type { Stage } from './stages.js';
import { whenRendered } from './updates.js';
import type { Work } from './work.js';

/** A work that is about to go on, with the value for its handler. */
export interface Attempt {
  work: Work;
  value: unknown;
  ifVersion: unknown;
  /** What it has just waited for. */
  after: Stage | undefined;
}

/** Something to wait for, after which the checks begin again. */
export type Obstacle = [stage: Stage, gone: PromiseLike<unknown>];

/** A check throws to refuse the work. */
type Check = (attempt: Attempt) => Obstacle | undefined | void;

const toolIsOffered: Check = ({ work }) => {
  // A tool whose descriptor has become faulty is no longer registered, and has no schema to trust.
  if (work.live.descriptor.fault) work.refuse('unavailable', 'is no longer available');
  work.throwIfStopped();
};

/** A write was meant for the page on which it arrived. An earlier write of the agent's own may change the query. */
const pageIsTheSame: Check = ({ work: { name, isWrite, call, person, actionsBefore } }) => {
  const hasNewQuery =
    queryOf(currentAddress()) !== queryOf(call.href) && person.hasChangedQuery(actionsBefore);
  if (isWrite && (!belongsHere(call.href) || hasNewQuery)) throw pageChanged(name);
};

const nothingIsLeftBehind: Check = ({ work: { name, live, person } }) => {
  if (!live.tool.leavesPage) return;
  // The rules of a form say whether its own draft may be replaced.
  const unsaved = unsavedParts().filter((part) => part !== name || !live.tool.steps?.draft);
  if (unsaved.length) {
    const message = `The person has unsaved work in "${unsaved.join('", "')}", so the page was not changed. Ask them to save or discard it first.`;
    throw new ToolError(message, { code: 'busy' });
  }
  person.refuseIfTyping(live.tool.steps?.contains);
};

const ownCheckPasses: Check = ({ work, value }) => {
  const pause = work.live.tool.steps?.check?.(value, work);
  return pause && ['typing', pause];
};

/** A dialog would take their next keys, and an editor may hand its text to state only after they have stopped. */
const personHasStoppedTyping: Check = ({ work }) => {
  const { confirm, basedOn } = work.live.tool;
  const pause = basedOn || (confirm && !work.approved) ? work.person.typing.current() : undefined;
  return pause && ['typing', pause];
};

/** An update that React holds back may be the person's edit, if they have just acted. */
function hasUnshownEdit({ actions }: Person): boolean {
  const { ordinary, rendering, transitions } = pendingUpdates() ?? {};
  return !!(ordinary || rendering || (transitions && performance.now() - actions.at < LOADING_MS));
}

const dataHasSettled: Check = ({ work: { live, signal, person }, after }) => {
  const { basedOn } = live.tool;
  if (!basedOn || after === 'settling') return undefined;
  const isBusy = () => isLoading(typeof basedOn === 'string' ? basedOn : undefined) || hasUnshownEdit(person);
  if (!pendingUpdates() && owners().size)
    return [
      'settling',
      waitFor(whenRendered(live.owner), { ms: LOADING_MS }).then(() => whileBusy(isBusy, signal)),
    ];
  return isBusy() ? ['settling', whileBusy(isBusy, signal)] : undefined;
};

const versionIsCurrent: Check = ({ work, value, ifVersion }) => compareVersion(work, value, ifVersion);

/** Refusals that need no wait come first. The version comes last, so that nothing can change between it and the handler. */
const CHECKS = [
  toolIsOffered,
  pageIsTheSame,
  nothingIsLeftBehind,
  ownCheckPasses,
  personHasStoppedTyping,
  dataHasSettled,
  versionIsCurrent,
];

/** Throws if the work must not go on. Gives what it must wait for first, or nothing if it may go on now. */
export function guard(attempt: Attempt): Obstacle | undefined {
  for (const check of CHECKS) {
    const obstacle = check(attempt);
    if (obstacle) return obstacle;
  }
  return undefined;
}

/** Runs the guard until nothing is left to wait for. */
export async function passGuard(attempt: Attempt): Promise<void> {
  for (let obstacle; (obstacle = guard(attempt)); attempt.after = obstacle[0])
    await attempt.work.wait(obstacle[1]);
}
