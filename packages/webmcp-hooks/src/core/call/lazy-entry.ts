// The entry of the lazy half.
import { restoreLedger, saveLedger, summariseWrites } from '../ledger/entries.js';
import { thePerson } from '../person/person.js';
import { pageCalls, type LiveTool } from '../tool/index.js';
import { warnings } from '../work/warnings.js';

export { portableSchema } from '../schema/portable.js';
export { answer } from './answer.js';

/** Starts what the whole page needs only once, whichever copy of the library comes first. */
function preparePage() {
  Object.assign(pageCalls(), { isPrepared: true, summarise: summariseWrites });
  restoreLedger();
  thePerson();
  globalThis.window?.addEventListener('pagehide', saveLedger);
  // While this page was in the back/forward cache, another may have left a write unheard.
  globalThis.window?.addEventListener('pageshow', restoreLedger);
}

/** Runs when a tool registers. `typedInto` has the fields that the person used before this code had loaded. */
export function prepare(live: LiveTool, typedInto?: Set<unknown>): void {
  const { tools, isPrepared } = pageCalls();
  if (!isPrepared) preparePage();
  typedInto?.forEach(thePerson().noteEarlyText);
  typedInto?.clear();
  function onWithdrawal() {
    if (live.open) return;
    tools.delete(live);
    live.watchers.delete(onWithdrawal);
  }
  if (!tools.has(live)) live.watchers.add(onWithdrawal);
  tools.add(live);
  warnings()?.ofTool(live);
}
