import { pageWide } from '../base/index.js';
import type { Descriptor } from './descriptor.js';
import type { Tool } from './options.js';

/** A tool under one name, as its calls see it. It outlasts changes of descriptor and of handler. */
export interface LiveTool {
  tool: Tool;
  descriptor: Descriptor;
  /** False from the moment of withdrawal. A hook clears it at commit, ahead of its effect's cleanup. */
  open: boolean;
  /** They hear when the tool may have been withdrawn. */
  watchers: Set<() => void>;
  owner?: Owner;
}

export const tellWatchers = (live: LiveTool): void => live.watchers.forEach((watcher) => watcher());

/** Two counters in a component's state. `core/render/updates.ts` explains what they are for. */
export interface Probes {
  transition: number;
  ordinary: number;
}

/** The hook that offers a tool, as the tool's calls see it. The hook only reports; the lazy half does the waiting. */
export interface Owner {
  /** The hook's copy of React, which the core must not import. */
  react: { startTransition(this: void, update: () => void): void };
  /** The options in the latest commit, also those that disable a tool. There are none after unmounting. */
  tools: readonly Tool[];
  /** Updates the component's state. It is missing while the component is unmounted or in a hidden `<Activity>`. */
  send?: ((probes: Partial<Probes>) => void) | undefined;
  /** False while a Suspense fallback hides the component. Its callbacks are then out of date. */
  isShown: boolean;
  sent: Probes;
  arrived: Probes;
  /** They hear of each change to `send`, `isShown` and `arrived`. */
  listeners: Set<() => void>;
}

export const owners = () => pageWide('owners', () => new Set<Owner>());
