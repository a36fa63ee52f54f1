import type { Failure, ToolFailure } from '../tool/failure.js';
import { abridge } from '../tool/text.js';
import { toJson } from '../tool/to-json.js';

const MAX_ERROR_LENGTH = 999;

/** Data that JSON cannot carry is the page's bug. It must not cost the agent the rest of the failure. */
function dataOf({ data }: Failure): Pick<ToolFailure, 'data'> {
  try {
    return data === undefined ? {} : { data: JSON.parse(toJson('The data of a ToolError', data, true)) };
  } catch (error) {
    console.error(error);
    return {};
  }
}

export function toFailureValue(error: Failure): ToolFailure {
  const { code, message } = error;
  const failure: ToolFailure = {
    isError: true,
    code,
    error: abridge(message, MAX_ERROR_LENGTH),
    ...dataOf(error),
  };
  // A bridge to MCP, such as @mcp-b/global, takes a value with no `content` for a success. JSON never sees it.
  return Object.defineProperty(failure, 'content', {
    value: [{ type: 'text', text: JSON.stringify(failure) }],
  });
}
