import { expectTypeOf } from 'vitest';
import { useSearchCatalogTool, type CatalogSearch, type SearchCatalogToolOptions } from 'webmcp-hooks';
import { registerSearchTool, type RegisterSearchToolOptions } from 'webmcp-hooks/core';

const rows = [{ id: '1', title: 'Lamp', priceCents: 900 }];

export function useInferredSearch() {
  useSearchCatalogTool({
    async search(_query, { filters, sort, offset }) {
      expectTypeOf(filters).toEqualTypeOf<{ max?: number; colour?: 'red' | 'blue' }>();
      expectTypeOf(sort).toEqualTypeOf<'cheap' | 'new' | undefined>();
      expectTypeOf(offset).toEqualTypeOf<number>();
      return { items: rows, total: 1 };
    },
    fields: ['priceCents'],
    filters: { max: { type: 'integer' }, colour: { enum: ['red', 'blue'] } },
    sorts: ['cheap', 'new'],
    paged: true,
  });
  void registerSearchTool(document.modelContext, {
    fields: ['priceCents'],
    paged: true,
    search: (_query, { offset }) => rows.slice(offset),
  });
}

export function useReleasedTypes(
  search: CatalogSearch,
  hook: SearchCatalogToolOptions,
  core: RegisterSearchToolOptions,
) {
  useSearchCatalogTool({ search, paged: true });
  useSearchCatalogTool(hook);
  void registerSearchTool(document.modelContext, core);
}

export function useWrongly(paging: (query: string, request: { offset: number }) => typeof rows) {
  // @ts-expect-error The rows have no such field.
  useSearchCatalogTool({ search: () => rows, fields: ['price'] });
  // @ts-expect-error Without `paged` there is no offset.
  useSearchCatalogTool({ search: paging });
  useSearchCatalogTool({
    filters: { max: { type: 'integer' } },
    // @ts-expect-error There is no such filter.
    search: (_query, { filters }) => rows.slice(filters.min),
  });
}

export function useCursors(paged: boolean) {
  useSearchCatalogTool({
    paged: 'cursor',
    search(_query, request) {
      expectTypeOf(request.cursor).toEqualTypeOf<string | undefined>();
      expectTypeOf(request).not.toHaveProperty('offset');
      return { items: rows, nextCursor: null };
    },
  });
  void registerSearchTool(document.modelContext, {
    paged: 'cursor',
    search: async (_query, { cursor }) => ({ items: rows, nextCursor: cursor }),
  });
  useSearchCatalogTool({ paged, search: (_query, { offset = 0 }) => rows.slice(offset) });
  // @ts-expect-error A cursor is a string.
  useSearchCatalogTool({ paged: 'cursor', search: () => ({ items: rows, nextCursor: 2 }) });
}

interface Product {
  id: string;
  title: string;
  tags: string[];
  added?: Date;
  brand: string | null;
  size: number | { width: number };
  extra: unknown;
  // oxlint-disable-next-line typescript/no-explicit-any -- rows of an untyped service must still compile
  loose: any;
}

interface Filters {
  max: { type: 'integer' };
}

/** None of these is sure to fail, so each must compile. */
export function useFieldsThatMayWork<TRow extends Product>(
  products: Product[],
  generic: TRow[],
  filters: Pick<Filters, 'max'>,
) {
  useSearchCatalogTool({
    search: () => products,
    fields: ['tags', 'added', 'brand', 'size', 'extra', 'loose'],
  });
  useSearchCatalogTool({ search: () => generic, fields: ['brand'], filters });
  useSearchCatalogTool({ search: () => JSON.parse('[]'), fields: ['anything'] });
}

export function useWrapped<TRow extends Product>(search: () => TRow[], fields: (keyof TRow & string)[]) {
  useSearchCatalogTool({ search, fields });
}

export function useLooseFilters(loose: Record<string, Record<string, unknown>>, any: Record<string, object>) {
  useSearchCatalogTool({ search: () => rows, filters: loose });
  useSearchCatalogTool({ search: () => rows, filters: any });
}
