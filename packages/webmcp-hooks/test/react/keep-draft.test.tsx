import { act, renderHook } from '@testing-library/react';
import { StrictMode } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { ToolError, useFormTool } from 'webmcp-hooks';
import { z } from 'zod';
import { deferred, failure, install } from '../helpers';

const A = { title: 'A', tags: ['x'] };
const B = { title: 'B' };
const pass = (ms = 0) => act(() => vi.advanceTimersByTimeAsync(ms));

/** A form on a fake clock. `send` gives a call whose `answer` is `'waiting'` until it has one. */
function mountForm(options = {}) {
  const agent = install();
  vi.useFakeTimers();
  const inputSchema = z.looseObject({ title: z.string(), key: z.number().default(Math.random) });
  const { result, rerender } = renderHook(
    (changes) =>
      useFormTool({
        name: 'post',
        description: 'Drafts.',
        inputSchema,
        keepDraft: true,
        ...options,
        ...changes,
      }),
    { wrapper: StrictMode },
  );
  async function send(input) {
    const caller = new AbortController();
    const call = { answer: 'waiting', cancel: () => act(async () => caller.abort('cancelled')) };
    const settle = (answer) => (call.answer = answer);
    await act(async () => void agent.registrations.at(-1).execute(input, caller).then(settle, settle));
    return call;
  }
  return {
    send,
    rerender,
    submit: result.current.submit,
    leave: async (input) => (await send(input)).cancel(),
    draft: () => result.current.draft,
    title: () => result.current.draft?.title,
    save: (outcome) => act(async () => void result.current.submit(outcome).catch(() => {})),
    dismiss: () => act(async () => result.current.decline()),
  };
}

test('after 25 s only the call ends, and the same input then waits for the same draft', async () => {
  const fill = vi.fn();
  const form = mountForm({ fill });
  const first = await form.send(A);
  const draft = form.draft();
  await pass(24_999);
  expect(first.answer).toBe('waiting');
  await pass(1);
  expect(first.answer).toEqual(failure('timeout', expect.stringMatching(/still reviewing.*same input/)));
  const later = [await form.send({ tags: ['x'], title: 'A' }), await form.send(A)];
  expect(form.draft()).toBe(draft);
  await form.save({ id: 1 });
  expect([later.map(({ answer }) => answer), fill.mock.calls.length, form.draft()]).toEqual([
    [{ id: 1 }, { id: 1 }],
    1,
    null,
  ]);
});

test('a fill goes on after its call is cancelled, and stops when the draft closes', async () => {
  const fill = vi.fn(() => new Promise(() => {}));
  const form = mountForm({ fill });
  await form.leave(A);
  const { signal } = fill.mock.calls[0][1];
  expect([signal.aborted, form.title()]).toEqual([false, 'A']);
  await form.dismiss();
  expect([signal.aborted, form.draft()]).toEqual([true, null]);
});

test('a fill that fails after its call has ended is reported to onError', async () => {
  const [filling, onError] = [deferred(), vi.fn()];
  const form = mountForm({ fill: () => filling.promise, onError });
  await form.leave(A);
  await act(async () => filling.reject('broken'));
  expect([onError.mock.calls, form.draft()]).toEqual([[['broken']], null]);
});

describe('an outcome that no call heard', () => {
  test.each([
    ['a save', (form) => form.save({ id: 1 }), { id: 1 }],
    ['a dismissal', (form) => form.dismiss(), failure('declined', expect.stringContaining('dismissed'))],
  ])('of %s goes to the next call with that input, once', async (_what, answer, expected) => {
    const form = mountForm();
    await form.leave(A);
    await answer(form);
    await pass(599_999);
    expect([(await form.send(A)).answer, form.draft()]).toEqual([expected, null]);
    expect([(await form.send(A)).answer, form.title()]).toEqual(['waiting', 'A']);
  });

  test.each([
    ['10 minutes', () => pass(600_000)],
    ['another draft', async (form) => (await form.send(B), form.dismiss())],
    ['a withdrawal', async (form) => [false, true].forEach((enabled) => form.rerender({ enabled }))],
  ])('is forgotten after %s', async (_what, happen) => {
    const form = mountForm();
    await form.leave(A);
    await form.save({ id: 1 });
    await pass(500);
    await happen(form);
    await pass(500);
    expect([(await form.send(A)).answer, form.title()]).toEqual(['waiting', 'A']);
  });

  test('outlasts other input that fill refuses', async () => {
    const form = mountForm({ fill: ({ title }) => title === 'B' && JSON.parse('{') });
    await form.leave(A);
    await form.save({ id: 1 });
    await pass(500);
    await form.send(B);
    expect((await form.send(A)).answer).toEqual({ id: 1 });
  });
});

