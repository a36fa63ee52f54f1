import { useSearchCatalogTool } from 'webmcp-hooks';

type Hit = { data(): Promise<{ url: string; meta: { title: string; price: string } }> };
type Pagefind = { search(query: string | null, options: object): Promise<{ results: Hit[] }> };

// Pagefind writes this file after your build, so the bundler must leave the import alone.
const SCRIPT = '/pagefind/pagefind.js';

export function useProductSearch() {
  return useSearchCatalogTool({
    fields: ['price'],
    filters: { category: { enum: ['home', 'garden'] } },
    sorts: ['cheapest'],
    paged: true,
    async search(query, { filters, sort, offset, limit }) {
      const pagefind = (await import(/* @vite-ignore */ /* webpackIgnore: true */ SCRIPT)) as Pagefind;
      const { results } = await pagefind.search(query || null, { filters, sort: sort && { price: 'asc' } });
      const pages = await Promise.all(results.slice(offset, offset + limit).map((hit) => hit.data()));
      const items = pages.map(({ url, meta }) => ({ id: url, title: meta.title, price: Number(meta.price) }));
      return { items, total: results.length };
    },
  });
}
