import { renderHook } from '@testing-library/react';
import { toStandardJsonSchema } from '@valibot/to-json-schema';
import { type } from 'arktype';
import * as v from 'valibot';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { useSearchCatalogTool } from 'webmcp-hooks';
import { subscribeToCalls } from 'webmcp-hooks/core';
import { z } from 'zod';
import { failure, install } from '../helpers';
import { echo, field, READ_ONLY } from './echo';

const refused = (pattern = /./) => failure('invalid_input', expect.stringMatching(pattern));

describe.each([
  [
    'JSON Schema',
    {
      type: 'object',
      properties: {
        limit: { type: 'integer', maximum: 9 },
        exact: { type: 'boolean' },
        ids: { type: 'array', items: { type: 'string' } },
        size: { enum: ['large', 'small'] },
        box: { $ref: '#/$defs/box' },
      },
      $defs: { box: { type: 'object', properties: { width: { type: 'number' } }, required: ['width'] } },
    },
  ],
  [
    'Zod',
    z
      .object({
        limit: z.int().max(9),
        exact: z.boolean(),
        ids: z.array(z.string()),
        size: z.enum(['large', 'small']),
        box: z.object({ width: z.number() }).meta({ id: 'box' }),
      })
      .partial(),
  ],
  [
    'ArkType',
    type({
      'limit?': 'number.integer <= 9',
      'exact?': 'boolean',
      'ids?': 'string[]',
      'size?': "'large' | 'small'",
      'box?': { width: 'number' },
    }),
  ],
  [
    'Valibot',
    toStandardJsonSchema(
      v.partial(
        v.object({
          limit: v.pipe(v.number(), v.integer(), v.maxValue(9)),
          exact: v.boolean(),
          ids: v.array(v.string()),
          size: v.picklist(['large', 'small']),
          box: v.object({ width: v.number() }),
        }),
      ),
    ),
  ],
])('%s', (_library, schema) => {
  test('repairs what has one reading, at any depth', async () => {
    const { send } = await echo(schema);
    expect(
      await send({ limit: '5', exact: 'true', ids: '["a","7"]', size: 'Large', box: '{"width":"2.5"}' }),
    ).toEqual({ limit: 5, exact: true, ids: ['a', '7'], size: 'large', box: { width: 2.5 } });
  });

  test('tells only of the faults that remain', async () => {
    const { error } = await (await echo(schema)).send({ limit: '50', exact: 'false' });
    expect(error).toMatch(/limit: .*9/);
    expect(error).not.toContain('exact');
  });

  test('leaves out an optional null on a read-only tool, and asks a writing one to', async () => {
    const input = { limit: 1, size: null };
    expect(await (await echo(schema, READ_ONLY)).send(input)).toEqual({ limit: 1 });
    expect(await (await echo(schema)).send(input)).toEqual(refused(/size: .*leave it out/));
    expect(await (await echo(schema, READ_ONLY)).send({ box: { width: null } })).toEqual(refused(/width/));
  });
});

test.each([
  '',
  ' 5',
  '0x10',
  '1,5',
  '007',
  '+5',
  '5.',
  'NaN',
  '1e999',
  '9007199254740993',
  '0.1000000000000000000001',
])('reads no number in %j', async (a) => {
  expect(await (await echo(field({ type: 'number' }))).send({ a })).toEqual(refused());
});

test.each([
  ['a number to a string', { type: 'string' }, 5],
  ['a fraction to an integer', { type: 'integer' }, '2.5'],
  ['"yes" to a boolean', { type: 'boolean' }, 'yes'],
  ['a lone value to an array', { type: 'array' }, 'a'],
  ['a value that two of an enum resemble', { enum: ['abc', 'ABC'] }, 'Abc'],
  ['a month into a minute', { enum: ['1m'] }, '1M'],
  ['a megawatt into a milliwatt', { enum: ['mW'] }, 'MW'],
  ['one unit of three letters into another', { enum: ['mWh'] }, 'MWH'],
  ['a word of two letters', { enum: ['mm'] }, 'MM'],
  ['text with two readings', { anyOf: [{ type: 'boolean' }, { enum: ['TRUE'] }] }, 'true'],
  ['an unknown key away', { type: 'object', additionalProperties: false }, { b: 1 }],
  ['a default into place', { properties: { b: { default: 1 } }, required: ['b'] }, {}],
])('does not turn %s', async (_what, schema, a) => {
  expect(await (await echo(field(schema), READ_ONLY)).send({ a })).toEqual(refused());
});

test('a field that is valid stays as sent while another is repaired', async () => {
  const properties = {
    a: { type: ['string', 'number'] },
    b: { type: ['string', 'null'] },
    c: { type: 'number' },
  };
  const { send } = await echo({ type: 'object', properties }, READ_ONLY);
  expect(await send({ a: '5', b: null, c: '5' })).toEqual({ a: '5', b: null, c: 5 });
});

