// The entry of the lazy half.
import { logListChanges } from '../host/list-changes.js';
import { thePerson } from '../person/person.js';
import { logFaults } from '../schema/faults.js';
import { ToolError } from '../tool/failure.js';
import type { LiveTool } from '../tool/live-tool.js';
import { pageWork } from '../tool/page-work.js';
import { inDevelopment } from '../tool/problems.js';
import { versionsInUse } from './based-on.js';
import { allEntries, forget, restoreLedger, saveLedger, summariseWrites } from './ledger.js';
import { emptyQueue } from './queue.js';
import { allWorks } from './work.js';

export { schemaFaults } from '../schema/faults.js';
export { portableSchema } from '../schema/portable.js';
export { answer } from './answer.js';

/** Starts what the whole page needs only once, whichever copy of the library comes first. */
function preparePage(): Set<LiveTool> {
  // No agent client reads the lists of a test.
  if (inDevelopment() && !pageWork().isFaked) logListChanges();
  pageWork().calls = summariseWrites;
  restoreLedger();
  thePerson();
  if (globalThis.window) {
    window.addEventListener('pagehide', saveLedger);
    // While this page was in the back/forward cache, another may have left a write unheard.
    window.addEventListener('pageshow', restoreLedger);
  }
  return new Set();
}

/** Runs when a tool registers. `typedInto` has the fields that the person used before this code had loaded. */
export function prepare(live: LiveTool, typedInto?: Set<unknown>): void {
  const tools = (pageWork().tools ??= preparePage());
  typedInto?.forEach(thePerson().noteEarlyText);
  typedInto?.clear();
  function onWithdrawal() {
    if (live.open) return;
    tools.delete(live);
    live.watchers.delete(onWithdrawal);
  }
  if (!tools.has(live)) live.watchers.add(onWithdrawal);
  tools.add(live);
  if (inDevelopment() && live.tool.validate !== false) logFaults(live.descriptor, live.tool);
}

/** Ends all work and forgets every outcome, so that one test cannot affect the next. */
export function endAllWork(): void {
  for (const entry of allEntries()) forget(entry);
  for (const work of allWorks())
    work.stop(new ToolError('The fake WebMCP was uninstalled during this call.', { code: 'unavailable' }));
  saveLedger();
  emptyQueue();
  pageWork().tools?.clear();
  versionsInUse().clear();
  thePerson().typing.end();
}
