import type { Schema } from '@cfworker/json-schema';
import { reachable, remember } from '../base/index.js';
import { standardOf, type Side, type Tool } from '../tool/index.js';
import { normalise } from './normalise.js';
import type { Part } from './subschemas.js';
import { dereference } from './validator.js';

export type Compiled = ReturnType<typeof build>;

/** In OpenAPI, a `readOnly` field is required only in responses. It may be named in another part than its `required`. */
function excuseReadOnly(schema: Schema, target: (schema: Schema) => Part) {
  const partsOf = (start: Part) =>
    reachable([Object(start) as Schema], (part) => [target(part), ...(part.allOf ?? [])]);
  const isReadOnly = (key: string) =>
    partsOf(schema).some(({ properties }) =>
      partsOf(properties?.[key]).some(({ readOnly }) => readOnly === true),
    );
  for (const part of [schema, ...(schema.allOf ?? [])])
    if (Array.isArray(part.required)) part.required = part.required.filter((key) => !isReadOnly(key));
}

function build(published: object, side: Side) {
  const { root, nodes, faults, references } = normalise(published);
  let lookup: ReturnType<typeof dereference> | undefined;
  /** What a schema's `$ref` refers to. */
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
    /** Each part that cannot be enforced, with its path. */
    faults,
    /** Whether no part of the schema can be enforced. */
    isUnusable: !lookup,
    /** Whether it has a keyword that needs to know which fields and items the other keywords cover. */
    hasUnevaluated: JSON.stringify(root).includes('"unevaluated'),
    target,
    /** What a schema's `$recursiveRef` refers to, where no anchor overrides that. */
    resourceOf: (schema: Schema) => lookup?.[schema.__absolute_recursive_ref__ ?? ''],
  };
}

const compiled = { input: new WeakMap<object, Compiled>(), output: new WeakMap<object, Compiled>() };

export const compile = (published: object, side: Side = 'input'): Compiled =>
  remember(compiled[side], published, () => build(published, side));

/**
 * The form of a schema to enforce. A root `$ref` is published merged with its target, which can lose a rule
 * that stands beside it. So in that case the schema is enforced as its author gave it.
 */
export const formToEnforce = (published: object, given: object | null | undefined): object =>
  given && '$ref' in given ? given : published;

type Described = Pick<Tool, 'name' | 'inputSchema'> & { outputSchema?: object | null | undefined };

export function schemaFaults(tool: Described, given?: Described): string[] {
  return (['inputSchema', 'outputSchema'] as const).flatMap((option) => {
    // A schema library enforces its own schemas.
    const schema = !standardOf(given?.[option]) && tool[option];
    const faults = schema ? compile(formToEnforce(schema, given?.[option])).faults : [];
    return faults.length
      ? `The ${option} of the tool "${tool.name}" cannot be enforced. ${faults.join('. ')}. Correct the schema.`
      : [];
  });
}

const logged = new WeakSet<Described>();

/** Logs the faults of a tool's schemas once, however often Strict Mode registers the tool. */
export function logFaults(tool: Described, given: Described): void {
  if (logged.has(tool)) return;
  logged.add(tool);
  for (const fault of schemaFaults(tool, given)) console.error(new TypeError(fault));
}
