import { isObject } from '../tool/helpers.js';
import type { Side, Verdict } from '../tool/standard-schema.js';
import { compile, formToEnforce } from './compile.js';
import { nameAllowedKeys } from './explain.js';
import { createWalk, findIssues } from './find-issues.js';
import { findUnknownKeys } from './unknown-keys.js';

/** Above this many characters of input, only the first fault in each array or map is looked for. */
const MAX_FULL_REPORT = 20_000;

const refusal = (message: string): Verdict => ({ issues: [{ message }] });

/** Checks a JSON value against a tool's JSON Schema. Throws if the schema itself is broken. */
export function validate(published: object, given: object, value: unknown, side: Side): Verdict {
  if (side === 'input' && !isObject(value)) return refusal('It must be an object with named fields');
  const schema = compile(formToEnforce(published, given), side);
  try {
    if (schema.isUnusable) throw new Error('Its references cannot be resolved');
    // The look for unknown keys uses what this walk remembers.
    const walk = createWalk(schema, value, true);
    const issues = [...walk(schema.root, value).issues];
    if (!issues.length) {
      const unknown = side === 'input' ? findUnknownKeys(schema, value, walk) : [];
      return unknown.length ? { issues: unknown.map(nameAllowedKeys) } : { value };
    }
    const isSmall = JSON.stringify(value).length <= MAX_FULL_REPORT;
    return { issues: (isSmall ? findIssues(schema, value, false) : issues).map(nameAllowedKeys) };
  } catch (error) {
    // A value can overflow the stack. Any other exception is the schema's fault.
    if (error instanceof RangeError)
      return refusal(
        'It is too large to check against the schema. Send less, and only the fields that the schema lists',
      );
    const faults = schema.faults.join('. ') || String(error);
    throw new TypeError(`The ${side}Schema cannot be enforced. ${faults}. Correct the schema.`, {
      cause: error,
    });
  }
}
