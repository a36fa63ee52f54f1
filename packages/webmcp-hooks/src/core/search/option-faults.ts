import { isLibrarySchema } from '../tool/standard-schema.js';
import type { AnySearchOptions } from './options.js';

const RESERVED = ['query', 'sort', 'offset', 'limit'];

const isObject = (value: unknown): value is object =>
  typeof value === 'object' && !!value && !Array.isArray(value);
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

/** Why these options cannot work, if they cannot. */
export function searchFault(options: Partial<AnySearchOptions>): Error | undefined {
  const { search, limit, maxOutputChars, fields, filters, sorts } = options;
  const byCursor = options.paged === 'cursor';
  if (typeof search !== 'function')
    return new TypeError('search is not a function. Pass your search(query, { signal, limit })');
  if (
    ![limit, maxOutputChars].every((count) => count === undefined || (Number.isInteger(count) && count > 0))
  )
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
