import type { Schema } from '@cfworker/json-schema';
import { isObject } from '../tool/helpers.js';
import type { Compiled } from './compile.js';
import { isPrimitive, listedValues } from './listed-values.js';
import { brokenRules } from './own-rules.js';

/** A place in a schema that may hold another schema. */
export type Part = Schema | boolean | undefined;

/** The schema of one item of an array, in the spelling of any draft. */
export function itemSchema({ prefixItems, items, additionalItems }: Schema, index: number): Part {
  return prefixItems?.[index] ?? (Array.isArray(items) ? (items[index] ?? additionalItems) : items);
}

/** The schemas that `patternProperties` has for a key. */
export function patternSchemas({ patternProperties = {} }: Schema, key: string): Part[] {
  return Object.entries(patternProperties).flatMap(([pattern, part]) =>
    new RegExp(pattern, 'u').test(key) ? [part] : [],
  );
}

/** The schemas that apply to one field of an object. */
export function fieldSchemas(schema: Schema, key: string): Part[] {
  const { properties = {}, additionalProperties } = schema;
  const parts = patternSchemas(schema, key);
  if (Object.hasOwn(properties, key)) parts.push(properties[key]);
  return parts.length ? parts : [additionalProperties];
}

const COMBINES = ['$ref', '$recursiveRef', 'allOf', 'anyOf', 'oneOf', 'not', 'if'];

/** All the values that a branch allows, if it is a plain list of them. */
function constantsOf(compiled: Compiled, branch: Part): unknown[] | undefined {
  const isOnlyReference = typeof branch === 'object' && branch.$ref && Object.keys(branch).length === 1;
  const schema = isOnlyReference ? compiled.target(branch) : branch;
  if (typeof schema !== 'object' || COMBINES.some((keyword) => keyword in schema)) return undefined;
  const values = listedValues(schema);
  return values?.every(isPrimitive)
    ? values.filter((value) => !brokenRules(schema, value).length)
    : undefined;
}

const merged = new WeakMap<Part[], Part[]>();

/** The branches of a union, with those that are constants as one `enum`, which takes one look-up. */
function withConstantsMerged(compiled: Compiled, branches: Part[]): Part[] {
  if (!merged.has(branches)) {
    const constants = branches.map((branch) => constantsOf(compiled, branch));
    const values = constants.flatMap((each) => each ?? []);
    // A value that two branches allow breaks a `oneOf`, and merging would hide that.
    const canMerge = values.length > 1 && new Set(values).size === values.length;
    merged.set(
      branches,
      canMerge ? [{ enum: values }, ...branches.filter((_, index) => !constants[index])] : branches,
    );
  }
  return merged.get(branches)!;
}

/** Whether a value has each tag that a branch asks for. A tag is a field that allows a single value. */
function tagsMatch(compiled: Compiled, branch: Part, value: Record<string, unknown>): boolean | undefined {
  const schema = typeof branch === 'object' && branch.$ref ? compiled.target(branch) : branch;
  if (typeof schema !== 'object') return undefined;
  let match: true | undefined;
  for (const [key, field] of Object.entries(schema.properties ?? {})) {
    const listed = typeof field === 'object' ? listedValues(field) : undefined;
    if (listed?.length !== 1 || typeof listed[0] === 'object' || !Object.hasOwn(value, key)) continue;
    if (listed[0] !== value[key]) return false;
    match = true;
  }
  return match;
}

/** The branches of a union that are worth trying. If a tag picks one branch, those with another tag are not. */
export function likelyBranches(compiled: Compiled, all: Part[], value: unknown): Part[] {
  const branches = withConstantsMerged(compiled, all);
  if (!isObject(value)) return branches;
  const matches = branches.map((branch) => tagsMatch(compiled, branch, value));
  return matches.includes(true) ? branches.filter((_, index) => matches[index] !== false) : branches;
}
