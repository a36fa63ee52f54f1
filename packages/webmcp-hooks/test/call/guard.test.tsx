import { act, fireEvent, render, renderHook, screen } from '@testing-library/react';
import { startTransition, Suspense, useState } from 'react';
import { describe, expect, test, vi } from 'vitest';
import {
  readAgentView,
  useAgentView,
  useArrival,
  useNavigationTool,
  useWebMcp,
  versionOf,
} from 'webmcp-hooks';
import { z } from 'zod';
import {
  deferred,
  go,
  install,
  installOnClock,
  matching,
  mountTool,
  pass,
  pause,
  pending,
  slowHandler,
  slowPart,
  tool,
} from '../helpers';

/** Moves a fake clock on, and gives the library's polls, which use the real one, time to notice. */
async function passAndPoll(ms) {
  await pass(ms);
  await act(() => pause(40));
}

describe('a write that has waited', () => {
  test.each([
    ['after a click', () => (fireEvent.click(document.body), go('/?id=b')), 'conflict'],
    [
      'after a key, and before a click',
      () => (fireEvent.keyDown(document.body), go('/?id=b'), fireEvent.click(document.body)),
      'conflict',
    ],
    ['by going back', () => (go('/?id=b'), fireEvent.popState(window)), 'conflict'],
    ['before a click, by an earlier write', () => (go('/?id=b'), fireEvent.click(document.body)), undefined],
  ])('while the query changed %s', async (_when, change, code) => {
    const { send } = installOnClock();
    const blocker = slowHandler();
    await mountTool({ name: 'blocker', execute: blocker.execute });
    await mountTool();
    fireEvent.click(document.body);
    await send('blocker');
    const call = await send('greet');
    change();
    await act(async () => blocker.resolve());
    expect(call.answer).toEqual(code ? matching(code, /page changed/) : 'hello');
  });

  test('for the person to stop typing is told so, and not that it waits for approval', async () => {
    const { send } = installOnClock();
    await mountTool({ confirm: () => true });
    fireEvent.keyDown(document.body);
    const call = await send('greet');
    for (let second = 0; second < 50; second++) {
      await pass(500);
      fireEvent.keyDown(document.body);
    }
    expect(call.answer).toEqual(pending(/stop typing/));
  });
});

test('a navigation does not go ahead if the person has moved while `to` was waiting', async () => {
  const { send } = installOnClock();
  const [navigate, place] = [vi.fn(), deferred()];
  renderHook(() =>
    useNavigationTool({ name: 'go', description: 'Goes.', to: () => place.promise, navigate }),
  );
  const call = await send('go');
  go('/elsewhere');
  await act(async () => place.resolve('/next'));
  expect([call.answer, navigate.mock.calls]).toEqual([matching('conflict', /page changed/), []]);
});

test("the previous page's sign is no arrival, even if it names the new address", async () => {
  const { send } = installOnClock();
  renderHook(() => {
    useArrival('/login');
    useNavigationTool({
      name: 'go',
      description: 'Goes.',
      to: () => '/posts/1',
      navigate: () => go('/login'),
    });
  });
  await pass();
  const call = await send('go');
  await pass(9000);
  expect(call.answer).toBe('waiting');
});

describe('the turn', () => {
  test('stays with a cancelled handler that ignores its signal, so that writes land in order', async () => {
    const { send } = installOnClock();
    const landed = [];
    await mountTool({
      execute: () => new Promise((done) => setTimeout(() => done(landed.push('first')), 3000)),
    });
    await mountTool({ name: 'next', execute: () => landed.push('second') });
    await (await send('greet')).cancel();
    await send('next');
    await pass(3000);
    expect(landed).toEqual(['first', 'second']);
  });

  test('of a hung handler is not renewed by a waiter that leaves', async () => {
    const { send } = installOnClock();
    await mountTool({ name: 'hung', execute: () => new Promise(() => {}) });
    await mountTool();
    await send('hung');
    await pass(20_000);
    await (await send('greet', { id: 1 })).cancel();
    const call = await send('greet');
    await pass(5000);
    expect(call.answer).toBe('hello');
  });
});

test('a write is busy while another that was based on the same version still runs', async () => {
  const { send } = installOnClock();
  const execute = vi.fn((_input, { progress }) => new Promise(() => progress('Started')));
  await mountTool({ basedOn: () => 1, execute });
  await send('greet', { id: 1, ifVersion: versionOf(1) });
  const second = await send('greet', { id: 2, ifVersion: versionOf(1) });
  expect([second.answer, execute.mock.calls.length]).toEqual([
    matching('busy', /still changing the same data/),
    1,
  ]);
});

test('a cancelled handler that ignores its signal keeps its version from others, for 25 s', async () => {
  const { send } = installOnClock();
  const ifVersion = versionOf(1);
  await mountTool({ name: 'hung', serial: false, basedOn: () => 1, execute: () => new Promise(() => {}) });
  await mountTool({ basedOn: () => 1 });
  await (await send('hung', { ifVersion })).cancel();
  await pass(24_000);
  expect((await send('greet', { ifVersion })).answer).toEqual(matching('busy', /still changing/));
  await pass(1000);
  expect((await send('greet', { ifVersion })).answer).toBe('hello');
});

