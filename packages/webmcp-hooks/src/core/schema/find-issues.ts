// Walks a value and its JSON Schema together. The validator's own walk checks a subtree again for every
// branch of every union above it, which takes exponential time. This one remembers what each `$ref` found.
import type { Schema } from '@cfworker/json-schema';
import { isObject } from '../base/index.js';
import type { Issue } from '../tool/index.js';
import type { Compiled } from './compile.js';
import { closestBranch } from './explain.js';
import { brokenRules } from './own-rules.js';
import { itemSchema, likelyBranches, patternSchemas, referenceMemo, type Part } from './subschemas.js';

/** What one schema found in one value. */
interface Findings {
  /** A set, because two parts of a schema may lead to the same fault through one `$ref`. */
  issues: Set<Issue>;
  /** The keys or indexes that the schema speaks of. `unevaluatedProperties` and `unevaluatedItems` rule the rest. */
  covered: Set<string | number>;
}

const NOT_ALLOWED = { code: 'unrecognized_keys', message: 'not allowed, so leave it out' };
const passes = ({ issues }: Findings) => !issues.size;

function merge(found: Findings, { issues, covered }: Findings) {
  for (const issue of issues) found.issues.add(issue);
  for (const key of covered) found.covered.add(key);
}

export const unknownKey = (path: PropertyKey[], allowedKeys: string[]): Issue => ({
  path,
  allowedKeys,
  ...NOT_ALLOWED,
});

/**
 * Gives a function that checks parts of `root` against parts of the schema. With `firstOnly`, it leaves an array
 * or a map at the first bad entry. It throws if a value reaches a part of the schema that is broken.
 */
