import type { Schema } from '@cfworker/json-schema';
import { isObject } from '../tool/helpers.js';
import { compile } from './compile.js';
import { listedIndex } from './listed-values.js';
import { hasType, typeOf } from './own-rules.js';
import { readText } from './read-text.js';
import { fieldSchemas, itemSchema, likelyBranches, type Part } from './subschemas.js';

/**
 * A value after repair, and whether it has the shape that its schema asks for. By shape we mean types,
 * listed values and keys, but not bounds or patterns. Every valid value has the right shape, so a valid
 * value is never changed.
 */
interface Reading {
  value: unknown;
  fits: boolean;
}

export interface RepairOptions {
  /** Whether to leave out `null` for an optional field that is not nullable. */
  dropNulls: boolean;
  /** What lies deeper is left alone, for the caller to refuse. */
  maxDepth: number;
}

/** Text with a separator may be several items, and text that looks like JSON is a list that went wrong. */
const IS_ONE_ITEM = /^(?!\s*([[{"']|null$|$))[^,;，、\n\]]*$/;

/** Deep equality that stops at shared parts. Two readings of a tree share all but their top level. */
function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeOf(a) !== typeOf(b) || typeof a !== 'object' || !a || !b) return false;
  const entries = Object.entries(a);
  return (
    entries.length === Object.keys(b).length &&
    entries.every(([key, part]) => Object.hasOwn(b, key) && isSame(part, (b as Record<string, unknown>)[key]))
  );
}

const hasKind = (schema: Schema, value: unknown) =>
  hasType(schema, value) && (listedIndex(schema)?.has(value) ?? true);

/** The value that all of these are equal to, if there is one. */
function onlyOne(values: unknown[]): unknown {
  return values.slice(1).every((value) => isSame(value, values[0])) ? values[0] : undefined;
}

function readKind(schema: Schema, value: unknown, read: typeof readText): Reading {
  const fits = hasKind(schema, value);
  if (fits || typeof value !== 'string') return { value, fits };
  const inOtherCase = listedIndex(schema)?.inOtherCase(value);
  const meant = onlyOne(
    [read(value), ...(inOtherCase ?? [])].filter((each) => each !== undefined && hasKind(schema, each)),
  );
  return { value: meant ?? value, fits: meant !== undefined };
}

function repairWith(published: object, input: unknown, { dropNulls, maxDepth }: RepairOptions): unknown {
  const compiled = compile(published);
  // Without these two, each branch of a recursive union would read the same subtree again.
  const known = new Map<Part, Map<unknown, Reading>>();
  const texts = new Map<string, unknown>();

  function readTextOnce(text: string): unknown {
    if (!texts.has(text)) texts.set(text, readText(text));
    return texts.get(text);
  }

  function readReference(target: Part, value: unknown, depth: number): Reading {
    const readings = known.get(target) ?? new Map<unknown, Reading>();
    known.set(target, readings);
    // The first entry ends a reference that leads straight back to itself.
    if (!readings.has(value))
      readings.set(value, { value, fits: false }).set(value, read(target, value, depth));
    return readings.get(value)!;
  }

  function readUnion(branches: Part[], value: unknown, depth: number): Reading {
    const readings = likelyBranches(compiled, branches, value).map((branch) => read(branch, value, depth));
    const fitting = readings.filter(({ fits }) => fits).map((reading) => reading.value);
    if (fitting.includes(value)) return { value, fits: true };
    // If no branch fits, the call will be refused. We still repair what we can, so that the refusal
    // names only the real faults.
    const meant = onlyOne(
      fitting.length ? fitting : readings.map((reading) => reading.value).filter((each) => each !== value),
    );
    return { value: meant ?? value, fits: fitting.length > 0 };
  }

  function readAll(parts: Part[], value: unknown, depth: number): Reading {
    return inTurn(
      value,
      parts.map((part) => (current) => read(part, current, depth)),
    );
  }

  /** One text, where a list of texts is due. */
  function readAsList(schema: Schema, value: unknown, depth: number): unknown {
    if (
      typeof value !== 'string' ||
      !hasKind(schema, []) ||
      hasKind(schema, value) ||
      !IS_ONE_ITEM.test(value)
    )
      return value;
    const item = read(itemSchema(schema, 0), value, depth + 1);
    return item.fits && typeof item.value === 'string' && !read(itemSchema(schema, 0), [], depth + 1).fits
      ? [value]
      : value;
  }

  function readChildren(schema: Schema, value: unknown, depth: number): Reading {
    if (Array.isArray(value)) {
      const items = value.map((item, index) => read(itemSchema(schema, index), item, depth + 1));
      const changed = items.some((item, index) => item.value !== value[index]);
      return {
        value: changed ? items.map((item) => item.value) : value,
        fits: items.every(({ fits }) => fits),
      };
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
    if (typeof schema !== 'object' || depth > maxDepth + 1) return { value: sent, fits: schema !== false };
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
  return value === input ? input : copy(value, maxDepth);
}

/** Two equal texts are read as one object. The handler must get two, in case it changes one of them. */
function copy(value: unknown, levels: number): unknown {
  if (!levels) return value;
  if (Array.isArray(value)) return value.map((item) => copy(item, levels - 1));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, copy(field, levels - 1)]));
}

/** Gives each step what the one before made of the value. */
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
 * If there is nothing to repair, it returns the very same object.
 */
export function repair(published: object, input: unknown, options: RepairOptions): unknown {
  try {
    return repairWith(published, input, options);
  } catch {
    // A broken schema cannot tell us what was meant, so the input stays as it was sent.
    return input;
  }
}
