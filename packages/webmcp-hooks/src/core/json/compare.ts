import type { Fields } from '../base/index.js';

/**
 * Whether a value has the content of a parsed JSON value, in any key order. It runs on every render
 * with an inline schema, so it allocates nothing. It ends on a circular value because `json` is finite.
 */
export function sameJson(value: unknown, json: unknown): boolean {
  if (value === json) return true;
  if (!value || !json || typeof value !== 'object' || typeof json !== 'object') return false;
  if (Array.isArray(json) && Array.isArray(value))
    return value.length === json.length && json.every((item, index) => sameJson(value[index], item));
  if (Array.isArray(json) || Array.isArray(value)) return false;
  let unmatched = 0;
  for (const key in value) {
    if ((value as Fields)[key] === undefined) continue;
    if (!Object.hasOwn(json, key) || !sameJson((value as Fields)[key], (json as Fields)[key])) return false;
    unmatched--;
  }
  for (const _ in json) unmatched++;
  return !unmatched;
}

const hasFields = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && !!value;
const comparable = (value: unknown) => (value instanceof Date ? value.getTime() : value);

/**
 * Whether a new schema gives another value than the old one did, be it parsed input or a description of itself.
 * `first` and `second` both come from the old schema. A part in which those two differ is a computed default,
 * such as a random id, and does not count.
 */
export function readsDifferently(first: unknown, second: unknown, byNewSchema: unknown): boolean {
  const [was, wasAgain, is] = [first, second, byNewSchema].map(comparable);
  if (was === is) return false;
  if (!hasFields(was) || !hasFields(is)) return hasFields(was) || was === wasAgain;
  return Object.keys({ ...was, ...is }).some((key) =>
    readsDifferently(was[key], hasFields(wasAgain) ? wasAgain[key] : undefined, is[key]),
  );
}