export function createWalk(compiled: Compiled, root: unknown, firstOnly: boolean) {
  const path: (string | number)[] = [];
  const once = referenceMemo<Findings>();
  /** The outermost schema with draft 2019-09's `$recursiveAnchor` that the walk is in. */
  let anchor: Schema | undefined;

  function report(found: Findings, issue: Issue) {
    found.issues.add({ ...issue, path: [...path, ...(issue.path ?? [])] });
  }

  function checkReference(target: Part, value: unknown): Findings {
    if (target === undefined) throw new Error('A $ref leads nowhere');
    if (typeof value !== 'object' || !value) return check(target, value);
    // In OpenAPI, a base lists its subtypes, and each of those refers back to the base.
    const isBase = typeof target === 'object' && 'discriminator' in target;
    return once(target, value, () => check(target, value), isBase ? check(true, value) : undefined);
  }

  function checkAt(key: string | number, schema: Part, value: unknown): Findings {
    path.push(key);
    const found = check(schema, value);
    path.pop();
    return found;
  }

  /** Checks one field or item, and tells whether the caller should go on to the next. */
  function checkChild(found: Findings, key: string | number, schema: Part, value: unknown): boolean {
    const { issues } = checkAt(key, schema, value);
    for (const issue of issues) found.issues.add(issue);
    if (compiled.hasUnevaluated) found.covered.add(key);
    return !firstOnly || !issues.size;
  }

  function checkUnion(found: Findings, keyword: 'anyOf' | 'oneOf', branches: Part[], value: unknown) {
    const results = likelyBranches(compiled, branches, value).map((branch) => check(branch, value));
    const matches = results.filter(passes);
    for (const match of matches) merge(found, match);
    if (keyword === 'oneOf' && matches.length > 1) {
      report(found, { message: `does not match exactly one subschema (${matches.length} matches) (oneOf)` });
    } else if (!results.length) {
      report(found, { message: `does not match any subschemas (${keyword})` });
    } else if (!matches.length) {
      const faults = results.map(({ issues }) => [...issues]);
      for (const issue of closestBranch(faults, root, [...path])) found.issues.add(issue);
    }
  }

  /** The schemas that apply to the value itself, and not to its fields or items. */
  function checkCombined(found: Findings, schema: Schema, value: unknown) {
    if (schema.not !== undefined && passes(check(schema.not, value)))
      report(found, { message: 'matched "not" schema (not)' });
    if (schema.anyOf) checkUnion(found, 'anyOf', schema.anyOf, value);
    for (const part of schema.allOf ?? []) merge(found, check(part, value));
    if (schema.oneOf) checkUnion(found, 'oneOf', schema.oneOf, value);
    if (schema.if !== undefined) {
      const condition = check(schema.if, value);
      if (passes(condition)) merge(found, condition);
      merge(found, check(passes(condition) ? schema.then : schema.else, value));
    }
    if (schema.dependentSchemas && isObject(value)) {
      for (const [key, part] of Object.entries(schema.dependentSchemas))
        if (Object.hasOwn(value, key)) merge(found, check(part, value));
    }
  }

  function checkFields(found: Findings, schema: Schema, value: Record<string, unknown>) {
    const { properties = {}, propertyNames, additionalProperties, unevaluatedProperties } = schema;
    for (const [key, part] of Object.entries(properties)) {
      if (Object.hasOwn(value, key)) checkChild(found, key, part, value[key]);
      else if (compiled.hasUnevaluated) found.covered.add(key);
    }

    const others = additionalProperties ?? unevaluatedProperties;
    if (others === undefined && propertyNames === undefined && !schema.patternProperties) return;
    const isCovered = (key: string) => additionalProperties === undefined && found.covered.has(key);
    const coveredKeys = [...found.covered].map(String).filter(isCovered);
    let allowedKeys = [...new Set([...Object.keys(properties), ...coveredKeys])];

    for (const key of Object.keys(value)) {
      const parts = patternSchemas(schema, key);
      const isOther = !parts.length && !Object.hasOwn(properties, key) && !isCovered(key);
      let goOn = parts.every((part) => checkChild(found, key, part, value[key]));
      if (isOther && others === false) {
        report(found, unknownKey([key], allowedKeys));
        // Once for each object is enough.
        allowedKeys = [];
        goOn = !firstOnly;
      } else if (isOther && others !== undefined) {
        goOn = checkChild(found, key, others, value[key]);
      }
      const [badName] = propertyNames === undefined ? [] : checkAt(key, propertyNames, key).issues;
      if (badName)
        found.issues.add({ ...badName, message: `is not a valid key. The key ${badName.message}` });
      if (!goOn || (badName && firstOnly)) return;
    }
  }

  function checkItems(found: Findings, schema: Schema, items: unknown[]) {
    const { contains, minContains = 1, maxContains = Infinity, unevaluatedItems } = schema;
    if (contains !== undefined) {
      const matches = [...items.keys()].filter((index) => passes(checkAt(index, contains, items[index])));
      for (const index of matches) found.covered.add(index);
      const rule = (bound: string) =>
        `must have ${bound} of the items that "contains" describes, and has ${matches.length}`;
      if (matches.length < minContains) report(found, { message: rule(`at least ${minContains}`) });
      if (matches.length > maxContains) report(found, { message: rule(`at most ${maxContains}`) });
    }
    for (const [index, item] of items.entries()) {
      const part = itemSchema(schema, index) ?? (found.covered.has(index) ? undefined : unevaluatedItems);
      if (part !== undefined && !checkChild(found, index, part, item)) return;
    }
  }

  function check(schema: Part, value: unknown): Findings {
    const found: Findings = { issues: new Set(), covered: new Set() };
    if (schema === false) report(found, NOT_ALLOWED);
    if (typeof schema !== 'object') return found;

    const outerAnchor = anchor;
    if (schema.$recursiveAnchor === true) anchor ??= schema;
    if (schema.$recursiveRef === '#')
      merge(found, checkReference(anchor ?? compiled.resourceOf(schema), value));
    if (schema.$ref !== undefined) merge(found, checkReference(compiled.target(schema), value));
    for (const issue of brokenRules(schema, value)) report(found, issue);
    checkCombined(found, schema, value);
    if (isObject(value)) checkFields(found, schema, value);
    else if (Array.isArray(value)) checkItems(found, schema, value);
    anchor = outerAnchor;
    return found;
  }

  return check;
}

export type Walk = ReturnType<typeof createWalk>;

export const findIssues = (compiled: Compiled, root: unknown, firstOnly: boolean): Issue[] =>
  Array.from(createWalk(compiled, root, firstOnly)(compiled.root, root).issues);
