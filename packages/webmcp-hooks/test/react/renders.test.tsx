import { render, renderHook } from '@testing-library/react';
import { Profiler } from 'react';
import { expect, test, vi } from 'vitest';
import { useWebMcp } from 'webmcp-hooks';
import { install, mountTool, pause, READ, REGISTERED, settle, tool, UNREGISTERED } from '../helpers';

async function countCommits(read, options = READ) {
  const onRender = vi.fn();
  function Owner() {
    read(useWebMcp(tool(options)));
    return null;
  }
  render(
    <Profiler id="owner" onRender={onRender}>
      <Owner />
    </Profiler>,
  );
  await settle();
  return () => onRender.mock.calls.length;
}

test.each([
  ['nothing', () => {}, 0],
  ['supported', (state) => state.supported, 0],
  ['error', (state) => state.error, 0],
  ['registered', (state) => state.registered, 1],
  ['everything', (state) => ({ ...state }), 1],
])('reading %s costs the stated extra commits, and a read none', async (_what, read, extra) => {
  const agent = install();
  const commits = await countCommits(read);
  expect(commits()).toBe(1 + extra);
  await agent.call('greet');
  expect(commits()).toBe(1 + extra);
});

test.each([
  ['synchronous', () => 1, 0],
  ['async', () => pause(), 0],
])('a write with a %s handler costs the stated commits', async (_kind, execute, cost) => {
  const agent = install();
  const commits = await countCommits(() => {}, { execute });
  await agent.call('greet');
  expect(commits()).toBe(1 + cost);
});

test('without WebMCP there is no extra commit', async () => {
  expect((await countCommits((state) => ({ ...state })))()).toBe(1);
});

test('state that is first read outside render is current, and keeps its identity', async () => {
  install();
  const { result, update } = await mountTool();
  const state = result.current;
  expect({ ...state }).toEqual(REGISTERED);
  expect(JSON.stringify(state)).toBe(JSON.stringify(REGISTERED));
  update({});
  expect(result.current).toBe(state);
});

test('state that was read never changes in place', async () => {
  install();
  const { result } = renderHook(() => useWebMcp(tool()));
  const pending = result.current;
  expect(pending).toEqual(UNREGISTERED);
  await settle();
  expect(pending).toEqual(UNREGISTERED);
  expect(result.current).toEqual(REGISTERED);
});
