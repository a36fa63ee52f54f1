// A second look at input that its schema has accepted. A key that no applicable part of the schema names is
// most likely misspelt, and an agent must not believe that it had an effect.
import type { Schema } from '@cfworker/json-schema';
import { isObject, tryOr } from '../base/index.js';
import type { Issue } from '../tool/index.js';
import type { Compiled } from './compile.js';
import { unknownKey, type Walk } from './find-issues.js';
import { isPrimitive } from './listed-values.js';
import { hasType } from './own-rules.js';
import { fieldSchemas, itemSchema, likelyBranches } from './subschemas.js';
import { patternSchemas, referenceMemo, resolved } from './subschemas.js';
import type { Part } from './subschemas.js';

const MAX_REPORTED = 100;

type Key = string | number;

/** What the parts of a schema that apply to one object or array say about its keys. */
interface Shape {
  parts: Set<Schema>;
  listsKeys: boolean;
  allowsOthers: boolean;
  /** Whether only an OpenAPI base lists keys. The value is then of some subtype, which has more. */
  isBase?: boolean | undefined;
  /** The shape of each field or item that is itself an object or an array. */
  children: Map<Key, Shape>;
}

/** Where a schema library behaves otherwise than its JSON Schema says. */
export interface Quirks {
  /** Whether `additionalProperties: true` is written for objects that drop other keys. */
  ignoresTrue?: boolean;
  /** Whether only the first branch of a union that fits counts, as it does for a library that parses. */
  takesFirstBranch?: boolean;
  /** Whether the library has passed on the key at this path, where that proves that it is allowed. */
  isKept?: ((path: Key[]) => boolean) | undefined;
}

const NOTHING: Shape = { parts: new Set(), listsKeys: false, allowsOthers: false, children: new Map() };
const ANYTHING: Shape = { ...NOTHING, allowsOthers: true };

/** Joins two shapes of one value. Of two alternatives, one that lists no key is enough to let any key through. */
function join(a: Shape, b: Shape, areAlternatives = false): Shape {
  if (a === b || (b === NOTHING && !areAlternatives)) return a;
  if (a === NOTHING && !areAlternatives) return b;
  const children = new Map(a.children);
  for (const [key, child] of b.children) {
    const other = children.get(key);
    children.set(key, other ? join(other, child, areAlternatives) : child);
  }
  return {
    parts: new Set([...a.parts, ...b.parts]),
    listsKeys: areAlternatives ? a.listsKeys && b.listsKeys : a.listsKeys || b.listsKeys,
    allowsOthers: a.allowsOthers || b.allowsOthers,
    isBase:
      (a.isBase && (areAlternatives || !b.listsKeys)) || (b.isBase && (areAlternatives || !a.listsKeys)),
    children,
  };
}

const joinAll = (shapes: Shape[], areAlternatives = false) =>
  shapes.reduce((all, each) => join(all, each, areAlternatives));

/** A condition names keys, but does not say that they are the only ones. */
const namesOnly = ({ parts, children }: Shape): Shape => ({
  ...NOTHING,
  parts,
  children: new Map(Array.from(children, ([key, child]) => [key, namesOnly(child)])),
});

const namedKeys = ({ properties, required = [], dependentRequired = {}, dependentSchemas }: Schema) =>
  [Object.keys({ ...properties, ...dependentSchemas }), required, Object.entries(dependentRequired)].flat(3);

/** Whether a library may fill in a required field by itself, as with Zod's `.catch()` or `z.unknown()`. */
const mayBeLeftOut = (field: Part) =>
  typeof field === 'object' &&
  ('default' in field || Object.keys(field).every((keyword) => keyword === 'description'));

/** If a library accepts an object that lacks a required field, it has reshaped the input, as `z.preprocess` does. */
const lacksRequired = (schema: Part, value: object) =>
  typeof schema === 'object' &&
  !!schema.required?.some((key) => !Object.hasOwn(value, key) && !mayBeLeftOut(schema.properties?.[key]));

