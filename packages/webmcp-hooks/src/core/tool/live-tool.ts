import type { Descriptor } from './descriptor.js';
import type { Tool } from './options.js';

/** Three ways to wait for the updates of one handler. Use them once the handler has finished. */
export interface Updates {
  /** Resolves when React has committed the updates, or after 1 s. */
  committed(): Promise<void>;
  /** Like `committed`, but it resolves at once if the page is about to unload, which would lose the answer. */
  answerable(): Promise<void>;
  /** Like `answerable`, but it also waits for a Suspense fallback that hides the component. */
  shown(): Promise<void>;
}

/** Tells serial calls when the component that owns a tool has rendered. */
export interface CommitWatcher {
  /** While a Suspense fallback hides the owner, whose handler is then stale: resolves when it shows again. */
  whenShown(): Promise<void> | undefined;
  /** Call it in the tick in which a handler starts. */
  watchUpdates(): Updates;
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
  /** The options that the hook's latest commit has under this name, even if they disable the tool. */
  latest?(): Tool | undefined;
}

export function withdraw(live: LiveTool): void {
  live.open = false;
  for (const tell of live.calls) tell();
  live.tool.onWithdrawal?.();
}
