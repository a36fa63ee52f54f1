import { isFailure, isOwnError, ToolError } from '../tool/failure.js';
import type { ToolSettings } from '../tool/options.js';
import { notify } from './activity.js';

/** What was thrown, or the failure that the tool's `explainError` makes of it. */
export function explained({ explainError }: Pick<ToolSettings, 'explainError'>, error: unknown): unknown {
  const text = !isFailure(error) && !isOwnError(error) && notify(explainError, error);
  return typeof text === 'string' ? new ToolError(text, { cause: error }) : error;
}
