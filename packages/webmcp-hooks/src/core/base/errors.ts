// The errors that the library itself throws. They stand apart from `ToolError`, which is in every app's first chunk.
import { ToolError, type ToolErrorCode } from './failure.js';

const mistakes = /* @__PURE__ */ new WeakSet<object>();

/** An exception in which the library tells the developer of a mistake. No `explainError` may hide it. */
export function mistake(message: string, options?: ErrorOptions): TypeError {
  const error = new TypeError(message, options);
  mistakes.add(error);
  return error;
}

export const isMistake = (error: unknown): boolean => mistakes.has(error as object);

const failing = (code: ToolErrorCode) => (message: string) => new ToolError(message, { code });
export const busy = /* @__PURE__ */ failing('busy');
export const conflict = /* @__PURE__ */ failing('conflict');
export const declined = /* @__PURE__ */ failing('declined');
export const invalidInput = /* @__PURE__ */ failing('invalid_input');
export const timedOut = /* @__PURE__ */ failing('timeout');
