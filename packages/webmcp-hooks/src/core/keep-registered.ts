import type { Definition } from './definition.js';
import type { Host } from './host.js';
import { isNameTaken, register, type Execute } from './registration.js';

const waiting = new Set<() => void>();
let releases = 0;

function retryWaiting() {
  for (const retry of waiting) retry();
}

/** Tells waiting tools that a name may be free, as not every host has `toolchange`. */
export function announceRelease(): void {
  releases++;
  // Not at once: an owner that only changes its definition takes the name back within this tick.
  queueMicrotask(retryWaiting);
}

/**
 * Registers a definition, waiting for its name if that is taken. `report` hears `null` once the host
 * accepts, and each distinct refusal. It hears nothing after the returned function has unregistered.
 */
export function keepRegistered(
  host: Host,
  definition: Definition,
  execute: Execute,
  report: (error: Error | null) => void,
): () => void {
  const controller = new AbortController();
  const { signal } = controller;
  let refusal: string | undefined;

  function stopWaiting() {
    if (waiting.delete(attempt) && !waiting.size) host.removeEventListener?.('toolchange', retryWaiting);
  }

  function attempt() {
    stopWaiting();
    const releasesBefore = releases;
    register(host, definition, execute, signal).then(
      () => signal.aborted || report(null),
      (error: Error) => {
        if (signal.aborted) return;
        if (isNameTaken(definition, error)) {
          // The owner may have left while the refusal was on its way.
          if (releases !== releasesBefore) return attempt();
          waiting.add(attempt);
          host.addEventListener?.('toolchange', retryWaiting);
        }
        if (error.message !== refusal) report(error);
        refusal = error.message;
      },
    );
  }

  attempt();
  return () => {
    stopWaiting();
    controller.abort();
    announceRelease();
  };
}