test('the tag of a union decides how its fields are read', async () => {
  const { send } = await echo(
    z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('count'), value: z.number(), n: z.number() }),
      z.object({ kind: z.literal('label'), value: z.string(), n: z.number() }),
    ]),
  );
  expect(await send({ kind: 'count', value: '1', n: '2' })).toEqual({ kind: 'count', value: 1, n: 2 });
  expect(await send({ kind: 'Label', value: '1', n: '2' })).toEqual({ kind: 'label', value: '1', n: 2 });
});

test('a recursive union is repaired at a depth where trying each branch afresh would never end', async () => {
  const branch = (op) => z.object({ op: z.literal(op), child: z.lazy(() => node) });
  const node = z.discriminatedUnion('op', [
    branch('not'),
    branch('all'),
    z.object({ op: z.literal('is'), n: z.number() }),
  ]);
  const nest = (n) => Array.from({ length: 50 }).reduce((child) => ({ op: 'all', child }), { op: 'is', n });
  expect(await (await echo(node)).send(nest('1'))).toEqual(nest(1));
});

test.each([
  ['{"__proto__":{"admin":true}}', /__proto__/],
  [`{"b":${'['.repeat(70)}${']'.repeat(70)}}`, /64 levels/],
  [`{"b":${'['.repeat(100_000)}${']'.repeat(100_000)}}`, /64 levels/],
])('the limits hold for what is parsed out of text, case %#', async (a, message) => {
  expect(await (await echo(field({ type: 'object' }))).send({ a })).toEqual(refused(message));
});

test('confirm and the handler see the repaired value, and call events the input as sent', async () => {
  const confirm = vi.fn(() => true);
  const inputs = [];
  onTestFinished(subscribeToCalls(({ input }) => inputs.push(input)));
  const { send, execute } = await echo(field({ type: 'number' }), { confirm });
  await send({ a: '5' });
  expect(confirm.mock.calls[0][0]).toBe(execute.mock.calls[0][0]);
  expect([execute.mock.calls[0][0], ...inputs]).toEqual([{ a: 5 }, { a: '5' }, { a: '5' }]);
});

test('a refinement runs once on valid input, and validate: false repairs nothing', async () => {
  const refinement = vi.fn(() => true);
  await (await echo(z.object({ a: z.number().refine(refinement) }))).send({ a: 1 });
  expect(refinement).toHaveBeenCalledOnce();
  expect(await (await echo(field({ type: 'number' }), { validate: false })).send({ a: '5' })).toEqual({
    a: '5',
  });
});

test("a search's filters, sort and offset are repaired", async () => {
  const { call } = install();
  const search = vi.fn(() => []);
  const filters = { max: { type: 'integer' }, inStock: { type: 'boolean' } };
  renderHook(() => useSearchCatalogTool({ search, filters, sorts: ['price'], paged: true }));
  await call('search_catalog', { query: null, max: '900', inStock: null, sort: 'Price', offset: '20' });
  expect(search.mock.calls).toEqual([
    ['', { signal: expect.anything(), limit: 20, offset: 20, filters: { max: 900 }, sort: 'price' }],
  ]);
});

test.each([
  '12345678901234567891',
  '1e400',
  '1e-400',
  '0.1000000000000000000001',
  '40.000',
  '-1.250',
  '1.299',
])('never changes %s, alone or inside JSON text', async (number) => {
  const { send } = await echo(field({ type: ['number', 'array'] }));
  for (const a of [number, `[${number}]`, `["\\\\", {"b": [1, ${number}]}]`])
    expect(await send({ a })).toEqual(refused());
  expect(await send({ a: `["\\" ${number}"]` })).toEqual({ a: [`" ${number}`] });
});

test.each(['40.00', '40.1250', '0.500', '1000.000'])('reads %s, which has one reading', async (a) => {
  expect(await (await echo(field({ type: 'number' }))).send({ a })).toEqual({ a: Number(a) });
});

test.each([
  ['eur', 'EUR'],
  ['Größe', 'größe'],
  ['new york', 'New York'],
])('reads the plain word %s as %s', async (a, listed) => {
  for (const schema of [{ enum: [listed, 'other'] }, { oneOf: [{ const: listed }, { const: 'other' }] }])
    expect(await (await echo(field(schema))).send({ a })).toEqual({ a: listed });
});

test('two equal texts become two objects', async () => {
  const { send, execute } = await echo(field({ items: { type: 'object' } }));
  await send({ a: ['{}', '{}'] });
  expect(new Set(execute.mock.calls[0][0].a).size).toBe(2);
});
