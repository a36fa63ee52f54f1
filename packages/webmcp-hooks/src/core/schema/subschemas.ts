import type { Schema } from '@cfworker/json-schema';
import type { Compiled } from './compile.js';
import { isObject } from './normalise.js';

/** A place in a schema that may hold another schema. */
export type Part = Schema | boolean | undefined;

export const listedValues = (schema: Schema): unknown[] | undefined =>
  'const' in schema ? [schema.const] : schema.enum;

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
export function likelyBranches(compiled: Compiled, branches: Part[], value: unknown): Part[] {
  if (!isObject(value)) return branches;
  const matches = branches.map((branch) => tagsMatch(compiled, branch, value));
  return matches.includes(true) ? branches.filter((_, index) => matches[index] !== false) : branches;
}
