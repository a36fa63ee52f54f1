import { useEffect, useImperativeHandle, useInsertionEffect, useReducer, useState } from 'react';
import type { InferredOptions, OptionName } from '../core/define-tool.js';
import type { Owner, Probes, Tool, WebMcpOptions } from '../core/tool/index.js';
import { createToolSet, type Registration, type ToolSet } from './internal/tool-set.js';
import { idleState, type WebMcpState } from './internal/tracked-state.js';
import { useWebMcpSupported } from './use-web-mcp-supported.js';

/**
 * Offers a tool to agents while the component is mounted and `enabled`. Calls run the handler of the
 * latest commit, so nothing needs memoising. The component re-renders only for state that it reads.
 */
export function useWebMcp<
  TInput = unknown,
  TResult = unknown,
  const TIn extends object = object,
  const TOut extends object = object,
  TGiven extends OptionName = never,
>(options: InferredOptions<TInput, TResult, TIn, TOut, TGiven>): WebMcpState {
  const supported = useWebMcpSupported();
  return useToolSet([options], supported)[0]?.state.current ?? idleState(supported);
}

export interface WebMcpToolsState {
  /** Whether the browser has WebMCP. */
  supported: boolean;
  /** The state of each tool, by name. */
  states: Record<string, WebMcpState>;
}

/** `useWebMcp` for a list of any length. Only the entries that change are registered again. */
export function useWebMcpTools(tools: readonly WebMcpOptions[]): WebMcpToolsState {
  const supported = useWebMcpSupported();
  const registrations = useToolSet(tools, supported);
  const states = Object.fromEntries([
    ...tools.map(({ name }) => [name, idleState(supported)] as const),
    ...registrations.map(({ live, state }) => [live.tool.name, state.current] as const),
  ]);
  // The committed result stands in for an equal one, so that it can be an effect's dependency.
  const [committed] = useState(() => ({ result: { supported, states } }));
  const last = committed.result;
  const names = Object.keys({ ...last.states, ...states });
  const isSame = last.supported === supported && names.every((name) => last.states[name] === states[name]);
  const result = isSame ? last : { supported, states };
  useInsertionEffect(() => void Object.assign(committed, { result }));
  return result;
}

interface State extends Probes {
  toolSet: ToolSet;
  /** By this, a call finds the root in which the hook is mounted. */
  owner: Owner;
}

const merge = (state: State, change: Partial<Probes>): State => ({ ...state, ...change });
const isEnabled = ({ enabled = true }: Tool) => enabled;
const shown = () => true as const;

/** Keeps the enabled ones of these tools registered. The one mechanism behind every hook that offers a tool. */
function useToolSet(declared: readonly Tool[], supported: boolean): Registration[] {
  const tools = supported ? declared.filter(isEnabled) : [];
  // One hook for all of its state, because every hook adds to each render of the owner.
  const [state, update] = useReducer(merge, null, (): State => {
    const toolSet = createToolSet();
    return { toolSet, owner: toolSet.owner, transition: 0, ordinary: 0 };
  });
  const { toolSet, transition, ordinary } = state;
  const registrations = toolSet.plan(tools);

  // Unlike a layout effect, this runs ahead of the children's effects and is not undone by Suspense.
  useInsertionEffect(() => toolSet.commit(registrations, tools, declared));
  // A layout effect, which Suspense does undo, but without React 18's warning on the server.
  useImperativeHandle(toolSet.setShown, shown, []);
  useEffect(() => toolSet.mount(update), [toolSet]);
  useEffect(() => {
    toolSet.report({ arrived: { transition, ordinary } });
    return toolSet.register(registrations);
  }, [toolSet, registrations, transition, ordinary]);

  return registrations;
}
