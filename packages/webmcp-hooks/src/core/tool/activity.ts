import type { ToolErrorCode } from './failure.js';
import { pageWide } from './page-wide.js';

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
  /** Milliseconds from the arrival of the first call to the outcome. */
  duration: number;
  /** The result, after a success. */
  result?: unknown;
  /** What was thrown, after any other outcome. */
  error?: unknown;
  /** After a cancellation: whether the handler had started. */
  ran?: boolean;
}

export type ToolCallEvent = ToolCallStart | ToolCallEnd;

/** What one caller got from the work with this `id`: a result, a failure, or the reason for a rejection. */
export interface Told {
  id: number;
  answer: unknown;
  isRejection?: boolean;
}

export const pageCalls = () =>
  pageWide('calls', () => ({
    listeners: new Set<(event: ToolCallEvent) => void>(),
    /** Only the inspector listens. */
    answerListeners: new Set<(told: Told) => void>(),
    running: new Set<ToolCallStart>(),
    lastId: 0,
  }));

/**
 * Hears the start and the end of every call to this library's tools. A call that is answered with `pending` has
 * not ended, and one that only keeps waiting is no new start. Returns a function that unsubscribes.
 */
export function subscribeToCalls(listener: (event: ToolCallEvent) => void): () => void {
  // Wrapped, so that two subscriptions of one function end separately.
  const subscription = (event: ToolCallEvent) => listener(event);
  const { listeners } = pageCalls();
  listeners.add(subscription);
  return () => void listeners.delete(subscription);
}
