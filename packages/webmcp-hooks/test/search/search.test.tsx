import { render, renderHook } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { useSearchCatalogTool } from 'webmcp-hooks';
import { registerSearchTool } from 'webmcp-hooks/core';
import { failure, install, REGISTERED, settle, slowHandler, takeLogs, tool } from '../helpers';

const rows = (count) =>
  Array.from({ length: count }, (_, index) => ({ id: `id-${index}`, title: `Item ${index}` }));

async function mountSearch(options) {
  const agent = install();
  const view = renderHook((changes) => useSearchCatalogTool({ ...options, ...changes }));
  await settle();
  await vi.dynamicImportSettled();
  return { ...view, agent, ask: (query) => agent.call('search_catalog', { query }) };
}

const BAD_INPUT = [
  [{}, TypeError],
  [{ query: 5 }, TypeError],
  [{ query: 'a', limit: 9 }, TypeError],
  [['a'], TypeError],
  [{ query: ' \n ' }, RangeError],
  [{ query: `${'a'.repeat(200)} ` }, RangeError],
];

describe('useSearchCatalogTool', () => {
  test('publishes the contract, once', async () => {
    const { agent, rerender } = await mountSearch({ search: () => [] });
    rerender({ search: () => [] });
    expect(agent.registrations).toHaveLength(1);
    expect(agent.tools[0]).toMatchObject({
      name: 'search_catalog',
      description: expect.stringMatching(/current user may see.*at most 20.*id and title.*changes nothing/),
      inputSchema: {
        type: 'object',
        required: ['query'],
        additionalProperties: false,
        properties: { query: { type: 'string', minLength: 1, maxLength: 200 } },
      },
      annotations: { readOnlyHint: true, untrustedContentHint: true, consequentialHint: false },
    });
  });

  test('passes the trimmed query on, and lets only id and title out', async () => {
    const search = vi.fn(async () => [{ id: '1', title: 'Piñata', margin: 0.4 }]);
    const { ask } = await mountSearch({ search });
    expect(await ask('  piñata ')).toStrictEqual({
      query: 'piñata',
      results: [{ id: '1', title: 'Piñata' }],
      returned: 1,
    });
    expect(search).toHaveBeenCalledExactlyOnceWith('piñata', { signal: expect.any(AbortSignal), limit: 20 });
  });

  test.each(BAD_INPUT)('refuses %j before the service', async (input) => {
    const search = vi.fn();
    const { agent } = await mountSearch({ search });
    expect(await agent.call('search_catalog', input)).toEqual(
      failure('invalid_input', expect.stringContaining('query: must')),
    );
    expect(search).not.toHaveBeenCalled();
  });

  test('counts code points, and never cuts an emoji in half', async () => {
    const title = `${'a'.repeat(299)}😀`;
    const { ask } = await mountSearch({ search: () => [{ id: '1', title: `${title}more` }] });
    expect((await ask('😀'.repeat(101))).results[0].title).toBe(title);
    expect((await ask('😀'.repeat(200))).returned).toBe(1);
    expect((await ask('😀'.repeat(201))).code).toBe('invalid_input');
  });

  test('50 rows give 20 and truncated; 20 rows are not truncated', async () => {
    const { ask } = await mountSearch({ search: (query) => rows(Number(query)) });
    expect(await ask('50')).toEqual({ query: '50', results: rows(20), returned: 20, truncated: true });
    expect(await ask('20')).not.toHaveProperty('truncated');
  });

  test('maxOutputChars keeps as many whole rows as fit', async () => {
    const expected = { query: 'a', results: rows(3), returned: 3, truncated: true };
    const maxOutputChars = JSON.stringify(expected).length;
    const { ask, rerender } = await mountSearch({ search: () => rows(10), maxOutputChars });
    expect(await ask('a')).toEqual(expected);
    rerender({ maxOutputChars: maxOutputChars - 1 });
    expect((await ask('a')).returned).toBe(2);
  });

  test('no hits, a service failure, a timeout and malformed rows are four outcomes', async () => {
    const { ask, rerender } = await mountSearch({ search: () => [] });
    expect(await ask('a')).toEqual({ query: 'a', results: [], returned: 0 });
    rerender({ search: () => Promise.reject(new Error('down')) });
    await expect(ask('a')).rejects.toThrow('down');
    rerender({ search: () => ({ rows: [] }) });
    await expect(ask('a')).rejects.toThrow(/must give an array/);

    const slow = slowHandler();
    rerender({ search: slow.execute });
    vi.useFakeTimers();
    const call = ask('a');
    const signal = await slow.started;
    vi.advanceTimersByTime(10_000);
    expect((await call).code).toBe('timeout');
    expect(signal.aborted).toBe(true);
  });

  test.each([
    null,
    { id: 1, title: 'a' },
    { id: '', title: 'a' },
    { id: 'a'.repeat(129), title: 'a' },
    { id: 'a' },
  ])('names the malformed row %j', async (row) => {
    const { ask } = await mountSearch({ search: () => [...rows(1), row] });
    await expect(ask('a')).rejects.toMatchObject({
      name: 'TypeError',
      message: expect.stringContaining('index 1'),
    });
  });

  test("never delivers the first user's rows after a change of user", async () => {
    const agent = install();
    const slow = slowHandler();
    function Search({ search }) {
      useSearchCatalogTool({ search });
      return null;
    }
    const { rerender } = render(<Search key="first" search={slow.execute} />);
    const call = agent.call('search_catalog', { query: 'a' });
    const signal = await slow.started;
    rerender(<Search key="second" search={() => []} />);
    slow.resolve(rows(1));
    expect((await call).code).toBe('unavailable');
    expect(signal.aborted).toBe(true);
  });

  test("a site's own search_catalog is a clear error, which name solves", async () => {
    const { result, rerender } = await mountSearch({ search: () => [], enabled: false });
    await document.modelContext.registerTool(tool({ name: 'search_catalog' }));
    rerender({ enabled: true });
    await settle();
    expect(takeLogs()).toEqual([expect.stringMatching(/"search_catalog".*Choose another name/)]);
    rerender({ enabled: true, name: 'search_stickers' });
    await settle();
    expect(result.current).toEqual(REGISTERED);
  });

  test.each([
    [{}, /search is not a function/],
    [{ search: () => [], limit: 0 }, /whole numbers above 0/],
  ])('bad options %j land in error', async (options, message) => {
    const { result } = await mountSearch(options);
    expect(result.current.error.message).toMatch(message);
    expect(takeLogs()).toHaveLength(1);
  });
});

