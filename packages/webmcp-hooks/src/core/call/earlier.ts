// What a call may do beside the earlier calls to its tool. Equal input may refuse a call. Only a ticket collects
// an outcome, or lets a call past an earlier one.
import { asksPerson, isWrite } from '../tool/descriptor.js';
import { sameJson } from '../tool/same-json.js';
import { TOGETHER_MS } from '../tool/times.js';
import type { Call } from './call.js';
import { allEntries, forget, isWithdrawn, setUnheard, type Asked, type Entry } from './ledger.js';
import { randomId, type Ticket } from './tickets.js';

/** The entries of the tool that a call is for, oldest first. */
export const entriesOf = ({ live }: Call): Entry[] =>
  allEntries().filter(
    // Another tool of this name may be in a hidden `<Activity>`, with a draft that the person cannot see.
    ({ name, work }) => name === live.tool.name && (!work || work.live === live || work.isWithdrawn),
  );

/** Whether a call has the input of this entry, in any order of keys. After a reload, that is not known. */
export function hasOwnInput({ request }: Entry, { sent }: Asked): boolean {
  const earlier = request?.sent;
  return (
    earlier === sent || (earlier?.length === sent.length && sameJson(JSON.parse(earlier), JSON.parse(sent)))
  );
}

function refusesOwnInput({ isUnheard, wasSlow, work, request }: Entry): boolean {
  if (isUnheard || !work) return !!(isUnheard || wasSlow);
  // Two parallel calls to add one item mean two items. But nobody is asked the same question twice.
  return asksPerson(work.live.tool) || performance.now() - request!.at > TOGETHER_MS;
}

/** An agent that tries again often words its input otherwise. A draft leaves such a call to the rules of its form. */
const refusesAnyInput = ({ isUnheard, isPassed, work, end }: Entry) =>
  isUnheard && !isPassed && (work ? !work.live.tool.steps?.draft : end!.effect !== 'none');

/** The writes that the agent must hear of before this call may run. */
export function writesInTheWay(asked: Asked): Entry[] {
  if (!isWrite(asked.call.live.tool)) return [];
  return entriesOf(asked.call).filter(
    (entry) =>
      entry.isWrite && (refusesAnyInput(entry) || (refusesOwnInput(entry) && hasOwnInput(entry, asked))),
  );
}

/** Lets a call go past these writes, if its ticket passes every one of them. */
export function goPast(writes: Entry[], asked: Asked): boolean {
  function isPassed(entry: Entry) {
    const wasRefusedOwnInput = asked.ticket && entry.passes.get(asked.ticket.id);
    return wasRefusedOwnInput || (wasRefusedOwnInput === false && !hasOwnInput(entry, asked));
  }
  if (!writes.every(isPassed)) return false;
  for (const entry of writes) {
    entry.isPassed = true;
    if (entry.end && (!entry.request || hasOwnInput(entry, asked))) forget(entry);
  }
  return true;
}

/** Notes that these writes have refused a call. Gives the ticket that passes them. */
export function noteRefusal(writes: Entry[], asked: Asked): Ticket {
  const id = randomId();
  for (const entry of writes) {
    const isOwnInput = hasOwnInput(entry, asked);
    entry.passes.set(id, isOwnInput);
    // This may be a retry, and then nobody listens to the first call any more.
    if (isOwnInput && entry.work) setUnheard(entry, true);
  }
  return { kind: 'go', id };
}

/** Whether a ticket to wait may have the outcome of its entry as its call's own. */
export const mayCollect = (entry: Entry, asked: Asked): boolean =>
  !isWithdrawn(entry) &&
  !entry.isCollected &&
  !!(entry.work ?? entry.outcome) &&
  hasOwnInput(entry, asked) &&
  sameJson(entry.request!.ifVersion, asked.ifVersion);
