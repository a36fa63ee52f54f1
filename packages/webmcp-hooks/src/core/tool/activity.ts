import { pageWide, type ToolErrorCode } from '../base/index.js';
import type { LiveTool } from './live-tool.js';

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

/**
 * Hears the start and the end of every call to this library's tools. A call that is answered with `pending` has
 * not ended, and one that only keeps waiting is no new start. Returns a function that unsubscribes.
 */
export function subscribeToCalls(listener: (event: ToolCallEvent) => void): () => void {
  // Wrapped, so that two subscriptions of one function end separately.
  const subscription = (event: ToolCallEvent) => listener(event);
  pageCalls().listeners.add(subscription);
  return () => void pageCalls().listeners.delete(subscription);
}

/** `waiting` is for the person. `unknown` is for a write that was running when the page was left or reloaded. */
export type CallStatus = 'waiting' | 'running' | 'unknown' | ToolCallOutcome;

/** A write that has not finished, or whose end no call has heard. */
export interface CallSummary {
  name: string;
  status: CallStatus;
  /** What the handler last gave to `progress`. */
  progress?: string;
}

/** The `data` of the failure `earlier_call`. */
export interface EarlierCall {
  status: CallStatus;
  /** The input of the earlier call, if it is known and may be told. */
  input?: unknown;
  /** Its result or its failure, on the same terms. */
  answer?: unknown;
  /** Send it as `callTicket` to make the refused call all the same. */
  goAheadTicket: string;
  /** Send it as `callTicket`, with the earlier input, to wait for work that has not finished. */
  waitTicket?: string;
}

/** What the page knows of calls. The lazy half keeps it up to date, so that reading it loads nothing. */
export const pageCalls = () =>
  pageWide('calls', () => ({
    listeners: new Set<(event: ToolCallEvent) => void>(),
    /** Only the inspector listens. */
    answerListeners: new Set<(told: Told) => void>(),
    running: new Set<ToolCallStart>(),
    lastId: 0,
    summarise: (): CallSummary[] => [],
    tools: new Set<LiveTool>(),
    isPrepared: false,
    /** Whether the fake has been installed. No agent client reads the lists of a test. */
    isFaked: false,
  }));
