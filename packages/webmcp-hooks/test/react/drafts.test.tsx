import { act, fireEvent, render, renderHook, screen } from '@testing-library/react';
import * as React from 'react';
import { describe, expect, test, vi } from 'vitest';
import { ToolError, useFormTool } from 'webmcp-hooks';
import { z } from 'zod';
import {
  deferred,
  earlierCall,
  failure,
  installOnClock,
  matching,
  mountTool,
  pass,
  pending,
  slowPart,
  takeLogs,
  toGoAhead,
  toWait,
} from '../helpers';

const A = { title: 'A', tags: ['x'] };
const B = { title: 'B' };
const POST = { name: 'post', description: 'Drafts.' };

/** A form on a fake clock. */
function mountForm(options = {}) {
  const agent = installOnClock();
  const inputSchema = z.looseObject({ title: z.string(), key: z.number().default(Math.random) });
  const { result, rerender } = renderHook(
    (changes) => useFormTool({ ...POST, inputSchema, ...options, ...changes }),
    { wrapper: React.StrictMode },
  );
  const send = (input) => agent.send('post', input);
  return {
    agent,
    send,
    rerender,
    submit: result.current.submit,
    /** Sends input, and goes ahead after its refusal. */
    insist: async (input) => send(toGoAhead(await send(input), input)),
    leave: async (input) => (await send(input)).cancel(),
    draft: () => result.current.draft,
    title: () => result.current.draft?.title,
    save: (outcome) => act(async () => void result.current.submit(outcome).catch(() => {})),
    dismiss: () => act(async () => result.current.decline()),
  };
}

test('after 25 s only the call ends, and its ticket then waits for the same draft', async () => {
  const fill = vi.fn();
  const form = mountForm({ fill });
  const first = await form.send(A);
  const draft = form.draft();
  await pass(24_999);
  expect(first.answer).toBe('waiting');
  await pass(1);
  expect(first.answer).toEqual(pending(/still reviewing.*same input/));
  const later = [
    await form.send(toWait(first, { tags: ['x'], title: 'A' })),
    await form.send(toWait(first, A)),
  ];
  expect(form.draft()).toBe(draft);
  await form.save({ id: 1 });
  expect([later.map(({ answer }) => answer), fill.mock.calls.length, form.draft()]).toEqual([
    [{ id: 1 }, { id: 1 }],
    1,
    null,
  ]);
});

test("a form's timeoutMs says how long a call waits, and the draft stays for as long as the person needs", async () => {
  const form = mountForm({ timeoutMs: 3000 });
  const call = await form.send(A);
  await pass(3000);
  expect(call.answer.code).toBe('pending');
  await pass(3_600_000);
  await form.save('saved');
  expect((await form.send(A)).answer.data.answer).toBe('saved');
});

test('a draft shows only when the person has stopped typing for 1 s, and not if they have begun to use the form', async () => {
  const form = mountForm();
  fireEvent.keyDown(document.body, { key: 'a' });
  const refused = await form.send(B);
  form.rerender({ dirty: true });
  await pass(1000);
  expect([refused.answer.code, form.draft()]).toEqual(['busy', null]);

  form.rerender({ dirty: false });
  fireEvent.keyDown(document.body, { key: 'a' });
  await form.send(A);
  await pass(999);
  expect(form.draft()).toBeNull();
  await pass(1);
  expect(form.title()).toBe('A');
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
  expect([onError.mock.calls, form.draft(), takeLogs()]).toEqual([[['broken']], null, ['broken']]);
});