function createShaper(compiled: Compiled, walk: Walk, { ignoresTrue, takesFirstBranch }: Quirks) {
  const once = referenceMemo<Shape>();
  // A library enforces its own schema, so a published part that we cannot read is no fault.
  const matches = (schema: Part, value: unknown) => tryOr(() => !walk(schema, value).issues.size, true);
  const ofReference = (target: Part, value: object): Shape =>
    target === undefined ? ANYTHING : once(target, value, () => shapeOf(target, value), NOTHING);

  function ofUnion(branches: Part[], value: object): Shape {
    const likely = likelyBranches(compiled, branches, value);
    const matching = likely.length > 1 ? likely.filter((branch) => matches(branch, value)) : likely;
    // A library may accept more than it publishes, as `z.coerce` does.
    const applicable = matching.length ? matching : likely.filter((branch) => hasKindOf(branch, value));
    const shapes = applicable.map((branch) => shapeOf(branch, value));
    return shapes.length
      ? joinAll(takesFirstBranch && matching.length ? [shapes[0]!] : shapes, true)
      : ANYTHING;
  }

  function hasKindOf(branch: Part, value: object) {
    const schema = resolved(compiled, branch);
    return schema && hasType(schema, value) && !lacksRequired(schema, value);
  }

  function ofOwnKeywords(schema: Schema, value: object): Shape {
    const children = new Map<Key, Shape>();
    for (const [key, child] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
      if (isPrimitive(child)) continue;
      const shapes =
        typeof key === 'string'
          ? fieldSchemas(schema, key).map((part) => shapeOf(part, child))
          : [
              shapeOf(itemSchema(schema, key), child),
              schema.contains ? namesOnly(shapeOf(schema.contains, child)) : NOTHING,
            ];
      // A branch that says nothing of a field has no opinion on its keys either.
      if (typeof key === 'number' || shapes.some((shape) => shape !== NOTHING))
        children.set(key, joinAll(shapes));
    }
    const { properties = {}, additionalProperties, unevaluatedProperties, propertyNames } = schema;
    const others = ignoresTrue && additionalProperties === true ? undefined : additionalProperties;
    return {
      parts: new Set([schema]),
      listsKeys: Object.keys(properties).length > 0,
      allowsOthers: !!(others || unevaluatedProperties || propertyNames) || lacksRequired(schema, value),
      isBase: schema.discriminator === true,
      children,
    };
  }

  function shapeOf(schema: Part, value: object): Shape {
    if (typeof schema !== 'object') return NOTHING;
    const { $ref, $recursiveRef, allOf = [], anyOf, oneOf, dependentSchemas = {} } = schema;
    const dependents = Object.entries(dependentSchemas).filter(([key]) => Object.hasOwn(value, key));
    const shapes = [...allOf, ...dependents.map(([, part]) => part)].map((part) => shapeOf(part, value));
    if ($ref !== undefined) shapes.push(ofReference(compiled.target(schema), value));
    if ($recursiveRef !== undefined) shapes.push(ANYTHING);
    for (const branches of [anyOf, oneOf]) if (branches) shapes.push(ofUnion(branches, value));
    if (schema.if !== undefined) {
      const consequence = matches(schema.if, value) ? schema.then : schema.else;
      shapes.push(namesOnly(shapeOf(schema.if, value)), shapeOf(consequence, value));
    }
    return joinAll([ofOwnKeywords(schema, value), ...shapes]);
  }

  return shapeOf;
}

/** The keys, at any depth, that the schema does not name and does not leave room for. */
export function findUnknownKeys(compiled: Compiled, root: unknown, walk: Walk, quirks: Quirks = {}): Issue[] {
  const issues: Issue[] = [];

  function visit({ parts, listsKeys, allowsOthers, isBase, children }: Shape, value: unknown, path: Key[]) {
    if (issues.length >= MAX_REPORTED) return;
    if (listsKeys && !allowsOthers && !isBase && isObject(value)) {
      const schemas = [...parts];
      const named = new Set(schemas.flatMap(namedKeys));
      const isUnknown = (key: string) =>
        !named.has(key) &&
        !schemas.some((schema) => patternSchemas(schema, key).length) &&
        !quirks.isKept?.([...path, key]);
      const unknown = Object.keys(value).filter(isUnknown).slice(0, MAX_REPORTED);
      // Naming the allowed keys once for each object is enough.
      issues.push(...unknown.map((key, index) => unknownKey([...path, key], index ? [] : [...named])));
    }
    for (const [key, child] of children) visit(child, (value as Record<Key, unknown>)[key], [...path, key]);
  }

  if (!isPrimitive(root))
    visit(createShaper(compiled, walk, quirks)(compiled.root, root as object), root, []);
  return issues;
}
