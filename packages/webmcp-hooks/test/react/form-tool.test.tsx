import { fireEvent, render, renderHook, screen, waitFor } from '@testing-library/react';
import { StrictMode, useState, version } from 'react';
import { useForm } from 'react-hook-form';
import { describe, expect, test, vi } from 'vitest';
import { ToolError, useFormTool, useWebMcp } from 'webmcp-hooks';
import { z } from 'zod';
import { deferred, failure, install, mountTool, pause, settle, tool } from '../helpers';

const POST = { name: 'post', description: 'Drafts a post.', inputSchema: z.object({ title: z.string() }) };

function Controlled({ save }) {
  const [title, setTitle] = useState('');
  const agent = useFormTool({ ...POST, fill: (input) => setTitle(input.title) });
  return (
    <form onSubmit={(event) => (event.preventDefault(), void agent.submit(save({ title })))}>
      <input value={title} onChange={(event) => setTitle(event.target.value)} />
      <button>Save</button>
    </form>
  );
}

function Uncontrolled({ save }) {
  const { draft, submit } = useFormTool(POST);
  const action = (data) => submit(save(Object.fromEntries(data)));
  const onSubmit = (event) => (event.preventDefault(), void action(new FormData(event.target)));
  return (
    // React 18 has no actions.
    <form key={Boolean(draft)} {...(version.startsWith('18') ? { onSubmit } : { action })}>
      <input name="title" defaultValue={draft?.title} />
      <button>Save</button>
    </form>
  );
}

function HookForm({ save }) {
  const form = useForm();
  const agent = useFormTool({ ...POST, fill: (input) => form.reset(input) });
  return (
    <form onSubmit={(event) => void form.handleSubmit((values) => agent.submit(save(values)))(event)}>
      <input {...form.register('title')} />
      <button>Save</button>
    </form>
  );
}

async function editAndSave(value) {
  fireEvent.change(screen.getByRole('textbox'), { target: { value } });
  fireEvent.click(screen.getByRole('button'));
  await settle();
}

describe.each([Controlled, Uncontrolled, HookForm].map((Form) => [Form.name, Form]))(
  'a %s form',
  (_name, Form) => {
    test('shows the input, saves nothing by itself, and answers with what the person saved', async () => {
      const { call } = install();
      const save = vi.fn(async (values) => ({ id: 7, ...values }));
      render(<Form save={save} />, { wrapper: StrictMode });
      const answer = call('post', { title: 'By the agent' });
      await screen.findByDisplayValue('By the agent');
      expect(save).not.toHaveBeenCalled();
      await editAndSave('Edited');
      expect([await answer, save.mock.calls.length]).toEqual([{ id: 7, title: 'Edited' }, 1]);
    });

    test('works for a person alone, without WebMCP', async () => {
      const save = vi.fn(async () => {});
      render(<Form save={save} />);
      await editAndSave('Mine');
      expect(save.mock.calls).toEqual([[{ title: 'Mine' }]]);
    });
  },
);

/** A form tool with no form. `open` makes a call, and resolves with its pending answer once it shows. */
function mountForm(options = {}) {
  const { call } = install();
  const drafts = [];
  const view = renderHook(
    (changes) => {
      const form = useFormTool({ ...POST, ...options, ...changes });
      drafts.push(form.draft);
      return form;
    },
    { wrapper: StrictMode },
  );
  async function open(callOptions) {
    const answer = call('post', { title: 'A' }, callOptions);
    await waitFor(() => expect(view.result.current.draft).toEqual({ title: 'A' }));
    return { answer };
  }
  return { ...view, ...view.result.current, call, open, drafts };
}

test('a rejected save leaves the call open, and submit has the outcome of each save', async () => {
  const { open, submit, result } = mountForm();
  const { answer } = await open();
  await expect(submit(Promise.reject(new Error('Too short')))).rejects.toThrow('Too short');
  await settle();
  expect(result.current.draft).toEqual({ title: 'A' });
  expect([await submit(Promise.resolve({ id: 1 })), await answer]).toEqual([{ id: 1 }, { id: 1 }]);
  expect(result.current).toMatchObject({ draft: null, submit, registered: true });
});

