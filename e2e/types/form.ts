import { useFormTool, usePlainForm, type FormTool } from 'webmcp-hooks';
import { z } from 'zod';

export function useForms() {
  const post = useFormTool({
    name: 'post',
    description: 'Drafts a post.',
    inputSchema: z.object({ title: z.string() }),
    outputSchema: z.object({ id: z.number() }),
    fill: ({ title }) => title satisfies string,
  });
  post.draft?.title satisfies string | undefined;
  void (post.submit(Promise.resolve({ id: 1, more: true })) satisfies Promise<{ more: boolean }>);
  // @ts-expect-error -- the output schema types the save
  void post.submit(Promise.resolve({ id: 'one' }));

  const plain = useFormTool({
    name: 'plain',
    description: 'Drafts a note.',
    inputSchema: { type: 'object', properties: { count: { type: 'integer' } }, required: ['count'] },
  });
  // @ts-expect-error -- a count is no string
  plain.draft?.count satisfies string | undefined;
  void (plain.submit(Promise.resolve('saved')) satisfies Promise<string>);

  // @ts-expect-error -- only the person submits
  useFormTool({ name: 'auto', description: 'Submits.', execute: () => null });
}

export function usePlainFormTypes(agent: FormTool) {
  const create = async (_state: { error?: string }, _data: FormData): Promise<{ error?: string }> => ({});
  const { save } = usePlainForm(agent, { save: create, isSaved: (state) => !state.error });
  save satisfies typeof create;
  // @ts-expect-error -- isSaved is required
  usePlainForm(agent, { save: create });
}
