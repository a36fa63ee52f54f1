// The ledger alone knows what the agent has been told. It has an entry for each work that has not ended, and for
// each whose end no call has heard.
import { realPause } from '../tool/deadline.js';
import type { LiveTool } from '../tool/live-tool.js';
import { pageWide } from '../tool/page-wide.js';
import { pageWork, type CallStatus, type CallSummary } from '../tool/page-work.js';
import type { Call } from './call.js';
import { isSuspended } from './component.js';
import type { Outcome } from './events.js';
import { MAX_UNHEARD, readRows, writeRows, type Row } from './ledger-store.js';
import { STAGES, type Effect } from './stages.js';
import { Work } from './work.js';

const KEEP_WRITE_MS = 10 * 60_000;
const KEEP_READ_MS = 60_000;
const SAVE_AFTER_MS = 100;
/** These failures say that nothing ran, also if a handler throws them. */
const REFUSALS: CallStatus[] = ['busy', 'conflict', 'invalid_input'];

export interface Entry {
  id: string;
  name: string;
  isWrite: boolean;
  /** What was asked. It is missing after a reload. `sent` is the input as JSON text. */
  request?: { workId: number; live: LiveTool; sent: string; href: string | undefined; at: number };
  /** It has either a work or an end. */
  work?: Work | undefined;
  end?: { status: CallStatus; effect: Effect; at: number };
  /** Dropped when it gets old, and when the tool is withdrawn. */
  outcome?: Outcome | undefined;
  isWithdrawn?: boolean;
  /** The page's count of writes when its answer was made. */
  writesSeen?: number;
  /** The calls that wait for it. Each hears of the outcome through its function. */
  callers: Map<Call, (outcome: Outcome) => void>;
  /** Whether a call has left without hearing the end. */
  isUnheard: boolean;
  /** When a call was last told `pending`. */
  pendingAt?: number | undefined;
  /** The latest inputs that were refused because of it. */
  refused: string[];
  /** When a call with other input was told how it stood. */
  warning?: { at: number; wasEnded: boolean } | undefined;
  /** Stops watching its tool. */
  release?: () => void;
}

const state = () =>
  pageWide('ledger', () => ({
    entries: new Set<Entry>(),
    /** The start of this page's own ids. */
    page: Math.random().toString(36).slice(2),
    /** The ids of other pages' rows that this page has taken over. */
    adopted: new Set<string>(),
  }));

/** Whether its page, input, answer and progress must stay untold, because the user may have changed. */
export const isPrivate = ({ request, isWithdrawn, work }: Entry): boolean =>
  !request?.live.open || !!(isWithdrawn || work?.isWithdrawn) || isSuspended(request.live);

/** Its latest progress, if that may be told. */
export const progressOf = (entry: Entry): string | undefined =>
  isPrivate(entry) ? undefined : entry.work?.latestProgress;

export function statusOf({ end, work }: Entry): CallStatus {
  return end?.status ?? (STAGES[work!.stage].status === 'waiting' ? 'waiting' : 'running');
}

function toRow({ id, name, end, work }: Entry): Row {
  const effect = end?.effect ?? work!.effect;
  return { id, name, status: end?.status ?? (effect === 'none' ? 'cancelled' : 'unknown'), effect };
}

/** Whether an agent would have to hear of it if the page went now. */
const outlastsPage = ({ isWrite, isUnheard, work, request, warning }: Entry) =>
  isWrite &&
  (request ? isUnheard || (!!work && (!!STAGES[work.stage].status || work.effect !== 'none')) : !warning);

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
    entries.add({
      id,
      name,
      isWrite: true,
      end: { status, effect, at: 0 },
      callers: new Map(),
      isUnheard: true,
      refused: [],
    });
  }
}

export function forget(entry: Entry): void {
  entry.release?.();
  state().entries.delete(entry);
  if (entry.isWrite && readRows().some(({ id }) => id === entry.id)) saveLedger();
}

