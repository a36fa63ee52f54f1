import { ownError } from '../tool/failure.js';
import { cut } from '../tool/text.js';
import { MAX_CURSOR } from './input.js';
import type { AnySearchOptions, SearchResult } from './options.js';
import { toItem } from './rows.js';

function readPage(answer: unknown): { rows: unknown[]; total?: number | undefined } {
  if (Array.isArray(answer)) return { rows: answer };
  const { items, total } = Object(answer) as { items?: unknown; total?: number };
  if (!Array.isArray(items))
    throw ownError(new TypeError('search() must give an array of { id, title } rows, or { items, total }.'));
  if (total !== undefined && !(Number.isInteger(total) && total >= 0))
    throw ownError(
      new TypeError('search() gave a malformed total. Give a whole number from 0, or leave it out.'),
    );
  return { rows: items, total };
}

/** The cursor of the next page, as the part of a result that holds it. */
function readCursor(answer: unknown, count: number, limit: number): { nextCursor?: string } {
  if (count > limit) {
    const message = `search() gave a malformed page of ${count} rows for a limit of ${limit}. The next cursor would skip the extra rows, so pass the limit on to the service.`;
    throw ownError(new TypeError(message));
  }
  const nextCursor = (answer as { nextCursor?: unknown }).nextCursor ?? '';
  if (typeof nextCursor !== 'string' || cut(nextCursor, MAX_CURSOR) !== nextCursor) {
    const message = `search() gave a malformed nextCursor. Give a string of at most ${MAX_CURSOR} characters, or leave it out on the last page.`;
    throw ownError(new TypeError(message));
  }
  return nextCursor ? { nextCursor } : {};
}

/** What the agent gets for the service's answer to this request. */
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
