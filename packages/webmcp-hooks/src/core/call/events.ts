import {
  pageCalls,
  type ToolCallEnd,
  type ToolCallEvent,
  type ToolCallStart,
  type Told,
} from '../tool/activity.js';
import type { Tool } from '../tool/options.js';

/** How a work ended. */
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

function emit(event: ToolCallEvent) {
  for (const listener of pageCalls().listeners) notify(listener, event);
}

export function announceAnswer(told: Told): void {
  for (const listener of pageCalls().answerListeners) notify(listener, told);
}

/** Announces a work. Returns the function that announces its end. */
export function announceWork(id: number, name: string, input: unknown) {
  const calls = pageCalls();
  const start: ToolCallStart = { type: 'start', id, name, input };
  const startedAt = performance.now();
  calls.running.add(start);
  emit(start);
  return (end: Outcome) => {
    calls.running.delete(start);
    emit({ ...start, ...end, type: 'end', duration: performance.now() - startedAt });
  };
}
