import type { Definition } from './definition.js';
import type { WebMcpTool } from './types.js';

/** A tool under one name, as its calls see it. It outlasts changes of definition and of handler. */
export interface Offer {
  tool: WebMcpTool;
  definition: Definition;
  /** False from the moment of withdrawal. A hook clears it at commit, ahead of its effect's cleanup. */
  open: boolean;
  /** Unfinished calls, each as the function that tells it of a withdrawal. */
  calls: Set<() => void>;
  /** Resolves when the page shows the updates made so far. Serial calls wait for it. */
  rendered?: () => Promise<void>;
}

export function withdraw(offer: Offer): void {
  offer.open = false;
  for (const tell of offer.calls) tell();
}
