import { ownError } from '../tool/failure.js';
import { cut } from '../tool/text.js';
import type { CatalogItem } from './options.js';

const MAX_ID = 128;
const MAX_TITLE = 300;

/** JSON has no such value, and one bad price must not fail the whole search. */
const isUnwritable = (value: unknown) =>
  (typeof value === 'number' || value instanceof Date) && !Number.isFinite(Number(value));

/** Not an object, which could hide a private field. Dates leave as ISO text. */
function toScalar(value: unknown): unknown {
  if (value instanceof Date) return value.toJSON();
  return value === null || ['string', 'boolean', 'number'].includes(typeof value) ? value : undefined;
}

/** The part of a service's row that may leave the page. */
export function toItem(row: unknown, index: number, fields: readonly string[]): CatalogItem {
  const malformed = (cure: string) =>
    ownError(new TypeError(`search() gave a malformed row at index ${index}. ${cure}`));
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
      if ([copy].flat().includes(undefined)) {
        throw malformed(
          `Its "${field}" must be a string, a number, a boolean, null, a date or an array of those. Map it to one.`,
        );
      }
      return [field, copy] as const;
    });
  return { id, title: cut(title, MAX_TITLE), ...Object.fromEntries(extras) };
}
