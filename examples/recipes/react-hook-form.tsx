import axios from 'axios';
import { useForm } from 'react-hook-form';
import { useFormTool } from 'webmcp-hooks';
import { z } from 'zod';
import { explainError } from './http-errors';

const place = z.object({ city: z.string(), country: z.string() });
const post = z.object({ title: z.string().max(80), body: z.string(), place: place.partial() }).partial();
const DEFAULTS = { title: '', body: '', place: { city: '', country: 'Germany' } };
type Values = typeof DEFAULTS;

export function NewPostForm() {
  const form = useForm<Values>({ defaultValues: DEFAULTS });
  const { isDirty, isSubmitting, errors } = form.formState;
  // Without keepFieldsRef, React Compiler leaves the old text in the inputs.
  const show = (values: Values) => form.reset(values, { keepFieldsRef: true });

  const agent = useFormTool({
    name: 'create_post',
    description: 'Fills in a new post for the person to review. Answers with the post that they save.',
    inputSchema: post,
    explainError,
    dirty: isDirty || isSubmitting,
    fill(input) {
      // A field that the input leaves out keeps its value, at every level.
      const now = form.getValues();
      show({ ...now, ...input, place: { ...now.place, ...input.place } });
    },
  });

  const onSubmit = form.handleSubmit(async (values) => {
    try {
      await agent.submit(axios.post<Values & { id: number }>('/api/posts', values).then(({ data }) => data));
    } catch {
      return form.setError('root', { message: 'The post was not saved. Try again.' });
    }
    // Keep whatever the person typed while the save was under way.
    if (JSON.stringify(form.getValues()) === JSON.stringify(values)) show(DEFAULTS);
  });

  return (
    <form onSubmit={(event) => void onSubmit(event)}>
      {agent.draft && <p role="status">An agent filled this in. Check it before you save.</p>}
      <input aria-label="Title" {...form.register('title', { required: true })} />
      <textarea aria-label="Body" {...form.register('body')} />
      <input aria-label="City" {...form.register('place.city')} />
      <input aria-label="Country" {...form.register('place.country')} />
      <p role="alert">{errors.root?.message}</p>
      <button disabled={isSubmitting}>Save</button>
      <button type="button" disabled={isSubmitting} onClick={() => (agent.decline(), show(DEFAULTS))}>
        Discard
      </button>
    </form>
  );
}
