// Registering a tool can make its component render again: to show `registered`, or a new list of tools.
// We call such a render an echo. If the tool's definition differs in every render, each echo registers it
// again, which causes the next echo. This module notices that loop, so that it can be stopped.

const MAX_ECHOES = 25;

interface Commit {
  isEcho: boolean;
}

let commit: Commit | undefined;

/** One object for all the hooks of the commit under way, because their effects run in no useful order. */
export function thisCommit(): Commit {
  if (!commit) queueMicrotask(() => (commit = undefined));
  return (commit ??= { isEcho: false });
}

export function watchForLoop(render: () => void) {
  let rerendering = false;
  /** The latest commits in a row that changed a definition. All but the last one were echoes. */
  let changes: Commit[] = [];

  function rerender() {
    rerendering = true;
    render();
  }

  return {
    /** Makes the component render, and counts that render as an echo. */
    rerender,

    isLooping: () => changes.length >= MAX_ECHOES,

    /** `changed` says that a definition changed, and `stopped` that a tool was stopped for looping. */
    noteCommit(changed: boolean, stopped: boolean) {
      if (changed) {
        const current = thisCommit();
        current.isEcho ||= rerendering;
        if (!changes.at(-1)?.isEcho) changes = [];
        if (current !== changes.at(-1)) changes.push(current);
      } else if (changes.length) {
        changes = [];
      }
      // A render that we did not cause may have made the definition stable, for example after a hot reload.
      // One more render tells: if the definition is the same in both, the tool registers again.
      if (!rerendering && stopped) queueMicrotask(rerender);
      rerendering = false;
    },
  };
}
