import axios from 'axios';
import { useForm } from 'react-hook-form';
import { useFormTool } from 'webmcp-hooks';
import { useHookForm } from 'webmcp-hooks/react-hook-form';
import { z } from 'zod';
import { explainError } from './http-errors';

const post = z.object({ title: z.string().max(80), body: z.string() }).partial();
const EMPTY = { title: '', body: '' };

export function NewPostForm() {
  const agent = useFormTool({
    name: 'create_post',
    description: 'Fills in a new post for the person to review. Answers with the post that they save.',
    inputSchema: post,
    explainError,
  });
  const form = useForm({ defaultValues: EMPTY });
  const { key, handleSubmit } = useHookForm(agent, form);
  // React Compiler needs this option, which react-hook-form has from 7.60.
  const clear = () => form.reset(EMPTY, { keepFieldsRef: true });

  const save = handleSubmit(async (values) => {
    const { data } = await axios.post<{ id: number }>('/api/posts', values);
    // Keep whatever the person typed while the save was under way.
    if (JSON.stringify(form.getValues()) === JSON.stringify(values)) clear();
    return data;
  });
  const showError = () => form.setError('root', { message: 'The post was not saved. Try again.' });

  return (
    <form key={key} onSubmit={(event) => void save(event).catch(showError)}>
      {agent.draft && <p role="status">An agent filled this in. Check it before you save.</p>}
      <input aria-label="Title" {...form.register('title', { required: true })} />
      <textarea aria-label="Body" {...form.register('body')} />
      <p role="alert">{form.formState.errors.root?.message}</p>
      <button>Save</button>
      <button type="button" onClick={() => (agent.decline(), clear())}>
        Discard
      </button>
    </form>
  );
}
