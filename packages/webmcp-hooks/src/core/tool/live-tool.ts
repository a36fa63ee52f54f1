import type { Descriptor } from './descriptor.js';
import type { Tool } from './options.js';
import type { Owner } from './owner.js';

/** A tool under one name, as its calls see it. It outlasts changes of descriptor and of handler. */
export interface LiveTool {
  tool: Tool;
  descriptor: Descriptor;
  /** False from the moment of withdrawal. A hook clears it at commit, ahead of its effect's cleanup. */
  open: boolean;
  /** They hear when the tool may have been withdrawn. */
  watchers: Set<() => void>;
  /** Only the tools of a hook have one. */
  owner?: Owner;
}

export function tellWatchers(live: LiveTool): void {
  for (const watcher of live.watchers) watcher();
}
