import { checkAgainstSchema } from '../schema/check-schema.js';
import { listIssues } from '../schema/issues.js';
import { repairAndRecheck } from '../schema/repair-and-recheck.js';
import { ToolError } from '../tool/failure.js';
import type { LiveTool } from '../tool/live-tool.js';
import type { Verdict } from '../tool/standard-schema.js';
import { checkLimits, MAX_DEPTH } from './limits.js';

async function repairOrRefuse(live: LiveTool, input: unknown, verdict: Verdict): Promise<Verdict> {
  function check(repaired: unknown) {
    checkLimits(repaired);
    return checkAgainstSchema(live, 'input', repaired);
  }
  const refused = { input, verdict, maxDepth: MAX_DEPTH, check };
  const { value, issues } = await repairAndRecheck(live.descriptor, refused);
  if (issues) throw new ToolError(`Invalid input. ${listIssues(issues)}`, { code: 'invalid_input' });
  return { value };
}

/** The input as the handler should get it. Synchronous where the schema is, so that the handler can be. */
export function checkInput(live: LiveTool, input: unknown): Verdict | Promise<Verdict> {
  const accept = (verdict: Verdict) => (verdict.issues ? repairOrRefuse(live, input, verdict) : verdict);
  const verdict = checkAgainstSchema(live, 'input', input);
  return 'then' in verdict ? verdict.then(accept) : accept(verdict);
}
