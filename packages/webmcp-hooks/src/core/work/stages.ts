export type Effect = 'none' | 'maybe' | 'done';

interface Rules {
  /** What an agent that must keep waiting is told. The words follow the name of the tool. */
  words: string;
  /** What the view says of a write in this stage, if anything. */
  status?: 'waiting' | 'running' | undefined;
  /** What has happened if the work ends here. */
  effect: Effect;
  /** What it does when the last call that waits is cancelled. A draft is kept, because the person may be at work on it. */
  cancellation: 'stops' | 'keeps';
  /** What the deadline does. It `waits` for a slow render, as the handler has finished in time, and it keeps a draft. */
  deadline: 'stops' | 'waits' | 'keeps';
  /** What a withdrawal of the tool does. `asks` leaves it to `cancelOnUnregister`. `closes` stops a draft, unless its save begins in this tick. */
  withdrawal: 'stops' | 'asks' | 'closes';
}

const BEFORE = { effect: 'none', cancellation: 'stops', deadline: 'stops', withdrawal: 'stops' } as const;
const HANDLER = { status: 'running', cancellation: 'stops', deadline: 'stops', withdrawal: 'asks' } as const;
const DRAFT = { cancellation: 'keeps', deadline: 'keeps' } as const;
const REVIEW = { ...DRAFT, status: 'waiting', withdrawal: 'closes' } as const;
const AFTER = { ...HANDLER, effect: 'done' } as const;
const FILLED = 'has filled in its form, which the person is';

const TABLE = {
  checking: { ...BEFORE, words: 'is still checking its input' },
  // For its turn, or for a Suspense fallback to go.
  queued: { ...BEFORE, words: 'is waiting for' },
  typing: { ...BEFORE, status: 'waiting', words: 'is waiting for the person to stop typing' },
  settling: { ...BEFORE, words: 'is waiting for the page to load what it relies on' },
  asking: { ...BEFORE, status: 'waiting', words: 'is waiting for the person to approve it' },
  running: { ...HANDLER, effect: 'maybe', words: 'is still running' },
  reviewing: { ...REVIEW, effect: 'none', words: `${FILLED} still reviewing` },
  // A failed save may still have reached the server.
  correcting: { ...REVIEW, effect: 'maybe', words: `${FILLED} reviewing after a failed save` },
  saving: { ...HANDLER, ...DRAFT, effect: 'maybe', words: `${FILLED} saving` },
  rendering: { ...AFTER, deadline: 'waits', words: 'has run, and the page has yet to show it' },
  // It has no status, because its answer may be the view.
  answering: { ...AFTER, status: undefined, words: 'has run, and is making its answer' },
} as const;

export type Stage = keyof typeof TABLE;

export const STAGES: Record<Stage, Rules> = TABLE;
