import type { Offer } from '../core/offer.js';
import type { Execute } from '../core/registration.js';

let callPath: typeof import('../core/call.js') | undefined;

// Only agents make calls, so visitors without WebMCP never download the code that answers them.
async function loadCallPath() {
  return (callPath ??= await import('../core/call.js'));
}

/** The `execute` to register for an offer. It starts loading the call path, and does not wait for it. */
export function lazyExecute(offer: Offer): Execute {
  // If loading fails, the first call tries again and reports it.
  loadCallPath().then(
    ({ warmUp }) => warmUp(offer),
    () => {},
  );

  return (input, options) => {
    if (callPath) return callPath.runCall(offer, input, options?.signal);
    const arrivedAt = Date.now();
    return loadCallPath().then(
      ({ runCall }) => runCall(offer, input, options?.signal, Date.now() - arrivedAt),
      (error: unknown) => {
        offer.tool.onError?.(error);
        throw error;
      },
    );
  };
}