describe('an outcome that no call heard', () => {
  test.each([
    ['a save', (form) => form.save({ id: 1 }), { id: 1 }],
    ['a dismissal', (form) => form.dismiss(), failure('declined', expect.stringContaining('dismissed'))],
  ])('of %s is quoted to a call with that input, until one goes ahead', async (_what, answer, expected) => {
    const form = mountForm();
    await form.leave(A);
    await answer(form);
    await pass(599_999);
    expect([(await form.send(A)).answer.data.answer, form.draft()]).toEqual([expected, null]);
    expect([(await form.insist(A)).answer, form.title()]).toEqual(['waiting', 'A']);
  });

  async function savedUnheard(options) {
    const form = mountForm(options);
    await form.leave(A);
    await form.save({ id: 1 });
    await pass(500);
    return form;
  }

  test('is only a fact after 10 minutes', async () => {
    const form = await savedUnheard();
    await pass(600_000);
    expect((await form.send(A)).answer).toEqual(earlierCall(/succeeded/, { status: 'success', input: A }));
    expect([(await form.insist(A)).answer, form.title()]).toEqual(['waiting', 'A']);
  });

  test.each([
    ["the person's next save", (form) => form.save({ id: 2 })],
    ['another write', async ({ agent }) => (await mountTool(), agent.send('greet'))],
  ])('is no plain answer after %s', async (_what, happen) => {
    const form = mountForm();
    await form.send(A);
    await pass(25_000);
    await form.save({ id: 1 });
    await happen(form);
    expect((await form.send(A)).answer).toMatchObject({ code: 'earlier_call', data: { answer: { id: 1 } } });
    expect(form.draft()).toBeNull();
  });

  test.each(['before', 'during'])('of a save %s a withdrawal is told without its value', async (when) => {
    const form = mountForm();
    const save = deferred();
    await form.leave(A);
    await form.save(save.promise);
    if (when === 'before') await act(async () => save.resolve({ id: 1 }));
    for (const enabled of [false, true]) form.rerender({ enabled });
    await act(async () => save.resolve({ id: 1 }));
    expect([(await form.send(A)).answer, form.draft()]).toEqual([
      earlierCall(/succeeded/, { status: 'success' }),
      null,
    ]);
  });

  test.each([
    ['at once', () => JSON.parse('{')],
    ['later', () => Promise.reject(new Error('No'))],
  ])('outlasts other input that fill refuses %s', async (_when, refuse) => {
    const form = await savedUnheard({ fill: ({ title }) => title === 'B' && refuse() });
    await form.insist(B);
    expect(takeLogs()).toHaveLength(1);
    expect((await form.send(A)).answer.data.answer).toEqual({ id: 1 });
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
    [true, 'busy', undefined],
    [false, undefined, 'B'],
    [undefined, undefined, 'B'],
  ])('with no draft open, and dirty: %s', async (dirty, code, title) => {
    const form = mountForm({ dirty });
    expect([(await form.send(B)).answer.code, form.title()]).toEqual([code, title]);
  });

  test.each([
    ['a call waits', false, (form) => form.send(A)],
    ['a save is under way', false, async (form) => (await form.leave(A), form.save(new Promise(() => {})))],
    ['the form does not say whether it is dirty', undefined, (form) => form.leave(A)],
    ['the form is dirty', false, async (form) => (await form.leave(A), form.rerender({ dirty: true }))],
  ])('is busy while %s', async (_when, dirty, prepare) => {
    const form = mountForm({ dirty, fill() {} });
    await prepare(form);
    expect([(await form.send(B)).answer.code, form.title()]).toEqual(['busy', 'A']);
  });

  test('replaces a draft that is not dirty, whose fill then stops', async () => {
    const fill = vi.fn();
    const form = mountForm({ dirty: false, fill });
    await form.leave(A);
    const second = await form.send(B);
    expect([form.title(), fill.mock.calls.map(([, { signal }]) => signal.aborted)]).toEqual([
      'B',
      [true, false],
    ]);
    await form.save('saved');
    await pass(500);
    expect((await form.send(A)).answer.data.answer).toEqual(
      matching('busy', /replaced this input(?!.*not saved)/),
    );
    expect([second.answer, (await form.insist(A)).answer, form.title()]).toEqual(['saved', 'waiting', 'A']);
  });

  test.each([
    ['at once leaves the open draft', () => JSON.parse('{'), 'A'],
    ['later leaves no draft', () => Promise.reject(new Error('No')), undefined],
  ])('that fill refuses %s', async (_when, refuse, title) => {
    const fill = (input) => input.title === 'B' && refuse();
    const form = mountForm({ dirty: false, fill, explainError: () => 'Editing.' });
    await form.leave(A);
    expect([(await form.send(B)).answer, form.title()]).toEqual([failure('failed', 'Editing.'), title]);
  });
});

