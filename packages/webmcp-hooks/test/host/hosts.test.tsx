import { act, renderHook } from '@testing-library/react';
import { StrictMode } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { useWebMcp } from 'webmcp-hooks';
import { defineTool, registerTool } from 'webmcp-hooks/core';
import { deferred, install, mountTool, REGISTERED, settle, takeLogs, tool, UNSUPPORTED } from '../helpers';

describe('without WebMCP', () => {
  test('navigator.modelContext is not used', async () => {
    const register = vi.fn();
    vi.stubGlobal('navigator', { modelContext: { registerTool: register } });
    expect((await mountTool()).result.current).toEqual(UNSUPPORTED);
    expect(register).not.toHaveBeenCalled();
  });

  test('one timer picks up a late host for all hooks, then stops', async () => {
    vi.useFakeTimers();
    const hooks = ['a', 'b', 'c'].map((name) => renderHook(() => useWebMcp(tool({ name }))));
    expect(vi.getTimerCount()).toBe(1);
    act(() => void vi.advanceTimersByTime(9900));
    const agent = install();
    act(() => void vi.advanceTimersByTime(100));
    await settle();
    expect(agent.names()).toEqual(['a', 'b', 'c']);
    expect(hooks[2].result.current).toEqual(REGISTERED);
    expect(vi.getTimerCount()).toBe(0);
  });

  test('the watch ends after 10 s, and a later mount does not renew it', () => {
    vi.useFakeTimers();
    renderHook(() => useWebMcp(tool()));
    vi.advanceTimersByTime(10_000);
    renderHook(() => useWebMcp(tool()));
    expect(vi.getTimerCount()).toBe(0);
  });

  test('the watch ends with the last hook', () => {
    vi.useFakeTimers();
    renderHook(() => useWebMcp(tool())).unmount();
    expect(vi.getTimerCount()).toBe(0);
  });
});

test('a frozen host that returns undefined and passes no options works', async () => {
  const agent = install({ host: 'minimal' });
  const { result } = await mountTool({ execute: (_input, { signal }) => signal instanceof AbortSignal });
  expect(result.current).toEqual(REGISTERED);
  expect(await agent.call('greet')).toBe(true);
});

describe('a refusal', () => {
  test('that comes late keeps its name and cause, and registered is never true', async () => {
    const answer = deferred();
    install({ onRegister: () => answer.promise });
    const states = [];
    renderHook(() => states.push({ ...useWebMcp(tool()) }), { wrapper: StrictMode });
    const cause = new DOMException('Denied.', 'NotAllowedError');
    answer.reject(cause);
    await settle();
    expect(states.some(({ registered }) => registered)).toBe(false);
    const { error } = states.at(-1);
    expect(error).toBeInstanceOf(Error);
    expect(error.name).toBe('NotAllowedError');
    expect(error.cause).toBe(cause);
    expect(takeLogs()).toEqual([expect.stringMatching(/"greet": Denied\. Allow "tools"/)]);
  });

  test('that is thrown, and is no Error, still becomes one', async () => {
    install({
      host: 'minimal',
      onRegister() {
        throw 'full';
      },
    });
    const { result } = await mountTool();
    expect(result.current.error).toMatchObject({ cause: 'full', message: expect.stringContaining('full') });
    expect(takeLogs()).toHaveLength(1);
  });

  test('is not logged in production', async () => {
    vi.stubEnv('NODE_ENV', 'production');
    install({ host: 'denied' });
    expect((await mountTool()).result.current.error.name).toBe('NotAllowedError');
  });
});

function circular() {
  const schema = { type: 'object', properties: {} };
  schema.properties.self = schema;
  return schema;
}

test.each([
  ['a name with a space', () => ({ name: 'a b' }), /Invalid tool name.*ASCII letters/],
  ['an empty description', () => ({ description: '' }), /Give it a description/],
  ['an insecure origin', () => ({ exposedTo: ['http://a.example'] }), /only secure origins/],
  ['no handler', () => ({ execute: undefined }), /execute is not a function/],
  ['a circular schema', () => ({ inputSchema: circular() }), /circular/],
  ['a BigInt in a schema', () => ({ inputSchema: { maximum: 1n } }), /BigInt/],
  ['a schema of a string', () => ({ inputSchema: { type: 'string' } }), /must describe an object/],
])('%s lands in error, is logged once, and can be corrected', async (_case, fault, message) => {
  const agent = install();
  const { result, rerender } = renderHook((faulty) => ({ ...useWebMcp(tool(faulty ? fault() : {})) }), {
    initialProps: true,
    wrapper: StrictMode,
  });
  await settle();
  rerender(true);
  await settle();
  expect(result.current.error.message).toMatch(message);
  expect(agent.tools).toEqual([]);
  expect(takeLogs()).toHaveLength(1);
  rerender(false);
  await settle();
  expect(result.current).toEqual(REGISTERED);
});

test('registerTool does not offer a tool that is not enabled', async () => {
  const agent = install();
  const { supported } = await registerTool(document.modelContext, defineTool(tool({ enabled: false })));
  expect([supported, agent.tools]).toEqual([true, []]);
});
