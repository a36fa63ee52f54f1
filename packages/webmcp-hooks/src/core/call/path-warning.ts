import { belongsHere, currentAddress } from '../page/address.js';
import { inDevelopment } from '../tool/problems.js';
import type { Work } from './work.js';

const warned = new WeakSet<object>();

/** Asks for `leavesPage` if the path changes from now on, unless the person has acted and so may have changed it. */
export function watchPath({ live, name, isWrite, person }: Work): () => void {
  const [from, actions] = [currentAddress(), person.actions.count];
  return () => {
    const isKnown = isWrite && person.actions.count === actions && !belongsHere(from);
    if (!isKnown || live.tool.leavesPage || warned.has(live) || !inDevelopment()) return;
    warned.add(live);
    console.warn(
      `The tool "${name}" has opened another page, which can lose what the person has typed. Give it leavesPage: true.`,
    );
  };
}
