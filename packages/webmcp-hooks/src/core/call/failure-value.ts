import type { Failure, ToolFailure } from '../tool/failure.js';
import type { Tool } from '../tool/options.js';
import { abridge } from '../tool/text.js';
import { toJson } from '../tool/to-json.js';
import { reportFault } from './events.js';

export const MAX_ERROR_LENGTH = 999;
/** A value with more characters of JSON is left out of the `data` of the library's own failures. */
export const MAX_DATA = 10_000;

/** Data that JSON cannot carry is the page's bug. It must not cost the agent the rest of the failure. */
function dataOf({ data }: Failure, tool: Tool): Pick<ToolFailure, 'data'> {
  try {
    return data === undefined ? {} : { data: toJson('The data of a ToolError', data) };
  } catch (error) {
    reportFault(tool, error);
    return {};
  }
}

export function toFailureValue(error: Failure, tool: Tool): ToolFailure {
  const { code, message } = error;
  return { isError: true, code, error: abridge(message, MAX_ERROR_LENGTH), ...dataOf(error, tool) };
}
