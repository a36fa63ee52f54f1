import { listIssues } from '../schema/issues.js';
import { enforcedSchema, checkAgainstSchema } from '../schema/check-schema.js';
import { ownError } from '../tool/failure.js';
import type { LiveTool } from '../tool/live-tool.js';
import { inDevelopment } from '../tool/problems.js';
import { standardOf } from '../tool/standard-schema.js';

/** The kind of a value whose content JSON leaves out: a Map, a Set, an Error, a Response and their like. */
function emptiedKind(value: unknown): string | undefined {
  const kind = Object.prototype.toString.call(value).slice('[object '.length, -1);
  if (kind === 'Object' || kind === 'Array' || typeof value !== 'object' || !value || 'toJSON' in value)
    return undefined;
  return kind === 'Error' || JSON.stringify(value) === '{}' ? kind : undefined;
}

function toJson({ tool: { name, annotations } }: LiveTool, result: unknown): string {
  let json: string | undefined;
  let emptied: string | undefined;
  const inspect = (_key: string, value: unknown) => ((emptied ??= emptiedKind(value)), value);
  try {
    json = JSON.stringify(result, inDevelopment() ? inspect : undefined);
    // Chromium crashes the tab on a Symbol.
    if (json === undefined) throw new TypeError(`JSON has no ${typeof result}`);
  } catch (cause) {
    const message = `The tool "${name}" returned a value that JSON cannot carry. Return plain data, with no Symbol, function, BigInt or cycle.`;
    throw ownError(new TypeError(message, { cause }));
  }
  const whole = emptiedKind(result);
  const message = `The tool "${name}" returned an object (${whole ?? emptied}) whose content JSON leaves out. Return plain data, such as [...map] or await response.json().`;
  // A write has done its work, and an agent that heard otherwise would do it again.
  if (whole && annotations?.readOnlyHint) throw ownError(new TypeError(message));
  if (emptied) console.warn(message);
  return json;
}

/** The result as the agent should get it. A bad result is the page's bug, so it is an exception. */
export async function checkResult(live: LiveTool, result: unknown): Promise<unknown> {
  const schema = enforcedSchema(live, 'output');
  if (!schema) {
    toJson(live, result ?? null);
    return result ?? null;
  }
  const throughJson = (value: unknown): unknown => JSON.parse(toJson(live, value ?? null));
  // A JSON Schema speaks of what the agent will read, where a Date is a string and `undefined` is absent.
  const standard = standardOf(schema);
  const { value, issues } = await checkAgainstSchema(live, 'output', standard ? result : throughJson(result));
  if (issues) {
    const message = `The result of the tool "${live.tool.name}" does not match its outputSchema. ${listIssues(issues)}`;
    throw ownError(new TypeError(message));
  }
  return standard ? throughJson(value) : value;
}
