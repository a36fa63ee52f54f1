import { renderHook } from '@testing-library/react';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { useSearchCatalogTool } from 'webmcp-hooks';
import { registerSearchTool } from 'webmcp-hooks/core';
import { install } from '../helpers';

const rows = (count) => Array.from({ length: count }, (_, index) => ({ id: `${index}`, title: 'Lamp' }));

async function offer(options) {
  const agent = install();
  await registerSearchTool(document.modelContext, { errors: 'result', paged: 'cursor', ...options });
  return (input = {}) => agent.call('search_catalog', input);
}

test('following nextCursor visits every row once, across short and empty pages', async () => {
  const agent = install();
  let service;
  renderHook(() =>
    useSearchCatalogTool({ paged: 'cursor', limit: 4, search: (...request) => service(...request) }),
  );
  expect(agent.tools[0].description).toContain('send nextCursor as cursor');
  const pages = fc.array(fc.nat(4), { minLength: 1, maxLength: 8 });
  const property = fc.asyncProperty(pages, fc.string({ unit: 'grapheme' }), async (sizes, salt) => {
    const all = rows(sizes.reduce((sum, size) => sum + size));
    const cursors = sizes.map((_, page) => (page ? ` ${salt}${page} ` : undefined));
    service = (_query, { cursor }) => {
      const page = cursors.indexOf(cursor);
      const start = sizes.slice(0, page).reduce((sum, size) => sum + size, 0);
      return { items: all.slice(start, start + sizes[page]), nextCursor: cursors[page + 1] };
    };
    const seen = [];
    let cursor;
    do {
      const result = await agent.registrations[0].execute(cursor ? { cursor } : {});
      seen.push(...result.results);
      cursor = result.nextCursor;
    } while (cursor);
    expect(seen).toEqual(all);
  });
  await fc.assert(property, { seed: 18, numRuns: 50 });
});

test.each([
  [{}, { limit: 20, filters: {} }],
  [{ cursor: null }, { limit: 20, filters: {} }],
  [
    { cursor: '12', limit: 2, new: true },
    { cursor: '12', limit: 2, filters: { new: true } },
  ],
])('%j reaches the service', async (input, request) => {
  const search = vi.fn(() => []);
  await (
    await offer({ search, filters: { new: { type: 'boolean' } } })
  )(input);
  expect(search.mock.calls).toStrictEqual([['', { signal: expect.any(AbortSignal), ...request }]]);
});

test.each([{ offset: 1 }, { cursor: 5 }, { cursor: 'x'.repeat(2001) }])(
  'input %# is refused',
  async (input) => {
    expect((await (await offer({ search: () => [] }))(input)).code).toBe('invalid_input');
  },
);

test.each([null, undefined, ''])('a nextCursor of %j ends even a full page', async (nextCursor) => {
  const ask = await offer({ limit: 2, search: () => ({ items: rows(2), total: 2, nextCursor }) });
  expect(await ask()).toStrictEqual({ query: '', results: rows(2), returned: 2, total: 2 });
});

test.each([
  [{ items: [], nextCursor: 0 }, /malformed nextCursor/],
  [{ items: [], nextCursor: {} }, /malformed nextCursor/],
  [{ items: [], nextCursor: 'x'.repeat(2001) }, /malformed nextCursor/],
  [{ items: rows(21), nextCursor: 'a' }, /malformed page of 21 rows/],
])('answer %# is malformed', async (answer, message) => {
  await expect((await offer({ search: () => answer }))()).rejects.toThrow(message);
});

test('maxOutputChars and a filter named cursor are refused in this mode only', async () => {
  const search = vi.fn(() => []);
  const filters = { cursor: { type: 'string' } };
  await expect(offer({ search, maxOutputChars: 500 })).rejects.toThrow(/lower the limit/);
  await expect(offer({ search, filters })).rejects.toThrow(/"cursor".*Rename it/);
  await (
    await offer({ search, filters, maxOutputChars: 500, paged: true })
  )({ cursor: 'arrow' });
  expect(search.mock.calls[0][1]).toMatchObject({ filters: { cursor: 'arrow' }, offset: 0 });
});
