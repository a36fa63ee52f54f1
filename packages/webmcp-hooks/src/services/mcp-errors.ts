import { InsufficientScopeError, ProtocolError } from '@modelcontextprotocol/client';
import { SdkError, SdkErrorCode, SdkHttpError } from '@modelcontextprotocol/client';
import { ToolError, type ToolErrorCode } from '../core/base/index.js';

const ASKS_FOR_INPUT =
  'The tool needs input from the person, which this page cannot ask for. Tell them to do it themselves.';
const FORBIDDEN = 'The server does not allow this for the person.';

/** What the server refuses before it runs a tool, by HTTP status, JSON-RPC code or the SDK's own code. */
const REFUSALS: Record<string, [reason: string, code?: ToolErrorCode]> = {
  401: ['The person is signed out. Ask them to sign in.'],
  403: [FORBIDDEN],
  413: ['The input is too large for the server. Send less.', 'invalid_input'],
  429: ['The server has had too many requests. Try again later.', 'busy'],
  '-32020': ['The tool needs a parameter as an HTTP header, which a browser does not send. Tell the person.'],
  '-32021': [ASKS_FOR_INPUT],
  '-32042': [ASKS_FOR_INPUT],
  [SdkErrorCode.CapabilityNotSupported]: [ASKS_FOR_INPUT],
};

export const statusOf = (error: unknown): number | undefined =>
  error instanceof SdkHttpError ? error.status : error instanceof InsufficientScopeError ? 403 : undefined;

/** What an agent hears of an error of the SDK. `mayHaveRun` is false for a read, and if the call was never sent. */
export function toToolError(cause: unknown, mayHaveRun: boolean): ToolError {
  if (cause instanceof ToolError) return cause;
  const kind =
    statusOf(cause) ?? (cause instanceof ProtocolError || cause instanceof SdkError ? cause.code : '');
  if (kind === -32602) {
    const refusal = `The server refused the input: ${(cause as Error).message}`;
    // The tool's own handler can give this code too, after it has done a part of its work.
    if (!mayHaveRun) return new ToolError(refusal, { code: 'invalid_input', cause });
    const message = `The action may have happened in part, so check before trying again. ${refusal}`;
    return new ToolError(message, { cause });
  }
  const [reason, code] = REFUSALS[kind] ?? [];
  if (reason) return new ToolError(`The call did not run. ${reason}`, { code, cause });
  const message = mayHaveRun
    ? 'The server did not complete the call. The action may have happened, so check before trying again.'
    : 'The server is not available, and nothing was changed. Try again later.';
  return new ToolError(message, { cause });
}
