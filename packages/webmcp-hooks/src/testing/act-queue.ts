import { owners } from '../core/tool/owner.js';
import { realSetTimeout } from './react-test-support.js';

type Task = (isOverdue: boolean) => Task | null | undefined;

interface ReactInternals {
  __CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE?: { actQueue?: Task[] | null };
  __SECRET_INTERNALS_DO_NOT_USE_OR_YOU_WILL_BE_FIRED?: { ReactCurrentActQueue?: { current: Task[] | null } };
}

/** The renders that an open `act()` is holding back, in React 19 or 18. */
const heldBack = (react: ReactInternals) =>
  react.__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE?.actQueue ??
  react.__SECRET_INTERNALS_DO_NOT_USE_OR_YOU_WILL_BE_FIRED?.ReactCurrentActQueue?.current ??
  [];

/**
 * Inside `act()`, React renders nothing until the callback has finished. A write waits for its render, so a
 * test that awaits it there would wait for itself. This does those renders, until the returned function is called.
 */
export function renderInsideAct(): () => void {
  let isNeeded = true;
  function render() {
    if (!isNeeded) return;
    realSetTimeout(render);
    for (const react of new Set(Array.from(owners(), (owner) => owner.react))) {
      const tasks = heldBack(react as ReactInternals);
      for (const task of tasks.splice(0)) {
        const rest = task(true);
        if (rest) tasks.push(rest);
      }
    }
  }
  realSetTimeout(render);
  return () => void (isNeeded = false);
}
