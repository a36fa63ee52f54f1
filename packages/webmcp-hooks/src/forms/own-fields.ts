// A tool's own fields are those that its schema names, and those that its drafts have written. No other leaves the page.
import { toJsonSchema } from '../core/tool/published-schema.js';
import { targetOf } from '../core/tool/reference.js';
import type { Values } from './values.js';

interface Schema {
  [keyword: string]: unknown;
  properties?: Values;
}

export type Convert = (value: unknown, types: string[]) => unknown;

const jsonTypeOf = (value: unknown) => (Array.isArray(value) ? 'array' : typeof value);

/** The types that these schemas allow. If they name none, those of the drafts' values stand in. */
function typesOf(schemas: Schema[], written: unknown[]): string[] {
  const types = schemas.flatMap((schema) => (schema.type as string | undefined) ?? []);
  return types.length
    ? types
    : [...schemas.flatMap((schema) => schema.enum ?? []), ...written].map(jsonTypeOf);
}

const hasKey = (holder: unknown, key: string): holder is Values =>
  Object.hasOwn(Object(holder) as object, key);

/** The part of a form's values that is the tool's own. */
export function pickOwn(
  inputSchema: object | undefined,
  drafts: unknown[],
  values: unknown,
  convert?: Convert,
): Values {
  const root = (toJsonSchema(inputSchema, 'input') ?? {}) as Schema;

  /** These schemas, with all that they refer to or are made of. */
  function expand(given: unknown[]): Schema[] {
    const schemas = new Set(given.map((schema) => Object(schema) as Schema));
    for (const { $ref, anyOf, oneOf, allOf } of schemas)
      for (const part of [$ref && targetOf(root, $ref), anyOf, oneOf, allOf].flat())
        if (part) schemas.add(Object(part) as Schema);
    return [...schemas];
  }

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

  return (pick([root], drafts, values, []) ?? {}) as Values;
}
