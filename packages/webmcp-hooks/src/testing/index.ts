import * as lazyHalf from '../core/call/lazy-entry.js';
import { ToolError } from '../core/base/index.js';
import type { CallToolOptions } from '../core/host/available-tools.js';
import { parseResult } from '../core/host/quirks.js';
import { setLazyHalf } from '../core/lazy-half.js';
import { allEntries, forget, saveLedger } from '../core/ledger/entries.js';
import { thePerson } from '../core/person/person.js';
import { pageCalls, subscribeToCalls } from '../core/tool/index.js';
import { versionsInUse } from '../core/work/based-on.js';
import { queue } from '../core/work/queue.js';
import { allWorks } from '../core/work/work.js';
import type { RegisteredTool } from './admission.js';
import { chromiumText, createHost, type ModelContextOptions } from './hosts.js';
import { allowUpdatesOutsideAct, dropLogs, letReactRender, renderInsideAct } from './react-test-support.js';
import { createRegistry } from './registry.js';

export { auditTools, type Finding } from '../audit/rules.js';
export type { ModelContextOptions, RegisteredTool };

export interface InstalledModelContext {
  /** The registered tools, sorted by name. The array is live, so it can be destructured early. */
  tools: readonly RegisteredTool[];
  /**
   * Calls a tool as an agent would, and resolves with its parsed result once React has rendered.
   * It rejects with the handler's own exception, where an agent would get the failure `failed`.
   */
  call: (name: string, input?: object, options?: CallToolOptions) => Promise<unknown>;
  /** Ends all unfinished work, forgets the outcomes that nobody has heard, and puts back whatever `document.modelContext` was. */
  uninstall: () => void;
}

/** Ends all work and forgets every outcome, so that one test cannot affect the next. */
function endAllWork() {
  for (const entry of allEntries()) forget(entry);
  for (const work of allWorks())
    work.stop(new ToolError('The fake WebMCP was uninstalled during this call.', { code: 'unavailable' }));
  saveLedger();
  for (const spot of queue().splice(0)) spot.leave();
  pageCalls().tools.clear();
  versionsInUse().clear();
  thePerson().typing.end();
}

/** jsdom cannot open a `<dialog>`, which `ApprovalDialog` does. */
function letDialogsOpen() {
  // A test may have made only `document` global.
  const prototype = Object.getPrototypeOf(document.createElement('dialog')) as object;
  if ('showModal' in prototype) return;
  const setOpen = (open: boolean) =>
    function (this: HTMLDialogElement) {
      this.open = open;
    };
  Object.assign(prototype, { showModal: setOpen(true), close: setOpen(false) });
}

/** Puts a fake WebMCP on `document`, over a native one too. Install it before you render. */
export function installModelContext(options: ModelContextOptions = {}): InstalledModelContext {
  if (typeof document === 'undefined')
    throw new Error(
      'installModelContext() found no document. Run the test in a DOM environment such as jsdom.',
    );
  const registry = createRegistry(options.host !== 'minimal');
  const host = createHost(registry, options);
  const previous = Object.getOwnPropertyDescriptor(document, 'modelContext');
  Object.defineProperty(document, 'modelContext', { value: host, configurable: true, writable: true });
  // Loaded already, so that a test with fake timers need not wait for it.
  setLazyHalf(lazyHalf);
  pageCalls().isFaked = true;
  letDialogsOpen();
  const unfinished = new Set<AbortController>();

  // Work can go on after its call has been answered, and update React outside `act()`.
  const working = new Map<number, () => void>();
  const unsubscribe = subscribeToCalls(({ type, id }) => {
    if (type === 'start') return void working.set(id, allowUpdatesOutsideAct());
    working.get(id)?.();
    working.delete(id);
  });

  return {
    tools: registry.tools,

    async call(name, input = {}, { signal } = {}) {
      if (!registry.find(name)) {
        const names = registry.tools.map((tool) => tool.name).join(', ');
        throw new Error(
          `There is no tool named "${name}". ${names ? `The tools are: ${names}.` : 'No tool is registered. Install the fake before you render.'}`,
        );
      }
      const calling = new AbortController();
      let sent: unknown;
      let exception: { error: unknown } | undefined;
      const ends = [
        allowUpdatesOutsideAct(),
        subscribeToCalls((end) => {
          if (end.type === 'end' && end.input === sent && end.outcome === 'exception')
            exception = { error: end.error };
        }),
        // The test gets the exception as a rejection, and so needs no log of it.
        dropLogs((logged) => !!exception && logged === exception.error),
      ];
      calling.signal.addEventListener('abort', () => ends.forEach((end) => end()));
      unfinished.add(calling);
      void renderInsideAct(calling.signal);
      try {
        return await registry.invoke(name, input, signal, async (handler, copy) => {
          sent = copy;
          const result = await handler();
          if (exception) throw exception.error;
          return typeof result === 'string' ? chromiumText(result) : parseResult(chromiumText(result));
        });
      } finally {
        await letReactRender();
        unfinished.delete(calling);
        calling.abort();
      }
    },

    uninstall() {
      if (working.size) registry.expectUpdates();
      endAllWork();
      unsubscribe();
      for (const calling of unfinished) calling.abort();
      for (const finish of working.values()) finish();
      if (Reflect.get(document, 'modelContext') !== host) return;
      if (previous) Object.defineProperty(document, 'modelContext', previous);
      else Reflect.deleteProperty(document, 'modelContext');
    },
  };
}
