import { MAX_CHANGES, MAX_TOOLS, tooManyChanges, tooManyTools } from './list-limits.js';
import { pageWide } from './page-wide.js';
import { pageWork } from './page-work.js';

/** Call it when a tool comes, changes or goes. It warns once of too many tools, and once of too many changes. */
export function logListChange(): void {
  const list = pageWide('list', () => ({ text: '', changes: 0, mostTools: 0, isDue: false }));
  if (list.isDue || pageWork().isFaked) return;
  list.isDue = true;
  // All the changes of one commit are made by then.
  queueMicrotask(() => {
    list.isDue = false;
    const tools = [...(pageWork().tools ?? [])].filter(({ open }) => open);
    const text = tools
      .map(({ descriptor }) => JSON.stringify(descriptor))
      .sort()
      .join();
    if (text === list.text) return;
    list.text = text;
    if (++list.changes === MAX_CHANGES + 1) console.warn(tooManyChanges(list.changes));
    if (tools.length > MAX_TOOLS && list.mostTools <= MAX_TOOLS) console.warn(tooManyTools(tools.length));
    list.mostTools = Math.max(list.mostTools, tools.length);
  });
}