/** The entries, oldest first, without what has got too old. */
export function allEntries(): Entry[] {
  const { entries } = state();
  const ended = [...entries].filter(({ end }) => end);
  for (const entry of ended) {
    const isOld = performance.now() - entry.end!.at >= (entry.isWrite ? KEEP_WRITE_MS : KEEP_READ_MS);
    if (isOld) entry.outcome = undefined;
    if (!entry.isWrite && !entry.outcome) forget(entry);
  }
  ended
    .filter(({ isWrite }) => isWrite)
    .slice(0, -MAX_UNHEARD)
    .forEach(forget);
  return [...entries];
}

export const allWorks = (): Work[] => [...state().entries].flatMap(({ work }) => work ?? []);

/** Keeps an end that nobody has heard. From a withdrawal on, it keeps only the fact. */
function keep(entry: Entry, live: LiveTool, outcome: Outcome) {
  function onWithdrawal() {
    if (live.open && !entry.isWithdrawn) return;
    entry.isWithdrawn = true;
    entry.outcome = undefined;
  }
  entry.outcome = outcome;
  live.watchers.add(onWithdrawal);
  entry.release = () => live.watchers.delete(onWithdrawal);
  onWithdrawal();
  if (entry.isWrite) saveLedger();
}

function noteEnd(entry: Entry, work: Work, outcome: Outcome) {
  const status = outcome.outcome;
  const effect = status === 'success' ? 'done' : REFUSALS.includes(status) ? 'none' : work.effect;
  Object.assign(entry, {
    work: undefined,
    isWithdrawn: work.isWithdrawn,
    end: { status, effect, at: performance.now() },
  });
  entry.writesSeen ??= pageWork().writes;

  // A call that hears the end makes the ledger forget it.
  for (const hear of entry.callers.values()) hear(outcome);
  // A read can simply run again.
  const isOwed = entry.isUnheard && (entry.isWrite || (effect !== 'none' && status !== 'cancelled'));
  if (isOwed && state().entries.has(entry)) keep(entry, work.live, outcome);
  else forget(entry);
}

/** Makes the entry for a new work. `start` runs it, once its first call waits. */
export function openEntry(
  call: Call,
  sent: string,
  steps: (work: Work) => unknown,
): [Entry, start: () => void] {
  const work: Work = new Work(call, () => {
    if (work.stage === 'answering') entry.writesSeen = pageWork().writes;
    // A page that crashes gives no notice. Most writes have ended by then, and so are never stored.
    if (entry.isWrite && work.effect === 'maybe')
      void realPause(SAVE_AFTER_MS).then(() => entry.work && saveLedger());
  });
  const entry: Entry = {
    id: `${state().page}.${work.id}`,
    name: work.name,
    isWrite: work.isWrite,
    request: { workId: work.id, live: call.live, sent, href: call.href, at: performance.now() },
    work,
    callers: new Map(),
    isUnheard: false,
    refused: [],
  };
  state().entries.add(entry);
  return [entry, () => void work.run(steps, (outcome) => noteEnd(entry, work, outcome))];
}

/** Notes that a call has left without the end, because it was cancelled or told `pending`. */
export function noteLeft(entry: Entry, how: 'cancelled' | 'pending'): void {
  if (how === 'pending') entry.pendingAt = performance.now();
  // Nothing is owed for a call that was cancelled before anything had begun.
  entry.isUnheard ||= how === 'pending' || (!!entry.work && STAGES[entry.work.stage].withdrawal !== 'stops');
  if (entry.isWrite && entry.isUnheard) saveLedger();
}

/** What the view says of writes. */
export function summariseWrites(): CallSummary[] {
  return allEntries().flatMap((entry) => {
    const { name, work, isWrite, warning } = entry;
    const isListed = work
      ? STAGES[work.stage].status || (work.effect === 'none' && (work.approved || entry.isUnheard))
      : !warning?.wasEnded;
    const progress = progressOf(entry);
    return isWrite && isListed ? { name, status: statusOf(entry), ...(progress && { progress }) } : [];
  });
}
