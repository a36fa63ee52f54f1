// The times that an app, a person or an agent can notice. "Times" in docs/api.md lists them for users.

/** How long a call may go unanswered. Agent clients give up after 30 to 60 s. */
export const PATIENCE_MS = 25_000;
/** The default deadline of work that can outlast its call. */
export const WORK_MS = 600_000;
/** Calls that arrive within this time were sent together, so the second is no retry of the first. */
export const TOGETHER_MS = 2000;
/** A client may have given up in silence on an answer that took longer than this. */
export const SLOW_ANSWER_MS = 5000;
/** How long the ledger keeps an answer. */
export const KEEP_ANSWER_MS = 600_000;
/** A write that has run for this long is stored, since a tab that crashes gives no notice. */
export const STORE_AFTER_MS = 100;
