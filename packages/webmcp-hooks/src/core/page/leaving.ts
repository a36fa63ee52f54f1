// How a page learns that it is being left.

/** Resolves when a script starts to load another document in this tab. Browsers without the Navigation API never tell. */
export function whenPageLeaves(signal: AbortSignal): Promise<void> {
  const { navigation } = globalThis as { navigation?: Navigation };
  return new Promise((resolve) => {
    function onNavigate(event: NavigateEvent) {
      const { sameDocument, url } = event.destination;
      if (sameDocument || event.userInitiated || event.downloadRequest !== null || !url.startsWith('http'))
        return;
      // A router may yet cancel this navigation, or take it over and stay in the document.
      queueMicrotask(() => {
        if (!event.defaultPrevented && !navigation?.transition) resolve();
      });
    }
    navigation?.addEventListener('navigate', onNavigate, { signal });
  });
}

/** What a Server Action of Next.js rejects with when it redirects. A form adds the values that it has sent. */
export interface Redirect {
  digest: string;
  submitted?: unknown;
}

/** Where an action has redirected to, if that is why it rejected. It does so after a save, but also for a person who is signed out. */
export const redirectOf = (error: unknown): string | undefined =>
  /^NEXT_REDIRECT;\w+;(.*);\d+;$/.exec(String((error as Partial<Redirect> | undefined)?.digest))?.[1];
