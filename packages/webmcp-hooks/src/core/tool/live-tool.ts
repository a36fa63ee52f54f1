import type { Descriptor } from './descriptor.js';
import type { Tool } from './options.js';

/** Tells serial calls when the component that owns a tool has rendered. */
export interface CommitWatcher {
  /** While a Suspense fallback hides the owner, whose handler is then stale: resolves when it shows again. */
  whenShown(): Promise<void> | undefined;
  /** Call it in the tick in which a handler starts. Its result waits until the handler's updates show. */
  watchUpdates(): () => Promise<void>;
}

/** A tool under one name, as its calls see it. It outlasts changes of descriptor and of handler. */
export interface LiveTool {
  tool: Tool;
  descriptor: Descriptor;
  /** False from the moment of withdrawal. A hook clears it at commit, ahead of its effect's cleanup. */
  open: boolean;
  /** Unfinished calls, each as the function that tells it of a withdrawal. */
  calls: Set<() => void>;
  /** Only the tools of a hook have one. */
  commits?: CommitWatcher;
}

export function withdraw(live: LiveTool): void {
  live.open = false;
  for (const tell of live.calls) tell();
}
