export interface WebMcpState {
  /** Whether the browser has WebMCP, whatever `enabled` is. */
  supported: boolean;
  /** Whether the browser has accepted the tool as it is now defined. */
  registered: boolean;
  /** Why the tool is not registered. The errors of calls never appear here. */
  error: Error | null;
}

const UNSUPPORTED: WebMcpState = { supported: false, registered: false, error: null };
const DISABLED: WebMcpState = { supported: true, registered: false, error: null };

export const idleState = (supported: boolean): WebMcpState => (supported ? DISABLED : UNSUPPORTED);

export type TrackedState = ReturnType<typeof trackState>;

/**
 * State that re-renders its owner only for fields that were read. An unread field changes in place,
 * which nobody can notice, so a first read is never stale, be it in an event handler or a test.
 */
export function trackState(rerender: () => void) {
  let readRegistered = false;
  let readError = false;
  let values: Omit<WebMcpState, 'supported'> = { registered: false, error: null };

  const view = (shown: typeof values): WebMcpState => ({
    supported: true,
    get registered() {
      readRegistered = true;
      return shown.registered;
    },
    get error() {
      readError = true;
      return shown.error;
    },
  });

  const state = {
    current: view(values),
    set(registered: boolean, error: Error | null) {
      if ((readRegistered && registered !== values.registered) || (readError && error !== values.error)) {
        values = { registered, error };
        state.current = view(values);
        rerender();
      } else {
        Object.assign(values, { registered, error });
      }
    },
  };
  return state;
}
