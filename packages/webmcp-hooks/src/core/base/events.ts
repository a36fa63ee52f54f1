/** Hears these events on their way down, and so before the app does. Returns what ends that. */
export function capture<TEvent = Event>(target: EventTarget, types: string[], hear: (event: TEvent) => void) {
  const listening = new AbortController();
  const options = { capture: true, passive: false, signal: listening.signal };
  for (const type of types) target.addEventListener(type, hear as EventListener, options);
  return () => listening.abort();
}

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
