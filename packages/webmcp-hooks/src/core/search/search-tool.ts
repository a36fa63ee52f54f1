import type { Tool } from '../tool/options.js';
import { searchSchema, type SearchInput } from './input.js';
import { searchFault } from './option-faults.js';
import type { AnySearchOptions, SearchResult } from './options.js';
import { toResult } from './result.js';

function describeSearch(
  { fields = [], filters = {}, sorts, paged }: AnySearchOptions,
  limit: number,
): string {
  const keys = [...new Set(['id', 'title', ...fields])];
  const filterNames = Object.keys(filters);
  return [
    'Searches the items on this site that the current user may see.',
    `Returns at most ${limit} matches, each with its ${keys.slice(0, -1).join(', ')} and ${keys.at(-1)}.`,
    filterNames.length && `Filters: ${filterNames.join(', ')}.`,
    sorts && `Sorts: ${sorts.join(', ')}.`,
    paged &&
      `For the next page, send ${paged === 'cursor' ? 'nextCursor as cursor' : 'nextOffset as offset'}.`,
    'It changes nothing, and does not show its results on the page.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** The search contract, as an ordinary tool. */
export function searchTool(options: AnySearchOptions): Tool<SearchInput, SearchResult> {
  const { search, name = 'search_catalog', limit: maxLimit = 20, timeoutMs = 10_000 } = options;
  const { title, exposedTo, errors, onError, explainError } = options;
  const fault = searchFault(options);
  return {
    name,
    title,
    fault,
    description: fault ? '' : (options.description ?? describeSearch(options, maxLimit)),
    inputSchema: searchSchema(options, maxLimit),
    annotations: { readOnlyHint: true, untrustedContentHint: true, consequentialHint: false },
    exposedTo,
    timeoutMs,
    errors,
    onError,
    explainError,
    async execute({ query: sent = '', sort, offset = 0, limit = maxLimit, ...rest }, { signal }) {
      const byCursor = options.paged === 'cursor';
      // In the other modes, `cursor` is a filter like any other.
      const { cursor, ...others } = rest;
      const filters = byCursor ? others : rest;
      const query = sent.trim();
      const request = {
        signal,
        limit,
        // An empty cursor is how some models leave a field out.
        ...(byCursor ? !!cursor && { cursor } : options.paged && { offset }),
        ...(options.filters && { filters }),
        ...(sort !== undefined && { sort }),
      };
      return toResult(await search(query, request as never), { query, offset, limit }, options);
    },
  };
}
