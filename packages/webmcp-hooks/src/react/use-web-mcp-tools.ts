import { useInsertionEffect, useState } from 'react';
import type { WebMcpOptions } from '../core/tool/options.js';
import { idleState, type WebMcpState } from './internal/tracked-state.js';
import { useWebMcpSupported } from './use-web-mcp-supported.js';
import { useToolSet } from './internal/use-tool-set.js';

export interface WebMcpToolsState {
  /** Whether the browser has WebMCP. */
  supported: boolean;
  /** The state of each tool, by name. */
  states: Record<string, WebMcpState>;
}

/** Gives the committed result in place of an equal one, so that it can be an effect's dependency. */
function createMemo() {
  let committed: WebMcpToolsState | undefined;
  return {
    reuse(fresh: WebMcpToolsState): WebMcpToolsState {
      const last = committed;
      const names = Object.keys(fresh.states);
      const same =
        last?.supported === fresh.supported &&
        Object.keys(last.states).length === names.length &&
        names.every((name) => last.states[name] === fresh.states[name]);
      return same ? last : fresh;
    },
    commit(result: WebMcpToolsState) {
      committed = result;
    },
  };
}

/** `useWebMcp` for a list of any length. Only the entries that change are registered again. */
export function useWebMcpTools(tools: readonly WebMcpOptions[]): WebMcpToolsState {
  const supported = useWebMcpSupported();
  const registrations = useToolSet(tools, supported);
  const [memo] = useState(createMemo);
  const result = memo.reuse({
    supported,
    states: Object.fromEntries([
      ...tools.map(({ name }) => [name, idleState(supported)] as const),
      ...registrations.map(({ live, state }) => [live.tool.name, state.current] as const),
    ]),
  });
  useInsertionEffect(() => memo.commit(result));
  return result;
}
