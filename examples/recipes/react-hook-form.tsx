import axios from 'axios';
import { useForm } from 'react-hook-form';
import { useFormTool } from 'webmcp-hooks';
import { z } from 'zod';
import { explainError } from './http-errors';

const post = z.strictObject({ title: z.string().max(80) });
type Values = z.infer<typeof post>;
const DEFAULTS: Values = { title: '' };

export function NewPostForm() {
  const form = useForm<Values>({ defaultValues: DEFAULTS });
  const { isDirty, isSubmitting, errors } = form.formState;
  // A field that the input leaves out keeps its default. Without keepFieldsRef, React Compiler
  // leaves the old text in the inputs.
  const show = (input: Partial<Values>) => form.reset({ ...DEFAULTS, ...input }, { keepFieldsRef: true });

  const agent = useFormTool({
    name: 'create_post',
    description: 'Fills in a new post for the person to review. Answers with the post that they save.',
    inputSchema: post,
    explainError,
    dirty: isDirty || isSubmitting,
    fill: show,
  });

  const onSubmit = form.handleSubmit(async (values) => {
    try {
      await agent.submit(axios.post<Values & { id: number }>('/api/posts', values).then(({ data }) => data));
    } catch {
      return form.setError('root', { message: 'The post was not saved. Try again.' });
    }
    // Keep whatever the person typed while the save was under way.
    if (JSON.stringify(form.getValues()) === JSON.stringify(values)) show({});
  });

  return (
    <form onSubmit={(event) => void onSubmit(event)}>
      {agent.draft && <p role="status">An agent filled this in. Check it before you save.</p>}
      <input aria-label="Title" {...form.register('title', { required: true })} />
      <p role="alert">{errors.root?.message}</p>
      <button disabled={isSubmitting}>Save</button>
      <button type="button" disabled={isSubmitting} onClick={() => (agent.decline(), show({}))}>
        Discard
      </button>
    </form>
  );
}
