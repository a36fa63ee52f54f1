import { isHost } from './host/find.js';
import {
  registerTool,
  unsupported,
  type RegisterToolOptions,
  type ToolRegistration,
} from './register-tool.js';
import { searchFault } from './search/option-faults.js';
import type {
  CatalogItem,
  FilterSchemas,
  InferredSearchOptions,
  Paging,
  SearchToolOptions,
  UnknownRow,
} from './search/options.js';
import { searchTool } from './search/search-tool.js';

export interface RegisterSearchToolOptions extends SearchToolOptions, RegisterToolOptions {}

/**
 * Offers the app's catalog search without React. Pass `document.modelContext` as `context`: where that
 * is unusable, this resolves with `supported: false` and does not look at the options.
 */
export async function registerSearchTool<
  TRow extends CatalogItem = UnknownRow,
  const TFilters extends FilterSchemas = never,
  const TSort extends string = never,
  TPaged extends Paging = false,
>(
  context: unknown,
  options?: InferredSearchOptions<TRow, TFilters, TSort, TPaged> & RegisterToolOptions,
): Promise<ToolRegistration> {
  if (!isHost(context)) return unsupported();
  const fault = searchFault(options ?? {});
  if (fault || !options) throw fault;
  return registerTool(context, searchTool({ ...options, errors: options.errors ?? 'throw' }), options);
}
