export type Fields = Record<string, unknown>;

export const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && !!value && !Array.isArray(value);

export const isThenable = (value: unknown): value is PromiseLike<unknown> =>
  typeof (value as Partial<PromiseLike<unknown>> | undefined)?.then === 'function';

/** What lies at this path in a value, if anything. */
export const valueAt = (value: unknown, path: readonly PropertyKey[]): unknown =>
  path.reduce((part, key) => (Object(part) as Record<PropertyKey, unknown>)[key], value);

interface Store<TKey, TValue> {
  has(key: TKey): boolean;
  get(key: TKey): TValue | undefined;
  set(key: TKey, value: TValue): unknown;
}

/** The value for this key, which is made only once. */
export function remember<TKey, TValue>(
  store: Store<TKey, TValue>,
  key: TKey,
  make: () => NoInfer<TValue>,
): TValue {
  if (!store.has(key)) store.set(key, make());
  return store.get(key)!;
}

/** What a step gives, or the fallback if it throws. */
export function tryOr<T, TFallback = T>(step: () => T, fallback: TFallback): T | TFallback {
  try {
    return step();
  } catch {
    return fallback;
  }
}
