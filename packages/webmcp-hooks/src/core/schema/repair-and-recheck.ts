import type { Verdict } from '../tool/standard-schema.js';
import { explainNulls, explainUnions } from './explain.js';
import { repair } from './repair.js';

export interface Refused {
  input: unknown;
  verdict: Verdict;
  maxDepth: number;
  /** Checks repaired input as it would any other. */
  check(this: void, repaired: unknown): Verdict | Promise<Verdict>;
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
  return {
    value,
    issues: issues && explainNulls(explainUnions(issues, repaired), repaired, () => repairing(true)),
  };
}
