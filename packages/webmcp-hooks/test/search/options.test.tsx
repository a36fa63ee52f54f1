import { renderHook } from '@testing-library/react';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { useSearchCatalogTool } from 'webmcp-hooks';
import { registerSearchTool } from 'webmcp-hooks/core';
import { z } from 'zod';
import { install, settle, takeLogs } from '../helpers';

const rows = (count) => Array.from({ length: count }, (_, index) => ({ id: `${index}`, title: 'Lamp' }));
const everything = () => ({
  fields: ['priceCents'],
  filters: { maxPriceCents: { type: 'integer', minimum: 0 } },
  sorts: ['price_asc', 'price_desc'],
  paged: true,
});

async function offer(options) {
  const agent = install();
  await registerSearchTool(document.modelContext, { errors: 'result', ...options });
  return (input = { query: 'a' }) => agent.call('search_catalog', input);
}

describe('fields', () => {
  test('pass whole, and nothing else does', async () => {
    const plain = { url: `https://a.example/${'x'.repeat(400)}`, price: 0, inStock: false, brand: null };
    const row = { id: '1', title: 't'.repeat(301), ...plain, added: new Date(0), tags: ['a', 1], margin: 1 };
    const ask = await offer({
      search: () => [row],
      fields: [...Object.keys(plain), 'added', 'tags', 'absent', 'title'],
    });
    expect((await ask()).results).toStrictEqual([
      { id: '1', title: 't'.repeat(300), ...plain, added: '1970-01-01T00:00:00.000Z', tags: ['a', 1] },
    ]);
  });

  test.each([[{ cost: 1 }], [[{ cost: 1 }]], [[[1]]], [1n]])('%o is malformed', async (price) => {
    const ask = await offer({ search: () => [{ id: '1', title: 'a', price }], fields: ['price'] });
    await expect(ask()).rejects.toThrow(/malformed row at index 0. Its "price"/);
  });
});

test.each([NaN, Infinity, new Date(NaN), [1, NaN]].map((price) => [price]))(
  'a field of %o is left out of its row',
  async (price) => {
    const ask = await offer({
      search: () => [{ id: '1', title: 'a', price, stock: 1 }],
      fields: ['price', 'stock'],
    });
    expect((await ask()).results).toStrictEqual([{ id: '1', title: 'a', stock: 1 }]);
  },
);

describe('the request', () => {
  test.each([
    [
      { query: ' lamp ', maxPriceCents: 900, sort: 'price_asc', offset: 20, limit: 5 },
      ['lamp', { limit: 5, offset: 20, filters: { maxPriceCents: 900 }, sort: 'price_asc' }],
    ],
    [{}, ['', { limit: 20, offset: 0, filters: {} }]],
    [{ query: ' ' }, ['', { limit: 20, offset: 0, filters: {} }]],
  ])('%j reaches the service', async (input, [query, request]) => {
    const search = vi.fn(() => []);
    await (
      await offer({ search, ...everything() })
    )(input);
    expect(search.mock.calls).toStrictEqual([[query, { signal: expect.any(AbortSignal), ...request }]]);
  });

  test.each([
    { maxPriceCents: -1 },
    { sort: 'best' },
    { offset: -1 },
    { offset: 0.5 },
    { offset: 1e21 },
    { limit: 21 },
    { limit: 0 },
    { colour: 'red' },
    { query: 'a'.repeat(201) },
  ])('%j never does', async (input) => {
    const search = vi.fn();
    const answer = await (await offer({ search, ...everything() }))(input);
    expect(answer).toMatchObject({
      code: 'invalid_input',
      error: expect.stringContaining(`${Object.keys(input)[0]}:`),
    });
    expect(search).not.toHaveBeenCalled();
  });
});

