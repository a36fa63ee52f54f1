import * as react from 'react';
import { setProblem } from '../../core/base/index.js';
import { getHost } from '../../core/host/find.js';
import { keepRegistered } from '../../core/host/register.js';
import { offerOf } from '../../core/lazy-half.js';
import { changedField, describeTool, owners, stillFits, tellWatchers } from '../../core/tool/index.js';
import type { Descriptor, LiveTool, Owner, Tool } from '../../core/tool/index.js';
import { watchForLoop } from './render-loop.js';
import { trackState, type TrackedState } from './tracked-state.js';

/** One descriptor of one tool. A changed descriptor gets a new registration, whose state starts afresh. */
export interface Registration {
  descriptor: Descriptor;
  /** Passed on to the next registration of the same name, so that calls survive the change. */
  live: LiveTool;
  state: TrackedState;
  /** Set if the tool was stopped because it changed in every render. Further changes then register nothing. */
  looping: boolean;
}

export type ToolSet = ReturnType<typeof createToolSet>;

const isLooping = ({ looping }: Registration) => looping;

const fits = (tool: Tool, { descriptor, live, looping }: Registration) =>
  looping ? !!changedField(live.tool, tool) : stillFits(descriptor, tool, live.tool);

/**
 * A tool that no commit has closed may only be having its effects replayed, as Strict Mode does when
 * Suspense shows it again. It then opens again within this tick, and its calls go on.
 */
function withdrawUnlessReplayed(live: LiveTool) {
  if (live.open) queueMicrotask(() => tellWatchers(live));
  else tellWatchers(live);
  live.open = false;
}

/** The tools of one hook. `plan` runs in render and changes nothing; the rest runs in effects. */
export function createToolSet() {
  let committed: Registration[] = [];
  const started = new Map<Registration, () => void>();
  const owner: Owner = {
    react,
    tools: [],
    isShown: false,
    sent: { transition: 0, ordinary: 0 },
    arrived: { transition: 0, ordinary: 0 },
    listeners: new Set(),
  };
  let update: Owner['send'];
  const loop = watchForLoop(() => update?.({}));

  function report(change: Partial<Owner>) {
    Object.assign(owner, change);
    for (const listener of owner.listeners) listener();
  }

  function createRegistration(tool: Tool, predecessor?: Registration): Registration {
    const before = predecessor?.live;
    const field = loop.isLooping() && before && changedField(before.tool, tool);
    const loops = `${field} differs in every render, so the tool would register without end. Keep random values and the time out of it`;
    const descriptor = describeTool(tool, field ? new TypeError(loops) : undefined);
    const fresh = { tool, descriptor, open: false, watchers: new Set<never>(), owner };
    const live = before?.tool.name === tool.name ? before : fresh;
    return { descriptor, live, state: trackState(loop.rerender), looping: !!field };
  }

  /** Unregisters all but these, and withdraws the tools that are left with no registration. */
  function keepOnly(registrations: Registration[]) {
    const kept = new Map(registrations.map((registration) => [registration.live, registration]));
    for (const [registration, unregister] of started) {
      if (kept.get(registration.live) === registration) continue;
      started.delete(registration);
      unregister();
      setProblem(registration.descriptor, null);
      if (!kept.has(registration.live)) withdrawUnlessReplayed(registration.live);
    }
  }

  function close() {
    owner.tools = [];
    for (const { live } of committed) {
      live.open = false;
      // In a hidden `<Activity>`, no effect's cleanup follows that could tell a draft of its end.
      if (!owner.send && live.watchers.size) queueMicrotask(() => tellWatchers(live));
    }
  }

  return {
    owner,
    report,

    /** A ref, which React clears while a Suspense fallback hides the component. */
    setShown: (isShown: true | null) => report({ isShown: !!isShown }),

    /** A registration for each tool. The very same array, as long as agents would see no difference. */
    plan(tools: readonly Tool[]): Registration[] {
      const isSame =
        tools.length === committed.length && tools.every((tool, at) => fits(tool, committed[at]!));
      if (isSame) return committed;
      // Reversed, so that the first of two tools with one name stays its owner.
      const unclaimed = new Map([...committed].reverse().map((each) => [each.live.tool.name, each]));
      const namesakes = tools.map(({ name }) => {
        const namesake = unclaimed.get(name);
        unclaimed.delete(name);
        return namesake;
      });
      const renamed = [...unclaimed.values()];
      return tools.map((tool, index) => {
        const predecessor = namesakes[index] ?? renamed.pop();
        return predecessor && fits(tool, predecessor) ? predecessor : createRegistration(tool, predecessor);
      });
    },

    /** Lends a committed render's callbacks to calls. Its cleanup closes whatever the next commit drops. */
    commit(registrations: Registration[], tools: readonly Tool[], withDisabled: readonly Tool[]) {
      owner.tools = withDisabled;
      loop.noteCommit(registrations !== committed, registrations.some(isLooping));
      committed = registrations;
      registrations.forEach(({ live, descriptor }, index) => {
        live.tool = tools[index]!;
        live.descriptor = descriptor;
        live.open = true;
      });
      return close;
    },

    /** Registers what is new. Its cleanup frees names before any other hook of that commit asks for them. */
    register(registrations: Registration[]) {
      const host = getHost();
      for (const registration of registrations) {
        if (!host || started.has(registration)) continue;
        const { descriptor, live, state } = registration;
        live.open = true;
        const onAnswer = (error: Error | null) => {
          state.set(!error, error);
          setProblem(descriptor, error);
        };
        started.set(registration, keepRegistered(host, offerOf(live, descriptor, host), onAnswer));
      }
      return () => keepOnly(committed);
    },

    mount(send: Owner['send']) {
      update = send;
      owners().add(owner);
      report({ send });
      return () => {
        owners().delete(owner);
        report({ send: undefined });
        keepOnly([]);
        // A hidden `<Activity>` keeps its state, and shows it again before it registers.
        for (const { state } of committed) state.set(false, null);
      };
    },
  };
}
