// What a call means beside the earlier calls to its tool. Where that is in doubt, it runs nothing.
import { queryOf, routeOf } from '../page/address.js';
import { pageWork } from '../tool/page-work.js';
import { sameJson } from '../tool/same-json.js';
import { isWrite, type Call } from './call.js';
import { allEntries, saveLedger, type Entry } from './ledger.js';

/** Calls that arrive within this time were sent together. None of them can be a reply to another's answer. */
const TOGETHER_MS = 2000;
/** An agent that is told to keep waiting calls again within this time. */
const POLL_MS = 30_000;
const MAX_REFUSED = 20;

export type Meaning =
  | { is: 'new' }
  /** Only an agent that is plainly waiting for this entry gets its outcome as if it were its own. */
  | { is: 'same'; entry: Entry; isPlain: boolean }
  | { is: 'asked twice' }
  | { is: 'in doubt'; entries: Entry[] };

const isSameInput = (a: string | undefined, b: string) =>
  a === b || (a?.length === b.length && sameJson(JSON.parse(a), JSON.parse(b)));
const isSince = (time: number | undefined, ms: number) =>
  time !== undefined && performance.now() - time <= ms;

export const isSamePage = ({ request }: Entry, { href }: Call): boolean =>
  routeOf(request?.href) === routeOf(href) && queryOf(request?.href) === queryOf(href);

/** Whether its outcome is, or will be, what the same request would see now. */
const isFresh = (entry: Entry, call: Call) =>
  isSamePage(entry, call) &&
  (entry.work ? !entry.work.isWithdrawn : !!entry.outcome && entry.writesSeen === pageWork().writes);

/** Two parallel calls to add one item mean two items. */
const isTwin = ({ work, callers, request }: Entry) =>
  !!work && callers.has(work.call) && isSince(request!.at, TOGETHER_MS);

/** Whether a call with other input must first hear of this write. */
function standsInTheWay({ isUnheard, request, work, end, refused, warning }: Entry, sent: string): boolean {
  // An open draft follows the rules of its form.
  if (!isUnheard || work?.live.tool.form) return false;
  // After a reload the input is not known, so even a write that did not run may be the one that this call means.
  if (request && end?.effect === 'none') return false;
  if (refused.some((input) => isSameInput(input, sent))) return false;
  return warning?.wasEnded !== !!end || isSince(warning.at, TOGETHER_MS);
}

function meaningOfRead(call: Call, same: Entry[]): Meaning {
  const entry = same.find((each) => !each.callers.size && !each.work?.signal.aborted && isFresh(each, call));
  return entry ? { is: 'same', entry, isPlain: true } : { is: 'new' };
}

export function meaningOf(call: Call, sent: string): Meaning {
  const { live } = call;
  const entries = allEntries().filter(
    ({ name, work, isWrite: writes }) =>
      name === live.tool.name &&
      writes === isWrite(live.tool) &&
      // Another tool of this name may be in a hidden `<Activity>`, with a draft that the person cannot see.
      (!work || work.live === live || work.isWithdrawn),
  );
  const same = entries.filter(({ request }) => isSameInput(request?.sent, sent));
  if (!isWrite(live.tool)) return meaningOfRead(call, same);

  const [entry] = same
    .filter((each) => each.work?.live.tool.form || !isTwin(each))
    .sort((a, b) => a.callers.size - b.callers.size);
  if (entry) {
    const { work, pendingAt } = entry;
    const isWaiting = work ? !!work.live.tool.form || pendingAt !== undefined : isSince(pendingAt, POLL_MS);
    return { is: 'same', entry, isPlain: isWaiting && isFresh(entry, call) };
  }
  if (same.some(({ work }) => work?.live.tool.confirm && !work.approved)) return { is: 'asked twice' };

  const others = entries.filter((each) => !same.includes(each));
  const inTheWay = others.filter((each) => standsInTheWay(each, sent));
  if (inTheWay.length) return { is: 'in doubt', entries: inTheWay };
  // The agent has read the refusal, so whatever it sends next is no longer in doubt.
  for (const { warning } of others) if (warning) warning.at = -Infinity;
  return { is: 'new' };
}

/** Notes that a call was refused with `earlier_call`, which `told` it of some entries. Sent again, it passes the rest too. */
export function noteRefusal({ live }: Call, sent: string, told: Entry[]): void {
  for (const entry of allEntries()) {
    if (entry.name !== live.tool.name || !entry.isUnheard) continue;
    entry.refused = [...entry.refused, sent].slice(-MAX_REFUSED);
    // The refusal invites the agent to send this input as a new request, so that is no poll any more.
    if (isSameInput(entry.request?.sent, sent)) entry.pendingAt = undefined;
  }
  for (const entry of told) {
    if (entry.warning?.wasEnded !== !!entry.end)
      entry.warning = { at: performance.now(), wasEnded: !!entry.end };
  }
  saveLedger();
}
