// Clients drop or refuse a union at the root, so it is published as one object that has the fields of every branch.
import type { Schema } from '@cfworker/json-schema';
import { abridge, isObject, type Fields } from '../base/index.js';
import { identityOf } from '../json/index.js';
import { COMBINATORS, targetOf } from '../tool/index.js';
import { listedValues } from './listed-values.js';

const MAX_HINT = 500;
/** With one of these, a part may accept keys that its `properties` do not name. */
const OPENS = [
  'additionalProperties',
  'unevaluatedProperties',
  'patternProperties',
  'propertyNames',
  'if',
  'dependencies',
  'dependentSchemas',
  'dependentRequired',
];
const REPLACED = [...COMBINATORS, 'discriminator', 'unevaluatedProperties'];

interface Shape {
  /** Each field matches one of its `schemas`. It `isSure` if every branch of the schema names it. */
  fields: Map<string, { schemas: unknown[]; isSure: boolean }>;
  required: string[];
}

/** All of the parts hold at once, or with `areBranches` at least one of them. */
function join(parts: Shape[], areBranches: boolean): Shape {
  const keys = new Set(parts.flatMap(({ fields }) => [...fields.keys()]));
  const fields = Array.from(keys, (key) => {
    const named = parts.flatMap((part) => part.fields.get(key) ?? []);
    const sure = named.filter(({ isSure }) => isSure);
    const isSure = areBranches ? sure.length === parts.length : sure.length > 0;
    const all = sure.map(({ schemas }) => either(schemas)).filter((schema) => identityOf(schema) !== '{}');
    const schemas =
      isSure && !areBranches
        ? [all.length > 1 ? { allOf: all } : (all[0] ?? {})]
        : named.flatMap((each) => each.schemas);
    return [key, { schemas, isSure }] as const;
  });
  const required = [...new Set(parts.flatMap((part) => part.required))];
  const isNeeded = (key: string) => !areBranches || parts.every((part) => part.required.includes(key));
  return { fields: new Map(fields), required: required.filter(isNeeded) };
}

function either(given: unknown[]): unknown {
  const schemas = [...new Map(given.map((schema) => [identityOf(schema), schema])).values()];
  if (schemas.length === 1) return schemas[0];
  // The tags of a union become one list.
  const values = schemas.map((schema) => (isObject(schema) ? listedValues(schema) : undefined));
  if (!values.every((each) => each !== undefined)) return { anyOf: schemas };
  const listed = [...new Set(values.flat())];
  return { ...(listed.every((value) => typeof value === 'string') && { type: 'string' }), enum: listed };
}

/** Says in words which fields go together, as the one object no longer does. */
function describeBranches(branches: Shape[]): string {
  const forms = branches.map(({ fields, required }) => {
    const names = Array.from(fields, ([key, { schemas }]) => {
      const [tag, ...others] = listedValues(Object(either(schemas)) as Schema) ?? [];
      return tag !== undefined && !others.length
        ? `${key}: ${JSON.stringify(tag)}`
        : `${key}${required.includes(key) ? '' : '?'}`;
    });
    return `{ ${names.join(', ')} }`;
  });
  return abridge(`Send one of these sets of fields: ${forms.join(' or ')}`, MAX_HINT);
}

/** One object that accepts all that the library accepts for this schema. The library refuses keys that no part names. */
export function flattenRoot(root: Fields): Fields {
  let isOpen = false;
  const hints: string[] = [];
  const shapes = new Map<unknown, Shape>();

  function shapeOf(part: unknown): Shape {
    // The first entry ends a reference that leads back to itself.
    if (!shapes.has(part)) shapes.set(part, join([], false)).set(part, readShape(Object(part) as Fields));
    return shapes.get(part)!;
  }

  function readShape(schema: Fields): Shape {
    const { properties, $ref, allOf = [], anyOf, oneOf } = schema as Schema;
    const required = Array.isArray(schema.required) ? (schema.required as string[]) : [];
    const target = $ref && targetOf(root, $ref);
    const own = Object.entries({ ...Object.fromEntries(required.map((key) => [key, {}])), ...properties });
    const unions = [anyOf, oneOf].flatMap((union) => {
      const objects = union?.filter((branch) => [branch.type ?? 'object'].flat().includes('object'));
      if (!objects?.length) return [];
      const branches = objects.map(shapeOf);
      isOpen ||= branches.some(({ fields }) => !fields.size) || objects.some((branch) => !listsKeys(branch));
      if (schema === root) hints.push(describeBranches(branches));
      return join(branches, true);
    });
    isOpen ||= OPENS.some((keyword) => schema[keyword]) || !!($ref && !target);
    const fields = new Map(own.map(([key, field]) => [key, { schemas: [field], isSure: true }]));
    const parts = [...allOf, ...(target ? [target] : [])].map(shapeOf);
    return join([{ fields, required }, ...parts, ...unions], false);
  }

  const { fields, required } = shapeOf(root);
  const kept = Object.fromEntries(Object.entries(root).filter(([keyword]) => !REPLACED.includes(keyword)));
  const properties = Object.fromEntries(
    Array.from(fields, ([key, { schemas, isSure }]) => [
      key,
      either(isOpen && !isSure ? [...schemas, {}] : schemas),
    ]),
  );
  const description = [root.description, ...hints].filter(Boolean).join(' ') || undefined;
  return { ...kept, description, properties, required: required.length ? required : undefined };
}

/** A branch that lists no key lets any key through. */
const listsKeys = ({ properties = {}, $ref, allOf, anyOf, oneOf }: Schema) =>
  !!(Object.keys(properties).length || $ref || allOf || anyOf || oneOf);
