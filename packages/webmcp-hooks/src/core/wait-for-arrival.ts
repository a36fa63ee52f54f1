import { startDeadline } from './tool/deadline.js';
import { places } from './page/places.js';
import { withoutSecrets } from './page/secrets.js';
import { ToolError } from './tool/failure.js';
import { abridge } from './tool/text.js';

export interface ArrivalOptions {
  /** Ends the wait with its reason. Pass the handler's own. Default: none. */
  signal?: AbortSignal | undefined;
  /** Ends the wait with a `ToolError` of code `timeout`. Default: 10,000. */
  timeoutMs?: number | undefined;
}

/** Resolves when a visible component announces this place with `useArrival`, and its tools can be listed. */
export function waitForArrival(
  place: string,
  { signal, timeoutMs = 10_000 }: ArrivalOptions = {},
): Promise<void> {
  return new Promise((resolve, reject) => {
    const { shown, listeners } = places();
    const timer = startDeadline(() => {
      const others = new Set(Array.from(shown, (each) => `"${abridge(withoutSecrets(each.place), 200)}"`));
      const instead = others.size ? ` It shows ${abridge([...others].join(', '), 500)}.` : '';
      const message = `The page did not show "${abridge(place, 300)}" within ${timeoutMs} ms.${instead} It may still be loading, so check before trying again.`;
      stop();
      reject(new ToolError(message, { code: 'timeout' }));
    }, timeoutMs);

    function stop() {
      clearTimeout(timer);
      listeners.delete(check);
      signal?.removeEventListener('abort', check);
    }

    function check() {
      if (signal?.aborted) reject(signal.reason);
      else if ([...shown].some((each) => each.place === place)) resolve();
      else return;
      stop();
    }

    listeners.add(check);
    signal?.addEventListener('abort', check);
    check();
  });
}
