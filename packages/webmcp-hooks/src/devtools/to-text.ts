import { abridge } from '../core/tool/text.js';

const MAX_LOGGED = 2000;

/** Any value or error, as text. Never throws: the log also shows input that was refused as too deep. */
export function toText(value: unknown, indent?: number): string {
  if (value instanceof Error || value instanceof DOMException) return `${value.name}: ${value.message}`;
  try {
    return JSON.stringify(value, null, indent) ?? String(value);
  } catch {
    return '(not JSON)';
  }
}

export function preview(text: string): string {
  return abridge(text, MAX_LOGGED);
}

/** A failure, with the exception behind it that agents do not get to see. */
export function withCause(error: unknown): string {
  const { cause } = Object(error) as { cause?: unknown };
  return cause === undefined ? toText(error) : `${toText(error)}\nCause: ${toText(cause)}`;
}
