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
  return schema.safeParseAsync && standardOf(schema)!.vendor === 'zod'
    ? schema.safeParseAsync(value).then(({ data, error }) => ({ value: data, issues: error?.issues }))
    : standardOf(schema)!.validate(value);
}

const DROPPED =
  'would be dropped, because the input also fits a form that has no such key. Add a field that tells the forms apart';

/** The keys of accepted input that would have no effect. */
function findIgnoredKeys(
  vendor: string | undefined,
  published: object,
  input: unknown,
  parsed: unknown,
): Issue[] {
  const isKept = (path: PropertyKey[]) =>
    path.reduce(
      (part, key) => (Object.hasOwn(Object(part), key) ? Reflect.get(Object(part), key) : undefined),
      parsed,
    ) !== undefined;
  const compiled = compile(published);
  const walk = createWalk(compiled, input, true);
  const look = (quirks: Quirks) =>
    findUnknownKeys(compiled, input, walk, { ignoresTrue: vendor === 'effect', ...quirks });
  // Valibot publishes `looseObject` just like `object`, but only the former passes other keys on.
  const unknown = look({ isKept: vendor === 'valibot' ? isKept : undefined });
  if (unknown.length || !/"(any|one)Of"/.test(JSON.stringify(published))) return unknown.map(nameAllowedKeys);
  return look({ takesFirstBranch: true, isKept }).map(({ path }) => ({ path, message: DROPPED }));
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
    const issues = ifReadable(() =>
      findIgnoredKeys(standardOf(schema)?.vendor, published, input, verdict.value),
    );
    return issues.length ? { issues } : verdict;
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
