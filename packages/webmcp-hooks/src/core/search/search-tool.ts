import { isObject } from '../base/index.js';
import { isLibrarySchema, type Tool } from '../tool/index.js';
import { searchSchema, type SearchInput } from './input.js';
import type { AnySearchOptions, SearchResult } from './options.js';
import { toResult } from './result.js';

const RESERVED = ['query', 'sort', 'offset', 'limit'];

const isCount = (count = 1) => Number.isInteger(count) && count > 0;
const isNames = (list: unknown): list is string[] =>
  Array.isArray(list) && list.every((name) => name && typeof name === 'string');

function filterFault(filters: unknown, byCursor: boolean): string | undefined {
  if (!isObject(filters) || isLibrarySchema(filters))
    return "filters must map each filter's name to a JSON Schema. Write { inStock: { type: 'boolean' } }";
  for (const [name, schema] of Object.entries(filters)) {
    if (RESERVED.includes(name) || (byCursor && name === 'cursor'))
      return `The filter "${name}" has a name that the search itself uses. Rename it`;
    if (!isObject(schema) || isLibrarySchema(schema))
      return `The filter "${name}" is no JSON Schema. Write one such as { type: 'string' }`;
  }
  return undefined;
}

export function searchFault(options: Partial<AnySearchOptions>): Error | undefined {
  const { search, limit, maxOutputChars, fields, filters, sorts } = options;
  const byCursor = options.paged === 'cursor';
  if (typeof search !== 'function')
    return new TypeError('search is not a function. Pass your search(query, { signal, limit })');
  if (!isCount(limit) || !isCount(maxOutputChars))
    return new RangeError(
      'limit and maxOutputChars must be whole numbers above 0. Leave them out for the defaults',
    );
  if (byCursor && maxOutputChars !== undefined)
    return new TypeError(
      "maxOutputChars drops rows that the next cursor would then skip. With paged: 'cursor', lower the limit instead",
    );
  if (fields !== undefined && !isNames(fields))
    return new TypeError("fields must list keys of a row. Write ['price'], or leave it out");
  if (sorts !== undefined && !(isNames(sorts) && sorts.length))
    return new TypeError("sorts must name at least one order. Write ['price_asc'], or leave it out");
  const fault = filters !== undefined && filterFault(filters, byCursor);
  return fault ? new TypeError(fault) : undefined;
}

function describeSearch({ fields = [], filters = {}, sorts, paged }: AnySearchOptions, limit: number) {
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

export function searchTool(options: AnySearchOptions): Tool<SearchInput, SearchResult> {
  const { search, name = 'search_catalog', limit: maxLimit = 20, timeoutMs = 10_000 } = options;
  const { title, exposedTo, errors, onError, explainError } = options;
  const passedOn = { name, title, exposedTo, timeoutMs, errors, onError, explainError };
  const fault = searchFault(options);
  return {
    ...passedOn,
    fault,
    description: fault ? '' : (options.description ?? describeSearch(options, maxLimit)),
    inputSchema: searchSchema(options, maxLimit),
    annotations: { readOnlyHint: true, untrustedContentHint: true, consequentialHint: false },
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
