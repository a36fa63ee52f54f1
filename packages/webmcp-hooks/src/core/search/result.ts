// What of a service's answer may leave the page.
import { cut, mistake } from '../base/index.js';
import { MAX_CURSOR } from './input.js';
import type { AnySearchOptions, CatalogItem, SearchResult } from './options.js';

const MAX_ID = 128;
const MAX_TITLE = 300;

/** JSON has no such value, and one bad price must not fail the whole search. */
const isUnwritable = (value: unknown) =>
  (typeof value === 'number' || value instanceof Date) && !Number.isFinite(Number(value));

/** An object gives `undefined`, because it could hide a private field. Dates leave as ISO text. */
function toScalar(value: unknown): unknown {
  if (value instanceof Date) return value.toJSON();
  return value === null || ['string', 'boolean', 'number'].includes(typeof value) ? value : undefined;
}

function toItem(row: unknown, index: number, fields: readonly string[]): CatalogItem {
  const malformed = (cure: string) => mistake(`search() gave a malformed row at index ${index}. ${cure}`);
  const values = Object(row) as Record<string, unknown>;
  const { id, title } = values;
  if (typeof id !== 'string' || !id || cut(id, MAX_ID) !== id || typeof title !== 'string')
    throw malformed(`Each row needs a string id of 1 to ${MAX_ID} characters and a string title.`);

  const extras = fields
    .filter((field) => field !== 'id' && field !== 'title' && values[field] !== undefined)
    .filter((field) => ![values[field]].flat().some(isUnwritable))
    .map((field) => {
      const value = values[field];
      const copy = Array.isArray(value) ? Array.from(value, toScalar) : toScalar(value);
      if ([copy].flat().includes(undefined))
        throw malformed(
          `Its "${field}" must be a string, a number, a boolean, null, a date or an array of those. Map it to one.`,
        );
      return [field, copy] as const;
    });
  return { id, title: cut(title, MAX_TITLE), ...Object.fromEntries(extras) };
}

function readPage(answer: unknown): { rows: unknown[]; total?: number | undefined } {
  if (Array.isArray(answer)) return { rows: answer };
  const { items, total } = Object(answer) as { items?: unknown; total?: number };
  if (!Array.isArray(items))
    throw mistake('search() must give an array of { id, title } rows, or { items, total }.');
  if (total !== undefined && !(Number.isInteger(total) && total >= 0))
    throw mistake('search() gave a malformed total. Give a whole number from 0, or leave it out.');
  return { rows: items, total };
}

function readCursor(answer: unknown, count: number, limit: number): { nextCursor?: string } {
  if (count > limit)
    throw mistake(
      `search() gave a malformed page of ${count} rows for a limit of ${limit}. The next cursor would skip the extra rows, so pass the limit on to the service.`,
    );
  const nextCursor = (answer as { nextCursor?: unknown }).nextCursor ?? '';
  if (typeof nextCursor === 'string' && cut(nextCursor, MAX_CURSOR) === nextCursor)
    return nextCursor ? { nextCursor } : {};
  throw mistake(
    `search() gave a malformed nextCursor. Give a string of at most ${MAX_CURSOR} characters, or leave it out on the last page.`,
  );
}

export function toResult(
  answer: unknown,
  { query, offset, limit }: { query: string; offset: number; limit: number },
  { fields = [], paged, maxOutputChars }: AnySearchOptions,
): SearchResult {
  const { rows, total } = readPage(answer);
  const items = Array.from(rows.slice(0, limit), (row, index) => toItem(row, index, fields));
  if (paged === 'cursor') {
    const next = readCursor(answer, rows.length, limit);
    return { query, results: items, returned: items.length, ...(total !== undefined && { total }), ...next };
  }

  function envelope(count: number): SearchResult {
    const truncated = count < rows.length;
    const mayHaveMore = total === undefined && count === limit && !truncated;
    // A row that is too large even alone is skipped, so that paging always advances.
    const nextOffset = offset + Math.max(count, 1);
    const follows =
      nextOffset < offset + rows.length || (total === undefined ? rows.length >= limit : nextOffset < total);
    return {
      query,
      results: [],
      returned: count,
      ...(total !== undefined && { total }),
      ...(truncated && { truncated }),
      ...(mayHaveMore && { mayHaveMore }),
      ...(paged && rows.length > 0 && follows && { nextOffset }),
    };
  }

  let count = items.length;
  if (maxOutputChars !== undefined) {
    // Each row counts with a comma, of which the list has one fewer.
    const lengths = items.map((item) => JSON.stringify(item).length + 1);
    let length = lengths.reduce((sum, each) => sum + each, -1);
    while (count && JSON.stringify(envelope(count)).length + length > maxOutputChars)
      length -= lengths[--count]!;
  }
  return { ...envelope(count), results: items.slice(0, count) };
}
