// The types of the adapters that rest on their libraries' own.
import { createRootRoute, createRouter } from '@tanstack/react-router';
import type { ToolSet } from 'ai';
import { useForm } from 'react-hook-form';
import { createBrowserRouter } from 'react-router';
import { expectTypeOf } from 'vitest';
import { useFormTool } from 'webmcp-hooks';
import { toAiTools } from 'webmcp-hooks/ai-sdk';
import { useHookForm } from 'webmcp-hooks/react-hook-form';
import * as reactRouter from 'webmcp-hooks/react-router';
import * as tanstackRouter from 'webmcp-hooks/tanstack-router';
import { z } from 'zod';

const named = { name: 'a', description: 'A.', inputSchema: z.object({ id: z.int() }) };

export function useAdapters() {
  const options: reactRouter.PageToolsOptions = { pages: {}, router: createBrowserRouter([]) };
  reactRouter.usePageTools(options);
  tanstackRouter.usePageTools({ pages: {}, router: createRouter({ routeTree: createRootRoute() }) });
  reactRouter.useNavigationTool({
    ...named,
    to: ({ id }) => (expectTypeOf(id).toEqualTypeOf<number>(), '/'),
  });
  // @ts-expect-error -- the adapter navigates
  tanstackRouter.useNavigationTool({ ...named, to: () => '/', navigate() {} });

  const { handleSubmit } = useHookForm(useFormTool(named), useForm({ defaultValues: { title: '' } }));
  return handleSubmit((values) => expectTypeOf(values).toEqualTypeOf<{ title: string }>());
}

export const forModel: ToolSet = toAiTools([]);
