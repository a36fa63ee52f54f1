import { startTransition } from 'react';
import type { CommitWatcher } from '../../core/tool/live-tool.js';
import { whenPageLeaves } from './page-leaving.js';

export const MAX_WAIT_MS = 1000;
/** A transition that renders the owner brings a deferred probe along early, so one round proves little. */
const DEFERRED_ROUNDS = 2;

/**
 * React cannot be asked whether an update has committed. So a serial call makes updates of its own, the
 * probes, and sees when they arrive. Each kind is a counter in the owner's state.
 * - `transition` is sent as a transition in the tick in which the handler starts. It shares the lane of the
 *   handler's own transitions of that tick, and so waits with them if they suspend.
 * - `deferred` is an ordinary update, read through `useDeferredValue`. It arrives after ordinary updates,
 *   and after every transition that can render. Unlike a transition it takes none of React's few lanes,
 *   so it can neither overtake one as they wrap around, nor tie the person's to one that is suspended.
 */
export interface Probes {
  transition: number;
  deferred: number;
}

export interface ProbingWatcher extends CommitWatcher {
  /** Hears the probes that the owner has committed. */
  arrive(probes: Probes): void;
  /** A ref, which React clears while a Suspense fallback hides the owner. */
  setShown(this: void, shown: true | null): void;
  mount(): () => void;
  /** Resolves with whether the probe arrived. It does not if the owner unmounts. */
  probe(kind: keyof Probes): Promise<boolean>;
}

const mounted = new Set<ProbingWatcher>();

/** Any hook that shows stands in for an owner that has unmounted. */
async function probeDeferred(watcher: ProbingWatcher): Promise<void> {
  const target = mounted.has(watcher) ? watcher : [...mounted].find((other) => !other.whenShown());
  if (target && !(await target.probe('deferred'))) await probeDeferred(watcher);
}

export function createCommitWatcher(send: (probe: Partial<Probes>) => void): ProbingWatcher {
  const sent: Probes = { transition: 0, deferred: 0 };
  const pending = new Set<{ kind: keyof Probes; count: number; settle(arrived: boolean): void }>();
  let hidden: Promise<void> | undefined;
  let show: (() => void) | undefined;

  const watcher: ProbingWatcher = {
    whenShown: () => hidden,

    watchUpdates() {
      let started: Promise<unknown> | undefined;
      // Transitions of one state commit together, so a probe that is stuck would trap the next one's lane.
      if (![...pending].some(({ kind }) => kind === 'transition'))
        startTransition(() => void (started = watcher.probe('transition')));
      async function probesArrived() {
        await started;
        for (let round = 0; round < DEFERRED_ROUNDS; round++) await probeDeferred(watcher);
      }

      const listening = new AbortController();
      const leaving = whenPageLeaves(listening.signal);
      let waiting: Promise<void> | undefined;
      const committed = () =>
        (waiting ??= new Promise<void>((resolve) => {
          // For a tree that stays suspended, and for `act()`, which holds updates back.
          const timer = setTimeout(resolve, MAX_WAIT_MS);
          void probesArrived().then(() => resolve(clearTimeout(timer)));
        }).then(() => listening.abort()));
      return {
        committed,
        answerable: () => Promise.race([committed(), leaving]),
        shown: () => Promise.race([committed().then(() => hidden), leaving]),
      };
    },

    probe: (kind) =>
      new Promise((settle) => {
        pending.add({ kind, count: ++sent[kind], settle });
        send({ [kind]: sent[kind] });
      }),

    arrive(probes) {
      for (const probe of pending) {
        if (probe.count > probes[probe.kind]) continue;
        pending.delete(probe);
        probe.settle(true);
      }
    },

    setShown(shown) {
      if (shown) show?.();
      hidden = shown ? undefined : (hidden ?? new Promise((resolve) => (show = resolve)));
    },

    mount() {
      mounted.add(watcher);
      return () => {
        mounted.delete(watcher);
        // It will never show again, so nothing may wait for that.
        watcher.setShown(true);
        for (const probe of pending) probe.settle(false);
        pending.clear();
      };
    },
  };
  return watcher;
}
