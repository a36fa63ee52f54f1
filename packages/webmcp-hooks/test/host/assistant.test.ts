import { renderHook } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { isToolFailure, ToolError, useAvailableTools } from 'webmcp-hooks';
import { callTool, listTools } from 'webmcp-hooks/core';
import { install, mountTool, settle } from '../helpers';

test('list() has the tools of this moment, where `tools` still has the old ones', async () => {
  install();
  const { result } = renderHook(() => useAvailableTools());
  await settle();
  const { list, tools } = result.current;
  await mountTool();
  expect([tools, (await list()).map(({ name }) => name)]).toEqual([[], ['greet']]);
  expect(result.current.list).toBe(list);
});

test('without WebMCP there are no tools, and a call says why it cannot be made', async () => {
  expect(await listTools()).toEqual([]);
  await expect(callTool('greet')).rejects.toThrow(/executeTool/);
});

test.each(['chromium', 'draft'])(
  'an entry outlasts a re-registration, but not its tool, on %s',
  async (host) => {
    install({ host });
    const { update, unmount } = await mountTool();
    const [entry] = await listTools();
    const execute = vi.fn((input) => input);
    update({ description: 'New.', execute });
    expect([await callTool(entry, { a: 1 }), execute.mock.calls.length]).toEqual([{ a: 1 }, 1]);
    unmount();
    await expect(callTool(entry)).rejects.toThrow(/./);
  },
);

test('a handler that throws a NotFoundError is not run again', async () => {
  install({ host: 'draft' });
  const execute = vi.fn(() => Promise.reject(new DOMException('No', 'NotFoundError')));
  await mountTool({ execute, errors: 'throw' });
  await expect(callTool('greet')).rejects.toMatchObject({ name: 'OperationError' });
  expect(execute).toHaveBeenCalledOnce();
});

test('isToolFailure tells a failure from a result', async () => {
  install();
  await mountTool({ execute: () => Promise.reject(new ToolError('No.')) });
  const values = [await callTool('greet'), null, 'error', { isError: true }, { code: 'x', error: 'y' }];
  expect(values.map(isToolFailure)).toEqual([true, false, false, false, false]);
});
