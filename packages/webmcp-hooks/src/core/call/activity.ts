import type { ToolErrorCode } from '../tool/failure.js';
import { pageWide } from '../tool/page-wide.js';

export interface ToolCallStart {
  type: 'start';
  /** Unique in the page, and shared by the start and the end of a call. */
  id: number;
  name: string;
  /** As the agent sent it, before any check. */
  input: unknown;
}

/** How a call ended: well, by the caller's cancellation, by an unexpected exception, or with a failure's code. */
export type ToolCallOutcome = 'success' | 'cancelled' | 'exception' | ToolErrorCode;

export interface ToolCallEnd extends Omit<ToolCallStart, 'type'> {
  type: 'end';
  outcome: ToolCallOutcome;
  /** Milliseconds from arrival to answer. */
  duration: number;
  /** The result, after a success. */
  result?: unknown;
  /** What was thrown, after any other outcome. */
  error?: unknown;
  /** After a cancellation: whether the handler had started. */
  ran?: boolean;
}

export type ToolCallEvent = ToolCallStart | ToolCallEnd;

export const pageCalls = () =>
  pageWide('calls', () => ({
    listeners: new Set<(event: ToolCallEvent) => void>(),
    running: new Set<ToolCallStart>(),
    lastId: 0,
  }));

/** Hears the start and the end of every call to this library's tools. Returns a function that unsubscribes. */
export function subscribeToCalls(listener: (event: ToolCallEvent) => void): () => void {
  // Wrapped, so that two subscriptions of one function end separately.
  const subscription = (event: ToolCallEvent) => listener(event);
  const { listeners } = pageCalls();
  listeners.add(subscription);
  return () => void listeners.delete(subscription);
}

/** Runs an observer's callback. Its exception is logged and changes nothing for the call. */
export function notify<T>(observer: ((value: T) => unknown) | undefined, value: T): unknown {
  try {
    return observer?.(value);
  } catch (error) {
    return console.error(error);
  }
}

function emit(event: ToolCallEvent) {
  for (const listener of pageCalls().listeners) notify(listener, event);
}

/** Announces a call. Returns the function that announces its end. */
export function announceCall(name: string, input: unknown) {
  const calls = pageCalls();
  const start: ToolCallStart = { type: 'start', id: ++calls.lastId, name, input };
  const startedAt = performance.now();
  calls.running.add(start);
  emit(start);
  return (end: Pick<ToolCallEnd, 'outcome' | 'result' | 'error' | 'ran'>) => {
    calls.running.delete(start);
    emit({ ...start, ...end, type: 'end', duration: performance.now() - startedAt });
  };
}
