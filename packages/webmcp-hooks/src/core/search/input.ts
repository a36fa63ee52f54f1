import { abridge, asFailure, cut } from '../base/index.js';
import type { StandardSchema } from '../tool/index.js';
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

function checkQueryAlone(value: unknown) {
  const { query, ...others } = Object(value) as { query?: unknown };
  const [other] = Object.keys(others);
  const extra = other === undefined ? '' : ` ${abridge(other, 60)}: not allowed, so leave it out.`;
  const refusal = (Kind: ErrorConstructor, rule: string) =>
    asFailure(new Kind(`Invalid input. query: ${rule}`), 'invalid_input');
  if (typeof query !== 'string' || extra)
    throw refusal(TypeError, `must be a string, and the only field.${extra}`);
  if (cut(query, MAX_QUERY) !== query || !query.trim())
    throw refusal(RangeError, `must have 1 to ${MAX_QUERY} characters, and not be blank.`);
  return { value };
}

const QUERY = { type: 'string', maxLength: MAX_QUERY, description: 'The words to look for.' };
const closedObject = (properties: object) => ({ type: 'object', properties, additionalProperties: false });

// A Standard Schema of our own, because `registerSearchTool` promises a TypeError or a RangeError for these faults.
const QUERY_ALONE: StandardSchema = {
  '~standard': {
    validate: checkQueryAlone,
    jsonSchema: {
      input: () => ({ ...closedObject({ query: { ...QUERY, minLength: 1 } }), required: ['query'] }),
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

export function searchSchema({ filters, sorts, paged }: AnySearchOptions, limit: number): object {
  if (!filters && !sorts && !paged) return QUERY_ALONE;
  return closedObject({
    query: { ...QUERY, description: `${QUERY.description} Leave it out to search everything.` },
    ...filters,
    ...(sorts && { sort: { type: 'string', enum: sorts, description: 'The order of the results.' } }),
    ...(paged && {
      ...(paged === 'cursor' ? { cursor: CURSOR } : { offset: OFFSET }),
      limit: { type: 'integer', minimum: 1, maximum: limit, description: 'The most matches to return.' },
    }),
  });
}
