// Follows the updates of one action to the screen. React does not report its commits. So a write makes an update of
// its own, a probe, and sees when that arrives. Each kind is a counter in the state of the component that offers the tool.
// - `ordinary` is sent only while ordinary updates are pending, and renders together with them.
// - `transition` is sent only if the handler has started a transition. It shares the lane of the handler's own
//   transitions of that tick, and so waits with them if they suspend.
import { ANSWER_DELAY_MS, NAME_MS, RENDER_MS, waitFor } from '../base/index.js';
import { pendingTools } from '../host/pending-tools.js';
import { pendingUpdates, rootOf, watchTransitions, whenPageLeaves } from '../page/index.js';
import { owners, type Owner, type Probes } from '../tool/index.js';

/** Effects may set state a few times in a row. Ordinary updates that go on for longer are those of a clock or a ticker. */
const MAX_LOOKS_AT_EFFECTS = 10;

/** Resolves when the latest probe of this kind has arrived, or never will because the owner has unmounted. */
const arrival = (owner: Owner, kind: keyof Probes, count = owner.sent[kind]) =>
  waitFor(() => !owner.send || owner.arrived[kind] >= count, { changes: owner.listeners });

const send = (owner: Owner, kind: keyof Probes) => owner.send?.({ [kind]: ++owner.sent[kind] });

/** Call it in the tick in which a handler has started a transition. */
function probeTransition(owner: Owner | undefined) {
  // Transitions of one state commit together, so a probe that is stuck would trap the next one's lane.
  const isFree = ({ send, isShown, sent, arrived }: Owner) =>
    send && isShown && sent.transition === arrived.transition;
  const target = owner && isFree(owner) ? owner : [...owners()].find(isFree);
  target?.react.startTransition(() => send(target, 'transition'));
  const awaited = target ?? owner;
  return awaited && arrival(awaited, 'transition');
}

/**
 * Resolves when React has rendered all that it can, and has run the effects of that. It runs those in a later task,
 * so `needsProbe` is for a commit that may have just happened.
 */
export async function whenRendered(owner: Owner | undefined, needsProbe = false): Promise<void> {
  // Any hook that shows stands in for an owner that has unmounted, and for a tool that has none.
  const target = owner?.send ? owner : [...owners()].find(({ isShown }) => isShown);
  // Where React's state cannot be read, only a probe shows that it has rendered.
  if (target && (needsProbe || !rootOf(target) || pendingUpdates()?.ordinary)) send(target, 'ordinary');
  // An earlier probe may still be on its way, behind a fallback.
  if (target && target.arrived.ordinary < target.sent.ordinary) {
    await arrival(target, 'ordinary');
    if (!target.send) return whenRendered(owner);
  }
  let looks = 0;
  function isIdle() {
    const { ordinary, rendering } = pendingUpdates() ?? {};
    return !rendering && (!ordinary || ++looks > MAX_LOOKS_AT_EFFECTS);
  }
  // It takes two looks, because the effects of a commit may update again.
  if (!isIdle()) await waitFor(isIdle, { ms: RENDER_MS, looks: 2, everyMs: 1 });
}

export type Updates = ReturnType<typeof watchUpdates>;

/** Call it just before the handler starts. `pageShown` waits for a page that the handler may open. */
export function watchUpdates(owner: Owner | undefined, pageShown?: () => Promise<boolean>) {
  const [{ react } = { react: {} }] = owner ? [owner] : owners();
  const earlierTools = new Set(pendingTools());
  const listening = new AbortController();
  const leaving = whenPageLeaves(listening.signal);
  const probes: unknown[] = [];
  let hasNewTransition = false;
  /** The root's tree when its effects were last known to have run. Each commit replaces it. */
  let settledTree = rootOf(owner)?.current;
  let unwatch = watchTransitions(react, () => (hasNewTransition = true));
  let page: Promise<boolean> | undefined;
  let rendering: Promise<void> | undefined;
  let bounded: Promise<boolean> | undefined;

  async function soFar() {
    await Promise.all(probes);
    await whenRendered(owner, !probes.length && rootOf(owner)?.current !== settledTree);
    settledTree = rootOf(owner)?.current;
  }
  const waitForPage = () => (page ??= pageShown?.() ?? Promise.resolve(true));
  function rendered() {
    rendering ??= soFar();
    bounded ??= waitForPage().then(() => waitFor(rendering!, { ms: RENDER_MS }));
    return rendering;
  }
  const newToolsRegistered = () =>
    waitFor(Promise.all([...pendingTools()].filter((each) => !earlierTools.has(each))), { ms: NAME_MS });

  return {
    /** Call it as the handler returns, and again when a promise that it has returned has settled. */
    noteHandler(hasEnded: boolean) {
      // A needless probe would wait for a form's pending action. But where nothing is watched, one is always sent.
      if (hasNewTransition || (!unwatch && !probes.length)) probes.push(probeTransition(owner));
      hasNewTransition = false;
      if (hasEnded) unwatch?.();
      // The probe renders together with what the handler did before its first `await`, which saves one later.
      else if (pendingUpdates()?.ordinary && rootOf(owner)) void soFar();
    },
    soFar: () => waitFor(soFar(), { ms: RENDER_MS }),
    /** Waits for all the updates of a handler that has finished, however long that takes. */
    rendered,
    /** The queue waits for the same updates, but for a limited time that counts from the first wait for them. */
    committed: () => (void rendered(), bounded),
    /** Resolves with whether a page that the handler has opened shows in time. */
    page: () => (void rendered(), waitForPage()),
    newToolsRegistered,
    answerable: () => waitFor(rendered(), { ms: ANSWER_DELAY_MS }).then(newToolsRegistered),
    /** Cuts a wait short if the page is about to unload, which would lose the answer. */
    unlessLeaving: <T>(wait: Promise<T>) => Promise.race([wait, leaving]),
    stop() {
      listening.abort();
      unwatch?.();
      unwatch = undefined;
    },
  };
}
