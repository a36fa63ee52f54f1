import { MAX_NAME_WAIT_MS, registering } from '../host/registering.js';
import { whenPageLeaves } from '../page/page-leaving.js';
import { pendingUpdates, watchTransitions } from '../page/private-state.js';
import { realPause } from '../tool/deadline.js';
import { owners, type Owner } from '../tool/owner.js';
import { probeDeferred, probeTransition } from './commits.js';

/** How long `result` and the next write wait for an update that React holds back. */
export const COMMIT_WAIT_MS = 10_000;
/** How long that update delays an answer that does not depend on it. */
const ANSWER_WAIT_MS = 1000;
const POLL_MS = 4;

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

const isReactRendering = () => !!(pendingUpdates()?.ordinary || pendingUpdates()?.rendering);

/** Resolves when React has rendered all that it can, and has run the effects of that. */
async function whileRendering(): Promise<void> {
  const limit = performance.now() + COMMIT_WAIT_MS;
  const isRendering = () => isReactRendering() && performance.now() < limit;
  while (isRendering()) {
    while (isRendering()) await realPause(POLL_MS);
    // React runs a commit's effects in a later task, and they may update again.
    await realPause(POLL_MS);
  }
}

export type Updates = ReturnType<typeof watchUpdates>;

/**
 * Follows the updates of one action to the screen. Call it just before the handler starts.
 * `earlierTools` are the registrations that were under way before the action, which must not delay it.
 */
export function watchUpdates(
  owner: Owner | undefined,
  earlierTools: Set<unknown>,
  pageShown?: () => Promise<boolean>,
) {
  const [{ react } = { react: {} }] = owner ? [owner] : owners();
  const transitions = watchTransitions(react);
  const wasBehind = Object.values(pendingUpdates() ?? {}).some(Boolean);
  const listening = new AbortController();
  const leaving = whenPageLeaves(listening.signal);
  const transitionProbes: (Promise<void> | undefined)[] = [];
  let transitionsSeen = transitions?.started;
  let rounds = 1;
  let rendering: Promise<void> | undefined;
  let bounded: Promise<boolean> | undefined;

  /** A needless probe would wait for a form's pending action. But where nothing can be watched, one is always sent. */
  function probeNewTransitions(): boolean {
    const hasNew = !transitions || transitions.started !== transitionsSeen;
    if (transitions ? hasNew : !transitionProbes.length) transitionProbes.push(probeTransition(owner));
    transitionsSeen = transitions?.started;
    return hasNew;
  }

  let page: Promise<boolean> | undefined;
  const waitForPage = () => (page ??= pageShown?.() ?? Promise.resolve(true));

  async function probe() {
    await Promise.all(transitionProbes.flatMap((each) => each ?? []));
    for (let round = 0; round < rounds; round++) {
      const arriving = probeDeferred(owner) ?? whileRendering();
      // React 18 holds a deferred probe back beside any suspended transition, which then is not the handler's.
      await (wasBehind && !transitionProbes.length ? Promise.race([arriving, whileRendering()]) : arriving);
    }
  }
  function rendered() {
    rendering ??= probe();
    bounded ??= waitForPage().then(() => within(COMMIT_WAIT_MS, rendering!));
    return rendering;
  }

  function newToolsRegistered() {
    const newTools = [...registering()].filter((each) => !earlierTools.has(each));
    return within(MAX_NAME_WAIT_MS, Promise.all(newTools));
  }

  return {
    /** Call it as the handler returns, be that a value or a promise. */
    noteReturn: () => void probeNewTransitions(),
    /**
     * Call it when that promise has settled. Transitions that began after an `await` have lanes of their own. One
     * that renders the owner brings a deferred probe along early, so a single round would prove little.
     */
    noteSettled() {
      if (probeNewTransitions()) rounds = 2;
    },
    /** Waits for the updates that a handler has made so far. */
    soFar: () => within(COMMIT_WAIT_MS, probe()),
    /** Waits for all the updates of a handler that has finished, however long that takes. */
    rendered,
    /** The same wait, as the queue needs it. Its time counts from the first wait for these updates. */
    committed: () => (void rendered(), bounded),
    /** Resolves with whether a page that the handler has opened shows in time. */
    page: () => (void rendered(), waitForPage()),
    newToolsRegistered,
    answerable: () => within(ANSWER_WAIT_MS, rendered()).then(newToolsRegistered),
    /** Cuts a wait short if the page is about to unload, which would lose the answer. */
    unlessLeaving: <T>(wait: Promise<T>) => Promise.race([wait, leaving]),
    stop: () => listening.abort(),
  };
}