describe('a hidden form', () => {
  function Editor({ enabled }) {
    const { draft, submit } = useFormTool({ ...POST, enabled });
    return draft && <input defaultValue={draft.title} onBlur={({ target }) => void submit(target.value)} />;
  }

  async function hideEditedDraft(context) {
    context.skip(!React.Activity, 'React 18 has no Activity');
    const { send } = installOnClock();
    const page = (mode, enabled) => (
      <React.Activity mode={mode}>
        <Editor enabled={enabled} />
      </React.Activity>
    );
    const view = render(page('visible'));
    const call = await send('post', A);
    fireEvent.change(screen.getByRole('textbox'), { target: { value: 'Edited' } });
    const show = (...props) => act(async () => view.rerender(page(...props)));
    await show('hidden');
    return { call, send, show, unmount: () => act(async () => view.unmount()) };
  }

  test('keeps its draft in an Activity, and the call hears of the save', async (context) => {
    const { call, show } = await hideEditedDraft(context);
    await show('hidden');
    await show('visible');
    await act(async () => fireEvent.blur(screen.getByRole('textbox')));
    expect(call.answer).toBe('Edited');
  });

  test('leaves the same input to a form of the same name that shows', async (context) => {
    const { call, send } = await hideEditedDraft(context);
    await act(async () => render(<Editor />));
    await send('post', A);
    expect([screen.getByRole('textbox').value, call.answer]).toEqual(['A', 'waiting']);
  });

  test.for([
    ['unmounts', ({ unmount }) => unmount()],
    ['is disabled', ({ show }) => show('hidden', false)],
  ])('ends its draft if it %s in an Activity', async ([, end], context) => {
    const form = await hideEditedDraft(context);
    await end(form);
    expect(form.call.answer.code).toBe('unavailable');
  });

  test('ends its draft if it unmounts behind a fallback', async () => {
    const { send } = installOnClock();
    const { Part } = slowPart();
    const page = (suspends) => (
      <React.Suspense>
        <Editor />
        {suspends && <Part />}
      </React.Suspense>
    );
    const view = render(page(false));
    const call = await send('post', A);
    await act(async () => view.rerender(page(true)));
    await act(async () => view.unmount());
    expect(call.answer.code).toBe('unavailable');
  });
});

describe('saves and dismissals', () => {
  test.each(['save', 'dismiss'])(
    'the next draft shows 500 ms after a %s, so a second click misses it',
    async (click) => {
      const form = mountForm();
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
    const form = mountForm();
    await form.send(A);
    await form.dismiss();
    await form.leave(B);
    await pass(500);
    expect(form.draft()).toBeNull();
  });

  test('a save that begins while fill is running does not answer', async () => {
    const [filling, own] = [deferred(), deferred()];
    const form = mountForm({ fill: () => filling.promise });
    const call = await form.send(A);
    await form.save(own.promise);
    await act(async () => filling.resolve());
    await act(async () => own.resolve('own text'));
    expect([call.answer, form.title()]).toEqual(['waiting', 'A']);
    await form.save('reviewed');
    expect(call.answer).toBe('reviewed');
  });

  test('a save that fill itself begins does answer', async () => {
    const form = mountForm({ fill: () => form.submit('by fill') });
    expect((await form.send(A)).answer).toBe('by fill');
  });

  test.each([
    ['a ToolError', new ToolError('The title is taken.'), /^Saving failed.*The title is taken\.$/],
    ['an explained error', new RangeError('internal'), /^Saving failed.*Too long\.$/],
    ['any other error', new Error('internal'), /^Saving failed.*trying again\.$/],
  ])('giving up after %s says that saving failed', async (_what, error, message) => {
    const form = mountForm({ explainError: (each) => each instanceof RangeError && 'Too long.' });
    const call = await form.send(A);
    await form.save(Promise.reject(error));
    await form.dismiss();
    expect(call.answer).toEqual(failure('declined', expect.stringMatching(message)));
  });
});
