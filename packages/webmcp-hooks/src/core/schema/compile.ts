import type { Schema } from '@cfworker/json-schema';
import type { Side } from '../tool/standard-schema.js';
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

/** In OpenAPI, a `readOnly` field is required only in responses. It may be named in another part than its `required`. */
function excuseReadOnly(schema: Schema, target: Compiled['target']) {
  function partsOf(start: Schema | boolean | undefined): Schema[] {
    const parts = new Set([Object(start) as Schema]);
    for (const part of parts)
      for (const next of [target(part), ...(part.allOf ?? [])]) if (next) parts.add(Object(next) as Schema);
    return [...parts];
  }
  const isReadOnly = (key: string) =>
    partsOf(schema).some(({ properties }) =>
      partsOf(properties?.[key]).some(({ readOnly }) => readOnly === true),
    );
  for (const part of [schema, ...(schema.allOf ?? [])])
    if (Array.isArray(part.required)) part.required = part.required.filter((key) => !isReadOnly(key));
}

function build(published: object, side: Side): Compiled {
  const { root, nodes, faults, references } = normalise(published);
  let lookup: ReturnType<typeof dereference> | undefined;
  const target = (schema: Schema) => lookup?.[schema.__absolute_ref__ ?? ''];
  try {
    lookup = dereference(root);
    for (const [path, schema] of references)
      if (target(schema) === undefined) faults.push(`${path}: the $ref "${schema.$ref}" leads nowhere`);
    if (side === 'input' && nodes.some(({ readOnly }) => readOnly))
      for (const node of nodes) excuseReadOnly(node, target);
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

const compiled = { input: new WeakMap<object, Compiled>(), output: new WeakMap<object, Compiled>() };

/** Readies a published schema for checking, once. */
export function compile(published: object, side: Side = 'input'): Compiled {
  if (!compiled[side].has(published)) compiled[side].set(published, build(published, side));
  return compiled[side].get(published)!;
}

/**
 * The form of a schema to enforce. A root `$ref` is published merged with its target, which can lose a rule
 * that stands beside it. So in that case the schema is enforced as its author gave it.
 */
export function formToEnforce(published: object, given: object | undefined): object {
  return given && '$ref' in given ? given : published;
}
