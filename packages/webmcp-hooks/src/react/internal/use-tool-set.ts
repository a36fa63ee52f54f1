import { useEffect, useImperativeHandle, useInsertionEffect, useReducer } from 'react';
import type { Tool } from '../../core/tool/options.js';
import type { Owner, Probes } from '../../core/tool/owner.js';
import { createToolSet, type Registration, type ToolSet } from './tool-set.js';

interface State extends Probes {
  toolSet: ToolSet;
  /** By this, a call finds the root in which the hook is mounted. */
  owner: Owner;
}

const merge = (state: State, change: Partial<Probes>): State => ({ ...state, ...change });
const isEnabled = ({ enabled = true }: Tool) => enabled;
const shown = () => true as const;

/** Keeps the enabled ones of these tools registered. The one mechanism behind every hook that offers a tool. */
export function useToolSet(declared: readonly Tool[], supported: boolean): Registration[] {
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
