import { render, renderHook, screen, waitFor } from '@testing-library/react';
import { StrictMode } from 'react';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  defineTool,
  ToolError,
  useAvailableTools,
  useToolActivity,
  useToolsReady,
  useWebMcp,
  useWebMcpTools,
} from 'webmcp-hooks';
import { subscribeToCalls } from 'webmcp-hooks/core';
import {
  install,
  mountTool,
  pause,
  REGISTERED,
  settle,
  slowHandler,
  takeLogs,
  tool,
  UNREGISTERED,
  withTicketField,
} from '../helpers';

describe('useWebMcpTools', () => {
  const mountList = (initialProps) =>
    renderHook((list) => useWebMcpTools(list.map((each) => defineTool(tool(each)))), { initialProps });

  test('registers only what changed, in any order and at any length', async () => {
    const agent = install();
    const { result, rerender } = mountList([{ name: 'a' }, { name: 'b' }, { name: 'c' }]);
    await settle();
    rerender([
      { name: 'd' },
      { name: 'b', description: 'New.' },
      { name: 'a', execute: () => 'new' },
      { name: 'e', enabled: false },
    ]);
    expect(await agent.call('a')).toBe('new');
    expect(agent.registrations.map(({ name }) => name)).toEqual(['a', 'b', 'c', 'd', 'b']);
    expect(result.current).toEqual({
      supported: true,
      states: { a: REGISTERED, b: REGISTERED, d: REGISTERED, e: UNREGISTERED },
    });
    rerender([]);
    expect(agent.tools).toEqual([]);
  });

  test('keeps the identity of its result while nothing changes', async () => {
    install();
    const { result, rerender } = mountList([{ name: 'a' }]);
    await settle();
    const before = result.current;
    rerender([{ name: 'a' }]);
    expect(result.current).toBe(before);
  });

  test('reports a name that is listed twice, and the first keeps the tool', async () => {
    const agent = install();
    const { result } = mountList([{ execute: () => 1 }, { execute: () => 2 }]);
    expect(await agent.call('greet')).toBe(1);
    expect(result.current.states.greet.error.name).toBe('InvalidStateError');
    expect(takeLogs()).toHaveLength(1);
  });
});

test('subscribeToCalls reports start and end, and a throwing listener breaks no call', async () => {
  const agent = install();
  const events = [];
  const unsubscribe = subscribeToCalls(() => {
    throw new Error('listener');
  });
  onTestFinished(subscribeToCalls((event) => events.push(event)));
  const { update } = await mountTool();
  expect(await agent.call('greet', { a: 1 })).toBe('hello');
  const start = { type: 'start', id: events[0].id, name: 'greet', input: { a: 1 } };
  expect(events).toEqual([
    start,
    { ...start, type: 'end', outcome: 'success', result: 'hello', duration: expect.any(Number) },
  ]);
  expect(takeLogs()).toHaveLength(2);
  unsubscribe();

  for (const error of [new ToolError('No.', { code: 'busy' }), new Error('No.')]) {
    update({ execute: () => Promise.reject(error) });
    await Promise.allSettled([agent.call('greet')]);
  }
  expect(events.map(({ outcome }) => outcome).filter(Boolean)).toEqual(['success', 'busy', 'exception']);
});

test('useToolActivity follows its tool, even from mid-call, and re-renders nothing else', async () => {
  const agent = install();
  const handler = slowHandler();
  const rendered = vi.fn();
  function Owner() {
    useWebMcp(tool({ execute: handler.execute, annotations: { readOnlyHint: true } }));
    rendered(useToolActivity('other'));
    return null;
  }
  function Sign() {
    const { running, lastCall } = useToolActivity();
    return running ? 'running' : lastCall?.outcome;
  }
  render(<Owner />);
  const call = agent.call('greet');
  await handler.started;
  render(<Sign />);
  screen.getByText('running');
  handler.resolve();
  await call;
  screen.getByText('success');
  expect(rendered).toHaveBeenCalledOnce();
});

describe('useToolsReady', () => {
  test.each([
    ['ready', (view) => view.rerender(true)],
    ['unmounted', (view) => view.unmount()],
  ])('holds agents on a draft host until %s', async (_until, release) => {
    install({ host: 'draft' });
    const wait = vi.spyOn(document.modelContext, 'waitForToolsUntil');
    const view = renderHook((ready) => useToolsReady(ready), { initialProps: false, wrapper: StrictMode });
    const listed = vi.fn();
    // The browser's own agent lists the tools once every promise has settled.
    const listing = Promise.allSettled(wait.mock.calls.map(([hold]) => Promise.resolve(hold))).then(listed);
    await pause();
    expect(listed).not.toHaveBeenCalled();
    release(view);
    await listing;
    expect(listed).toHaveBeenCalledOnce();
  });

  test('survives a host that lacks the method or throws', () => {
    install();
    expect(() => renderHook(() => useToolsReady(false))).not.toThrow();
    install({ host: 'draft' });
    const wait = vi.spyOn(document.modelContext, 'waitForToolsUntil').mockImplementation(() => {
      throw new DOMException('No', 'NotAllowedError');
    });
    renderHook(() => useToolsReady(false));
    expect(wait).toHaveBeenCalledOnce();
  });
});

describe('useAvailableTools', () => {
  test.each(['chromium', 'draft'])('lists plain data and calls, on the %s host', async (host) => {
    install({ host });
    const { result } = renderHook(() => useAvailableTools());
    const { unmount } = await mountTool({ execute: (input) => input });
    await waitFor(() => expect(result.current.tools).toHaveLength(1));
    const { tools, call } = result.current;
    expect(tools).toStrictEqual([
      {
        name: 'greet',
        title: '',
        description: 'Greets.',
        inputSchema: withTicketField(),
        outputSchema: null,
        annotations: null,
        origin: location.origin,
      },
    ]);
    expect([await call(tools[0], { a: 1 }), await call('greet')]).toEqual([{ a: 1 }, {}]);
    await expect(call('greet', {}, { signal: AbortSignal.abort('stop') })).rejects.toBe('stop');
    await expect(call('nothing')).rejects.toThrow(/"nothing": it is not on offer/);
    unmount();
    await waitFor(() => expect(result.current.tools).toEqual([]));
  });

  test('500 tools at once cause two listings, and inline origins no more', async () => {
    install();
    const getTools = vi.spyOn(document.modelContext, 'getTools');
    const { result } = renderHook(() => useAvailableTools({ fromOrigins: ['https://a.example'] }));
    await settle();
    renderHook(() => useWebMcpTools(Array.from({ length: 500 }, (_, index) => tool({ name: `t${index}` }))));
    await waitFor(() => expect(result.current.tools).toHaveLength(500));
    expect(getTools.mock.calls).toEqual(Array(2).fill([{ fromOrigins: ['https://a.example'] }]));
  });

  test('copes with a host that cannot list or call, and with one that refuses', async () => {
    install({ host: 'minimal' });
    const minimal = renderHook(() => useAvailableTools()).result.current;
    expect(minimal).toMatchObject({ supported: false, tools: [], error: null });
    await expect(minimal.call('greet')).rejects.toThrow(/executeTool/);
    install({ host: 'denied' });
    const { result } = renderHook(() => useAvailableTools());
    await waitFor(() => expect(result.current.error.name).toBe('NotAllowedError'));
  });
});
