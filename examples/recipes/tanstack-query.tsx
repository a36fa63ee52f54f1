import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import axios from 'axios';
import { useAgentView, useWebMcp, versionOf } from 'webmcp-hooks';
import { z } from 'zod';
import { explainError } from './http-errors';

type Post = { id: number; title: string };
const renaming = z.object({ title: z.string() });

/** The mutation that the app's own buttons use. */
function useRename() {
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
  const post = { id, title: data?.title };
  // Unlike isFetching, this is also true for a fetch that is paused because the browser is offline.
  const loading = fetchStatus !== 'idle';
  const warning = loading || isError ? 'The page may show the old title.' : undefined;

  useAgentView('title', () => ({ ...post, version: versionOf(post), warning }), { loading });
  useWebMcp({
    name: 'rename_post',
    description: 'Changes the title of the open post.',
    inputSchema: renaming,
    explainError,
    basedOn: () => post,
    execute: ({ title }, { signal }) => rename.mutateAsync({ id, title, signal }),
    result: (saved) => ({ ...saved, version: versionOf(saved), warning }),
  });
  return <h2>{post.title}</h2>;
}
