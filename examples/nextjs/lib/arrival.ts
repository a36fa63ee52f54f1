import { useEffect } from 'react';

let shown: string | undefined;
const arrivals = new EventTarget();

/** Call this in a page's own content, which mounts only after any loading fallback has gone. */
export function useAnnounceArrival(href: string): void {
  useEffect(() => {
    shown = href;
    arrivals.dispatchEvent(new Event(href));
    return () => void (shown = undefined);
  }, [href]);
}

/** Resolves when the content of that page has mounted. The tool's deadline covers a page that never does. */
export function arrivalAt(href: string, signal: AbortSignal): Promise<unknown> {
  if (shown === href) return Promise.resolve();
  return new Promise((resolve) => arrivals.addEventListener(href, resolve, { once: true, signal }));
}
