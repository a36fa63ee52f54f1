import type { Schema } from '@cfworker/json-schema';
import { isObject, remember, tryOr } from '../base/index.js';
import { sameJson } from '../json/index.js';
import { compile } from './compile.js';
import { MAX_DEPTH } from './limits.js';
import { listedIndex } from './listed-values.js';
import { hasType } from './own-rules.js';
import { fieldSchemas, itemSchema, likelyBranches, referenceMemo, type Part } from './subschemas.js';

const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?$/;
/** "1.299" is a little over one in some countries, and over a thousand in others. */
const MAYBE_THOUSANDS = /^-?[1-9]\d{0,2}\.\d{3}$/;
/** Longer than any double written out in full. */
const MAX_NUMBER_LENGTH = 400;

const significantDigits = (number: string) => number.replace(/e.*|\D/gi, '').replace(/^0+|0+$/g, '');

/** Whether a text is a number that has one reading, and that JavaScript can hold without changing it. */
function isExactNumber(text: string): boolean {
  if (text.length > MAX_NUMBER_LENGTH || !JSON_NUMBER.test(text) || MAYBE_THOUSANDS.test(text)) return false;
  const number = Number(text);
  const isSafe = Math.abs(number) <= Number.MAX_SAFE_INTEGER;
  return isSafe && significantDigits(String(number)) === significantDigits(text);
}

/** The numbers in valid JSON text, as they are written. Escapes go first, so that every quote left ends a string. */
const numbersIn = (json: string) =>
  json
    .replace(/\\./g, '')
    .replace(/"[^"]*"/g, '')
    .match(/-?\d[\d.eE+-]*/g) ?? [];

