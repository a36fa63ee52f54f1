// What agent clients make of a page's list of tools. No browser enforces any of it.
export const MAX_TOOLS = 30;
export const MAX_CHANGES = 10;

export const tooManyTools = (count: number): string =>
  `The page has ${count} tools, and Brave's agent takes only the first ${MAX_TOOLS}. Merge tools that differ little, and let them take ids.`;

export const tooManyChanges = (count: number): string =>
  `The list of tools has changed ${count} times since the page loaded. Others report that ChatGPT's browser turns all tools off after ${MAX_CHANGES} changes. Mount the tools in the layout, and let pages share only views.`;
