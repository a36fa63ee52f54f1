import { startTransition } from 'react';

const MAX_WAIT_MS = 1000;
/** React gives each transition the next of at most this many lanes, in a cycle. */
const TRANSITION_LANES = 16;

/** Sets state in a hook's owner. The hook calls the probe once that state has been committed. */
export type SendProbe = (state: () => () => void) => void;

const mounted = new Set<SendProbe>();
/** Sends the pending probe. There is at most one, as serial calls take turns. */
let send: (() => void) | undefined;

/** Makes a mounted hook available for probes, until the returned function is called. */
export function acceptProbes(sendProbe: SendProbe): () => void {
  mounted.add(sendProbe);
  return () => {
    mounted.delete(sendProbe);
    // The probe may have been lost with this component.
    if (send) queueMicrotask(send);
  };
}

/**
 * React 19.3 commits separate transitions separately, unless they update the same state. One update
 * in every lane ties the probe to all pending transitions, suspended ones too, and costs one commit.
 */
async function updateInEveryLane(update: () => void) {
  for (let lane = 0; lane < TRANSITION_LANES; lane++) {
    startTransition(update);
    // React moves on to the next lane in a microtask.
    await Promise.resolve();
  }
}

/**
 * Resolves when React has committed the updates made so far. React has no API for that, so this makes
 * one more update, as a transition, and sees when it arrives. Any hook stands in for an unmounted
 * owner. The timer covers a tree that stays suspended, and `act()`, which holds updates back.
 */
export function waitForCommit(owner: SendProbe): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(finish, MAX_WAIT_MS);
    function finish() {
      clearTimeout(timer);
      if (send === probe) send = undefined;
      resolve();
    }
    function probe() {
      const [target] = mounted.has(owner) ? [owner] : mounted;
      if (target) void updateInEveryLane(() => target(() => finish));
      else finish();
    }
    send = probe;
    probe();
  });
}