describe('registerSearchTool', () => {
  test.each([undefined, null, {}])(
    'with the context %j resolves unsupported, without options',
    async (context) => {
      const { supported, dispose } = await registerSearchTool(context);
      expect([supported, dispose()]).toEqual([false, undefined]);
    },
  );

  test('rejects without search, with an aborted signal, and for a duplicate', async () => {
    const agent = install();
    const register = (options) => registerSearchTool(document.modelContext, options);
    await expect(register()).rejects.toBeInstanceOf(TypeError);
    await expect(register({ search: () => [], signal: AbortSignal.abort('early') })).rejects.toBe('early');
    await register({ search: () => rows(1) });
    await expect(register({ search: () => [] })).rejects.toMatchObject({ name: 'InvalidStateError' });
    expect((await agent.call('search_catalog', { query: 'a' })).returned).toBe(1);
  });

  test('rejects with the reason of a signal that aborts while it is pending', async () => {
    const agent = install();
    const controller = new AbortController();
    const pending = registerSearchTool(document.modelContext, {
      search: () => [],
      signal: controller.signal,
    });
    controller.abort('late');
    await expect(pending).rejects.toBe('late');
    expect(agent.tools).toEqual([]);
  });

  test.each(BAD_INPUT)('throws for %j', async (input, kind) => {
    const agent = install();
    const onError = vi.fn();
    await registerSearchTool(document.modelContext, { search: () => [], onError });
    await expect(agent.call('search_catalog', input)).rejects.toBeInstanceOf(kind);
    expect(onError).not.toHaveBeenCalled();
  });

  test('throws TimeoutError at the deadline, or returns a failure on request', async () => {
    const agent = install();
    const options = { search: slowHandler().execute, timeoutMs: 1 };
    await registerSearchTool(document.modelContext, options);
    await registerSearchTool(document.modelContext, { ...options, name: 'gentle', errors: 'result' });
    await expect(agent.call('search_catalog', { query: 'a' })).rejects.toMatchObject({
      name: 'TimeoutError',
    });
    expect((await agent.call('gentle', { query: 'a' })).code).toBe('timeout');
  });

  test.each(['dispose', 'signal'])('%s unregisters and aborts a running search', async (way) => {
    const agent = install();
    const slow = slowHandler();
    const controller = new AbortController();
    const { dispose } = await registerSearchTool(document.modelContext, {
      search: slow.execute,
      signal: controller.signal,
    });
    const call = agent.call('search_catalog', { query: 'a' });
    await slow.started;
    if (way === 'dispose') dispose();
    else controller.abort();
    await expect(call).rejects.toMatchObject({ name: 'AbortError' });
    expect(agent.tools).toEqual([]);
  });
});
