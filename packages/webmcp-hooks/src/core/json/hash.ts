function inOrder(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || !value || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** A text that is the same for equal JSON data, in any order of keys. */
export const identityOf = (json: unknown): string => JSON.stringify(json, inOrder);

export function hashOf(json: unknown): string {
  const text = identityOf(json);
  let low = 1;
  let high = 1;
  for (let index = 0; index < text.length; index++) {
    // A product carries a change only upwards, so each half also takes in the top bits of the other.
    low = Math.imul(low ^ text.charCodeAt(index), 0x9e3779b1) ^ (high >>> 15);
    high = Math.imul(high ^ low, 0x85ebca77) ^ (low >>> 13);
  }
  return `${(low >>> 0).toString(36)}-${(high >>> 0).toString(36)}`;
}
