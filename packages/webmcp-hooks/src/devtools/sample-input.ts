interface Schema {
  type?: string | string[];
  const?: unknown;
  default?: unknown;
  examples?: unknown[];
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  minimum?: number;
  exclusiveMinimum?: number;
  properties?: Record<string, Schema | null>;
  required?: string[];
  items?: Schema;
}

const isRequired = ({ required }: Schema, key: string) => Array.isArray(required) && required.includes(key);

/** The fields that the sample leaves out. A ticket is sent by a button of its own. */
export function optionalFields(schema: Schema | null): string[] {
  return Object.keys(schema?.properties ?? {}).filter(
    (key) => key !== 'callTicket' && !isRequired(schema!, key),
  );
}

/** A starting point for the call form. It has the required fields only, and is not always valid. */
export function sampleInput(given: Schema | null | undefined): unknown {
  const schema = given ?? {};
  const stated = [schema.const, schema.default, schema.examples?.[0], schema.enum?.[0]].find(
    (value) => value !== undefined,
  );
  if (stated !== undefined) return stated;
  const alternative = (schema.anyOf ?? schema.oneOf)?.[0];
  if (alternative && !schema.properties) return sampleInput(alternative);

  switch ([schema.type].flat()[0]) {
    case 'string':
      return '';
    case 'number':
    case 'integer':
      return schema.minimum ?? (schema.exclusiveMinimum ?? -1) + 1;
    case 'boolean':
      return false;
    case 'null':
      return null;
    case 'array':
      return schema.items ? [sampleInput(schema.items)] : [];
    default:
      return Object.fromEntries(
        Object.entries(schema.properties ?? {})
          .filter(([key]) => isRequired(schema, key))
          .map(([key, property]) => [key, sampleInput(property)]),
      );
  }
}
