// The ledger knows what the agent has been told of each work. It has an entry for each work that can outlast its
// call, from its start until no later call needs to hear of it.
import { KEEP_ANSWER_MS, pageWide, SLOW_ANSWER_MS, STORE_AFTER_MS, waitFor } from '../base/index.js';
import { isSuspended } from '../render/component.js';
import { asksPerson, takesTickets, type CallStatus, type CallSummary } from '../tool/index.js';
import type { Outcome } from '../work/outcome.js';
import { randomId, type Call, type Ticket } from '../work/request.js';
import { STAGES, type Effect } from '../work/stages.js';
import type { Work } from '../work/work.js';
import { MAX_UNHEARD, readRows, writeRows, type Row } from './storage.js';

/** A handler that throws one of these failures says that it has done nothing. */
const REFUSALS: CallStatus[] = ['busy', 'conflict', 'invalid_input'];

/** What a call asks for. `sent` is its own input as JSON text, without the fields that the library adds. */
export interface Asked {
  call: Call;
  sent: string;
  ifVersion: unknown;
  ticket: Ticket | undefined;
}

export interface Entry {
  id: string;
  name: string;
  isWrite: boolean;
  /** The call that started it. It is missing after a reload. */
  request?: Pick<Asked, 'sent' | 'ifVersion'> & Pick<Call, 'live' | 'href'> & { workId: number; at: number };
  /** It has either a work or an end. */
  work?: Work | undefined;
  end?: { status: CallStatus; effect: Effect; at: number };
  /** Dropped when it gets old, and when the tool is withdrawn. */
  outcome?: Outcome | undefined;
  isWithdrawn?: boolean;
  /** Whether a call has ended before the outcome was known, and no later call has told the agent of it. */
  isUnheard?: boolean;
  /** Whether a call has been given its outcome. */
  isAnswered?: boolean;
  /** Whether its ticket to wait has collected the outcome, and so is used up. */
  isCollected?: boolean;
  /** Whether it may have run, and took so long that a client may have given up in silence. */
  wasSlow?: boolean;
  /** Whether a call has gone past it. */
  isPassed?: boolean;
  /** The tickets that let a call go past it. The value says whether the refused call had the same input. */
  passes: Map<string, boolean>;
  release?: () => void;
}

const state = () =>
  pageWide('ledger', () => ({
    entries: new Set<Entry>(),
    /** The start of this page's own ids. */
    page: randomId(),
    /** The ids of other pages' rows that this page has taken over. */
    adopted: new Set<string>(),
  }));

/** Whether its page, input, answer and progress must stay untold, because the user may have changed. */
export const isPrivate = (entry: Entry): boolean => isWithdrawn(entry) || isSuspended(entry.request!.live);

export const isWithdrawn = (entry: Entry): boolean =>
  !entry.request?.live.open || !!(entry.isWithdrawn || entry.work?.isWithdrawn);

export const progressOf = (entry: Entry): string | undefined =>
  isPrivate(entry) ? undefined : entry.work?.latestProgress;

export const statusOf = ({ end, work }: Entry): CallStatus =>
  end?.status ?? (STAGES[work!.stage].status === 'waiting' ? 'waiting' : 'running');

function toRow({ id, name, end, work }: Entry): Row {
  const effect = end?.effect ?? work!.effect;
  return { id, name, status: end?.status ?? (effect === 'none' ? 'cancelled' : 'unknown'), effect };
}

/** Whether it would be unheard if the page went now. */
const outlastsPage = ({ isWrite, isUnheard, work }: Entry) =>
  isWrite && (isUnheard || (!!work && (!!STAGES[work.stage].status || work.effect !== 'none')));

const isOwn = (id: string) => id.startsWith(`${state().page}.`) || state().adopted.has(id);

export function saveLedger(): void {
  const own = [...state().entries].filter(outlastsPage).map(toRow);
  writeRows([...readRows().filter(({ id }) => !isOwn(id)), ...own]);
}

