// A list of allowed values may have thousands of entries, and an input as many items. So each list is read once.
import type { Schema } from '@cfworker/json-schema';
import { abridge, remember } from '../base/index.js';
import { identityOf } from '../json/index.js';

const MAX_QUOTED_LIST = 600;
/** As in "large", "Large" or "EUR". In a unit such as "mW", "1M" or "mWh", the case is part of the meaning. */
const PLAIN_WORD = /^(\p{Ll}{3,}|\p{Lu}{3,}|\p{Lu}\p{Ll}{2,})$/u;

const isPlain = (text: unknown): text is string =>
  typeof text === 'string' && text.split(' ').every((word) => PLAIN_WORD.test(word));

export const isPrimitive = (value: unknown): boolean => typeof value !== 'object' || !value;

export const listedValues = (schema: Schema): unknown[] | undefined =>
  'const' in schema ? [schema.const] : schema.enum;

function buildIndex(values: unknown[]) {
  const primitives = new Set(values.filter(isPrimitive));
  const others = new Set(values.filter((value) => !isPrimitive(value)).map(identityOf));
  const byLowerCase = new Map<string, string[]>();
  for (const text of primitives)
    if (typeof text === 'string') remember(byLowerCase, text.toLowerCase(), () => []).push(text);
  return {
    values,
    quoted: abridge(JSON.stringify(values), MAX_QUOTED_LIST),
    has: (value: unknown) =>
      isPrimitive(value) ? primitives.has(value) : !!others.size && others.has(identityOf(value)),
    /** The entries that a text can mean if its case is wrong. */
    inOtherCase(text: string): string[] {
      const similar = byLowerCase.get(text.toLowerCase());
      return similar && [text, ...similar].every(isPlain) ? similar : [];
    },
  };
}

const indexes = new WeakMap<object, ReturnType<typeof buildIndex>>();

export const enumIndex = ({ enum: values }: Schema) =>
  values && remember(indexes, values, () => buildIndex(values));

export const listedIndex = (schema: Schema) =>
  'const' in schema ? remember(indexes, schema, () => buildIndex([schema.const])) : enumIndex(schema);
