// React cannot be asked whether an update has committed. So a write makes updates of its own, the probes,
// and sees when they arrive. Each kind is a counter in the state of the component that offers the tool.
// - `transition` is sent as a transition in the tick in which the handler starts. It shares the lane of the
//   handler's own transitions of that tick, and so waits with them if they suspend.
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

/** Call it in the tick in which a handler starts. */
export function probeTransition(owner: Owner): Promise<void> {
  // Transitions of one state commit together, so a probe that is stuck would trap the next one's lane.
  const isFree = ({ send, isShown, sent, arrived }: Owner) =>
    send && isShown && sent.transition === arrived.transition;
  const target = isFree(owner) ? owner : [...owners()].find(isFree);
  target?.react.startTransition(() => send(target, 'transition'));
  return arrival(target ?? owner, 'transition');
}

/** Any hook that shows stands in for an owner that has unmounted. */
export async function probeDeferred(owner: Owner): Promise<void> {
  const target = owner.send ? owner : [...owners()].find(({ isShown }) => isShown);
  if (!target) return;
  send(target, 'deferred');
  await arrival(target, 'deferred');
  if (!target.send) await probeDeferred(owner);
}
