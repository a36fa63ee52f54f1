import { useEffect, useEffectEvent } from 'react';

/** Either the person has set the switch for agents, or something has changed that the server knows about. */
type News = 'agents-on' | 'agents-off' | 'visit-changed';

const channel = new BroadcastChannel('shop');

export const tellOtherTabs = (news: News) => channel.postMessage(news);

export function useOtherTabs(news: News, onNews: () => void): void {
  const onMessage = useEffectEvent(({ data }: MessageEvent) => data === news && onNews());
  useEffect(() => {
    const listener = (event: MessageEvent) => onMessage(event);
    channel.addEventListener('message', listener);
    return () => channel.removeEventListener('message', listener);
  }, []);
}
