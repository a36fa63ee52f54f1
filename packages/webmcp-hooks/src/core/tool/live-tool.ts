import type { Descriptor } from './descriptor.js';
import type { Tool } from './options.js';
import type { Owner } from './owner.js';

/** A tool under one name, as its calls see it. It outlasts changes of descriptor and of handler. */
export interface LiveTool {
  tool: Tool;
  descriptor: Descriptor;
  /** False from the moment of withdrawal. A hook clears it at commit, ahead of its effect's cleanup. */
  open: boolean;
  /** The work on this tool that has not ended, or whose outcome nobody has heard. */
  works: Set<{ checkTool(): void }>;
  /** Only the tools of a hook have one. */
  owner?: Owner;
}

/** Lets the tool's work see whether the tool is still there. */
export function tellWorks(live: LiveTool): void {
  for (const work of live.works) work.checkTool();
}
