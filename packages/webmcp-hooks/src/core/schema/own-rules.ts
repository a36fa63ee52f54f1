import type { OutputUnit, Schema } from '@cfworker/json-schema';
import type { Issue } from '../tool/standard-schema.js';
import { enumIndex, identityOf } from './listed-values.js';
import { isObject } from './normalise.js';
import { validate } from './validator.js';

/** The keywords that the validator enforces for us. None of them holds a schema, so it never recurses. */
const DELEGATED =
  /^(type|const|format|pattern|multipleOf|dependentRequired|(exclusiveM|m)(in|ax)imum|(min|max)(Length|Items|Properties))$/;

const CODES: Record<string, string> = { type: 'invalid_type', const: 'invalid_value' };
const NO_REFERENCES = {};

const delegatedParts = new WeakMap<Schema, Schema>();

function delegatedPart(schema: Schema): Schema {
  if (!delegatedParts.has(schema)) {
    const part = Object.fromEntries(Object.entries(schema).filter(([keyword]) => DELEGATED.test(keyword)));
    delegatedParts.set(schema, part);
  }
  return delegatedParts.get(schema)!;
}

function toIssue(schema: Schema, { keyword, error }: OutputUnit): Issue {
  if (keyword === 'pattern') return { message: `must match the pattern ${schema.pattern}` };
  return {
    message: `${error.replace(/^Instance /, '').replace(/\.$/, '')} (${keyword})`,
    code: CODES[keyword],
    values: keyword === 'const' ? [schema.const] : undefined,
  };
}

/** The validator would compare every pair of items, so one long array would freeze the tab. */
function hasDuplicates(items: unknown[]): boolean {
  return items.length > 1 && new Set(items.map(identityOf)).size < items.length;
}

/** How a value breaks the rules of one schema, leaving aside the schemas inside it. Paths start at the value. */
export function brokenRules(schema: Schema, value: unknown): Issue[] {
  const { errors } = validate(value, delegatedPart(schema), '2020-12', NO_REFERENCES);
  const issues = errors.map((error) => toIssue(schema, error));
  const listed = enumIndex(schema);
  if (listed && !listed.has(value))
    issues.push({
      message: `does not match any of ${listed.quoted} (enum)`,
      code: 'invalid_value',
      values: listed.values,
    });
  if (isObject(value)) {
    for (const key of schema.required ?? [])
      if (!Object.hasOwn(value, key)) issues.push({ path: [key], message: 'is required' });
  }
  if (schema.uniqueItems && Array.isArray(value) && hasDuplicates(value))
    issues.push({ message: 'must not hold the same item twice (uniqueItems)' });
  return issues;
}
