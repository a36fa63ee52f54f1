import type { Tool } from './options.js';
import { pageWide } from './page-wide.js';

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

/** The hooks that are mounted at present. */
export const owners = () => pageWide('owners', () => new Set<Owner>());
