// A form's values can be anything that the app puts there, so nothing here may throw or loop.
import { remember, valueAt, type Fields } from '../core/base/index.js';
import { sameJson } from '../core/json/index.js';

export const isPlain = (value: unknown): value is Fields =>
  !!value && Object.getPrototypeOf(value) === Object.prototype;

const below = (path: string, key: string) => (path ? `${path}.${key}` : key);

/** Whether one field is the other, or a part of it. */
export const overlaps = (a: string, b: string): boolean =>
  `${a}.`.startsWith(`${b}.`) || `${b}.`.startsWith(`${a}.`);

export const fieldAt = (values: unknown, name: string): unknown => valueAt(values, name.split('.'));

export function setAt(values: Fields, name: string, value: unknown): void {
  const keys = name.split('.').filter((key) => key !== '__proto__');
  const last = keys.pop()!;
  const parent = keys.reduce((part, key) => (part[key] = Object(part[key] || {}) as Fields), values);
  parent[last] = value;
}

/** Each value with the name of its field, as in `place.city`. A list is one value. */
export function leavesOf(values: unknown, path = '', above: unknown[] = []): [name: string, unknown][] {
  if (!isPlain(values) || above.includes(values)) return values === undefined ? [] : [[path, values]];
  return Object.entries(values).flatMap(([key, value]) =>
    leavesOf(value, below(path, key), [...above, values]),
  );
}

const instanceIds = /* @__PURE__ */ new WeakMap<object, string>();

/** A copy by which to compare a value later. An empty field may hold any of several things, which all become ''. */
export function snapshotOf(value: unknown, above: unknown[] = []): unknown {
  if (Object(value) !== value || value instanceof Date)
    return String((value as Date | undefined)?.valueOf() ?? '');
  const copy = (part: unknown) => snapshotOf(part, [...above, value]);
  if (above.includes(value)) return '';
  if (Array.isArray(value)) return Array.from(value, copy);
  if (isPlain(value))
    return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, copy(field)]));
  return remember(instanceIds, value as object, () => String(Math.random()));
}

export function changedNames(before: unknown, now: unknown, path: string): string[] {
  if (!isPlain(before) || !isPlain(now)) return sameJson(before ?? '', now ?? '') ? [] : [path];
  return Object.keys({ ...before, ...now }).flatMap((key) =>
    changedNames(before[key], now[key], below(path, key)),
  );
}
