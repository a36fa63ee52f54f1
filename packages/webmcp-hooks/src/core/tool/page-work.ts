import type { ToolCallOutcome } from './activity.js';
import type { LiveTool } from './live-tool.js';
import { pageWide } from './page-wide.js';
import type { Pause } from './pause.js';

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

/** A work, as a form sees it. The class in `core/call/work.ts` describes each member. */
export interface WorkHandle {
  readonly name: string;
  readonly signal: AbortSignal;
  enter(stage: 'reviewing' | 'saving' | 'rendering'): void;
  progress(this: void, text: string): void;
  explain(error: unknown): unknown;
}

/** What the library has seen of the person who uses the page. */
export interface Person {
  /** Lasts while they are typing. */
  typing: Pause;
  /** The fields that hold text which they have entered and not saved. */
  looseTyping(): { field: HTMLElement; label: string | undefined }[];
  /** From now on, the text that those fields hold does not count. */
  discardTyping(): void;
  /** How often they have clicked, pressed a key or gone back, and when they last did. */
  actions: { count: number; at: number };
  /** Whether the query has changed after one of their actions, leaving aside this many of the first. */
  hasChangedQuery(afterActions: number): boolean;
  /** Call it just before a request or a draft shows. Returns the function to call when that has gone. */
  guardAgainstStrayKeys(): () => void;
}

interface PageWork {
  /** The lazy half sets these. */
  person?: Person;
  /** What the view says of writes. */
  calls?(): CallSummary[];
  /** The tools on offer. */
  tools?: Set<LiveTool>;
  /** Whether the fake has been installed. No agent client reads the lists of a test. */
  isFaked?: boolean;
}

export const pageWork = () => pageWide<PageWork>('work', () => ({}));
