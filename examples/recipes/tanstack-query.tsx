import { useQuery, useQueryClient } from '@tanstack/react-query';
import axios from 'axios';
import { useWebMcp } from 'webmcp-hooks';
import { z } from 'zod';
import { explainError } from './http-errors';

const renaming = z.strictObject({ title: z.string() });

export function PostTitle({ id }: { id: number }) {
  const queryClient = useQueryClient();
  const { data: post } = useQuery({
    queryKey: ['posts', id],
    queryFn: async ({ signal }) => (await axios.get<{ title: string }>(`/api/posts/${id}`, { signal })).data,
  });
  async function refresh() {
    // A query that is loading for the first time would keep its request, which may have read the old title.
    await queryClient.cancelQueries({ queryKey: ['posts'], type: 'active' });
    return queryClient.invalidateQueries({ queryKey: ['posts'] }, { throwOnError: true }).then(
      () => true,
      () => false,
    );
  }

  useWebMcp({
    name: 'rename_post',
    description: 'Changes the title of the open post.',
    inputSchema: renaming,
    explainError,
    async execute({ title }, { signal }) {
      await axios.patch(`/api/posts/${id}`, { title }, { signal }).catch((error: unknown) => {
        // A request that was cut off may still have changed the post.
        void refresh();
        throw error;
      });
      // The write is done, so a refetch that fails or hangs must not make the call fail.
      const isFresh = await Promise.race([refresh(), new Promise((resolve) => setTimeout(resolve, 3000))]);
      return isFresh
        ? { id, title }
        : { id, title, warning: 'It is saved, but the page may show the old title.' };
    },
  });
  return <h2>{post?.title}</h2>;
}
