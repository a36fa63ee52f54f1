import { tryOr } from '../core/base/index.js';

/** A tool as the fake has stored it. */
export interface RegisteredTool {
  name: string;
  title: string;
  description: string;
  inputSchema?: object;
  outputSchema?: object;
  annotations?: WebMCP.ToolAnnotations;
  exposedTo: string[];
}

export type RegisterOptions = WebMCP.ModelContextRegisterToolOptions;

const HINTS = ['consequentialHint', 'debugging', 'readOnlyHint', 'untrustedContentHint'] as const;

export function refuse(name: string, message: string): never {
  throw new DOMException(message, name);
}

/** The jsdom of Jest 29 lacks the method of this name. */
export function throwIfAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw signal.reason;
}

function copySchema(schema: unknown): object {
  if (Object(schema) !== schema) throw new TypeError("Failed to convert value to 'object'.");
  const json = JSON.stringify(schema) as string | undefined;
  if (json === undefined) throw new TypeError('invalid input schema: toJSON() returns undefined');
  return JSON.parse(json) as object;
}

export function secureOrigin(address: string, list: string): string {
  const url = tryOr(() => new URL(address), undefined);
  const local = url?.protocol === 'http:' && /^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost)$/.test(url.hostname);
  if (url?.protocol !== 'https:' && !local)
    refuse('SecurityError', `Only secure origins are allowed in the ${list} list.`);
  return url.origin;
}

/** Applies Chromium's rules for `registerTool`, and returns the snapshot that it would store. */
export function admit(tool: WebMCP.ModelContextTool, options: RegisterOptions, taken: Map<string, unknown>) {
  const { signal, exposedTo = [] } = options;
  const { name, title = '', description, inputSchema, outputSchema, annotations, execute } = tool;
  if ([name, description, execute].some((member) => member === undefined))
    throw new TypeError('Required member is undefined.');
  if (typeof execute !== 'function') throw new TypeError('The given value is not a function.');
  if (!Array.isArray(exposedTo)) throw new TypeError('The provided value cannot be converted to a sequence.');
  if (signal !== undefined && !(signal instanceof AbortSignal))
    throw new TypeError("Failed to convert value to 'AbortSignal'.");
  if (taken.has(name)) refuse('InvalidStateError', 'Duplicate tool name');
  if (!/^[\w.-]{1,128}$/.test(name)) refuse('InvalidStateError', 'Invalid tool name');
  if (description === '') refuse('InvalidStateError', 'Description is required');
  throwIfAborted(signal);
  return {
    name,
    title,
    description,
    ...(inputSchema !== undefined && { inputSchema: copySchema(inputSchema) }),
    ...(outputSchema !== undefined && { outputSchema: copySchema(outputSchema) }),
    ...(annotations && { annotations: Object.fromEntries(HINTS.map((hint) => [hint, !!annotations[hint]])) }),
    exposedTo: exposedTo.map((address) => secureOrigin(address, 'exposedTo')),
  };
}