describe('the result', () => {
  test.each([
    ['a full page', rows(20), {}, { mayHaveMore: true }],
    ['a short page', rows(19), { paged: true }, {}],
    ['a total', { items: rows(20), total: 230 }, {}, { total: 230 }],
    ['a full page, paged', rows(20), { paged: true }, { mayHaveMore: true, nextOffset: 20 }],
    ['the last page', { items: rows(20), total: 20 }, { paged: true }, { total: 20 }],
    [
      'a service with smaller pages',
      { items: rows(5), total: 9 },
      { paged: true },
      { total: 9, nextOffset: 5 },
    ],
    ['no rows despite a total', { items: [], total: 9 }, { paged: true }, { total: 9 }],
    ['too many rows', rows(21), { paged: true }, { truncated: true, nextOffset: 20 }],
  ])('for %s', async (_case, answer, options, expected) => {
    const {
      query: _,
      results,
      returned,
      ...rest
    } = await (await offer({ search: () => answer, ...options }))();
    expect([rest, returned]).toStrictEqual([expected, results.length]);
  });

  test.each([-1, 1.5, '3', null])('for the total %j is an exception', async (total) => {
    await expect((await offer({ search: () => ({ items: [], total }) }))()).rejects.toThrow(
      /malformed total/,
    );
  });

  test('following nextOffset visits every row that fits once, for any limit and maxOutputChars', async () => {
    const agent = install();
    const setup = fc.record({
      sizes: fc.array(
        fc.oneof({ weight: 8, arbitrary: fc.nat(40) }, { weight: 1, arbitrary: fc.constant(900) }),
        { maxLength: 25, size: 'max' },
      ),
      limit: fc.integer({ min: 1, max: 8 }),
      maxOutputChars: fc.option(fc.integer({ min: 170, max: 600 }), { nil: undefined }),
      withTotal: fc.boolean(),
      honoursLimit: fc.boolean(),
    });
    const property = fc.asyncProperty(setup, async ({ sizes, withTotal, honoursLimit, ...options }) => {
      const all = sizes.map((size, id) => ({ id: `${id}`, title: 't', note: 'n'.repeat(size) }));
      function search(_query, { offset, limit }) {
        const items = all.slice(offset, honoursLimit ? offset + limit : undefined);
        return withTotal ? { items, total: all.length } : items;
      }
      const { dispose } = await registerSearchTool(document.modelContext, {
        search,
        fields: ['note'],
        paged: true,
        ...options,
      });
      const seen = [];
      try {
        for (let offset = 0; offset !== undefined;) {
          const result = await agent.registrations.at(-1).execute({ offset });
          expect(JSON.stringify(result).length).toBeLessThanOrEqual(options.maxOutputChars ?? Infinity);
          expect(result.nextOffset ?? Infinity).toBeGreaterThan(offset);
          seen.push(...result.results);
          offset = result.nextOffset;
        }
      } finally {
        dispose();
      }
      expect(seen).toEqual(all.filter(({ note }) => note.length < (options.maxOutputChars ?? Infinity)));
    });
    await fc.assert(property, { seed: 9, numRuns: 150 });
  });
});

describe('in the hook', () => {
  test('inline options register once, and the description names them', async () => {
    const agent = install();
    const { rerender } = renderHook(() => useSearchCatalogTool({ search: () => [], ...everything() }));
    rerender();
    await settle();
    expect(agent.registrations).toHaveLength(1);
    expect(agent.tools[0].description).toMatch(
      /id, title and priceCents.*maxPriceCents.*price_asc, price_desc.*nextOffset/,
    );
  });

  test.each([
    [{ filters: { query: { type: 'string' } } }, /"query".*Rename it/],
    [{ filters: { colour: 'string' } }, /"colour" is no JSON Schema/],
    [{ filters: { colour: z.string() } }, /"colour" is no JSON Schema/],
    [{ filters: z.object({}) }, /filters must map/],
    [{ filters: null }, /filters must map/],
    [{ sorts: [] }, /at least one order/],
    [{ fields: 'price' }, /fields must list/],
  ])('bad options land in error: %#', async (options, cure) => {
    install();
    const { result } = renderHook(() => useSearchCatalogTool({ search: () => [], ...options }));
    await settle();
    expect(result.current.error.message).toMatch(cure);
    expect(takeLogs()).toHaveLength(1);
  });
});
