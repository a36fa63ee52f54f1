import { getEventListeners } from 'node:events';
import { render, screen } from '@testing-library/react';
import { startTransition, useLayoutEffect, useState } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { ToolError, useWebMcp } from 'webmcp-hooks';
import { failure, install, mountTool, pause, READ, slowHandler, takeLogs, tool } from '../helpers';

describe('results', () => {
  test.each([[{ a: [1] }], ['123'], [0], [false], [null]])('%j goes out as it is', async (value) => {
    const agent = install();
    await mountTool({ execute: () => value });
    expect(await agent.call('greet')).toEqual(value);
  });

  test('undefined becomes null', async () => {
    const agent = install();
    await mountTool({ execute() {} });
    expect(await agent.call('greet')).toBeNull();
  });

  const cycle = [];
  cycle.push(cycle);
  test.each([
    ['Symbol', Symbol('s')],
    ['cycle', cycle],
    ['function', () => {}],
  ])('a %s from a read is an exception that names the tool', async (_kind, value) => {
    const agent = install();
    const onError = vi.fn();
    await mountTool({ execute: () => value, onError, ...READ });
    await expect(agent.call('greet')).rejects.toThrow(/"greet" cannot be sent as JSON/);
    expect(onError).toHaveBeenCalledOnce();
  });
});

describe('failures', () => {
  test('a ToolError is a value, or a rejection on request, and never reaches onError', async () => {
    const agent = install();
    const onError = vi.fn();
    const error = new ToolError('Sold out.', { cause: 'secret' });
    const { update } = await mountTool({ execute: () => Promise.reject(error), onError });
    expect(await agent.call('greet')).toEqual(failure('failed', 'Sold out.'));
    update({ errors: 'throw' });
    await expect(agent.call('greet')).rejects.toBe(error);
    expect(onError).not.toHaveBeenCalled();
    expect(error).toMatchObject({ name: 'ToolError', code: 'failed', cause: 'secret' });
  });

  test('a ToolError passes on its data, unless JSON cannot carry that', async () => {
    const agent = install();
    const failing = (data) => ({ execute: () => Promise.reject(new ToolError('Sold out.', { data })) });
    const { update } = await mountTool(failing({ left: 0, at: new Date(0) }));
    const soldOut = failure('failed', 'Sold out.');
    expect(await agent.call('greet')).toEqual({ ...soldOut, data: { left: 0, at: new Date(0).toJSON() } });
    update(failing(new Error('No')));
    expect([await agent.call('greet'), takeLogs()]).toStrictEqual([
      soldOut,
      [expect.stringContaining('cannot be sent as JSON')],
    ]);
  });

  test('a long message is cut below 1,000 characters, between emoji', async () => {
    const agent = install();
    await mountTool({
      execute: () => Promise.reject(new ToolError(`a${'😀'.repeat(999)}`, { code: 'busy' })),
    });
    const { code, error } = await agent.call('greet');
    expect(code).toBe('busy');
    expect(error.length).toBeLessThan(1000);
    expect(error.isWellFormed()).toBe(true);
  });

  test('any other exception reaches onError and rejects, even if it has a code or onError throws', async () => {
    const agent = install();
    const error = Object.assign(new Error('secret'), { code: 'failed' });
    const onError = vi.fn(() => {
      throw new Error('broken logger');
    });
    await mountTool({ execute: () => Promise.reject(error), onError });
    await expect(agent.call('greet')).rejects.toBe(error);
    expect(onError).toHaveBeenCalledExactlyOnceWith(error);
    expect(takeLogs()).toEqual(['Error: broken logger']);
  });
});

describe('cancellation', () => {
  test.each([new Error('mine'), new ToolError('also mine')])(
    'with %s as its reason is no failure',
    async (reason) => {
      const agent = install();
      const handler = slowHandler();
      const onError = vi.fn();
      await mountTool({ execute: handler.execute, onError });
      const caller = new AbortController();
      const call = agent.registrations[0].execute({}, { signal: caller.signal });
      const signal = await handler.started;
      caller.abort(reason);
      handler.reject(new Error('fetch was aborted'));
      await expect(call).rejects.toBe(reason);
      expect(signal.reason).toBe(reason);
      expect(onError).not.toHaveBeenCalled();
    },
  );

  test('before the call means that the handler never runs', async () => {
    const agent = install();
    const execute = vi.fn();
    await mountTool({ execute });
    await expect(agent.registrations[0].execute({}, { signal: AbortSignal.abort('early') })).rejects.toBe(
      'early',
    );
    expect(execute).not.toHaveBeenCalled();
  });
});

