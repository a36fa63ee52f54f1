import { ownError } from './failure.js';
import { describeEmptied, emptiedKind } from './json-loss.js';
import { warnOfJsonLoss } from './problems.js';

/**
 * The JSON text of what `source` returned. Throws if there is none, and warns in development if a part is
 * lost on the way. With `refuseEmptied`, it also throws if the whole value is lost.
 */
export function toJson(source: string, returned: unknown, refuseEmptied: boolean | undefined): string {
  let json: string | undefined;
  try {
    json = JSON.stringify(returned);
    // Chromium crashes the tab on a Symbol.
    if (json === undefined) throw new TypeError(`JSON has no ${typeof returned}`);
  } catch (cause) {
    const message = `${source} returned a value that JSON cannot carry. Return plain data, with no Symbol, function, BigInt or cycle.`;
    throw ownError(new TypeError(message, { cause }));
  }
  const kind = refuseEmptied && emptiedKind(returned);
  if (kind) throw ownError(new TypeError(describeEmptied(source, kind)));
  warnOfJsonLoss(source, returned);
  return json;
}
