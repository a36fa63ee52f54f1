/**
 * How far a navigation has got.
 * - `unmoved`: the router has not begun. If it stays so, something has blocked it.
 * - `loading`: the router is at work, or React has yet to show what it has loaded.
 * - `shown`, `error` and `not_found`: the router is done, and shows the page, an error page or a 404.
 */
export type Progress = 'unmoved' | 'loading' | 'shown' | 'error' | 'not_found';

/** All that an adapter has to say about its router. */
export interface Router {
  /** Starts to open a path, which has no base path. Returns a function that tells how far that has got. */
  open(path: string): () => Progress;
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
