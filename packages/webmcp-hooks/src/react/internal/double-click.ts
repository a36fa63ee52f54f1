/** The usual limit of a double click. Its second half must not answer the next request or the next draft. */
export const DOUBLE_CLICK_MS = 500;
