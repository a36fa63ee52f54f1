import type { Offer } from '../core/offer.js';
import type { Execute } from '../core/registration.js';
import type { SendProbe } from './probes.js';

let callPath: typeof import('./call-in-react.js') | undefined;

/**
 * The `execute` to register for an offer. The code that answers calls starts loading here, so visitors
 * without WebMCP never download it. Registration does not wait for it.
 */
export function lazyExecute(offer: Offer, sendProbe: SendProbe): Execute {
  let runCall = callPath?.prepare(offer, sendProbe);
  async function load() {
    callPath ??= await import('./call-in-react.js');
    return (runCall ??= callPath.prepare(offer, sendProbe));
  }
  // If loading fails, the first call tries again and reports it.
  load().catch(() => {});

  return (input, options) => {
    if (runCall) return runCall(offer, input, options?.signal);
    const arrivedAt = Date.now();
    return load().then(
      (run) => run(offer, input, options?.signal, Date.now() - arrivedAt),
      (error: unknown) => {
        offer.tool.onError?.(error);
        throw error;
      },
    );
  };
}
