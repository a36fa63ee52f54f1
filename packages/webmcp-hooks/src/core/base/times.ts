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
/** How long `result` and the next write wait for an update that React holds back. */
export const RENDER_MS = 10_000;
/** How long that update delays an answer that does not depend on it. */
export const ANSWER_DELAY_MS = 1000;
/** How long a tool that waits for its name can delay an answer or an arrival. The name may never come free. */
export const NAME_MS = 2000;
/** How long the library looks for WebMCP, which an extension may add late. */
export const LATE_HOST_MS = 10_000;
/** How long an answer waits for a part of the view that is loading, or for a fallback beside a page's content. */
export const LOADING_MS = 5000;
/** How long a router may load. It is shorter than an agent's patience, so that the agent hears the reason. */
export const ROUTER_MS = 20_000;
/** No router says that it has been blocked, and a blocker may take a moment to decide. */
export const BLOCKED_MS = 1000;
/** How long a page may take to announce itself with `useArrival`. */
export const ARRIVAL_MS = 10_000;
/** How long after their last key the person counts as typing. */
export const TYPING_PAUSE_MS = 1000;
/** How long submitted text still counts as unsaved, since its save may yet fail. */
export const SUBMIT_MS = 10_000;
/** The usual limit of a double click. */
export const DOUBLE_CLICK_MS = 500;
