// What agent clients make of a page's list of tools. No browser enforces any of it.
import { getHost, type Host } from './find.js';

export const MAX_TOOLS = 30;
export const MAX_CHANGES = 10;

export const tooManyTools = (count: number): string =>
  `The page has ${count} tools, and Brave's agent takes only the first ${MAX_TOOLS}. Merge tools that differ little, and let them take ids.`;

export const tooManyChanges = (count: number): string =>
  `The list of tools has changed ${count} times since the page loaded. Others report that ChatGPT's browser turns all tools off after ${MAX_CHANGES} changes. Mount the tools in the layout, and let pages share only views.`;

/**
 * Counts the listings of a host that differ from the one before, from the first time that anyone asks. Playwright
 * sends this function to the page as text, so it stands alone.
 */
export function watchList(host: Host | undefined) {
  const list = {
    host,
    changes: 0,
    /** When a tool last came or went, even if the list was the same afterwards. */
    changedAt: 0,
    text: '',
    isDue: false,
    listing: Promise.resolve(),
    onChange: undefined as ((toolCount: number) => void) | undefined,
    handleEvent(event?: Event) {
      if (event) list.changedAt = performance.now();
      // The browser sends an event for each tool, but its first listing after a commit has all of them.
      if (!list.isDue) list.listing = list.listing.then(() => list.compare());
      list.isDue = true;
    },
    async compare() {
      list.isDue = false;
      const tools = (await host?.getTools?.().catch(() => [])) ?? [];
      const keys = ['name', 'title', 'description', 'inputSchema', 'annotations'] as const;
      const text = JSON.stringify(tools.map((tool) => keys.map((key) => tool[key])));
      if (text === list.text) return;
      if (list.text) list.changes++;
      list.text = text;
      list.onChange?.(tools.length);
    },
  };
  const [shared, key] = [globalThis as Record<symbol, typeof list>, Symbol.for('webmcp-hooks.2.list')];
  if (shared[key] && shared[key].host === host) return shared[key];
  host?.addEventListener?.('toolchange', list);
  list.handleEvent();
  return (shared[key] = list);
}

export function logListChanges(): void {
  const list = watchList(getHost());
  let mostTools = 0;
  list.onChange ??= (count) => {
    if (list.changes === MAX_CHANGES + 1) console.warn(tooManyChanges(list.changes));
    if (count > MAX_TOOLS && mostTools <= MAX_TOOLS) console.warn(tooManyTools(count));
    mostTools = Math.max(mostTools, count);
  };
}
