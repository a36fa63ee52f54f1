import { runCall, warmUp } from '../core/call.js';
import type { Offer } from '../core/offer.js';
import { waitForCommit } from './commit-wait.js';
import type { SendProbe } from './probes.js';

/** Readies a hook's tool for calls, and gives the function that answers them. */
export function prepare(offer: Offer, sendProbe: SendProbe): typeof runCall {
  offer.rendered = () => waitForCommit(sendProbe);
  warmUp(offer);
  return runCall;
}
