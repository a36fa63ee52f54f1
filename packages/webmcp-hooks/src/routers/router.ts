/** All that an adapter has to say about its router. No path here has the base path. */
export interface Router {
  /** What it is loading, or what React has yet to show of that. The value differs from one load to the next. */
  loading(): unknown;
  /** The kind of error page that it shows, if it knows of one. */
  error(): 'error' | 'not_found' | undefined;
  /** Its path, if it does not always keep that in the address. */
  path?(): string;
  /** Starts to open a path. If `hasMoved` stays false while nothing is loading, something has blocked that. */
  open(path: string): { hasMoved(this: void): boolean; callOff(this: void): boolean };
  /** Whether an escaped path, without its query, fits a pattern in the router's own syntax. */
  matches(pattern: string, pathname: string): boolean;
}

/** `matches` for a router that exports none. `parts` has a regular expression for each kind of parameter. */
export function matcherOf(parts: [parameter: RegExp, expression: string][]): Router['matches'] {
  const anyParameter = new RegExp(`(${parts.map(([{ source }]) => source).join('|')})`);
  const toExpression = (piece: string, index: number) =>
    index % 2
      ? parts.find(([parameter]) => parameter.test(piece))![1]
      : encodeURI(piece).replace(/[^\w/%]/g, '\\$&');
  return (pattern, pathname) => {
    const expression = pattern.replace(/\/$/, '').split(anyParameter).map(toExpression).join('');
    return new RegExp(`^${expression}/?$`, 'i').test(pathname);
  };
}
