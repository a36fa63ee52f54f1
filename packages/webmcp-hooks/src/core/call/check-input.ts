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
  if (!issues) return { value };
  const faults = listIssues(issues);
  // The schema that names the allowed keys does not know of those that the library adds.
  const added =
    /(these|allowed) keys/.test(faults) &&
    live.descriptor.addedFields?.filter((field) => field !== 'callTicket').join(', ');
  throw new ToolError(`Invalid input. ${faults}${added ? ` The tool also takes: ${added}.` : ''}`, {
    code: 'invalid_input',
  });
}

/** The input as the handler should get it. Synchronous where the schema is, so that the handler can be. */
export function checkInput(live: LiveTool, input: unknown): Verdict | Promise<Verdict> {
  const accept = (verdict: Verdict) => (verdict.issues ? repairOrRefuse(live, input, verdict) : verdict);
  const verdict = checkAgainstSchema(live, 'input', input);
  return 'then' in verdict ? verdict.then(accept) : accept(verdict);
}
