/**
 * State that all copies of the library in a page share, made on first use. A page may hold both the ES
 * module and the CommonJS build, for example.
 */
export function pageWide<T>(key: string, create: () => T): T {
  return ((globalThis as Record<symbol, T | undefined>)[Symbol.for(`webmcp-hooks.${key}`)] ??= create());
}