/** Takes over the writes that other pages in this tab have left unheard. */
export function restoreLedger(): void {
  const { entries, adopted } = state();
  for (const { id, name, status, effect } of readRows()) {
    if (isOwn(id)) continue;
    adopted.add(id);
    const end = { status, effect, at: 0 };
    entries.add({ id, name, end, isWrite: true, isUnheard: true, passes: new Map() });
  }
}

export function forget(entry: Entry): void {
  entry.release?.();
  state().entries.delete(entry);
  if (entry.isWrite && entry.isUnheard) saveLedger();
}

/** The entries, oldest first, without what has got too old. */
export function allEntries(): Entry[] {
  const ended = [...state().entries].filter(({ end }) => end);
  for (const entry of ended) {
    if (performance.now() - entry.end!.at < KEEP_ANSWER_MS) continue;
    entry.outcome = undefined;
    entry.wasSlow = false;
    if (!entry.isWrite || !entry.isUnheard) forget(entry);
  }
  const unheard = ended.filter(({ isWrite, isUnheard }) => isWrite && isUnheard);
  unheard.slice(0, -MAX_UNHEARD).forEach(forget);
  return [...state().entries];
}

/** Makes the entry of a new work. No later call can ask for a read that takes no tickets, so that is not listed. */
export function openEntry(work: Work, { call: { live, href }, sent, ifVersion }: Asked): Entry {
  const entry: Entry = {
    id: `${state().page}.${randomId()}`,
    name: work.name,
    isWrite: work.isWrite,
    request: { workId: work.id, live, href, sent, ifVersion, at: performance.now() },
    work,
    passes: new Map(),
  };
  if (takesTickets(live.tool)) state().entries.add(entry);
  work.onStage = () => {
    // Most writes have ended by then, and so are never stored.
    if (entry.isWrite && work.effect === 'maybe')
      void waitFor(work.ended, { ms: STORE_AFTER_MS }).then((hasEnded) => hasEnded || saveLedger());
  };
  return entry;
}

/** Notes how a work has ended. The entry stays only if a later call may need it. */
export function noteEnd(entry: Entry, outcome: Outcome): void {
  const { work, request } = entry as Required<Entry> & { work: Work };
  const { live } = request;
  const [status, at] = [outcome.outcome, performance.now()];
  const effect = work.stage === 'running' && REFUSALS.includes(status) ? 'none' : work.effect;
  const wasSlow =
    entry.isWrite && effect !== 'none' && !asksPerson(live.tool) && at - request.at > SLOW_ANSWER_MS;
  Object.assign(entry, { work: undefined, end: { status, effect, at }, outcome, wasSlow });
  entry.isWithdrawn = work.isWithdrawn;
  if (entry.isWrite && readRows().some(({ id }) => id === entry.id)) saveLedger();
  if (!state().entries.has(entry) || (!entry.isUnheard && !wasSlow)) return forget(entry);

  // From a withdrawal on, only the fact is kept.
  function onWithdrawal() {
    if (!live.open || entry.isWithdrawn) Object.assign(entry, { isWithdrawn: true, outcome: undefined });
  }
  live.watchers.add(onWithdrawal);
  entry.release = () => live.watchers.delete(onWithdrawal);
  onWithdrawal();
}

export function setUnheard(entry: Entry, isUnheard: boolean): void {
  entry.isUnheard = isUnheard;
  if (entry.isWrite) saveLedger();
}

export function summariseWrites(): CallSummary[] {
  return allEntries().flatMap((entry) => {
    const { name, work, end, isWrite, isUnheard, isAnswered, isPassed } = entry;
    const isListed = work
      ? STAGES[work.stage].status || (work.effect === 'none' && (work.approved || isUnheard))
      : isUnheard && !isAnswered && !isPassed && end!.effect !== 'none';
    const progress = progressOf(entry);
    return isWrite && isListed ? { name, status: statusOf(entry), ...(progress && { progress }) } : [];
  });
}