describe('the deadline', () => {
  test.each([
    [undefined, /may have happened/],
    [{ readOnlyHint: true }, /within 500 ms\.$/],
  ])('holds against a handler that ignores its signal, with hints %j', async (annotations, message) => {
    const agent = install();
    const handler = slowHandler();
    await mountTool({ execute: handler.execute, timeoutMs: 500, annotations });
    vi.useFakeTimers();
    const call = agent.call('greet');
    const signal = await handler.started;
    vi.advanceTimersByTime(499);
    expect(signal.aborted).toBe(false);
    vi.advanceTimersByTime(1);
    expect(await call).toEqual(failure('timeout', expect.stringMatching(message)));
    expect(signal.reason.name).toBe('TimeoutError');
  });

  test('of Infinity is none', async () => {
    const agent = install();
    await mountTool({ execute: () => pause(20), timeoutMs: Infinity });
    expect(await agent.call('greet')).toBeNull();
  });

  test('and the listeners of a finished call are gone', async () => {
    const agent = install();
    await mountTool({ timeoutMs: 500, ...READ });
    vi.useFakeTimers();
    const { signal } = new AbortController();
    const call = agent.registrations[0].execute({}, { signal });
    expect([vi.getTimerCount() > 0, getEventListeners(signal, 'abort').length]).toEqual([true, 1]);
    await call;
    expect([vi.getTimerCount(), getEventListeners(signal, 'abort').length]).toEqual([0, 0]);
  });
});

describe.each([
  ['unmount', (view) => view.unmount()],
  ['enabled: false', (view) => view.update({ enabled: false })],
  ['a new name', (view) => view.update({ name: 'other' })],
])('withdrawal by %s', (_way, withdraw) => {
  test('aborts a read by default, and lets a write finish', async () => {
    const agent = install();
    const answers = [];
    for (const options of [READ, {}]) {
      const handler = slowHandler();
      const view = await mountTool({ execute: handler.execute, ...options });
      const call = agent.call('greet');
      const signal = await handler.started;
      withdraw(view);
      handler.resolve('done');
      const answer = await call;
      answers.push([answer.code ?? answer, signal.aborted]);
      view.unmount();
    }
    expect(answers).toEqual([
      ['unavailable', true],
      ['done', false],
    ]);
  });

  test.each([
    [false, 'done'],
    [true, failure('unavailable', expect.stringContaining('no longer available'))],
  ])('with cancelOnUnregister %s', async (cancelOnUnregister, answer) => {
    const agent = install();
    const handler = slowHandler();
    const view = await mountTool({ execute: handler.execute, cancelOnUnregister });
    const call = agent.call('greet');
    const signal = await handler.started;
    withdraw(view);
    handler.resolve('done');
    expect(await call).toEqual(answer);
    expect(signal.aborted).toBe(cancelOnUnregister);
  });
});

test('a change of description cancels nothing', async () => {
  const agent = install();
  const handler = slowHandler();
  const { update } = await mountTool({ execute: handler.execute, cancelOnUnregister: true });
  const call = agent.call('greet');
  await handler.started;
  update({ description: 'New.' });
  handler.resolve('done');
  expect(await call).toBe('done');
});

test('a handler that navigates away from its owner still answers', async () => {
  const agent = install();
  function Home({ leave }) {
    useWebMcp(
      tool({
        async execute() {
          leave();
          await screen.findByText('away');
          return 'left';
        },
      }),
    );
    return null;
  }
  function App() {
    const [home, setHome] = useState(true);
    return home ? <Home leave={() => setHome(false)} /> : 'away';
  }
  render(<App />);
  expect(await agent.call('greet')).toBe('left');
  expect(agent.tools).toEqual([]);
});

test('withdrawal holds from the commit on, before passive effects have run', async () => {
  const agent = install();
  const handler = slowHandler();
  function Secret({ signOut }) {
    useWebMcp(
      tool({
        cancelOnUnregister: true,
        execute(...args) {
          startTransition(signOut);
          return handler.execute(...args);
        },
      }),
    );
    return null;
  }
  function SignedOut() {
    useLayoutEffect(() => handler.resolve('secret'));
    return null;
  }
  function App() {
    const [signedIn, setSignedIn] = useState(true);
    return signedIn ? <Secret signOut={() => setSignedIn(false)} /> : <SignedOut />;
  }
  render(<App />);
  expect(await agent.call('greet')).toMatchObject({ code: 'unavailable' });
});
