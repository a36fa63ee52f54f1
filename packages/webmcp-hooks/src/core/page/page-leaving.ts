/**
 * Resolves when a script starts to load another document in this tab. It listens until `signal` aborts.
 * Browsers without the Navigation API never tell.
 */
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
