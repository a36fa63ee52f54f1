import { act, render, renderHook } from '@testing-library/react';
import * as React from 'react';
import { lazy, Profiler, StrictMode, Suspense, useState, version } from 'react';
import { expect, test, vi } from 'vitest';
import { readAgentView, useAgentViewTool, useWebMcp } from 'webmcp-hooks';
import { useAgentView } from 'webmcp-hooks/page';
import * as secondCopy from '../../src/index.ts?copy';
import {
  install,
  installOnClock,
  mountTool,
  pass,
  pause,
  REGISTERED,
  settle,
  takeLogs,
  tool,
} from '../helpers';

function Part({ name = 'part', value, read = () => value }) {
  useAgentView(name, read);
  return null;
}

const view = () => readAgentView().view;

test('gives the address, the title and the latest commit of each part, without WebMCP too', () => {
  document.title = 'Piñatas 🦊';
  const parts = (name, value) => [
    <Part key={1} name={name} value={value} />,
    <Part key={2} name="nothing" />,
    <Part key={3} name="__proto__" value={null} />,
  ];
  const { rerender, unmount } = render(parts('a', 1), { wrapper: StrictMode });
  rerender(parts('größe', [2]));
  expect(JSON.stringify(readAgentView())).toBe(
    `{"url":"${location.href}","title":"Piñatas 🦊","view":{"größe":[2],"__proto__":null}}`,
  );
  unmount();
  expect(view()).toEqual({});
});

test('causes no render and no toolchange, and reads only when asked', async () => {
  install();
  const [onRender, onChange, read] = [vi.fn(), vi.fn(), vi.fn()];
  document.modelContext.addEventListener('toolchange', onChange);
  render(
    <Profiler id="part" onRender={onRender}>
      <Part read={read} />
    </Profiler>,
  );
  await settle();
  expect([onRender, onChange, read].map(({ mock }) => mock.calls.length)).toEqual([1, 0, 0]);
  view();
  expect(read).toHaveBeenCalledOnce();
});

test('the part that mounted last has the name, even after the other renders or shows again', () => {
  const Never = lazy(() => new Promise(() => {}));
  const page = (suspends) => (
    <Suspense>
      <Part value="page" />
      {suspends && <Never />}
    </Suspense>
  );
  const first = render(page(false), { wrapper: StrictMode });
  const dialog = render(<Part value="dialog" />);
  first.rerender(page(true));
  first.rerender(page(false));
  expect(view()).toEqual({ part: 'dialog' });
  dialog.rerender(<Part value={undefined} />);
  expect(view()).toEqual({ part: 'page' });
  dialog.unmount();
  expect(view()).toEqual({ part: 'page' });
  first.rerender(page(true));
  expect(view()).toEqual({});
});

// React 18 has no Activity.
test('a hidden Activity adds nothing', async (context) => {
  context.skip(version.startsWith('18'), 'React 18 has no Activity');
  const page = (mode) => (
    <React.Activity mode={mode}>
      <Part value={1} />
    </React.Activity>
  );
  const { rerender } = render(page('hidden'));
  const seen = [view()];
  for (const mode of ['visible', 'hidden']) {
    await act(async () => rerender(page(mode)));
    seen.push(view());
  }
  expect(seen).toEqual([{}, { part: 1 }, {}]);
});

const circular = [];
circular.push(circular);

test.each([
  ['throws', () => JSON.parse('{'), /SyntaxError/],
  ['returns a cycle', () => circular, /"bad" cannot be sent as JSON: the value.0 is a cycle/],
  ['returns a function', () => view, /is a function/],
  ['is async', async () => 1, /is a promise/],
])('a read that %s is left out, named and logged', (_what, read, logged) => {
  render([
    <Part key={1} name="bad" value="older" />,
    <Part key={2} name="bad" read={read} />,
    <Part key={3} value={1} />,
  ]);
  const { view: parts, failed } = readAgentView();
  expect([parts, failed, takeLogs()]).toEqual([{ part: 1 }, ['bad'], [expect.stringMatching(logged)]]);
});

test('the view is a copy, and holds the parts of every copy of the library', () => {
  const items = [1];
  renderHook(() => secondCopy.useAgentView('items', () => items));
  const before = view();
  items.push(2);
  expect([before, view()]).toEqual([{ items: [1] }, { items: [1, 2] }]);
});

test('the tool is a read-only tool with no input, and shows every write sent before it', async () => {
  const agent = install();
  const { result } = renderHook(() => {
    const [count, setCount] = useState(0);
    useAgentView('count', () => count);
    useWebMcp(tool({ serial: true, execute: () => pause(5).then(() => setCount((n) => n + 1)) }));
    return useAgentViewTool();
  });
  const answers = await Promise.all(['greet', 'greet', 'get_current_view'].map((name) => agent.call(name)));
  expect([answers[2].view, result.current]).toEqual([{ count: 2 }, REGISTERED]);
  expect(agent.tools[0]).toMatchObject({
    description: expect.stringContaining('refers to what they see'),
    inputSchema: { type: 'object', properties: {} },
    annotations: { readOnlyHint: true, untrustedContentHint: true },
  });
});

test('the tool takes a name and `enabled`, and after 10 s behind a write it answers with the view as it is', async () => {
  const agent = installOnClock();
  const { rerender } = renderHook((enabled) => useAgentViewTool({ name: 'look', enabled }));
  await mountTool({ execute: () => new Promise(() => {}) });
  await agent.send('greet');
  const look = await agent.send('look');
  await pass(9999);
  expect(look.answer).toBe('waiting');
  await pass(1);
  expect(look.answer).toMatchObject({ view: {}, calls: [{ name: 'greet', status: 'running' }] });
  rerender(false);
  expect(agent.names()).toEqual(['greet']);
});

test('the tool takes only its own options from an object that other tools share', async () => {
  const agent = install();
  renderHook(() => useAgentViewTool({ title: 'Look', result: () => 'for another tool' }));
  expect(await agent.call('get_current_view')).toMatchObject({ view: {} });
  expect(agent.tools[0].title).toBe('Look');
});
