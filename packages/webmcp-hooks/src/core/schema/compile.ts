import type { Schema } from '@cfworker/json-schema';
import { normalise } from './normalise.js';
import { dereference } from './validator.js';

export interface Compiled {
  root: Schema;
  /** Each part that cannot be enforced, with its path. */
  faults: string[];
  /** Whether no part of the schema can be enforced. */
  isUnusable: boolean;
  /** Whether it has a keyword that needs to know which fields and items the other keywords cover. */
  hasUnevaluated: boolean;
  /** What a schema's `$ref` refers to. */
  target(schema: Schema): Schema | boolean | undefined;
  /** What a schema's `$recursiveRef` refers to, where no anchor overrides that. */
  resourceOf(schema: Schema): Schema | boolean | undefined;
}

function build(published: object): Compiled {
  const { root, faults, references } = normalise(published);
  let lookup: ReturnType<typeof dereference> | undefined;
  const target = (schema: Schema) => lookup?.[schema.__absolute_ref__ ?? ''];
  try {
    lookup = dereference(root);
    for (const [path, schema] of references)
      if (target(schema) === undefined) faults.push(`${path}: the $ref "${schema.$ref}" leads nowhere`);
  } catch (error) {
    faults.push(`#: ${String(error)}`);
  }
  return {
    root,
    faults,
    isUnusable: !lookup,
    hasUnevaluated: JSON.stringify(root).includes('"unevaluated'),
    target,
    resourceOf: (schema) => lookup?.[schema.__absolute_recursive_ref__ ?? ''],
  };
}

const compiled = new WeakMap<object, Compiled>();

/** Readies a published schema for checking, once. */
export function compile(published: object): Compiled {
  if (!compiled.has(published)) compiled.set(published, build(published));
  return compiled.get(published)!;
}

/**
 * The form of a schema to enforce. A root `$ref` is published merged with its target, which can lose a rule
 * that stands beside it. So in that case the schema is enforced as its author gave it.
 */
export function formToEnforce(published: object, given: object | undefined): object {
  return given && '$ref' in given ? given : published;
}
