// Checks a value with a JSON Schema, or with a schema library such as Zod.
import { isObject, mistake, tryOr, valueAt } from '../base/index.js';
import { standardOf, type Issue, type Side, type Verdict } from '../tool/index.js';
import { compile, formToEnforce } from './compile.js';
import { nameAllowedKeys } from './explain.js';
import { createWalk, findIssues } from './find-issues.js';
import { findUnknownKeys, type Quirks } from './unknown-keys.js';

interface ZodSchema {
  safeParseAsync?(value: unknown): Promise<{ data?: unknown; error?: { issues: Issue[] } }>;
}

export function checkWithLibrary(schema: ZodSchema, value: unknown): Verdict | Promise<Verdict> {
  // Zod's standard `validate` tries a synchronous pass first, and so runs an async check twice.
  return schema.safeParseAsync && standardOf(schema)!.vendor === 'zod'
    ? schema.safeParseAsync(value).then(({ data, error }) => ({ value: data, issues: error?.issues }))
    : standardOf(schema)!.validate(value);
}

const DROPPED =
  'would be dropped, because the input also fits a form that has no such key. Add a field that tells the forms apart';

/** The keys of accepted input that would have no effect. */
function findIgnoredKeys(schema: object, published: object, input: unknown, parsed: unknown): Issue[] {
  const { vendor } = standardOf(schema)!;
  const isKept = (path: PropertyKey[]) =>
    Object.hasOwn(Object(valueAt(parsed, path.slice(0, -1))), path.at(-1)!) &&
    valueAt(parsed, path) !== undefined;
  const compiled = compile(published);
  const walk = createWalk(compiled, input, true);
  const look = (quirks: Quirks) =>
    findUnknownKeys(compiled, input, walk, { ignoresTrue: vendor === 'effect', ...quirks });
  // Valibot publishes `looseObject` just like `object`, but only the former passes other keys on.
  const unknown = look({ isKept: vendor === 'valibot' ? isKept : undefined });
  if (unknown.length || !/"(any|one)Of"/.test(JSON.stringify(published))) return unknown.map(nameAllowedKeys);
  return look({ takesFirstBranch: true, isKept }).map(({ path }) => ({ path, message: DROPPED }));
}

/** Also looks for keys that the library has dropped. It enforces its own schema, so one that we cannot read is no fault. */
export function checkInputWithLibrary(schema: object, published: object, input: unknown) {
  function lookAgain(verdict: Verdict): Verdict {
    if (verdict.issues) return verdict;
    const issues = tryOr(() => findIgnoredKeys(schema, published, input, verdict.value), []);
    return issues.length ? { issues } : verdict;
  }

  /** A library can overflow the stack as it collects very many faults. Our own walk stops at the first. */
  function onError(error: unknown): Verdict {
    if (!(error instanceof Error && /call stack|too much recursion|too many.*arguments/i.test(error.message)))
      throw error;
    const message = 'It has too many faults to list, or is too large to check. Send less';
    return { issues: [...tryOr(() => findIssues(compile(published), input, true), []), { message }] };
  }

  try {
    const verdict = checkWithLibrary(schema, input);
    return 'then' in verdict ? verdict.then(lookAgain, onError) : lookAgain(verdict);
  } catch (error) {
    return onError(error);
  }
}

/** Above this many characters of input, only the first fault in each array or map is looked for. */
const MAX_FULL_REPORT = 20_000;

const refusal = (message: string): Verdict => ({ issues: [{ message }] });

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
    throw mistake(`The ${side}Schema cannot be enforced. ${faults}. Correct the schema.`, { cause: error });
  }
}
