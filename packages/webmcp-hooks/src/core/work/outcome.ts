// How the outcome of a work is told to observers, to the developer and to an agent.
import { abridge, type Failure, type ToolFailure } from '../base/index.js';
import { toJson } from '../json/index.js';
import { pageCalls } from '../tool/index.js';
import type { Tool, ToolCallEnd, ToolCallEvent, ToolCallStart } from '../tool/index.js';

export type Outcome = Pick<ToolCallEnd, 'outcome' | 'result' | 'error' | 'ran'>;

/** Runs an observer's callback. Its exception is logged and changes nothing for the call. */
export function notify<T>(observer: ((value: T) => unknown) | undefined, value: T): unknown {
  try {
    return observer?.(value);
  } catch (error) {
    return console.error(error);
  }
}

/** Tells the developer of an exception whose text the agent does not get. */
export function reportFault({ onError }: Tool, error: unknown): void {
  console.error(error);
  notify(onError, error);
}

export function announceWork(id: number, name: string, input: unknown) {
  const calls = pageCalls();
  const start: ToolCallStart = { type: 'start', id, name, input };
  const emit = (event: ToolCallEvent) => calls.listeners.forEach((listener) => notify(listener, event));
  const startedAt = performance.now();
  calls.running.add(start);
  emit(start);
  return (end: Outcome) => {
    calls.running.delete(start);
    emit({ ...start, ...end, type: 'end', duration: performance.now() - startedAt });
  };
}

export const MAX_ERROR_LENGTH = 999;
/** A value with more characters of JSON is left out of the `data` of the library's own failures. */
export const MAX_DATA = 10_000;

export function toFailureValue({ code, message, data }: Failure, tool: Tool): ToolFailure {
  const value = { isError: true, code, error: abridge(message, MAX_ERROR_LENGTH) } as const;
  try {
    return data === undefined ? value : { ...value, data: toJson('The data of a ToolError', data) };
  } catch (error) {
    // Data that JSON cannot carry is the page's bug. It must not cost the agent the rest of the failure.
    reportFault(tool, error);
    return value;
  }
}
