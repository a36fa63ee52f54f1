import { useIsMutating, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import axios from 'axios';
import { readAgentView, useAgentView, useWebMcp } from 'webmcp-hooks';
import { z } from 'zod';
import { explainError } from './http-errors';

type Post = { id: number; title: string };
const renaming = z.object({ title: z.string() });

/** The mutation that the app's own buttons use. */
export function useRename() {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: ({ id, title, signal }: Post & { signal?: AbortSignal }) =>
      axios.patch(`/api/posts/${id}`, { title }, { signal }).then(() => ({ id, title })),
    async onSettled() {
      // A query that is loading for the first time would keep its request, which may have read the old title.
      await queryClient.cancelQueries({ queryKey: ['posts'], type: 'active' });
      void queryClient.invalidateQueries({ queryKey: ['posts'] });
    },
  });
}

export function PostTitle({ id }: { id: number }) {
  const { data, fetchStatus, isError } = useQuery({
    queryKey: ['posts', id],
    queryFn: async ({ signal }) => (await axios.get<Post>(`/api/posts/${id}`, { signal })).data,
  });
  const rename = useRename();
  // The title may be out of date while a change is being saved, and until a refetch has succeeded.
  const loading = useIsMutating() > 0 || fetchStatus !== 'idle' || isError;

  useAgentView('post', () => data && { id, title: data.title }, { loading });
  useWebMcp({
    name: 'rename_post',
    description: 'Changes the title of the open post.',
    inputSchema: renaming,
    explainError,
    basedOn: 'post',
    execute: ({ title }, { signal }) => rename.mutateAsync({ id, title, signal }),
    result: (saved) => ({ saved, ...readAgentView() }),
  });
  return <h2>{data?.title}</h2>;
}
