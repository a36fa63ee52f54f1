// What a call may do beside the earlier calls to its tool. Equal input may refuse a call. Only a ticket collects
// an outcome, or lets a call past an earlier one.
import { TOGETHER_MS } from '../base/index.js';
import { sameJson } from '../json/index.js';
import { asksPerson, isWrite } from '../tool/index.js';
import { randomId, type Call, type Ticket } from '../work/request.js';
import { allEntries, forget, isWithdrawn, setUnheard, type Asked, type Entry } from './entries.js';

/** The entries of the tool that a call is for, oldest first. */
export const entriesOf = ({ live }: Call): Entry[] =>
  allEntries().filter(
    // Another tool of this name may be in a hidden `<Activity>`, with a draft that the person cannot see.
    ({ name, work }) => name === live.tool.name && (!work || work.live === live || work.isWithdrawn),
  );

/** Whether a call has the input of this entry, in any order of keys. After a reload, that is not known. */
export function hasOwnInput({ request }: Entry, { sent }: Asked): boolean {
  const earlier = request?.sent;
  if (earlier?.length !== sent.length) return false;
  return earlier === sent || sameJson(JSON.parse(earlier), JSON.parse(sent));
}

function refusesOwnInput({ isUnheard, wasSlow, work, request }: Entry): boolean {
  if (isUnheard || !work) return !!(isUnheard || wasSlow);
  // Two parallel calls to add one item mean two items. But nobody is asked the same question twice.
  return asksPerson(work.live.tool) || performance.now() - request!.at > TOGETHER_MS;
}

/** An agent that tries again often rewords its input, so an unheard write refuses any input. A draft has rules of its own. */
const refusesAnyInput = ({ isUnheard, isPassed, work, end }: Entry) =>
  isUnheard && !isPassed && (work ? !work.live.tool.steps?.draft : end!.effect !== 'none');

/** The writes that the agent must hear of before this call may run. */
export function writesInTheWay(asked: Asked): Entry[] {
  if (!isWrite(asked.call.live.tool)) return [];
  const refuses = (entry: Entry) =>
    refusesAnyInput(entry) || (refusesOwnInput(entry) && hasOwnInput(entry, asked));
  return entriesOf(asked.call).filter((entry) => entry.isWrite && refuses(entry));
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

/** Whether a ticket may collect this outcome. It must come with the same input, and it works only once. */
export const mayCollect = (entry: Entry, asked: Asked): boolean =>
  !isWithdrawn(entry) &&
  !entry.isCollected &&
  !!(entry.work ?? entry.outcome) &&
  hasOwnInput(entry, asked) &&
  sameJson(entry.request!.ifVersion, asked.ifVersion);
