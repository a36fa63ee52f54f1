/** The path of an address, with its route if it has one in the fragment. */
export const routeOf = (href = ''): string =>
  `${href.split(/[?#]/, 1)[0]}${/#!?\/[^?#]*/.exec(href)?.[0] ?? '#/'}`;

/** The query that a router goes by. That is the one in the fragment, if the route is there. */
export const queryOf = (href = ''): string => /^[^?#]*\?([^#]*)/.exec(href.split(/#!?\//).at(-1)!)?.[1] ?? '';

/** A page's address. Code that runs in a worker or in Node has none. */
export const currentAddress = (): string => globalThis.location?.href ?? '';

/**
 * Whether an address is that of the present page. Next.js keeps the pages that the person has left in a hidden
 * `<Activity>`, and their unsaved work must not trap the agent.
 */
export const belongsHere = (href: string | undefined): boolean => routeOf(href) === routeOf(currentAddress());
