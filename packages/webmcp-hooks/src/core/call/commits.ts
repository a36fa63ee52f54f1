// React cannot be asked whether an update has committed. So a write makes updates of its own, the probes,
// and sees when they arrive. Each kind is a counter in the state of the component that offers the tool.
// - `transition` is sent as a transition, if the handler has started one. It shares the lane of the handler's own
//   transitions of that tick, and so waits with them if they suspend.
// - `deferred` is an ordinary update, read through `useDeferredValue`. It arrives after ordinary updates,
//   and after every transition that can render. Unlike a transition it takes none of React's few lanes,
//   so it can neither overtake one as they wrap around, nor tie the person's to one that is suspended.
import { owners, type Owner, type Probes } from '../tool/owner.js';
import { until } from './component.js';

/** Resolves when the latest probe of this kind has arrived, or never will because the owner has unmounted. */
function arrival(owner: Owner, kind: keyof Probes) {
  const count = owner.sent[kind];
  return until(owner, () => !owner.send || owner.arrived[kind] >= count);
}

const send = (owner: Owner, kind: keyof Probes) => owner.send?.({ [kind]: ++owner.sent[kind] });

/** Call it in the tick in which a handler has started a transition. */
export function probeTransition(owner: Owner | undefined): Promise<void> | undefined {
  // Transitions of one state commit together, so a probe that is stuck would trap the next one's lane.
  const isFree = ({ send, isShown, sent, arrived }: Owner) =>
    send && isShown && sent.transition === arrived.transition;
  const target = owner && isFree(owner) ? owner : [...owners()].find(isFree);
  target?.react.startTransition(() => send(target, 'transition'));
  const awaited = target ?? owner;
  return awaited && arrival(awaited, 'transition');
}

/** Any hook that shows stands in for an owner that has unmounted, and for a tool that has none. Without one, there is no probe. */
export function probeDeferred(owner: Owner | undefined): Promise<void> | undefined {
  const target = owner?.send ? owner : [...owners()].find(({ isShown }) => isShown);
  if (!target) return undefined;
  send(target, 'deferred');
  return arrival(target, 'deferred').then(() => (target.send ? undefined : probeDeferred(owner)));
}
