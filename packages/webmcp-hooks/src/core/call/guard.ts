// Anything can change while a write, a draft or a navigation waits. So each passes these checks after every wait.
import { currentAddress, queryOf, routeOf } from '../page/address.js';
import { isLoading, MAX_LOADING_MS, whileBusy } from '../page/loading.js';
import { pendingUpdates } from '../page/private-state.js';
import { unsavedParts } from '../page/unsaved.js';
import { ToolError } from '../tool/failure.js';
import { pageWork } from '../tool/page-work.js';
import { compareVersion } from './based-on.js';
import { probeDeferred } from './commits.js';
import type { Stage } from './stages.js';
import { within } from './updates.js';
import { allWorks, type Work } from './work.js';

const MAX_NAMED_FIELDS = 5;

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
const pageIsTheSame: Check = ({ work: { name, isWrite, call, actionsBefore } }) => {
  const now = currentAddress();
  const hasMoved =
    routeOf(now) !== routeOf(call.href) ||
    (queryOf(now) !== queryOf(call.href) && pageWork().person?.hasChangedQuery(actionsBefore));
  if (!isWrite || !hasMoved) return;
  throw new ToolError(
    `The page changed while "${name}" was waiting, so it did not run. Look at what the page shows now before you call it again.`,
    { code: 'conflict' },
  );
};

const formIsFree: Check = ({ work: { name, live } }) => {
  const hasAwaitedDraft = () =>
    [...allWorks()].some((work) => work.live === live && work.waiters.size && work.hasBegun);
  live.tool.form?.refuseIfInUse(name, hasAwaitedDraft());
};

const nothingIsUnsaved: Check = ({ work }) => {
  const names = work.live.tool.goTo ? unsavedParts().map((name) => `"${name}"`) : [];
  if (!names.length) return;
  const message = `The person has unsaved work in ${names.join(', ')}, so the page was not changed. Ask them to save or discard it first.`;
  throw new ToolError(message, { code: 'busy' });
};

const noTypingIsLoose: Check = ({ work }) => {
  const fields = (work.live.tool.guardsTyping && pageWork().person?.looseTyping()) || [];
  if (!fields.length) return;
  const names = fields
    .slice(0, MAX_NAMED_FIELDS)
    .map(({ label }) => (label ? `the field "${label}"` : 'a field that has no label'));
  const message = `The person has typed into ${names.join(', ')}, and that text could be lost, so this call changed nothing. Ask them. If they agree to lose it, call again with discardTyping: true.`;
  throw new ToolError(message, { code: 'busy' });
};

/** A dialog would take their next keys, and an editor may hand its text to state only after they have stopped. */
const personHasStoppedTyping: Check = ({ work }) => {
  const { form, confirm, basedOn } = work.live.tool;
  const pause =
    form?.pause() ?? ((basedOn || (confirm && !work.approved)) && pageWork().person?.typing.current());
  return pause ? ['typing', pause] : undefined;
};

/** An update that React holds back may be the person's edit, if they have just acted. */
function hasUnshownEdit(): boolean {
  const updates = pendingUpdates();
  const sinceAction = performance.now() - (pageWork().person?.actions.at ?? -Infinity);
  return updates === 'rendering' || (updates === 'held' && sinceAction < MAX_LOADING_MS);
}

const dataHasSettled: Check = ({ work: { live, signal }, after }) => {
  const { basedOn } = live.tool;
  if (!basedOn || after === 'settling') return undefined;
  const isBusy = () => isLoading(typeof basedOn === 'string' ? basedOn : undefined) || hasUnshownEdit();
  // Where React's state cannot be read, only a probe shows that it has rendered.
  const probing = !pendingUpdates() && probeDeferred(live.owner);
  if (probing) return ['settling', Promise.all([within(MAX_LOADING_MS, probing), whileBusy(isBusy, signal)])];
  return isBusy() ? ['settling', whileBusy(isBusy, signal)] : undefined;
};

const versionIsCurrent: Check = ({ work, value, ifVersion }) => compareVersion(work, value, ifVersion);

/** Refusals that need no wait come first. The version comes last, so that nothing can change between it and the handler. */
const CHECKS = [
  toolIsOffered,
  pageIsTheSame,
  formIsFree,
  nothingIsUnsaved,
  noTypingIsLoose,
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
