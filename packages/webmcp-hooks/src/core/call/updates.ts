import { MAX_NAME_WAIT_MS, registering } from '../host/registering.js';
import type { Owner } from '../tool/owner.js';
import { probeDeferred, probeTransition } from './commits.js';
import { whenPageLeaves } from './page-leaving.js';

/** How long `result` and the next write wait for an update that React holds back. */
export const COMMIT_WAIT_MS = 10_000;
/** How long that update delays an answer that does not depend on it. */
const ANSWER_WAIT_MS = 1000;

/** Waits for a step, but for no longer than `ms`. Resolves with whether the step finished. */
export function within(ms: number, step: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms, false);
    void step.then(() => {
      clearTimeout(timer);
      resolve(true);
    });
  });
}

export type Updates = ReturnType<typeof watchUpdates>;

/**
 * Follows the updates of one handler to the screen. Call it in the tick in which the handler starts.
 * `earlierTools` are the registrations that were under way before the action, which must not delay it.
 */
export function watchUpdates(owner: Owner, earlierTools: Set<unknown>) {
  const transition = probeTransition(owner);
  const listening = new AbortController();
  const leaving = whenPageLeaves(listening.signal);
  let rounds = 1;
  let rendering: Promise<void> | undefined;
  let bounded: Promise<boolean> | undefined;

  async function probe() {
    await transition;
    for (let round = 0; round < rounds; round++) await probeDeferred(owner);
  }
  function rendered() {
    rendering ??= probe();
    bounded ??= within(COMMIT_WAIT_MS, rendering);
    return rendering;
  }

  function newToolsRegistered() {
    const newTools = [...registering()].filter((each) => !earlierTools.has(each));
    return within(MAX_NAME_WAIT_MS, Promise.all(newTools));
  }

  return {
    /**
     * An async handler may start transitions in lanes of their own. One that renders the owner brings a
     * deferred probe along early, so a single round would prove little.
     */
    expectLateUpdates: () => void (rounds = 2),
    /** Waits for the updates that a handler has made so far. */
    soFar: () => within(COMMIT_WAIT_MS, probe()),
    /** Waits for all the updates of a handler that has finished, however long that takes. */
    rendered,
    /** The same wait, as the queue needs it. Its time counts from the first wait for these updates. */
    committed: () => Promise.race([rendered(), bounded]),
    newToolsRegistered,
    answerable: () => within(ANSWER_WAIT_MS, rendered()).then(newToolsRegistered),
    /** Cuts a wait short if the page is about to unload, which would lose the answer. */
    unlessLeaving: (wait: Promise<unknown>) => Promise.race([wait, leaving]),
    stop: () => listening.abort(),
  };
}
