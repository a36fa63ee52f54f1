// Turns the schema options of a tool into JSON Schema.
import type { Schema } from '@cfworker/json-schema';
import type { Fields } from '../base/index.js';
import { isLibrarySchema, standardOf, type Side } from './standard-schema.js';

/** What a `$ref` within this schema leads to. It is a pointer, or else a name in `$defs`, as TypeBox writes it. */
export function targetOf(root: Fields, reference: unknown): Fields | undefined {
  const [name = '', ...steps] = String(reference).split('/');
  const decode = (step: string) => decodeURIComponent(step).replaceAll('~1', '/').replaceAll('~0', '~');
  const start = name === '#' ? root : (root.$defs as Fields | undefined)?.[name];
  const target = steps.reduce((part, step) => (part as Fields | undefined)?.[decode(step)], start);
  return typeof target === 'object' && target ? (target as Fields) : undefined;
}

/** The keywords of JSON Schema and OpenAPI that may hold an object. Any other key that does is meant as a field. */
const HOLDS_OBJECT =
  /^(\$|x-|def|depend)|ropert|Items|^(not|if|then|else|const|examples?|items|contains|contentSchema|components|discriminator|externalDocs|xml)$/;
const FIELD = /^(\{|"(string|number|boolean)")/;

function isFieldMap(schema: Schema): boolean {
  const { type, properties, $ref, allOf, anyOf, oneOf } = schema;
  const isSchema =
    typeof type === 'string' || Array.isArray(type) || properties || $ref || allOf || anyOf || oneOf;
  return Object.entries({ ...schema, ...(properties as object) }).some(
    ([key, value]) =>
      isLibrarySchema(value) || (!isSchema && !HOLDS_OBJECT.test(key) && FIELD.test(JSON.stringify(value))),
  );
}

/** The JSON Schema that a tool's option stands for. Throws, with the cure, for a wrong kind of schema. */
export function toJsonSchema(schema: object | null | undefined, side: Side): object | undefined {
  const standard = standardOf(schema);
  // Effect adds `validate` and `jsonSchema` with separate wrappers, so either may be missing.
  try {
    if (standard?.validate && standard.jsonSchema?.[side])
      return standard.jsonSchema[side]({ target: 'draft-2020-12' });
  } catch (cause) {
    const { message } = cause as Error;
    if (!message.includes('" action')) throw cause;
    throw new TypeError(`${message} In the Valibot pipe, put it after v.transform((value) => value)`, {
      cause,
    });
  }
  if (standard || isLibrarySchema(schema))
    throw new TypeError(
      `${side}Schema cannot describe itself as JSON Schema. Use Zod 4.2 or later, ArkType, Valibot with toStandardJsonSchema(), Effect with both toStandardSchemaV1() and toStandardJSONSchemaV1(), or zod/mini with z.toJSONSchema()`,
    );
  if (schema && isFieldMap(schema as Schema))
    throw new TypeError(
      `${side}Schema has fields, but is no schema. Put Zod fields in z.object({ … }), and JSON Schema ones in { type: 'object', properties: { … } }`,
    );
  return schema ?? undefined;
}

const allowsObjects = ({ type = 'object', anyOf, oneOf }: Schema): boolean =>
  [type].flat().includes('object') && ((anyOf ?? oneOf)?.some(allowsObjects) ?? true);

/** The same schema with `type: 'object'` and no `$ref` at its root, as agent clients drop any other. */
export function withObjectRoot(schema: Schema): Schema {
  if (schema.type === 'object' && !schema.$ref) return schema;
  // The root gets narrower, so what refers to it gets a copy that stays as it was.
  const text = JSON.stringify(schema);
  const moved = text.replaceAll('"$ref":"#"', '"$ref":"#/$defs/(root)"');
  let root = JSON.parse(moved) as Schema;
  if (moved !== text) root.$defs = { ...root.$defs, '(root)': { ...root, $defs: undefined, $id: undefined } };

  // Clients read the fields at the root, so the target's keywords are copied there. It may refer on in turn.
  for (const seen = new Set(); root.$ref && !seen.has(root.$ref);) {
    seen.add(root.$ref);
    const target: Schema | undefined = targetOf(root, root.$ref);
    root = { ...target, $id: undefined, ...root, $ref: target?.$ref };
  }
  if (!allowsObjects(root))
    throw new TypeError('inputSchema must describe an object. Make the value a property of one');
  return { ...root, type: 'object', $ref: undefined };
}