const ENDINGS = [
  ['decline', (form) => form.decline(), 'declined'],
  ['unmounting', (form) => form.unmount(), 'unavailable'],
  ['disabling', (form) => form.rerender({ enabled: false }), 'unavailable'],
];

describe.each(ENDINGS)('%s', (_ending, end, code) => {
  test('fails the call with no save under way', async () => {
    const form = mountForm();
    const { answer } = await form.open();
    end(form);
    expect(await answer).toEqual(failure(code, expect.stringContaining('"post"')));
  });

  test.each(['before', 'after'])(
    'just %s a save begins, as in a dialog, still delivers the save',
    async (order) => {
      const form = mountForm();
      const { answer } = await form.open();
      const save = deferred();
      if (order === 'before') end(form);
      void form.submit(save.promise);
      if (order === 'after') end(form);
      await settle();
      save.resolve({ id: 1 });
      expect(await answer).toEqual({ id: 1 });
    },
  );

  test('fails the call once that save has failed', async () => {
    const form = mountForm();
    const { answer } = await form.open();
    const save = deferred();
    form.submit(save.promise).catch(() => {});
    end(form);
    await settle();
    save.reject(new Error('No'));
    expect((await answer).code).toBe(code);
  });
});

test('a save or a decline from before a call never answers it', async () => {
  const { open, submit, decline } = mountForm();
  const earlier = deferred();
  const saving = submit(earlier.promise);
  decline();
  const { answer } = await open();
  earlier.resolve('earlier');
  await saving;
  void submit(Promise.resolve('later'));
  expect(await answer).toBe('later');
});

test('a second call is busy and changes nothing, and serial tools go on', async () => {
  const fill = vi.fn();
  const { open, call, result, decline } = mountForm({ fill, serial: true });
  await mountTool({ serial: true });
  const { answer } = await open();
  expect([(await call('post', { title: 'B' })).code, await call('greet')]).toEqual(['busy', 'hello']);
  expect([result.current.draft, fill.mock.calls.length]).toEqual([{ title: 'A' }, 1]);
  decline();
  await answer;
});

test('invalid input, and a fill that refuses at once, never show a draft', async () => {
  const { call, drafts } = mountForm({
    fill() {
      throw new ToolError('The person is editing.');
    },
  });
  expect((await call('post', {})).code).toBe('invalid_input');
  expect(await call('post', { title: 'A' })).toEqual(failure('failed', 'The person is editing.'));
  expect(drafts.filter(Boolean)).toEqual([]);
});

test('an async fill may refuse, which frees the form', async () => {
  const { call, rerender, open, decline } = mountForm({
    fill: () => Promise.reject(new ToolError('Not now.')),
  });
  expect(await call('post', { title: 'A' })).toEqual(failure('failed', 'Not now.'));
  rerender({ fill: undefined });
  const { answer } = await open();
  decline();
  expect((await answer).code).toBe('declined');
});

test('a save answers after the tools that it mounts are registered', async () => {
  const { call, names } = install({ onRegister: ({ name }) => (name === 'greet' ? pause(50) : undefined) });
  const { result } = renderHook(() => {
    const [isSaved, setIsSaved] = useState(false);
    const { draft, submit } = useFormTool(POST);
    useWebMcp(tool({ enabled: isSaved }));
    return { draft, save: () => submit(Promise.resolve('saved')).then(() => setIsSaved(true)) };
  });
  const answer = call('post', { title: 'A' });
  await waitFor(() => expect(result.current.draft).not.toBeNull());
  void result.current.save();
  expect([await answer, names()]).toEqual(['saved', ['greet', 'post']]);
});

test('a form that reads no state renders once', async () => {
  install();
  const rendered = vi.fn();
  renderHook(() => rendered(useFormTool(POST).draft));
  await settle();
  expect(rendered).toHaveBeenCalledOnce();
});
