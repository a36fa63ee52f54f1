import axios from 'axios';
import { useForm } from 'react-hook-form';
import { Outlet } from 'react-router';
import { useFormTool, useToolConfirmation, useWebMcp, type FormTool } from 'webmcp-hooks';
import { ApprovalDialog } from 'webmcp-hooks/dialog';
import { useHookForm } from 'webmcp-hooks/react-hook-form';
import { usePageTools } from 'webmcp-hooks/react-router';
import { z } from 'zod';

const post = z.object({ title: z.string() });
const byId = z.object({ id: z.int() });

export function Layout() {
  // The agent can open these pages, and ask what they show.
  usePageTools({ pages: { '/posts': 'All posts.', '/posts/:id': 'One post.' } });

  // It can fill in a form, which only the person saves.
  const agent = useFormTool({ name: 'draft_post', description: 'Drafts a new post.', inputSchema: post });

  // It can delete a post, once the person has approved.
  const { confirm, request } = useToolConfirmation<{ id: number }>();
  useWebMcp({
    name: 'delete_post',
    description: 'Deletes a post, once the person has approved.',
    inputSchema: byId,
    confirm,
    execute: ({ id }) => axios.delete(`/api/posts/${id}`).then(() => ({ deleted: id })),
  });

  return (
    <>
      <Outlet />
      {agent.draft && <PostForm agent={agent} />}
      <ApprovalDialog request={request}>{({ input }) => `Delete post ${input.id}?`}</ApprovalDialog>
    </>
  );
}

function PostForm({ agent }: { agent: FormTool<{ title: string }> }) {
  const form = useForm({ defaultValues: { title: '' } });
  const { key, handleSubmit } = useHookForm(agent, form);
  const save = handleSubmit(async (values) => (await axios.post<{ id: number }>('/api/posts', values)).data);
  const showError = () => form.setError('root', { message: 'The post was not saved. Try again.' });
  return (
    <form key={key} onSubmit={(event) => void save(event).catch(showError)}>
      <input aria-label="Title" readOnly={form.formState.isSubmitting} {...form.register('title')} />
      <p role="alert">{form.formState.errors.root?.message}</p>
      <button>Save</button>
      <button type="button" onClick={agent.decline}>
        Discard
      </button>
    </form>
  );
}
