// The keywords that hold no schema. Each message says what to send.
import type { Schema } from '@cfworker/json-schema';
import { isObject, typeOf } from '../base/index.js';
import { identityOf, sameJson } from '../json/index.js';
import type { Issue } from '../tool/index.js';
import { enumIndex } from './listed-values.js';
import { format as FORMATS, ucs2length } from './validator.js';

/** The name of a format does not say that a time needs seconds and an offset, for example. */
const EXAMPLES: Record<string, string> = {
  date: '2030-01-31',
  time: '10:00:00Z',
  'date-time': '2030-01-31T10:00:00Z',
  duration: 'PT1H30M',
  email: 'name@example.com',
  uri: 'https://example.com/page',
  uuid: '123e4567-e89b-42d3-a456-426614174000',
};

const UNITS = { Length: 'characters', Items: 'items', Properties: 'keys' };

export function hasType({ type }: Schema, value: unknown): boolean {
  const types: unknown[] = [type ?? typeOf(value)].flat();
  return types.includes(typeOf(value)) || (types.includes('integer') && Number.isInteger(value));
}

/** It compares decimal digits, since 0.3 is no multiple of 0.1 in binary. */
function isMultiple(value: number, divisor: number): boolean {
  const decimals = [value, divisor].map((number) => {
    const [digits = '', exponent] = number.toExponential().split('e');
    return {
      digits: BigInt(digits.replace('.', '')),
      exponent: Number(exponent) - (digits.split('.')[1]?.length ?? 0),
    };
  });
  const lowest = Math.min(...decimals.map(({ exponent }) => exponent));
  const [whole, part] = decimals.map(({ digits, exponent }) => digits * 10n ** BigInt(exponent - lowest));
  return !!part && whole! % part === 0n;
}

type Rule = string | false | undefined;

function numberRules(schema: Schema, value: number): Rule[] {
  const { minimum, maximum, exclusiveMinimum: above, exclusiveMaximum: below, multipleOf } = schema;
  return [
    minimum !== undefined && value < minimum && `must be at least ${minimum} (minimum)`,
    maximum !== undefined && value > maximum && `must be at most ${maximum} (maximum)`,
    typeof above === 'number' && value <= above && `must be above ${above} (exclusiveMinimum)`,
    typeof below === 'number' && value >= below && `must be below ${below} (exclusiveMaximum)`,
    multipleOf !== undefined &&
      !isMultiple(value, multipleOf) &&
      `must be a multiple of ${multipleOf} (multipleOf)`,
  ];
}

function sizeRules(schema: Schema, kind: keyof typeof UNITS, count: () => number): Rule[] {
  const unit = UNITS[kind];
  const [min, max] = [schema[`min${kind}`], schema[`max${kind}`]];
  return [
    min !== undefined &&
      count() < min &&
      `must have at least ${min} ${unit}, and has ${count()} (min${kind})`,
    max !== undefined && count() > max && `must have at most ${max} ${unit}, and has ${count()} (max${kind})`,
  ];
}

function textRules(schema: Schema, text: string): Rule[] {
  const { pattern, format = '' } = schema;
  const example = EXAMPLES[format] ? `. Write it like "${EXAMPLES[format]}"` : '';
  return [
    ...sizeRules(schema, 'Length', () => ucs2length(text)),
    pattern !== undefined && !new RegExp(pattern, 'u').test(text) && `must match the pattern ${pattern}`,
    Object.hasOwn(FORMATS, format) &&
      !FORMATS[format]!(text) &&
      `does not match format "${format}"${example}`,
  ];
}

function listRules(schema: Schema, items: unknown[]): Rule[] {
  const hasDuplicates =
    schema.uniqueItems && items.length > 1 && new Set(items.map(identityOf)).size < items.length;
  return [
    ...sizeRules(schema, 'Items', () => items.length),
    hasDuplicates && 'must not hold the same item twice (uniqueItems)',
  ];
}

function objectRules(schema: Schema, value: object): Rule[] {
  const has = (key: string) => Object.hasOwn(value, key);
  const dependents = Object.entries(schema.dependentRequired ?? {}).flatMap(([key, others]) =>
    others.map(
      (other) => has(key) && !has(other) && `has "${key}", so it needs "${other}" too (dependentRequired)`,
    ),
  );
  return [...sizeRules(schema, 'Properties', () => Object.keys(value).length), ...dependents];
}

function rulesOfItsType(schema: Schema, value: unknown): Rule[] {
  if (typeof value === 'number') return numberRules(schema, value);
  if (typeof value === 'string') return textRules(schema, value);
  if (Array.isArray(value)) return listRules(schema, value);
  return isObject(value) ? objectRules(schema, value) : [];
}

/** How a value breaks the rules of one schema, leaving aside the schemas inside it. Paths start at the value. */
export function brokenRules(schema: Schema, value: unknown): Issue[] {
  const issues: Issue[] = [];
  const { type, const: constant, required = [] } = schema;
  const wrongValue = (message: string, values: unknown[]) =>
    issues.push({ code: 'invalid_value', message, values });
  if (!hasType(schema, value)) {
    const message = `must be of type "${[type].flat().join('" or "')}", and not "${typeOf(value)}" (type)`;
    issues.push({ code: 'invalid_type', message });
  }
  if (constant !== undefined && !sameJson(value, constant))
    wrongValue(`does not match ${JSON.stringify(constant)} (const)`, [constant]);
  for (const message of rulesOfItsType(schema, value)) if (message) issues.push({ message });
  const listed = enumIndex(schema);
  if (listed && !listed.has(value))
    wrongValue(`does not match any of ${listed.quoted} (enum)`, listed.values);
  for (const key of isObject(value) ? required : [])
    if (!Object.hasOwn(value as object, key)) issues.push({ path: [key], message: 'is required' });
  return issues;
}
