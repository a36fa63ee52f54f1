import { listIssues } from '../schema/issues.js';
import { enforcedSchema, checkAgainstSchema } from '../schema/check-schema.js';
import { ownError } from '../tool/failure.js';
import type { LiveTool } from '../tool/live-tool.js';
import { standardOf } from '../tool/standard-schema.js';
import { toJson } from '../tool/to-json.js';

/** The result as the agent should get it. A bad result is the page's bug, so it is an exception. */
export async function checkResult(live: LiveTool, result: unknown): Promise<unknown> {
  const { name } = live.tool;
  const schema = enforcedSchema(live, 'output');
  // A copy, because the app may go on changing the object that it returned.
  const throughJson = (value: unknown) => toJson(`The answer of the tool "${name}"`, value);
  if (!schema) return throughJson(result);
  // A JSON Schema speaks of what the agent will read, where a Date is a string and `undefined` is absent.
  const standard = standardOf(schema);
  const { value, issues } = await checkAgainstSchema(live, 'output', standard ? result : throughJson(result));
  if (issues) {
    const message = `The result of the tool "${name}" does not match its outputSchema. ${listIssues(issues)}`;
    throw ownError(new TypeError(message));
  }
  return standard ? throughJson(value) : value;
}
