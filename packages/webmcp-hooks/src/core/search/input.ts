import { asFailure } from '../tool/failure.js';
import type { StandardSchema } from '../tool/standard-schema.js';
import { abridge, cut } from '../tool/text.js';
import type { AnySearchOptions } from './options.js';

const MAX_QUERY = 200;
export const MAX_CURSOR = 2000;

export interface SearchInput {
  query?: string;
  sort?: string;
  offset?: number;
  limit?: number;
  [filter: string]: unknown;
}

function checkQueryAlone(input: unknown): void {
  const { query, ...others } = Object(input) as { query?: unknown };
  const [other] = Object.keys(others);
  let fault: Error;
  if (typeof query !== 'string' || other !== undefined) {
    const extra = other === undefined ? '' : ` ${abridge(other, 60)}: not allowed, so leave it out.`;
    fault = new TypeError(`Invalid input. query: must be a string, and the only field.${extra}`);
  } else if (cut(query, MAX_QUERY) !== query || !query.trim()) {
    fault = new RangeError(`Invalid input. query: must have 1 to ${MAX_QUERY} characters, and not be blank.`);
  } else {
    return;
  }
  throw asFailure(fault, 'invalid_input');
}

// A Standard Schema of our own, because `registerSearchTool` promises a TypeError or a RangeError for these faults.
const QUERY_ALONE: StandardSchema = {
  '~standard': {
    validate(value) {
      checkQueryAlone(value);
      return { value };
    },
    jsonSchema: {
      input: () => ({
        type: 'object',
        properties: {
          query: {
            type: 'string',
            minLength: 1,
            maxLength: MAX_QUERY,
            description: 'The words to look for.',
          },
        },
        required: ['query'],
        additionalProperties: false,
      }),
    },
  },
};

const OFFSET = {
  type: 'integer',
  minimum: 0,
  maximum: Number.MAX_SAFE_INTEGER,
  description: 'How many matches to skip. For the next page, send the nextOffset of the last result.',
};

const CURSOR = {
  type: 'string',
  maxLength: MAX_CURSOR,
  description:
    'Leave it out for the first page. For the next page, send the nextCursor of the last result, with the same other input.',
};

/** What an agent may send to a search with these options. */
export function searchSchema({ filters, sorts, paged }: AnySearchOptions, limit: number): object {
  if (!filters && !sorts && !paged) return QUERY_ALONE;
  return {
    type: 'object',
    properties: {
      query: {
        type: 'string',
        maxLength: MAX_QUERY,
        description: 'The words to look for. Leave it out to search everything.',
      },
      ...filters,
      ...(sorts && { sort: { type: 'string', enum: sorts, description: 'The order of the results.' } }),
      ...(paged && {
        ...(paged === 'cursor' ? { cursor: CURSOR } : { offset: OFFSET }),
        limit: { type: 'integer', minimum: 1, maximum: limit, description: 'The most matches to return.' },
      }),
    },
    additionalProperties: false,
  };
}
