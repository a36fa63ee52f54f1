import { ToolError, useSearchCatalogTool } from 'webmcp-hooks';
import { describeEmptyRange, SORTS } from '../../model';
import { search } from '../api';
import { stickerPath } from '../paths';
import { explainError, type ToolsProps } from './common';

export const FILTERS = {
  minPriceCents: {
    type: 'integer',
    minimum: 0,
    maximum: 1_000_000,
    description: 'The lowest price, in euro cents.',
  },
  maxPriceCents: {
    type: 'integer',
    minimum: 0,
    maximum: 1_000_000,
    description: 'The highest price, in euro cents: 250 is €2.50.',
  },
  inStock: {
    type: 'boolean',
    description: 'true for only what can be bought, false for only what is sold out. Leave it out for both.',
  },
} as const;

export function useSearchTool({ shop, enabled }: ToolsProps) {
  return useSearchCatalogTool({
    description:
      'Searches the stickers that this user may see. Returns up to 20, each with its id, title, priceCents (euro cents), inStock and url, and the total of all matches. ' +
      'If total is 0, nothing matched, and any rows only resemble your words. ' +
      'To count, read total. For the cheapest, sort by price_asc. For more, send nextOffset as offset. ' +
      'It changes nothing on the page: show_results shows a search, open_item one sticker, and add_to_cart takes an id.',
    fields: ['priceCents', 'inStock', 'url', 'loose'],
    filters: FILTERS,
    sorts: SORTS,
    paged: true,
    enabled,
    exposedTo: shop.partnerOrigins,
    explainError,
    async search(query, { filters, sort, offset, limit, signal }) {
      const problem = describeEmptyRange(filters);
      if (problem) throw new ToolError(problem, { code: 'invalid_input' });
      const { items, total, loose } = await search({ query, ...filters, sort, offset, limit }, signal);
      const rows = items.map((item) => ({
        ...item,
        inStock: item.stock > 0,
        url: location.origin + stickerPath(item.id),
        loose: loose || undefined,
      }));
      return { items: rows, total: loose ? 0 : total };
    },
  });
}
