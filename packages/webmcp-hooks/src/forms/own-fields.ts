// A tool's own fields are those that its schema names, and those that its drafts have written. No other leaves the page.
import type { Schema } from '@cfworker/json-schema';
import { isObject, reachable, typeOf, type Fields } from '../core/base/index.js';
import { targetOf, toJsonSchema, type Tool } from '../core/tool/index.js';

export type Convert = (value: unknown, types: string[]) => unknown;

/** The types that these schemas allow. If they name none, those of the drafts' values stand in. */
function typesOf(schemas: Schema[], written: unknown[]): string[] {
  const types = schemas.flatMap((schema) => schema.type ?? []);
  return types.length ? types : [...schemas.flatMap((schema) => schema.enum ?? []), ...written].map(typeOf);
}

const hasKey = (holder: unknown, key: string): holder is Fields =>
  Object.hasOwn(Object(holder) as object, key);

export function pickOwn(schema: Tool['inputSchema'], drafts: unknown[], values: unknown, convert?: Convert) {
  const root = (toJsonSchema(schema, 'input') ?? {}) as Schema;

  const expand = (given: unknown[]) =>
    reachable<Schema>(given.filter(isObject), ({ $ref, anyOf, oneOf, allOf }) =>
      [$ref && targetOf(root, $ref), anyOf, oneOf, allOf].flat(),
    );

  function pick(given: unknown[], written: unknown[], raw: unknown, above: unknown[]): unknown {
    const schemas = expand(given);
    const { toJSON } = Object(raw) as { toJSON?: () => unknown };
    const json = typeof toJSON === 'function' ? toJSON.call(raw) : raw;
    const value = convert ? convert(json, typesOf(schemas, written)) : json;
    if (typeof value !== 'object' || !value) return value;
    if (above.includes(raw)) return undefined;
    if (Array.isArray(value)) {
      const items = schemas.flatMap(({ items, prefixItems }) => [items, prefixItems].flat());
      return value.map((item) => pick(items, written.flat(), item, [...above, raw]));
    }
    const fields = Object.entries(value).flatMap(([key, field]) => {
      const named = schemas.flatMap(({ properties }) => (hasKey(properties, key) ? [properties[key]] : []));
      const drafted = written.flatMap((draft) => (hasKey(draft, key) ? [draft[key]] : []));
      const own = named.length || drafted.length ? pick(named, drafted, field, [...above, raw]) : undefined;
      return own === undefined ? [] : [[key, own] as const];
    });
    return fields.length ? Object.fromEntries(fields) : undefined;
  }

  return (pick([root], drafts, values, []) ?? {}) as Fields;
}
