// Where hosts differ in what they take and give. `__isBrowserMcpServer` marks the bridge of @mcp-b/global.
import { tryOr } from '../base/index.js';

/**
 * The input as this host's `executeTool` takes it. The bridge hands it on to a native API, which serialises
 * an object, or else to its own polyfill, which parses text. It does not tell which, so this serves both.
 * Playwright sends this function to the page as text, so it stands alone and names no inner function.
 */
export function inputFor(host: object | undefined, input: object): object {
  if (!host || !('__isBrowserMcpServer' in host)) return input;
  return Object.fromEntries([
    ['toJSON', () => input],
    ['toString', () => JSON.stringify(input)],
  ]);
}

/** `executeTool` gives JSON text, except that Chromium passes a string result as it is. */
export const parseResult = (text: string): unknown => tryOr(() => JSON.parse(text), text);

/** This host takes a value with no `content` for a success. JSON never sees that key, but analytics on other hosts would. */
export function failureFor(host: object, failure: object): object {
  if (!('__isBrowserMcpServer' in host)) return failure;
  const value = [{ type: 'text', text: JSON.stringify(failure) }];
  return Object.defineProperty(failure, 'content', { value });
}
