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
