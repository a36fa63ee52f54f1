/** Whether the action of a write has happened. */
export type Effect = 'none' | 'maybe' | 'done';

interface Rules {
  /** What an agent that must keep waiting is told. The words follow the name of the tool. */
  words: string;
  /** What the view says of a write in this stage, if anything. */
  status?: 'waiting' | 'running' | undefined;
  /** What has happened if the work ends here. */
  effect: Effect;
  /** The cancellation of the last call that waits. A draft is kept, because the person may be at work on it. */
  cancellation: 'stops' | 'keeps';
  /** It `waits` for a slow render, because the handler has finished in time. A draft stays until the person has dealt with it. */
  deadline: 'stops' | 'waits' | 'keeps';
  /** `asks` leaves it to the tool's `cancelOnUnregister`. `closes` stops a draft, unless its save begins in this tick. */
  withdrawal: 'stops' | 'asks' | 'closes';
}

const BEFORE = { effect: 'none', cancellation: 'stops', deadline: 'stops', withdrawal: 'stops' } as const;
const HANDLER = { status: 'running', cancellation: 'stops', deadline: 'stops', withdrawal: 'asks' } as const;
const DRAFT = { cancellation: 'keeps', deadline: 'keeps' } as const;

const TABLE = {
  checking: { ...BEFORE, words: 'is still checking its input' },
  // For its turn, or for a Suspense fallback to go.
  queued: { ...BEFORE, words: 'is waiting for' },
  typing: { ...BEFORE, status: 'waiting', words: 'is waiting for the person to stop typing' },
  settling: { ...BEFORE, words: 'is waiting for the page to load what it relies on' },
  asking: { ...BEFORE, status: 'waiting', words: 'is waiting for the person to approve it' },
  running: { ...HANDLER, effect: 'maybe', words: 'is still running' },
  reviewing: {
    ...DRAFT,
    status: 'waiting',
    effect: 'none',
    withdrawal: 'closes',
    words: 'has filled in its form, which the person is still reviewing',
  },
  // A failed save may still have reached the server.
  correcting: {
    ...DRAFT,
    status: 'waiting',
    effect: 'maybe',
    withdrawal: 'closes',
    words: 'has filled in its form, which the person is reviewing after a failed save',
  },
  saving: {
    ...DRAFT,
    status: 'running',
    effect: 'maybe',
    withdrawal: 'asks',
    words: 'has filled in its form, which the person is saving',
  },
  rendering: {
    ...HANDLER,
    effect: 'done',
    deadline: 'waits',
    words: 'has run, and the page has yet to show it',
  },
  // It has no status, because its answer may be the view.
  answering: { ...HANDLER, status: undefined, effect: 'done', words: 'has run, and is making its answer' },
} as const;

export type Stage = keyof typeof TABLE;

/** The stages of a work in their order, and what may end it in each. */
export const STAGES: Record<Stage, Rules> = TABLE;
