// Every limit of the server. Together they bound the work and the memory that one visitor can cause.

export const MAX_BODY_BYTES = 32_000;
export const MAX_QUERY_LENGTH = 400;
export const MAX_PAGE_SIZE = 100;
export const MAX_FIELD_LENGTH = 100;
export const MAX_LINES = 100;
export const MAX_QUANTITY = 99;
/** Beyond this many sessions, the one that has been idle longest ends. */
export const MAX_SESSIONS = 10_000;
export const SESSION_IDLE_MS = 60 * 60 * 1000;
export const SWEEP_EVERY_MS = 60 * 1000;
