import { asFailure } from '../base/index.js';

const MAX_CHARACTERS = 8_000_000;
export const MAX_DEPTH = 64;

function refuse(error: Error): never {
  throw asFailure(error, 'invalid_input');
}

function checkShape(value: unknown, depth: number) {
  if (typeof value !== 'object' || !value) return;
  if (depth > MAX_DEPTH)
    refuse(new RangeError(`The input is nested more than ${MAX_DEPTH} levels deep. Send flatter input.`));
  // `Object.assign` would turn this key into a prototype, whose fields no schema has checked.
  if (Object.hasOwn(value, '__proto__'))
    refuse(new TypeError('The input has a key named "__proto__". Leave it out.'));
  for (const child of Array.isArray(value) ? value : Object.values(value)) checkShape(child, depth + 1);
}

/** Refuses input that no tool should have to handle, whatever its schema. Returns its JSON text. */
export function checkLimits(input: unknown): string {
  // Depth comes first, because serialising recurses.
  checkShape(input, 1);
  const json = JSON.stringify(input);
  if (json.length > MAX_CHARACTERS)
    refuse(new RangeError('The input is over 8 million characters of JSON. Send less at a time.'));
  return json;
}
