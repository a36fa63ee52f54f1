// Checks the input and the result of a call against the tool's own schemas, of whichever kind.
import { invalidInput, mistake, tryOr } from '../base/index.js';
import { toJson } from '../json/index.js';
import { standardOf, type Issue, type LiveTool, type Side, type Verdict } from '../tool/index.js';
import { compile } from './compile.js';
import { explainNulls, explainUnions, keyList, listIssues } from './explain.js';
import { findIssues } from './find-issues.js';
import { checkLimits } from './limits.js';
import { repair } from './repair.js';
import { checkInputWithLibrary, checkWithLibrary, validate } from './validate.js';

const enforcedSchema = ({ tool }: LiveTool, side: Side) =>
  tool.validate === false ? undefined : tool[`${side}Schema`];

function check(live: LiveTool, side: Side, value: unknown): Verdict | Promise<Verdict> {
  const schema = enforcedSchema(live, side);
  const published = live.descriptor[`${side}Schema`] ?? {};
  if (!schema) return { value };
  if (!standardOf(schema)) return validate(published, schema, value, side);
  return side === 'input' ? checkInputWithLibrary(schema, published, value) : checkWithLibrary(schema, value);
}

/** Schema libraries refuse an unknown key without naming the allowed ones. The published schema has them. */
function allowedKeysHint(published: object, input: unknown): Issue[] {
  const issues = tryOr(() => findIssues(compile(published), input, true), []);
  const { path, allowedKeys } = issues.find((issue) => issue.allowedKeys?.length) ?? {};
  return allowedKeys
    ? [{ path: path?.slice(0, -1), message: `The allowed keys are: ${keyList(allowedKeys)}` }]
    : [];
}

async function repairOrRefuse(live: LiveTool, input: unknown, verdict: Verdict): Promise<Verdict> {
  const { inputSchema = {}, annotations, addedFields = [] } = live.descriptor;
  // On a tool that writes, `null` could mean "clear this".
  const repaired = repair(inputSchema, input, !!annotations?.readOnlyHint);
  if (repaired !== input) checkLimits(repaired);
  const { value, issues } = repaired === input ? verdict : await check(live, 'input', repaired);
  if (!issues) return { value };

  const faults = explainNulls(explainUnions(issues, repaired), repaired, () =>
    repair(inputSchema, input, true),
  );
  const namesKeys = faults.some(({ allowedKeys }) => allowedKeys);
  const hint = namesKeys ? [] : allowedKeysHint(inputSchema, repaired);
  // The schema that names the allowed keys does not know of those that the library adds.
  const added = namesKeys || hint.length ? addedFields.filter((field) => field !== 'callTicket') : [];
  const more = added.length ? ` The tool also takes: ${added.join(', ')}.` : '';
  throw invalidInput(`Invalid input. ${listIssues([...faults, ...hint])}${more}`);
}

/** The input as the handler should get it. Synchronous where the schema is, so that the handler can be. */
export function checkInput(live: LiveTool, input: unknown): Verdict | Promise<Verdict> {
  const accept = (verdict: Verdict) => (verdict.issues ? repairOrRefuse(live, input, verdict) : verdict);
  const verdict = check(live, 'input', input);
  return 'then' in verdict ? verdict.then(accept) : accept(verdict);
}

/** The result as the agent should get it. A bad result is the page's bug, so it is an exception. */
export async function checkResult(live: LiveTool, result: unknown): Promise<unknown> {
  const { name } = live.tool;
  const isLibrary = standardOf(enforcedSchema(live, 'output'));
  // A copy, because the app may go on changing the object that it returned.
  const throughJson = (value: unknown) => toJson(`The answer of the tool "${name}"`, value);
  // A JSON Schema speaks of what the agent will read, where a Date is a string and `undefined` is absent.
  const verdict = check(live, 'output', isLibrary ? result : throughJson(result));
  const { value, issues } = 'then' in verdict ? await verdict : verdict;
  if (issues)
    throw mistake(`The result of the tool "${name}" does not match its outputSchema. ${listIssues(issues)}`);
  return isLibrary ? throughJson(value) : value;
}
