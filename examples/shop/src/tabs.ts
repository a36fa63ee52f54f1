import { useEffect, useEffectEvent } from 'react';

const channel = new BroadcastChannel('shop');

/** Tells the shop's other tabs that something has changed. They find out for themselves what it was. */
export const tellOtherTabs = () => channel.postMessage(null);

export function useOtherTabs(onChange: () => void): void {
  const onMessage = useEffectEvent(onChange);
  useEffect(() => {
    const listener = () => onMessage();
    channel.addEventListener('message', listener);
    return () => channel.removeEventListener('message', listener);
  }, []);
}
