import { isThenable, mistake } from '../base/index.js';

const COLLECTION = /^(Set|Map|URLSearchParams|FormData|\w+\d+\w*Array)$/;

/** Why an object must not leave the page even if it has `toJSON`. */
function dangerOf(value: object, kind: string): string | undefined {
  // The JSON of either holds the request that failed, with its token and its body.
  if (value instanceof Error || /(Error|Exception)$/.test(kind))
    return 'an Error. Throw it, or give its message';
  const hasBody = 'data' in value || 'request' in value;
  const isResponse =
    hasBody && 'headers' in value && 'config' in value && typeof Reflect.get(value, 'status') === 'number';
  return isResponse ? 'an HTTP response. Give its data' : undefined;
}

/** Why JSON would not show what an object holds. */
function lossOf(value: object, kind: string): string | undefined {
  if (isThenable(value)) return 'a promise. Await it first';
  const isInstance = !!Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype);
  const isOpaque = () =>
    'nodeType' in value ||
    kind.endsWith('Request') ||
    Object.values(value).every((field) => typeof field === 'function');
  return isInstance && isOpaque()
    ? `an object (${value.constructor?.name || kind}) whose content JSON cannot see. Give plain data`
    : undefined;
}

/**
 * A copy of an app's value as plain JSON data. It is the one way out of the page, for answers, failures' data, views
 * and versions. It throws for a part that would leak or be lost, and names its path and the `source` of the value.
 */
export function toJson(source: string, root: unknown): unknown {
  const path: (string | number)[] = [];
  const ancestors = new Set<object>();

  function refuse(what: string): never {
    throw mistake(`${source} cannot be sent as JSON: ${['the value', ...path].join('.')} is ${what}.`);
  }

  function convertAt(key: string | number, value: unknown) {
    path.push(key);
    const json = convert(value);
    path.pop();
    return json;
  }

  function convertObject(value: object, mayAsk: boolean): unknown {
    const kind = Object.prototype.toString.call(value).slice('[object '.length, -1);
    const danger = dangerOf(value, kind);
    if (danger) refuse(danger);
    const { toJSON } = value as { toJSON?: () => unknown };
    if (mayAsk && typeof toJSON === 'function') return convert(toJSON.call(value), false);
    const isList = Array.isArray(value) || COLLECTION.test(kind);
    const fault = ancestors.has(value) ? 'a cycle. Give an id in its place' : !isList && lossOf(value, kind);
    if (fault) refuse(fault);

    ancestors.add(value);
    const json = isList
      ? Array.from(value as Iterable<unknown>, (item, index) => convertAt(index, item) ?? null)
      : Object.fromEntries(
          Object.entries(value)
            .map(([key, field]) => [key, convertAt(key, field)] as const)
            .filter(([, field]) => field !== undefined),
        );
    ancestors.delete(value);
    return json;
  }

  function convert(value: unknown, mayAsk = true): unknown {
    if (typeof value === 'object') return value && convertObject(value, mayAsk);
    if (typeof value === 'bigint') return String(value);
    if (typeof value === 'number') return Number.isFinite(value) ? value : null;
    if (typeof value !== 'function' && typeof value !== 'symbol') return value;
    // Chromium crashes the tab on a Symbol.
    return path.length ? undefined : refuse(`a ${typeof value}. Give plain data`);
  }

  return convert(root) ?? null;
}
