// What the developer is told of tools and their calls, outside production.
import { warnOfSize } from '../base/index.js';
import { logListChanges } from '../host/list-changes.js';
import { belongsHere, currentAddress } from '../page/index.js';
import { logFaults } from '../schema/compile.js';
import { pageCalls, type LiveTool } from '../tool/index.js';
import type { Work } from './work.js';

declare const process: { env: { NODE_ENV?: string } };

const warned = new WeakSet<object>();

/** Asks for `leavesPage` if the path changes from now on, unless the person has acted and so may have changed it. */
function watchPath({ live, name, isWrite, person }: Work): () => void {
  const [from, actions] = [currentAddress(), person.actions.count];
  return () => {
    const isKnown = isWrite && person.actions.count === actions && !belongsHere(from);
    if (!isKnown || live.tool.leavesPage || warned.has(live)) return;
    warned.add(live);
    console.warn(
      `The tool "${name}" has opened another page, which can lose what the person has typed. Give it leavesPage: true.`,
    );
  };
}

function ofTool({ tool, descriptor }: LiveTool) {
  if (!pageCalls().isFaked) logListChanges();
  if (tool.validate !== false) logFaults(descriptor, tool);
}

/** It repeats the test of `inDevelopment` in place, because only then can a production build drop the warnings. */
export function warnings() {
  try {
    if (process.env.NODE_ENV !== 'production') return { ofTool, watchPath, warnOfSize };
  } catch {
    return { ofTool, watchPath, warnOfSize };
  }
  return undefined;
}
