/** Raise it whenever the shape of any shared state changes. Copies with different formats then share nothing. */
const FORMAT = 2;

/** State that all copies of the library in a page share, such as its ES module and its CommonJS build. */
export function pageWide<T>(key: string, create: () => T): T {
  const shared = globalThis as Record<symbol, T | undefined>;
  return (shared[Symbol.for(`webmcp-hooks.${FORMAT}.${key}`)] ??= create());
}