test('withdrawal closes a draft that no call waits for', async () => {
  const form = mountForm();
  await form.leave(A);
  form.rerender({ enabled: false });
  await pass();
  expect(form.draft()).toBeNull();
});

describe('other input', () => {
  test.each([
    ['a call waits', { fill() {} }, (form) => form.send(A)],
    [
      'a save is under way',
      { fill() {} },
      async (form) => (await form.leave(A), form.save(new Promise(() => {}))),
    ],
    ['there is no fill', {}, (form) => form.leave(A)],
  ])('is busy while %s', async (_when, options, prepare) => {
    const form = mountForm(options);
    await prepare(form);
    expect([(await form.send(B)).answer.code, form.title()]).toEqual(['busy', 'A']);
  });

  test.each([
    ['at once', () => JSON.parse('{')],
    ['later', () => Promise.reject(new Error('No'))],
  ])('leaves the open draft if fill refuses %s', async (_when, refuse) => {
    const form = mountForm({
      fill: ({ title }) => title === 'B' && refuse(),
      explainError: () => 'Editing.',
    });
    await form.leave(A);
    const draft = form.draft();
    expect((await form.send(B)).answer).toEqual(failure('failed', 'Editing.'));
    expect(form.draft()).toBe(draft);
  });

  test('becomes the draft once fill accepts, and a call for the old one hears that', async () => {
    const filling = deferred();
    const form = mountForm({ fill: ({ title }) => title === 'B' && filling.promise });
    await form.leave(A);
    const [second, first] = [await form.send(B), await form.send(A)];
    expect(form.title()).toBe('A');
    await act(async () => filling.resolve());
    expect([form.title(), first.answer.error]).toEqual(['B', expect.stringContaining('replaced')]);
    await form.save('saved');
    expect(second.answer).toBe('saved');
  });

  test('stops filling when the person saves the old draft, and starts again after the pause', async () => {
    const fill = vi.fn(({ title }) => title === 'B' && new Promise(() => {}));
    const form = mountForm({ fill });
    await form.leave(A);
    const second = await form.send(B);
    await form.save('old');
    expect([fill.mock.calls[1][1].signal.aborted, form.draft()]).toEqual([true, null]);
    await pass(500);
    expect([second.answer, form.title(), fill.mock.calls.length]).toEqual(['waiting', 'B', 3]);
  });
});

describe.each([true, false])('with keepDraft: %s', (keepDraft) => {
  test.each(['save', 'dismiss'])(
    'the next draft shows 500 ms after a %s, so a second click misses it',
    async (click) => {
      const form = mountForm({ keepDraft });
      await form.send(A);
      await form[click]('first');
      const second = await form.send(B);
      await pass(499);
      await form[click]('second click');
      expect(form.draft()).toBeNull();
      const fill = vi.fn();
      form.rerender({ fill });
      await pass(1);
      expect([second.answer, form.title(), fill.mock.calls.length]).toEqual(['waiting', 'B', 1]);
    },
  );

  test('a call that is cancelled during that pause shows nothing', async () => {
    const form = mountForm({ keepDraft });
    await form.send(A);
    await form.dismiss();
    await form.leave(B);
    await pass(500);
    expect(form.draft()).toBeNull();
  });

  test('a save that begins while fill is running does not answer', async () => {
    const [filling, own] = [deferred(), deferred()];
    const form = mountForm({ keepDraft, fill: () => filling.promise });
    const call = await form.send(A);
    await form.save(own.promise);
    await act(async () => filling.resolve());
    await act(async () => own.resolve('own text'));
    expect([call.answer, form.title()]).toEqual(['waiting', 'A']);
    await form.save('reviewed');
    expect(call.answer).toBe('reviewed');
  });

  test('a save that fill itself begins does answer', async () => {
    const form = mountForm({ keepDraft, fill: () => form.submit('by fill') });
    expect((await form.send(A)).answer).toBe('by fill');
  });

  test.each([
    ['a ToolError', new ToolError('The title is taken.'), /^Saving failed.*The title is taken\.$/],
    ['an explained error', new RangeError('internal'), /^Saving failed.*Too long\.$/],
    ['any other error', new Error('internal'), /^Saving failed.*trying again\.$/],
  ])('giving up after %s says that saving failed', async (_what, error, message) => {
    const form = mountForm({ keepDraft, explainError: (each) => each instanceof RangeError && 'Too long.' });
    const call = await form.send(A);
    await form.save(Promise.reject(error));
    await form.dismiss();
    expect(call.answer).toEqual(failure('declined', expect.stringMatching(message)));
  });
});
