import { define, stillFits, type Definition } from '../core/definition.js';
import { getHost } from '../core/host.js';
import { keepRegistered } from '../core/keep-registered.js';
import { withdraw, type Offer } from '../core/offer.js';
import type { WebMcpTool } from '../core/types.js';
import { lazyExecute } from './lazy-call.js';
import { acceptProbes, type SendProbe } from './probes.js';
import { setRefusal } from './refusals.js';
import { trackState, type TrackedState } from './tracked-state.js';

/** One definition of one tool. A changed definition gets a new entry, so its state starts unregistered. */
export interface Entry {
  definition: Definition;
  /** Passed on to the next entry of the same name, so that calls survive the change. */
  offer: Offer;
  state: TrackedState;
}

/** The tools of one hook. `plan` runs in render and changes nothing; the rest runs in effects. */
export function createToolSet(rerender: () => void, sendProbe: SendProbe) {
  let committed: Entry[] = [];
  const started = new Map<Entry, () => void>();

  const fits = (tool: WebMcpTool, entry?: Entry) =>
    entry && stillFits(entry.definition, tool, entry.offer.tool);

  function createEntry(tool: WebMcpTool, offer?: Offer): Entry {
    const definition = define(tool);
    offer ??= { tool, definition, open: false, calls: new Set() };
    return { definition, offer, state: trackState(rerender) };
  }

  /** Unregisters every entry but these, and withdraws the tools that are left with no entry. */
  function keepOnly(entries: Entry[]) {
    const kept = new Map(entries.map((entry) => [entry.offer, entry]));
    for (const [entry, unregister] of started) {
      if (kept.get(entry.offer) === entry) continue;
      started.delete(entry);
      unregister();
      setRefusal(entry, null);
      if (!kept.has(entry.offer)) withdraw(entry.offer);
    }
  }

  function close() {
    for (const { offer } of committed) offer.open = false;
  }

  return {
    /** An entry for each tool. The very same array, as long as agents would see no difference. */
    plan(tools: readonly WebMcpTool[]): Entry[] {
      if (tools.length === committed.length && tools.every((tool, index) => fits(tool, committed[index]))) {
        return committed;
      }
      // Reversed, so that the first of two tools with one name stays its owner.
      const unclaimed = new Map(committed.toReversed().map((entry) => [entry.offer.tool.name, entry]));
      return tools.map((tool) => {
        const entry = unclaimed.get(tool.name);
        unclaimed.delete(tool.name);
        return entry && fits(tool, entry) ? entry : createEntry(tool, entry?.offer);
      });
    },

    /** Lends a committed render's callbacks to calls. Its cleanup closes whatever the next commit drops. */
    commit(entries: Entry[], tools: readonly WebMcpTool[]) {
      committed = entries;
      entries.forEach(({ offer, definition }, index) => {
        offer.tool = tools[index]!;
        offer.definition = definition;
        offer.open = true;
      });
      return close;
    },

    /** Registers what is new. Its cleanup frees names before any other hook of that commit asks for them. */
    register(entries: Entry[]) {
      const host = getHost();
      for (const entry of entries) {
        if (!host || started.has(entry)) continue;
        entry.offer.open = true;
        const report = (error: Error | null) => {
          entry.state.set(!error, error);
          setRefusal(entry, error);
        };
        started.set(
          entry,
          keepRegistered(host, entry.definition, lazyExecute(entry.offer, sendProbe), report),
        );
      }
      return () => keepOnly(committed);
    },

    mount() {
      const refuseProbes = acceptProbes(sendProbe);
      return () => {
        refuseProbes();
        keepOnly([]);
        // A hidden `<Activity>` keeps its state, and shows it again before it registers.
        for (const { state } of committed) state.set(false, null);
      };
    },
  };
}
