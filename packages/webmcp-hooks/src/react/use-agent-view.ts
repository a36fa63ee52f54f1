import { useImperativeHandle, useInsertionEffect, useState } from 'react';
import { views, type AgentViewStatus, type SharedPart } from '../core/page/index.js';
import { useWhileMounted } from './internal/use-while-mounted.js';

const shown = () => true as const;

function createPart(part: SharedPart) {
  return {
    update(name: string, read: () => unknown, status: AgentViewStatus | undefined) {
      Object.assign(part, { name, read, status });
      part.loadingSince = status?.loading ? (part.loadingSince ?? performance.now()) : undefined;
    },
    mount(this: void) {
      part.shownAt = location.href;
      views().mounted.add(part);
      return () => void views().mounted.delete(part);
    },
    /** A ref, which React clears on unmounting, and while a fallback or an `<Activity>` hides the component. */
    ref(this: void, isShown: true | null) {
      part.order ??= ++views().lastOrder;
      if (!isShown) return void views().shown.delete(part);
      views().shown.add(part);
      part.shownAt = location.href;
    },
  };
}

/**
 * Shares a part of what this component shows with agents, under `name`. `read` runs only when somebody asks
 * for the view, and must return JSON data at once. It may return `undefined` to share nothing.
 */
export function useAgentView(name: string, read: () => unknown, status?: AgentViewStatus): void {
  const [part] = useState(() => createPart({ name, read }));
  useInsertionEffect(() => part.update(name, read, status));
  useWhileMounted(part.mount, []);
  // A layout effect, without React 18's warning on the server.
  useImperativeHandle(part.ref, shown, []);
}
