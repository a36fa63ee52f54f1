import { toStandardJsonSchema } from '@valibot/to-json-schema';
import { type } from 'arktype';
import * as v from 'valibot';
import { expectTypeOf } from 'vitest';
import {
  defineTool,
  useSearchCatalogTool,
  useToolConfirmation,
  useWebMcp,
  useWebMcpTools,
  type WebMcpOptions,
} from 'webmcp-hooks';
import { registerTool } from 'webmcp-hooks/core';
import { z } from 'zod';

const named = { name: 'tool', description: 'A tool.' };
const byId = { type: 'object', properties: { id: { type: 'string' } }, required: ['id'] } as const;

export function useInferredInput() {
  useWebMcp({
    ...named,
    inputSchema: {
      type: 'object',
      properties: { size: { enum: ['s', 'm'] }, qty: { type: 'integer' } },
      required: ['size'],
    },
    confirm: (input) => input.size === 's',
    execute(input, { signal }) {
      expectTypeOf(input).toEqualTypeOf<{ size: 's' | 'm'; qty?: number }>();
      expectTypeOf(signal).toEqualTypeOf<AbortSignal>();
    },
  });
  useWebMcp({
    ...named,
    inputSchema: z.object({ qty: z.string().default('1').transform(Number) }),
    confirm: useToolConfirmation().confirm,
    execute: (input) => expectTypeOf(input).toEqualTypeOf<{ qty: number }>(),
  });
  useWebMcp({
    ...named,
    inputSchema: type({ id: 'string' }),
    execute: (input) => expectTypeOf(input).toEqualTypeOf<{ id: string }>(),
  });
  useWebMcp({
    ...named,
    inputSchema: toStandardJsonSchema(v.object({ id: v.string() })),
    execute: (input) => expectTypeOf(input).toEqualTypeOf<{ id: string }>(),
  });
  useWebMcp({ ...named, execute: (input) => expectTypeOf(input).toBeUnknown() });
  void registerTool(document.modelContext, {
    ...named,
    inputSchema: byId,
    execute: (input) => expectTypeOf(input).toEqualTypeOf<{ id: string }>(),
  });
}

export function useStatedInput<T>(options: WebMcpOptions<T, string>) {
  interface Input {
    id: string;
  }
  const widened: Record<string, unknown> = byId;
  useWebMcp(options);
  useWebMcp<Input>({
    ...named,
    inputSchema: byId,
    execute: (input) => expectTypeOf(input).toEqualTypeOf<Input>(),
  });
  useWebMcp<Input, number>({ ...named, inputSchema: widened, execute: async ({ id }) => id.length });
  useWebMcp({
    ...named,
    execute: (input: Input, { signal }: { signal?: AbortSignal }) => [input.id, signal?.aborted],
  });
  useWebMcp({
    ...named,
    inputSchema: { type: 'object', properties: { id: { type: 'string' } } },
    execute: ({ id }: Input) => id,
  });
}

export function useCheckedResults() {
  useWebMcp({ ...named, outputSchema: byId, execute: async () => ({ id: 'a' }) });
  useWebMcp({ ...named, outputSchema: z.object({ qty: z.number().default(1) }), execute: () => ({}) });
  useWebMcp({
    ...named,
    outputSchema: z.object({ state: z.enum(['on', 'off']) }),
    execute: () => ({ state: 'on' }),
  });
  useWebMcp({
    ...named,
    outputSchema: { properties: { state: { enum: ['on', 'off'] } } },
    execute: async () => ({ state: 'on' }),
  });
  const declared = defineTool({ ...named, inputSchema: byId, execute: ({ id }) => id.length });
  expectTypeOf(declared).toEqualTypeOf<WebMcpOptions<{ id: string }, number>>();
  useWebMcp(declared);
  useWebMcpTools([declared, { ...named, execute: (input: { n: number }) => input.n }]);
  useSearchCatalogTool({ search: async (query) => [{ id: '1', title: query, price: 2 }] });
}

export function useTypedRequest() {
  const { confirm, request } = useToolConfirmation<{ id: string }>();
  expectTypeOf(request?.input).toEqualTypeOf<{ id: string } | undefined>();
  useWebMcp({ ...named, inputSchema: byId, confirm, execute: ({ id }) => id });
  // @ts-expect-error The dialog expects another input.
  useWebMcp({ ...named, inputSchema: z.object({ qty: z.number() }), confirm, execute: ({ qty }) => qty });
}

export function useWrongly() {
  // @ts-expect-error The schema has no such field.
  useWebMcp({ ...named, inputSchema: byId, execute: ({ sku }) => sku });
  // @ts-expect-error The field is a number.
  useWebMcp({ ...named, inputSchema: z.object({ qty: z.number() }), execute: ({ qty }) => qty.length });
  // @ts-expect-error The result breaks the JSON Schema.
  useWebMcp({ ...named, outputSchema: byId, execute: () => ({ id: 1 }) });
  // @ts-expect-error The result breaks the Zod schema.
  useWebMcp({ ...named, outputSchema: z.object({ id: z.string() }), execute: async () => ({}) });
  // @ts-expect-error The enum has no such value.
  useWebMcp({ ...named, outputSchema: { enum: ['on', 'off'] }, execute: () => 'dim' });
  // @ts-expect-error The result breaks the stated type.
  useWebMcp<unknown, number>({ ...named, execute: () => 'text' });
  // @ts-expect-error There is no description.
  useWebMcp({ name: 'tool', execute() {} });
  // @ts-expect-error An id is a string.
  useSearchCatalogTool({ search: () => [{ id: 1, title: 'a' }] });
}

/** Schemas whose type says little, and wrappers that pass a schema on, are no mistake. */
export function useLooseSchemas<TSchema extends object, TZod extends z.ZodType>(
  loose: Record<string, unknown>,
  generic: TSchema,
  zod: TZod,
) {
  useWebMcp({ ...named, inputSchema: loose, outputSchema: loose, execute: () => ({}) });
  useWebMcp({ ...named, inputSchema: generic, execute: () => 1 });
  useWebMcp({ ...named, inputSchema: zod, execute: () => 1 });
  const withExtras = { ...named, execute: () => 1, category: 'mine' };
  useWebMcp(withExtras);
  // @ts-expect-error The option is misspelt.
  useWebMcp({ ...named, execute: () => 1, enable: false });
}
