import { isObject } from './values.js';

export const typeOf = (value: unknown): string =>
  value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;

export const isThenable = (value: unknown): value is PromiseLike<unknown> =>
  typeof (value as Partial<PromiseLike<unknown>> | undefined)?.then === 'function';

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

/** These objects, and all to which `next` leads from them. Each is there once, so a cycle ends. */
export function reachable<T extends object>(start: T[], next: (from: T) => unknown[]): T[] {
  const found = new Set(start);
  for (const from of found) for (const each of next(from)) if (isObject(each)) found.add(each as T);
  return [...found];
}