test('basedOn waits for a transition that is rendering, although the person has not acted', async () => {
  const { call } = install();
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', false);
  // An earlier test's key must not count as a recent action.
  const now = performance.now.bind(performance);
  vi.spyOn(performance, 'now').mockImplementation(() => now() + 60_000);
  const { result } = renderHook(() => {
    const [text, setText] = useState('old');
    useWebMcp(tool({ basedOn: () => text }));
    return setText;
  });
  await pause();
  startTransition(() => result.current('new'));
  expect(await call('greet', { ifVersion: versionOf('old') })).toMatchObject({ code: 'conflict' });
});

test('behind a fallback, a retry is not told the input of the earlier call, since the user may be changing', async () => {
  const { send } = installOnClock();
  const { Part } = slowPart();
  function Page({ isLoading }) {
    useWebMcp(tool({ execute: () => new Promise(() => {}) }));
    return isLoading && <Part />;
  }
  const { rerender } = render(<Page />, { wrapper: Suspense });
  await pass();
  await send('greet', { to: 'Ann' });
  await pass(25_000);
  expect(JSON.stringify((await send('greet', { to: 'Bob' })).answer)).toContain('Ann');
  rerender(<Page isLoading />);
  const { answer } = await send('greet', { to: 'Bob' });
  expect([answer.code, JSON.stringify(answer)]).toEqual(['earlier_call', expect.not.stringContaining('Ann')]);
});

test('basedOn gets the value that the handler gets', async () => {
  const { call } = install();
  const basedOn = vi.fn();
  await mountTool({ basedOn, inputSchema: z.object({ id: z.number(), kind: z.string().default('note') }) });
  await call('greet', { id: '7' });
  expect(basedOn.mock.calls).toEqual([[{ id: 7, kind: 'note' }]]);
});

describe.each([
  ['by name', () => 'note'],
  ['as a function', (text) => () => text],
])('basedOn %s', (_form, basedOn) => {
  function Note({ handOver, children, loading }) {
    const [text, setText] = useState('');
    useAgentView('note', () => text, { loading });
    useWebMcp(tool({ basedOn: basedOn(text), execute: () => setText('agent') }));
    return (
      <Suspense>
        <input onInput={({ target }) => handOver(() => setText(target.value))} />
        {text && children}
      </Suspense>
    );
  }
  const type = () => fireEvent.input(screen.getByRole('textbox'), { target: { value: 'person' } });
  const ifVersion = versionOf('');

  test('sees text that an editor hands to state 500 ms after the last key', async () => {
    const { send } = installOnClock();
    render(<Note handOver={(update) => setTimeout(() => update(), 500)} />);
    type();
    const call = await send('greet', { ifVersion });
    await pass(500);
    await passAndPoll(500);
    expect([call.answer.code, readAgentView().view.note]).toEqual(['conflict', 'person']);
  });

  test('sees an edit whose transition is suspended', async () => {
    const { send } = installOnClock();
    const { Part, load } = slowPart();
    render(
      <Note handOver={startTransition}>
        <Part />
      </Note>,
    );
    await act(async () => type());
    const call = await send('greet', { ifVersion });
    await passAndPoll(2000);
    await load();
    await passAndPoll();
    expect([call.answer.code, readAgentView().view.note]).toEqual(['conflict', 'person']);
  });

  test('waits for a part that is loading, and after 5 s only a function goes on', async () => {
    const { send } = installOnClock();
    render(<Note loading />);
    const call = await send('greet', { ifVersion });
    await passAndPoll(4999);
    expect(call.answer).toBe('waiting');
    await passAndPoll(1);
    expect(call.answer).toEqual(basedOn() === 'note' ? matching('busy', /not up to date/) : null);
  });
});

describe('a named part', () => {
  async function mountNote(status, read = () => ({ text: 'Hi' })) {
    const agent = install();
    renderHook(() => (useAgentView('note', read, status), useAgentView('other', () => 1)));
    return { ...agent, ...(await mountTool({ basedOn: 'note' })) };
  }

  test('has a version in the view while a tool is based on it, and a conflict shows only that part', async () => {
    const { call, tools, update } = await mountNote();
    const { versions } = readAgentView();
    expect(Object.keys(versions)).toEqual(['note']);
    expect(tools[0].annotations.untrustedContentHint).toBe(true);
    expect((await call('greet')).data).toEqual({ current: { text: 'Hi' }, version: versions.note });
    expect(await call('greet', { ifVersion: versions.note })).toBe('hello');
    update({ enabled: false });
    expect(readAgentView()).not.toHaveProperty('versions');
  });

  test.each([
    ['dirty', { dirty: true }, undefined, /unsaved changes/],
    ['absent', undefined, () => undefined, /does not show "note"/],
  ])('that is %s makes the write busy', async (_what, status, read, words) => {
    const { call } = await mountNote(status, read);
    expect(await call('greet', { ifVersion: versionOf({ text: 'Hi' }) })).toEqual(matching('busy', words));
  });
});

test('nothing waits for a part that has been loading for over 5 s', async () => {
  const { send } = installOnClock();
  renderHook(() => useAgentView('badge', () => 1, { loading: true }));
  await mountTool({ result: () => 'shown' });
  await pass(5000);
  const call = await send('greet');
  await passAndPoll();
  expect(call.answer).toBe('shown');
});

test('two parallel writes that return one array each answer with their own', async () => {
  const { call } = install();
  const items = [];
  await mountTool({ serial: false, execute: ({ item }) => (items.push(item), items) });
  expect(await Promise.all([1, 2].map((item) => call('greet', { item })))).toEqual([[1], [1, 2]]);
});
