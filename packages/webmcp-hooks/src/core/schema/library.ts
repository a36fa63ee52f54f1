// Checking with a schema library, such as Zod.
import { standardOf, type Issue, type Verdict } from '../tool/standard-schema.js';
import { compile } from './compile.js';
import { nameAllowedKeys } from './explain.js';
import { createWalk, findIssues } from './find-issues.js';
import { findUnknownKeys, type Quirks } from './unknown-keys.js';

interface ZodSchema {
  safeParseAsync?(value: unknown): Promise<{ data?: unknown; error?: { issues: Issue[] } }>;
}

/** Checks a value. Synchronous where the schema is. */
export function checkWithLibrary(schema: ZodSchema, value: unknown): Verdict | Promise<Verdict> {
  // Zod's standard `validate` tries a synchronous pass first, and so runs an async check twice.
  return schema.safeParseAsync
    ? schema.safeParseAsync(value).then(({ data, error }) => ({ value: data, issues: error?.issues }))
    : standardOf(schema)!.validate(value);
}

function quirksOf(vendor: string | undefined, parsed: unknown): Quirks {
  const isKept = (path: PropertyKey[]) =>
    path.reduce(
      (part, key) => (Object.hasOwn(Object(part), key) ? Reflect.get(Object(part), key) : undefined),
      parsed,
    ) !== undefined;
  // Valibot publishes `looseObject` just like `object`, but only the former passes other keys on.
  return { ignoresTrue: vendor === 'effect', isKept: vendor === 'valibot' ? isKept : undefined };
}

/** Runs a look at the published schema. The library enforces its own, so one that we cannot read is no fault. */
function ifReadable(look: () => Issue[]): Issue[] {
  try {
    return look();
  } catch {
    return [];
  }
}

/** Checks input, and then looks for the keys that the library has dropped or ignored. */
export function checkInputWithLibrary(
  schema: object,
  published: object,
  input: unknown,
): Verdict | Promise<Verdict> {
  function lookAgain(verdict: Verdict): Verdict {
    if (verdict.issues) return verdict;
    const quirks = quirksOf(standardOf(schema)?.vendor, verdict.value);
    const issues = ifReadable(() => {
      const compiled = compile(published);
      return findUnknownKeys(compiled, input, createWalk(compiled, input, true), quirks);
    });
    return issues.length ? { issues: issues.map(nameAllowedKeys) } : verdict;
  }

  /** A library can overflow the stack as it collects very many faults. Our own walk stops at the first. */
  function onError(error: unknown): Verdict {
    if (!(error instanceof Error && /call stack|too much recursion|too many.*arguments/i.test(error.message)))
      throw error;
    const first = ifReadable(() => findIssues(compile(published), input, true));
    return {
      issues: [...first, { message: 'It has too many faults to list, or is too large to check. Send less' }],
    };
  }

  try {
    const verdict = checkWithLibrary(schema, input);
    return 'then' in verdict ? verdict.then(lookAgain, onError) : lookAgain(verdict);
  } catch (error) {
    return onError(error);
  }
}
