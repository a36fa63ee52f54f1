import { act, render, renderHook, screen } from '@testing-library/react';
import * as React from 'react';
import { describe, expect, test, vi } from 'vitest';
import { useWebMcp } from 'webmcp-hooks';
import { z } from 'zod';
import { deferred, install, mountTool, REGISTERED, settle, takeLogs, tool, UNREGISTERED } from '../helpers';

function Tool(props) {
  const { registered, error } = useWebMcp(tool(props));
  return <p>{error?.name ?? (registered ? 'registered' : 'waiting')}</p>;
}

test('this run uses the React major that it claims', () => {
  expect(React.version.split('.')[0]).toBe(process.env.REACT_MAJOR);
});

test('publishes what agents see, and nothing else', async () => {
  const agent = install();
  const visible = { title: 'Greet', inputSchema: { type: 'object' }, annotations: { readOnlyHint: true } };
  const { result, unmount } = await mountTool({ ...visible, exposedTo: ['https://a.example'], timeoutMs: 5 });
  expect(result.current).toEqual(REGISTERED);
  expect(agent.registrations).toEqual([{ ...tool(visible), execute: expect.any(Function) }]);
  expect(agent.tools[0].exposedTo).toEqual(['https://a.example']);
  unmount();
  expect(agent.tools).toEqual([]);
});

test('Strict Mode leaves one working tool', async () => {
  const agent = install();
  const { result } = await mountTool({}, { wrapper: React.StrictMode });
  expect(result.current).toEqual(REGISTERED);
  expect(agent.names()).toEqual(['greet']);
  expect(await agent.call('greet')).toBe('hello');
});

test('enabled unregisters and registers again', async () => {
  const agent = install();
  const { result, update } = await mountTool({ enabled: false });
  expect(result.current).toEqual(UNREGISTERED);
  update({ enabled: true });
  expect(await agent.call('greet')).toBe('hello');
  update({ enabled: false });
  expect(result.current).toEqual(UNREGISTERED);
  expect(agent.tools).toEqual([]);
});

test('unmounting while registration is pending is silent and leaves nothing', async () => {
  const answer = deferred();
  const agent = install({ onRegister: () => answer.promise });
  const { result, unmount } = await mountTool();
  expect(result.current).toEqual(UNREGISTERED);
  unmount();
  answer.resolve();
  await settle();
  expect(agent.tools).toEqual([]);
});

describe('re-registration', () => {
  test('100 renders with an equal inline schema register once, and a changed enum once more', async () => {
    const agent = install();
    const { rerender } = renderHook(
      (sizes) =>
        useWebMcp(
          tool({
            inputSchema: { properties: { size: { enum: [...sizes] } } },
            annotations: { readOnlyHint: true },
            exposedTo: [],
          }),
        ),
      { initialProps: ['s'] },
    );
    for (let count = 0; count < 100; count++) rerender(['s']);
    expect(agent.registrations).toHaveLength(1);
    rerender(['s', 'm']);
    expect(agent.registrations).toHaveLength(2);
    await settle();
  });

  test.each([
    { title: 'New' },
    { description: 'New.' },
    { inputSchema: { type: 'object', required: ['a'] } },
    { inputSchema: undefined },
    { inputSchema: { type: 'object', required: {} } },
    { outputSchema: { type: 'string' } },
    { annotations: { debugging: true } },
    { exposedTo: ['https://a.example'] },
  ])('follows %j', async (change) => {
    const agent = install();
    const { update } = await mountTool({ inputSchema: { type: 'object', required: [] } });
    update(change);
    await settle();
    expect(agent.registrations).toHaveLength(2);
    expect(agent.names()).toEqual(['greet']);
  });

  test('ignores key order, undefined members, equal dates and options that agents do not see', async () => {
    const agent = install();
    const { update } = await mountTool({ inputSchema: { type: 'object', default: new Date(0) } });
    update({
      inputSchema: { default: new Date(0), title: undefined, type: 'object' },
      timeoutMs: 9,
      serial: true,
    });
    expect(agent.registrations).toHaveLength(1);
  });

  test('sees an array that was changed in place inside an inline schema', async () => {
    const agent = install();
    const sizes = ['s'];
    const { rerender } = renderHook(() =>
      useWebMcp(tool({ inputSchema: { properties: { size: { enum: sizes } } } })),
    );
    sizes.push('m');
    rerender();
    await settle();
    expect(agent.tools[0].inputSchema.properties.size.enum).toEqual(['s', 'm']);
  });

  test('registered is false from the very render that changes the definition', async () => {
    install();
    const seen = [];
    const { rerender } = renderHook((description) => seen.push(useWebMcp(tool({ description })).registered), {
      initialProps: 'One.',
    });
    await settle();
    rerender('Two.');
    await settle();
    expect(seen).toEqual([false, true, false, true]);
  });

  test('a late rejection of the first registration does not undo its replacement', async () => {
    const agent = install();
    const first = deferred();
    vi.spyOn(document.modelContext, 'registerTool').mockReturnValueOnce(first.promise);
    const { result, update, unmount } = await mountTool();
    update({ description: 'New.' });
    await settle();
    first.reject(new DOMException('No', 'NotAllowedError'));
    await settle();
    expect(result.current).toEqual(REGISTERED);
    unmount();
    expect(agent.tools).toEqual([]);
  });
});

