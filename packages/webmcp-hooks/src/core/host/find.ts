import { LATE_HOST_MS } from '../base/index.js';

/** The browser API, or a stand-in for it. Nothing but `registerTool` can be counted on. */
export type Host = Partial<Omit<WebMCP.ModelContext, 'registerTool'>> & {
  registerTool(tool: WebMCP.ModelContextTool, options?: WebMCP.ModelContextRegisterToolOptions): unknown;
};

const POLL_MS = 250;

export const isHost = (context: unknown): context is Host =>
  typeof (context as Partial<Host> | undefined)?.registerTool === 'function';

/** The only read of `document.modelContext` in the library. */
export function getHost(): Host | undefined {
  const context = globalThis.document?.modelContext;
  return isHost(context) ? context : undefined;
}

const watchers = new Set<() => void>();
let timer: ReturnType<typeof setInterval> | undefined;

/** Extensions inject the API late and announce nothing, so one timer looks for it for a while. */
export function watchHost(onAppear: () => void): () => void {
  if (!watchers.size && !getHost()) {
    let waited = 0;
    timer = setInterval(() => {
      waited += POLL_MS;
      const host = getHost();
      if (host || waited >= LATE_HOST_MS) clearInterval(timer);
      if (host) for (const watcher of watchers) watcher();
    }, POLL_MS);
  }
  watchers.add(onAppear);
  return () => {
    watchers.delete(onAppear);
    if (!watchers.size) clearInterval(timer);
  };
}
