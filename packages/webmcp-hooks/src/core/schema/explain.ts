import { abridge, valueAt } from '../base/index.js';
import type { Issue } from '../tool/index.js';

const keysOf = ({ path = [] }: Issue) =>
  Array.from(path, (step) => (typeof step === 'object' ? step.key : step));

const partAt = (value: unknown, issue: Issue) => valueAt(value, keysOf(issue));

/** If several branches come equally close, each may name this many faults. */
const MAX_PER_BRANCH = 3;
/** Such a message may quote the message of a union further down, so without a limit it would grow at each level. */
const MAX_SHARED_MESSAGE = 2000;
const MAX_LIST = 900;
const MAX_MESSAGE = 700;
const MAX_KEY_LIST = 400;
const MAX_PATH = 100;
const MAX_QUOTATION = 80;
/** Far more than an answer has room for, and little enough to search quickly. */
const MAX_SEARCHED = 7000;

const NO_OPTIONS =
  'has no options to choose from now. Leave it out if you can, or try again when the page has some';

export const keyList = (keys: readonly string[]) => abridge(keys.join(', '), MAX_KEY_LIST);

/** Leaves out the middle of a long path, because its end names the field at fault. */
function shortPath(keys: PropertyKey[]): string[] {
  const steps = keys.map(String);
  const isTooLong = () => steps.length > 3 && steps.join('.').length > MAX_PATH;
  if (isTooLong()) steps[1] = '…';
  while (isTooLong()) steps.splice(2, 1);
  return steps;
}

/** It shortens quotations, since schema libraries quote the value they received, however long it is. */
function describe(issue: Issue): string {
  const field = abridge(shortPath(keysOf(issue)).join('.'), MAX_PATH);
  const message = (issue.values?.length === 0 ? NO_OPTIONS : issue.message)
    .slice(0, MAX_SEARCHED)
    .replace(/"([^"]*)"?/g, (whole, quoted: string) =>
      quoted.length > MAX_QUOTATION ? `"${abridge(quoted, MAX_QUOTATION)}"` : whole,
    );
  return `${field && `${field}: `}${abridge(message.replace(/\.$/, ''), MAX_MESSAGE)}.`;
}

export function listIssues(issues: readonly Issue[]): string {
  let list = '';
  for (const [index, issue] of issues.entries()) {
    const line = describe(issue);
    if (list.length + line.length >= MAX_LIST) return `${list}And ${issues.length - index} more.`;
    list += `${line} `;
  }
  return list.trimEnd();
}

/** An agent that misspelt a key needs to hear the right one. */
export const nameAllowedKeys = (issue: Issue): Issue =>
  issue.allowedKeys?.length
    ? { ...issue, message: `${issue.message} or use one of these keys: ${keyList(issue.allowedKeys)}` }
    : issue;

/** How far a value is from a branch of the union at this depth. The numbers are compared in their order. */
function distance(issues: readonly Issue[], input: unknown, depth: number): number[] {
  const isOtherKind = ({ code, path = [] }: Issue) =>
    path.length === depth && (code === 'invalid_type' || code === 'invalid_value');
  const isOtherTag = (issue: Issue) => issue.values?.length === 1 && partAt(input, issue) !== undefined;
  // A branch that finds fault with a field that was sent at least knows that field.
  const isAboutSentField = (issue: Issue) =>
    issue.code !== 'unrecognized_keys' && partAt(input, issue) !== undefined;
  if (issues.some(isOtherKind)) return [1, 0, 0, 0];
  return [0, issues.filter(isOtherTag).length, Number(!issues.some(isAboutSentField)), issues.length];
}

const compare = (a: number[], b: number[]) => a.map((each, index) => each - b[index]!).find(Boolean) ?? 0;

/** What to say of a failed union at `path`: the faults of the closest branch, or one message for all that are as close. */
export function closestBranch(branches: Issue[][], input: unknown, path: PropertyKey[]): Issue[] {
  const ranked = branches
    .map((faults) => ({ faults, distance: distance(faults, input, path.length) }))
    .sort((a, b) => compare(a.distance, b.distance));
  const closest = ranked.filter((branch) => !compare(branch.distance, ranked[0]!.distance));
  if (closest.length === 1) return closest[0]!.faults;

  function toText(issue: Issue) {
    const field = shortPath(keysOf(issue).slice(path.length)).join('.');
    return `${field && `${field}: `}${nameAllowedKeys(issue).message.replace(/\.?$/, '.')}`;
  }
  const texts = new Set(closest.map(({ faults }) => faults.slice(0, MAX_PER_BRANCH).map(toText).join(' ')));
  if (texts.size === 1) return closest[0]!.faults;
  // The message names the allowed keys already, if there are any.
  const keys = closest.some(({ faults }) => faults.some(({ allowedKeys }) => allowedKeys)) && {
    allowedKeys: [],
  };
  return [{ path, ...keys, message: abridge([...texts].join(' Or: '), MAX_SHARED_MESSAGE) }];
}

/** Replaces each failed union among Zod's issues with the faults of its closest branch. */
export function explainUnions(issues: readonly Issue[], input: unknown): Issue[] {
  // Branches of a recursive union can share the faults of a subtree, which must be explained only once.
  const known = new Map<unknown, { at: string; faults: Issue[] }>();

  function explain(issue: Issue, base: PropertyKey[]): Issue[] {
    const path = [...base, ...keysOf(issue)];
    const { code, errors, message } = issue;
    if (code !== 'invalid_union' || !errors?.length)
      return [base.length ? { ...issue, message, path } : issue];
    const at = path.join('/');
    if (known.get(errors)?.at !== at) {
      const branches = errors.map((branch) => branch.flatMap((each) => explain(each, path)));
      known.set(errors, { at, faults: closestBranch(branches, input, path) });
    }
    return known.get(errors)!.faults;
  }
  return issues.flatMap((issue) => explain(issue, []));
}

/** Tells the agent to leave out each `null` that stands for an absent field. `withoutNulls` gives the input without those. */
export function explainNulls(issues: Issue[], input: unknown, withoutNulls: () => unknown): Issue[] {
  if (!issues.some((issue) => partAt(input, issue) === null)) return issues;
  const lenient = withoutNulls();
  return issues.map((issue) =>
    partAt(input, issue) === null && partAt(lenient, issue) === undefined
      ? { path: issue.path, message: 'must not be null. If you have no value for it, leave it out' }
      : issue,
  );
}
