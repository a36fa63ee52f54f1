import { toJsonSchema } from '../core/tool/published-schema.js';

export type Values = Record<string, unknown>;

interface Schema {
  $ref?: string;
  properties?: Record<string, Schema>;
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
}

const isPlain = (value: unknown): value is Values =>
  !!value && Object.getPrototypeOf(value) === Object.prototype;

/** Each value with the name of its field, as in `place.city`. A list is one value. */
export const leavesOf = (values: unknown, path = ''): [name: string, value: unknown][] =>
  isPlain(values)
    ? Object.entries(values).flatMap(([key, value]) => leavesOf(value, path ? `${path}.${key}` : key))
    : values === undefined
      ? []
      : [[path, values]];

/** A text by which to compare values. A field that is empty may hold any of several things. */
export const textOf = (value: unknown): string =>
  JSON.stringify(value, (_key, part: unknown) =>
    typeof part === 'object' ? (part ?? '') : String((part as string) ?? ''),
  );

/** The part of a form's values that a tool's schema names, at every depth. */
export function pick(inputSchema: object | undefined, values: unknown): Values {
  const root = toJsonSchema(inputSchema, 'input') ?? {};
  const target = ({ $ref }: Schema) =>
    $ref
      ?.split('/')
      .slice(1)
      .reduce<object | undefined>((part, step) => (part as Record<string, object> | undefined)?.[step], root);

  function pickFrom(given: Schema[], value: unknown): unknown {
    const schemas = new Set(given);
    for (const schema of schemas)
      for (const part of [target(schema), schema.anyOf, schema.oneOf, schema.allOf].flat())
        if (part) schemas.add(part);
    const all = [...schemas];
    if (Array.isArray(value))
      return value.map((item) =>
        pickFrom(
          all.flatMap(({ items }) => items ?? []),
          item,
        ),
      );
    if (!isPlain(value) || !all.some(({ properties }) => properties)) return value;
    const fields = Object.entries(value).flatMap(([key, field]) => {
      const parts = all.flatMap(({ properties }) => properties?.[key] ?? []);
      return parts.length ? [[key, pickFrom(parts, field)] as const] : [];
    });
    return Object.fromEntries(fields);
  }

  return pickFrom([root], values) as Values;
}
