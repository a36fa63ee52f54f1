import type { ToolCallOutcome } from './activity.js';
import type { LiveTool } from './live-tool.js';
import { pageWide } from './page-wide.js';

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

interface PageWork {
  /** What the view says of writes. */
  calls?(): CallSummary[];
  /** The tools on offer. */
  tools?: Set<LiveTool>;
  /** Whether the fake has been installed. */
  isFaked?: boolean;
}

export const pageWork = () => pageWide<PageWork>('work', () => ({}));