describe('the handler', () => {
  test('is that of the latest commit', async () => {
    const agent = install();
    const { update } = await mountTool();
    update({ execute: () => 'new' });
    expect(await agent.call('greet')).toBe('new');
  });

  test('is not lent by a render that never commits', async () => {
    const agent = install();
    const Never = React.lazy(() => new Promise(() => {}));
    const page = (suspends) => (
      <React.Suspense>
        <Tool description={`Suspends: ${suspends}`} execute={() => ({ suspends })} />
        {suspends && <Never />}
      </React.Suspense>
    );
    const { rerender } = render(page(false));
    await act(async () => React.startTransition(() => rerender(page(true))));
    expect(await agent.call('greet')).toEqual({ suspends: false });
    expect(agent.registrations).toHaveLength(1);
  });

  test('stays on offer while Suspense hides its owner', async () => {
    const agent = install();
    const Never = React.lazy(() => new Promise(() => {}));
    const page = (suspends) => (
      <React.Suspense fallback="loading">
        <Tool />
        {suspends && <Never />}
      </React.Suspense>
    );
    const { rerender } = render(page(false));
    rerender(page(true));
    screen.getByText('loading');
    const call = agent.call('greet');
    rerender(page(false));
    expect([await call, agent.names()]).toEqual(['hello', ['greet']]);
  });

  test('of a new name never answers a call made under the old one', async () => {
    const agent = install();
    const { update } = await mountTool();
    const execute = vi.fn();
    update({ name: 'renamed', execute });
    expect(await agent.registrations[0].execute({})).toMatchObject({ code: 'unavailable' });
    expect(execute).not.toHaveBeenCalled();
  });
});

test('routes A, B, A share a name, and the current one answers', async () => {
  const agent = install();
  const { rerender } = render(null);
  for (const route of ['A', 'B', 'A']) {
    rerender(<Tool key={route} execute={() => route} />);
    expect(await agent.call('greet')).toBe(route);
    expect(agent.tools).toHaveLength(1);
  }
});

test('two components swap names in one commit without an error', async () => {
  const agent = install();
  const page = (names) => names.map((name, index) => <Tool key={index} name={name} execute={() => index} />);
  const { rerender } = render(page(['a', 'b']));
  rerender(page(['b', 'a']));
  expect([await agent.call('a'), await agent.call('b')]).toEqual([1, 0]);
});

describe.each(['chromium', 'minimal'])('a duplicate name on the %s host', (host) => {
  test('is an error until the owner leaves, however the owner changes', async () => {
    const agent = install({ host });
    const owner = await mountTool({ execute: () => 'owner' });
    const second = await mountTool({ execute: () => 'second' });
    const { error } = second.result.current;
    expect(error.name).toBe('InvalidStateError');
    expect(error.message).toMatch(/"greet".*Duplicate tool name.*Choose another name/);

    owner.update({ description: 'New.' });
    expect(await agent.call('greet')).toBe('owner');
    expect(second.result.current.error).toBe(error);

    owner.unmount();
    await settle();
    expect(second.result.current).toEqual(REGISTERED);
    expect(await agent.call('greet')).toBe('second');
    expect(takeLogs()).toHaveLength(1);
  });
});

test('a name that other code frees is taken up', async () => {
  install();
  const foreign = new AbortController();
  await document.modelContext.registerTool(tool(), { signal: foreign.signal });
  const { result } = await mountTool();
  expect(takeLogs()).toHaveLength(1);
  foreign.abort();
  await settle();
  expect(result.current).toEqual(REGISTERED);
});

test('Activity withdraws a hidden tool, where React has it', async (context) => {
  context.skip(!React.Activity, 'React 18 has no Activity');
  const agent = install();
  const page = (mode) => (
    <React.Activity mode={mode}>
      <Tool />
    </React.Activity>
  );
  const { rerender } = render(page('visible'));
  await settle();
  rerender(page('hidden'));
  expect(agent.tools).toEqual([]);
  screen.getByText('waiting');
  rerender(page('visible'));
  expect(await agent.call('greet')).toBe('hello');
  screen.getByText('registered');
});

test('beside a computed default, only a change of another default registers again', async () => {
  const agent = install();
  const schemaOf = (quantity) =>
    z.object({ key: z.number().default(Math.random), quantity: z.number().default(quantity) });
  const { rerender } = renderHook((quantity = 1) => useWebMcp(tool({ inputSchema: schemaOf(quantity) })));
  for (const quantity of [1, 1, 50, 50]) rerender(quantity);
  await settle();
  expect(agent.registrations.map(({ inputSchema }) => inputSchema.properties.quantity.default)).toEqual([
    1, 50,
  ]);
});