/** The number, boolean, array or object that a text spells out, if it does. */
function readText(text: string): unknown {
  if (text === 'true' || text === 'false') return text === 'true';
  if (!/^\s*[[{]/.test(text)) return isExactNumber(text) ? Number(text) : undefined;
  const value: unknown = tryOr(() => JSON.parse(text), undefined);
  return value && numbersIn(text).every(isExactNumber) ? value : undefined;
}

/**
 * A value after repair, and whether it has the shape that its schema asks for. By shape we mean types,
 * listed values and keys, but not bounds or patterns. Every valid value has the right shape, so a valid
 * value is never changed.
 */
interface Reading {
  value: unknown;
  fits: boolean;
}

/** Text with a separator may be several items, and text that looks like JSON is a list that went wrong. */
const IS_ONE_ITEM = /^(?!\s*([[{"']|null$|$))[^,;，、\n\]]*$/;

const hasKind = (schema: Schema, value: unknown) =>
  hasType(schema, value) && (listedIndex(schema)?.has(value) ?? true);

const onlyOne = (values: unknown[]) =>
  values.every((each) => sameJson(each, values[0])) ? values[0] : undefined;

function readKind(schema: Schema, value: unknown, read: typeof readText): Reading {
  const fits = hasKind(schema, value);
  if (fits || typeof value !== 'string') return { value, fits };
  const inOtherCase = listedIndex(schema)?.inOtherCase(value);
  const readings = [read(value), ...(inOtherCase ?? [])];
  const meant = onlyOne(readings.filter((each) => each !== undefined && hasKind(schema, each)));
  return { value: meant ?? value, fits: meant !== undefined };
}

function repairWith(published: object, input: unknown, dropNulls: boolean): unknown {
  const compiled = compile(published);
  const once = referenceMemo<Reading>();
  // Equal texts are read as one object, so that what is known of that is found again.
  const texts = new Map<string, unknown>();
  const readTextOnce = (text: string) => remember(texts, text, () => readText(text));
  const readReference = (target: Part, value: unknown, depth: number) =>
    once(target, value, () => read(target, value, depth), { value, fits: false });

  function readUnion(branches: Part[], value: unknown, depth: number): Reading {
    const readings = likelyBranches(compiled, branches, value).map((branch) => read(branch, value, depth));
    const fitting = readings.filter(({ fits }) => fits).map((reading) => reading.value);
    if (fitting.includes(value)) return { value, fits: true };
    // If no branch fits, the call will be refused. We still repair what we can, so that the refusal
    // names only the real faults.
    const changed = readings.map((reading) => reading.value).filter((each) => each !== value);
    const meant = onlyOne(fitting.length ? fitting : changed);
    return { value: meant ?? value, fits: fitting.length > 0 };
  }

  function readAll(parts: Part[], value: unknown, depth: number): Reading {
    const steps = parts.map((part) => (current: unknown) => read(part, current, depth));
    return inTurn(value, steps);
  }

  /** Wraps a single text in a list, where the schema asks for a list of texts. */
  function readAsList(schema: Schema, value: unknown, depth: number): unknown {
    if (typeof value !== 'string' || !hasKind(schema, []) || hasKind(schema, value)) return value;
    const asItem = (item: unknown) => read(itemSchema(schema, 0), item, depth + 1);
    const item = IS_ONE_ITEM.test(value) && asItem(value);
    return item && item.fits && typeof item.value === 'string' && !asItem([]).fits ? [value] : value;
  }

  function readChildren(schema: Schema, value: unknown, depth: number): Reading {
    if (Array.isArray(value)) {
      const items = value.map((item, index) => read(itemSchema(schema, index), item, depth + 1));
      const changed = items.some((item, index) => item.value !== value[index]);
      const fits = items.every((item) => item.fits);
      return { value: changed ? items.map((item) => item.value) : value, fits };
    }
    if (!isObject(value)) return { value, fits: true };
    const { properties = {}, required = [] } = schema;
    let fits = required.every((key) => Object.hasOwn(value, key));
    let changed = false;
    const fields = Object.entries(value).flatMap(([key, sent]) => {
      const field = readAll(fieldSchemas(schema, key), sent, depth + 1);
      const meansAbsent =
        sent === null && !field.fits && Object.hasOwn(properties, key) && !required.includes(key);
      fits &&= field.fits || meansAbsent;
      changed ||= field.value !== sent || (meansAbsent && dropNulls);
      return meansAbsent && dropNulls ? [] : [[key, field.value] as const];
    });
    return { value: changed ? Object.fromEntries(fields) : value, fits };
  }

  function read(schema: Part, sent: unknown, depth: number): Reading {
    // What lies too deep is left alone, for the caller to refuse.
    if (typeof schema !== 'object' || depth > MAX_DEPTH + 1) return { value: sent, fits: schema !== false };
    const { $ref, allOf, anyOf, oneOf } = schema;
    return inTurn(sent, [
      (value) => readKind(schema, readAsList(schema, value, depth), readTextOnce),
      $ref !== undefined && ((value) => readReference(compiled.target(schema), value, depth)),
      !!allOf && ((value) => readAll(allOf, value, depth)),
      !!anyOf && ((value) => readUnion(anyOf, value, depth)),
      !!oneOf && ((value) => readUnion(oneOf, value, depth)),
      (value) => readChildren(schema, value, depth),
    ]);
  }

  const { value } = read(compiled.root, input, 1);
  return value === input ? input : copy(value, MAX_DEPTH);
}

/** Two equal texts are read as one object. The handler must get two, in case it changes one of them. */
function copy(value: unknown, levels: number): unknown {
  if (!levels) return value;
  if (Array.isArray(value)) return value.map((item) => copy(item, levels - 1));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, copy(field, levels - 1)]));
}

function inTurn(sent: unknown, steps: (((value: unknown) => Reading) | false)[]): Reading {
  let reading = { value: sent, fits: true };
  for (const step of steps) {
    if (!step) continue;
    const { value, fits } = step(reading.value);
    reading = { value, fits: fits && reading.fits };
  }
  return reading;
}

/**
 * Repairs each part of the input that can mean only one thing under the schema, such as "5" for a number.
 * With `dropNulls`, it leaves out `null` for an optional field that is not nullable. If there is nothing to repair,
 * or a broken schema cannot tell what was meant, it returns the very same object.
 */
export const repair = (published: object, input: unknown, dropNulls: boolean): unknown =>
  tryOr(() => repairWith(published, input, dropNulls), input);
