import type { ToolCallOutcome } from './activity.js';
import { pageWide } from './page-wide.js';
import type { Pause } from './pause.js';

/**
 * The stages of a work, which is all that the page does for one request of an agent.
 * - `checking`: its input is being checked.
 * - `asking`: it waits for the person to approve, or to stop typing.
 * - `queued`: it waits for its turn, or for a Suspense fallback to go.
 * - `running`: its handler is running.
 * - `reviewing`: a form shows its draft.
 * - `saving`: the person is saving that draft.
 * - `rendering`: the action is done, and React has yet to show its effect.
 * - `answering`: the answer is being made and checked.
 * - `ended`: it has its outcome.
 */
export type Stage =
  | 'checking'
  | 'asking'
  | 'queued'
  | 'running'
  | 'reviewing'
  | 'saving'
  | 'rendering'
  | 'answering'
  | 'ended';

/** A write that has not finished, or an outcome that no call has heard. */
export interface CallSummary {
  name: string;
  /** `waiting` is for the person. */
  status: 'waiting' | 'running' | ToolCallOutcome;
  /** What the handler last gave to `progress`. */
  progress?: string;
}

/** A work, as the eager half sees it. The class in `core/call/work.ts` describes each member. */
export interface WorkHandle {
  readonly name: string;
  readonly signal: AbortSignal;
  readonly calls: number;
  enter(stage: Stage): void;
  progress(this: void, text: string): void;
  wait<T>(step: T | PromiseLike<T>): Promise<T>;
  throwIfOutdated(): void;
  explain(error: unknown): unknown;
  summary(): CallSummary | undefined;
}

/** What the library has seen of the person who uses the page. */
export interface Person {
  /** Lasts while they are typing. */
  typing: Pause;
  /** The fields that hold text which they have entered and not saved. */
  looseTyping(): { field: HTMLElement; label: string | undefined }[];
  /** From now on, the text that those fields hold does not count. */
  discardTyping(): void;
  /** Call it just before a request or a draft shows. Returns the function to call when that has gone. */
  guardAgainstStrayKeys(): () => void;
}

interface PageWork {
  /** The work that has not ended, or whose outcome nobody has heard, oldest first. */
  works: Set<WorkHandle>;
  /** Counts up when a write starts or finishes, and when a form is saved. An older answer may be out of date. */
  writes: number;
  /** The lazy half sets it. */
  person?: Person;
}

export const pageWork = () => pageWide<PageWork>('work', () => ({ works: new Set(), writes: 0 }));
