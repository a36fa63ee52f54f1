import { useMemo, useSyncExternalStore } from 'react';
import { pageCalls, subscribeToCalls, type ToolCallEnd } from '../core/tool/index.js';

export interface ToolActivity {
  /** Whether the work for a call has yet to end, be it waiting or in its handler. */
  running: boolean;
  /** The last call that ended while this component was watching. */
  lastCall: ToolCallEnd | null;
}

const QUIET: ToolActivity = { running: false, lastCall: null };
const onServer = () => QUIET;

function watchActivity(name: string | undefined) {
  const concerns = (call: { name: string }) => name === undefined || call.name === name;
  let activity = QUIET;
  let lastCall: ToolCallEnd | null = null;

  return {
    subscribe: (onChange: () => void) =>
      subscribeToCalls((event) => {
        if (!concerns(event)) return;
        if (event.type === 'end') lastCall = event;
        onChange();
      }),
    read: () => {
      const running = [...pageCalls().running].some(concerns);
      if (running !== activity.running || lastCall !== activity.lastCall) activity = { running, lastCall };
      return activity;
    },
  };
}

/** What agents are doing with one tool, or with any. Only the component that calls this re-renders. */
export function useToolActivity(name?: string): ToolActivity {
  const { subscribe, read } = useMemo(() => watchActivity(name), [name]);
  return useSyncExternalStore(subscribe, read, onServer);
}
