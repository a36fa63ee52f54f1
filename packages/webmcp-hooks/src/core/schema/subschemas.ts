// What the walks over a value and its schema share.
import type { Schema } from '@cfworker/json-schema';
import { isObject, remember } from '../base/index.js';
import type { Compiled } from './compile.js';
import { isPrimitive, listedValues } from './listed-values.js';
import { brokenRules } from './own-rules.js';

export type Part = Schema | boolean | undefined;

/** The schema of one item of an array, in the spelling of any draft. */
export const itemSchema = ({ prefixItems, items, additionalItems }: Schema, index: number): Part =>
  prefixItems?.[index] ?? (Array.isArray(items) ? (items[index] ?? additionalItems) : items);

export const patternSchemas = ({ patternProperties: parts = {} }: Schema, key: string): Part[] =>
  Object.entries(parts).flatMap(([pattern, part]) => (new RegExp(pattern, 'u').test(key) ? [part] : []));

export function fieldSchemas(schema: Schema, key: string): Part[] {
  const { properties = {}, additionalProperties } = schema;
  const parts = patternSchemas(schema, key);
  if (Object.hasOwn(properties, key)) parts.push(properties[key]);
  return parts.length ? parts : [additionalProperties];
}

export function resolved(compiled: Compiled, branch: Part): Schema | undefined {
  const schema = typeof branch === 'object' && branch.$ref ? compiled.target(branch) : branch;
  return typeof schema === 'object' ? schema : undefined;
}

/**
 * Remembers what each target of a `$ref` made of a value. Otherwise each branch of a recursive union would read the
 * same subtree again. `meanwhile` is the answer for a reference that leads straight back to itself.
 */
export function referenceMemo<T>() {
  const known = new Map<Part, Map<unknown, T>>();
  return (target: Part, value: unknown, read: () => T, meanwhile?: T): T => {
    const results = remember(known, target, () => new Map());
    return remember(results, value, () => (meanwhile && results.set(value, meanwhile), read()));
  };
}

const COMBINES = ['$ref', '$recursiveRef', 'allOf', 'anyOf', 'oneOf', 'not', 'if'];

function constantsOf(compiled: Compiled, branch: Part): unknown[] | undefined {
  const schema = resolved(compiled, branch);
  const hasMoreRules = schema !== branch && Object.keys(branch ?? {}).length > 1;
  if (!schema || hasMoreRules || COMBINES.some((keyword) => keyword in schema)) return undefined;
  const values = listedValues(schema);
  return values?.every(isPrimitive) ? values.filter((each) => !brokenRules(schema, each).length) : undefined;
}

const merged = new WeakMap<Part[], Part[]>();

/** The branches of a union, with those that are constants as one `enum`, which takes one look-up. */
function withConstantsMerged(compiled: Compiled, branches: Part[]): Part[] {
  return remember(merged, branches, () => {
    const constants = branches.map((branch) => constantsOf(compiled, branch));
    const values = constants.flatMap((each) => each ?? []);
    // A value that two branches allow breaks a `oneOf`, and merging would hide that.
    const canMerge = values.length > 1 && new Set(values).size === values.length;
    return canMerge ? [{ enum: values }, ...branches.filter((_, index) => !constants[index])] : branches;
  });
}

/** Whether a value has each tag that a branch asks for. A tag is a field that allows a single value. */
function tagsMatch(compiled: Compiled, branch: Part, value: Record<string, unknown>): boolean | undefined {
  let match: true | undefined;
  for (const [key, field] of Object.entries(resolved(compiled, branch)?.properties ?? {})) {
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
