import type * as Search from '../core/search/options.js';
import { searchTool } from '../core/search/search-tool.js';
import type { WebMcpOptions } from '../core/tool/index.js';
import type { WebMcpState } from './internal/tracked-state.js';
import { useWebMcp } from './use-web-mcp.js';

export interface SearchCatalogToolOptions extends Search.SearchToolOptions, Pick<WebMcpOptions, 'enabled'> {}

/**
 * Offers the app's own search to agents, as `search_catalog`. Only ids, titles and `fields` leave the page.
 * Give the component `key={user.id}`, so that a change of user cancels the searches under way.
 */
export function useSearchCatalogTool<
  TRow extends Search.CatalogItem = Search.UnknownRow,
  const TFilters extends Search.FilterSchemas = never,
  const TSort extends string = never,
  TPaged extends Search.Paging = false,
>(
  options: Search.InferredSearchOptions<TRow, TFilters, TSort, TPaged> & Pick<WebMcpOptions, 'enabled'>,
): WebMcpState {
  return useWebMcp({ ...searchTool(options), enabled: options.enabled });
}
