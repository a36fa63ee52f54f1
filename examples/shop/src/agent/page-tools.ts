import { useNavigationTool, usePageTools } from 'webmcp-hooks/react-router';
import { SORTS } from '../../model';
import { getSticker } from '../api';
import { resultsPath, stickerPath } from '../paths';
import { explainError, STICKER_ID, type ToolsProps } from './common';
import { FILTERS } from './search-tool';

/** The tools that open a page, or read the one that is open. */
export function useShopPages({ enabled }: ToolsProps): void {
  const common = { enabled, explainError };
  usePageTools({
    enabled,
    pages: { '/cart': 'The cart and the list of orders.', '/orders/:number': 'One order.' },
  });

  useNavigationTool({
    ...common,
    name: 'open_item',
    description:
      'Shows the person the page of one sticker. Returns what is then shown, as get_current_view does.',
    inputSchema: {
      type: 'object',
      properties: { id: { type: 'string', description: STICKER_ID } },
      required: ['id'],
      additionalProperties: false,
    },
    async to({ id }, { signal }) {
      // Asked for first, so that a wrong id leaves the person where they are.
      await getSticker(id, signal);
      return stickerPath(id);
    },
  });

  useNavigationTool({
    ...common,
    name: 'show_results',
    description:
      "Shows the person the results of a search, with search_catalog's query, filters and sort. What you leave out is cleared, so to narrow what is shown, send its query, filters and sort again. Returns what is then shown, as get_current_view does.",
    inputSchema: {
      type: 'object',
      properties: {
        query: {
          type: 'string',
          maxLength: 200,
          description: 'The words to look for. Leave it out for everything.',
        },
        ...FILTERS,
        sort: {
          type: 'string',
          enum: SORTS,
          description: 'The order. Leave it out for the best matches first.',
        },
        offset: {
          type: 'integer',
          minimum: 0,
          maximum: 1_000_000,
          description: 'How many matches to skip. A page has 20.',
        },
      },
    },
    to: resultsPath,
  });
}
