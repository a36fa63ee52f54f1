import type { Issue, Verdict } from '../tool/standard-schema.js';
import { compile } from './compile.js';
import { explainNulls, explainUnions, keyList, shortenIssue } from './explain.js';
import { findIssues } from './find-issues.js';
import { repair } from './repair.js';

/** More faults than an answer has room for. The rest are only counted. */
const MAX_WORDED = 300;

export interface Refused {
  input: unknown;
  verdict: Verdict;
  maxDepth: number;
  /** Checks repaired input as it would any other. */
  check(this: void, repaired: unknown): Verdict | Promise<Verdict>;
}

/** Schema libraries refuse an unknown key without naming the allowed ones. The published schema has them. */
function allowedKeysHint(published: object, input: unknown): Issue[] {
  try {
    const unknownKey = findIssues(compile(published), input, true).find((issue) => issue.allowedKeys?.length);
    if (!unknownKey) return [];
    return [
      {
        path: unknownKey.path?.slice(0, -1),
        message: `The allowed keys are: ${keyList(unknownKey.allowedKeys!)}`,
      },
    ];
  } catch {
    // The library enforces its own schema, so a published form that we cannot read is no fault.
    return [];
  }
}

/** Repairs refused input and checks it again. The verdict words the faults that remain. */
export async function repairAndRecheck(
  { inputSchema = {}, annotations }: Pick<WebMCP.ModelContextTool, 'inputSchema' | 'annotations'>,
  { input, verdict, maxDepth, check }: Refused,
): Promise<Verdict> {
  const repairing = (dropNulls: boolean) => repair(inputSchema, input, { dropNulls, maxDepth });
  // On a tool that writes, `null` could mean "clear this".
  const repaired = repairing(!!annotations?.readOnlyHint);
  const { value, issues } = repaired === input ? verdict : await check(repaired);
  if (!issues) return { value };
  const faults = explainNulls(explainUnions(issues, repaired), repaired, () => repairing(true));
  const namesKeys = faults.some(({ allowedKeys }) => allowedKeys);
  const hint = namesKeys ? [] : allowedKeysHint(inputSchema, repaired);
  return {
    issues: [...faults, ...hint].map((issue, index) => (index < MAX_WORDED ? shortenIssue(issue) : issue)),
  };
}
