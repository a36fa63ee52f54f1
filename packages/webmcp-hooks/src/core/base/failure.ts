export type ToolErrorCode =
  | 'invalid_input'
  | 'timeout'
  | 'declined'
  | 'unavailable'
  | 'busy'
  | 'pending'
  | 'conflict'
  | 'earlier_call'
  | 'failed';

/** What an agent receives when a call fails in a way that it can act on. */
export interface ToolFailure {
  isError: true;
  code: ToolErrorCode;
  error: string;
  /** What else the agent needs in order to go on. Most failures have none. */
  data?: unknown;
}

export interface ToolErrorOptions {
  /** The kind of failure. Default: `'failed'`. */
  code?: ToolErrorCode | undefined;
  /** Kept for your own logs, and never sent to the agent. Default: none. */
  cause?: unknown;
  /** Any JSON, which the agent gets as the failure's `data`. Default: none. */
  data?: unknown;
}

export type Failure = Error & { code: ToolErrorCode; data?: unknown };

// A registered symbol, so that a second copy of the library in a bundle recognises these errors too.
const FOR_AGENTS = /* @__PURE__ */ Symbol.for('webmcp-hooks.failure');

/** Marks an error as one whose message agents may read. It keeps its class for `errors: 'throw'`. */
export function asFailure(error: Error, code: ToolErrorCode): Failure {
  return Object.defineProperties(error, {
    code: { value: code, enumerable: true },
    [FOR_AGENTS]: { value: true },
  }) as Failure;
}

export const isFailure = (error: unknown): error is Failure => FOR_AGENTS in Object(error);

/** Tells a failure from a result, in what a call to a tool resolved with. */
export function isToolFailure(value: unknown): value is ToolFailure {
  const { isError, code, error } = Object(value) as Partial<ToolFailure>;
  return isError === true && typeof code === 'string' && typeof error === 'string';
}

/** Thrown by a handler to tell the agent what went wrong. No other exception's text reaches a result. */
export class ToolError extends Error {
  override name = 'ToolError';
  declare readonly code: ToolErrorCode;
  readonly data: unknown;

  constructor(message: string, options: ToolErrorOptions = {}) {
    super(message, options);
    this.data = options.data;
    asFailure(this, options.code ?? 'failed');
  }
}
