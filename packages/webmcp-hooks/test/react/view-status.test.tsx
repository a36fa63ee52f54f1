import { act, renderHook } from '@testing-library/react';
import { useLayoutEffect, useState } from 'react';
import { describe, expect, test } from 'vitest';
import { readAgentView, useAgentView, useAgentViewTool, useFormTool, useWebMcp } from 'webmcp-hooks';
import { install, installOnClock, mountTool, pass, pause, READ, slowHandler, tool, toWait } from '../helpers';

test('the view has its further keys only while they are not empty', () => {
  const { rerender } = renderHook((status) => useAgentView('post', () => undefined, status));
  expect(Object.keys(readAgentView())).toEqual(['url', 'title', 'view']);
  rerender({ loading: true, dirty: true });
  expect(readAgentView()).toMatchObject({ loading: ['post'], unsaved: ['post'] });
  rerender({ loading: false, dirty: false });
  expect(Object.keys(readAgentView())).toEqual(['url', 'title', 'view']);
});

test.each([
  [undefined, [undefined, ['note']]],
  [true, [['note'], ['note']]],
  [false, [undefined, undefined]],
])('a form with dirty: %s is unsaved, without and with a draft, as %j', async (dirty, expected) => {
  const { send } = installOnClock();
  const { rerender } = renderHook(
    (given) => useFormTool({ name: 'note', description: 'Drafts.', dirty: given }),
    { initialProps: dirty },
  );
  const before = readAgentView().unsaved;
  rerender(undefined);
  await send('note');
  rerender(dirty);
  expect([before, readAgentView().unsaved]).toEqual(expected);
});

test('calls lists the writes that wait or run, and each outcome until it is heard', async () => {
  const { send } = installOnClock();
  const job = slowHandler();
  await mountTool({ execute: (input, options) => (options.progress('Half'), job.execute(input, options)) });
  await mountTool({ name: 'ask', confirm: () => new Promise(() => {}) });
  await mountTool({ name: 'read', ...READ, execute: () => new Promise(() => {}) });
  const first = await send('greet');
  for (const name of ['ask', 'read']) await send(name);
  const asking = { name: 'ask', status: 'waiting' };
  expect(readAgentView().calls).toEqual([{ name: 'greet', status: 'running', progress: 'Half' }, asking]);
  await pass(25_000);
  await act(async () => job.resolve('secret'));
  expect(readAgentView().calls).toEqual([{ name: 'greet', status: 'success' }, asking]);
  await send('greet', toWait(first));
  expect(readAgentView().calls).toEqual([asking]);
});

test('a write that answers with the view does not list itself', async () => {
  const agent = install();
  await mountTool({ result: readAgentView });
  expect(await agent.call('greet')).not.toHaveProperty('calls');
});

describe('data that is loading', () => {
  /** As a query library does, it reports the refetch one task after the write. */
  function useQuery(refetch) {
    const [{ data, loading }, setQuery] = useState({ data: 'old', loading: false });
    useAgentView('list', () => data, { loading });
    useAgentViewTool();
    function execute() {
      void pause()
        .then(() => refetch(() => setQuery({ data: 'old', loading: true })))
        .then(() => setQuery({ data: 'new', loading: false }));
    }
    useWebMcp(tool({ execute, result: () => data }));
    useWebMcp(tool({ name: 'plain', execute }));
  }

  test('is waited for by result, and by the view tool', async () => {
    const agent = install();
    const refetch = (start) => pause(start() ?? 60);
    const first = renderHook(() => useQuery(refetch));
    expect(await agent.call('greet')).toBe('new');
    first.unmount();
    renderHook(() => useQuery(refetch));
    const [, { view }] = await Promise.all([agent.call('plain'), agent.call('get_current_view')]);
    expect(view).toEqual({ list: 'new' });
  });

  test('is waited for although a busy page runs other timers before it renders the report', async () => {
    const agent = install();
    let isStale = false;
    renderHook(() => {
      const [{ data, loading }, setQuery] = useState({ data: 'old', loading: false });
      useAgentView('list', () => data, { loading });
      useWebMcp(tool({ execute: () => ((isStale = true), setQuery({ data, loading })), result: () => data }));
      function refetch() {
        isStale = false;
        setQuery({ data: 'old', loading: true });
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
        setTimeout(setQuery, 30, { data: 'new', loading: false });
      }
      // The report comes one task after the write's last commit.
      useLayoutEffect(() => {
        const timer = isStale && setTimeout(refetch);
        return () => clearTimeout(timer);
      });
    });
    expect(await agent.call('greet')).toBe('new');
  });

  test('is waited for at most 5 s, and the view then says so', async () => {
    const { send } = installOnClock();
    renderHook(() => (useAgentView('list', () => 'old', { loading: true }), useAgentViewTool()));
    const look = await send('get_current_view');
    const answerAfter = async (ms) => (await pass(ms), await pause(40), look.answer);
    expect([await answerAfter(4999), await answerAfter(1)]).toMatchObject(['waiting', { loading: ['list'] }]);
  });
});
