import type { Schema } from '@cfworker/json-schema';

const isRequired = ({ required }: Schema, key: string) => Array.isArray(required) && required.includes(key);

/** The fields that the sample leaves out. A ticket is sent by a button of its own. */
export const optionalFields = (schema: Schema | null): string[] =>
  Object.keys(schema?.properties ?? {}).filter((key) => key !== 'callTicket' && !isRequired(schema!, key));

/** A starting point for the call form. It has the required fields only, and is not always valid. */
export function sampleInput(given: unknown): unknown {
  const schema = Object(given) as Schema;
  const { anyOf, oneOf, properties, items, minimum, exclusiveMinimum = -1 } = schema;
  const candidates: unknown[] = [schema.const, schema.default, schema.examples?.[0], schema.enum?.[0]];
  const stated = candidates.find((value) => value !== undefined);
  if (stated !== undefined) return stated;
  const alternative = (anyOf ?? oneOf)?.[0];
  if (alternative && !properties) return sampleInput(alternative);

  const [type = 'object'] = [schema.type].flat();
  if (type === 'number' || type === 'integer') return minimum ?? Number(exclusiveMinimum) + 1;
  if (type === 'array') return items ? [sampleInput(items)] : [];
  if (type !== 'object') return { string: '', boolean: false, null: null }[type];
  const fields = Object.entries(properties ?? {}).filter(([key]) => isRequired(schema, key));
  return Object.fromEntries(fields.map(([key, field]) => [key, sampleInput(field)]));
}
