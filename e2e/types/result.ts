import { expectTypeOf } from 'vitest';
import { defineTool, readAgentView, useFormTool, useWebMcp, useWebMcpTools } from 'webmcp-hooks';
import { registerTool } from 'webmcp-hooks/core';
import { z } from 'zod';

const named = { name: 'tool', description: 'A tool.' };
const counted = { type: 'object', properties: { count: { type: 'integer' } }, required: ['count'] } as const;

export function useResults() {
  useWebMcp({
    ...named,
    inputSchema: z.object({ text: z.string() }),
    execute: async ({ text }) => new Set([text]),
    result: (returned) => expectTypeOf(returned).toEqualTypeOf<Set<string>>(),
  });
  useWebMcp({ ...named, outputSchema: counted, execute() {}, result: () => ({ count: 1 }) });
  useWebMcp({
    ...named,
    inputSchema: counted,
    outputSchema: z.object({ state: z.enum(['on', 'off']), id: z.string() }),
    execute: async ({ count }) => String(count),
    result: (id) => ({ state: 'on', id }),
  });
  useWebMcp({ ...named, execute() {}, result: readAgentView });
  useWebMcp({
    ...named,
    execute: async () => (Math.random() ? 'none' : { count: 1 }),
    result: (returned) => (returned === 'none' ? 0 : returned.count),
  });
  useWebMcp<{ id: string }, number>({ ...named, execute: ({ id }) => id.length, result: (n) => n.toFixed() });
  const declared = defineTool({
    ...named,
    outputSchema: counted,
    execute: () => [1],
    result: (list) => ({ count: list.length }),
  });
  useWebMcp(declared);
  useWebMcpTools([declared, { ...named, execute: () => 1, result: (n: number) => n }]);
}

export function useResultsWrongly() {
  useWebMcp({
    ...named,
    outputSchema: counted,
    execute: () => ({ count: 1 }),
    // @ts-expect-error The answer breaks the JSON Schema.
    result: () => ({ count: '1' }),
  });
  useWebMcp({
    ...named,
    outputSchema: z.object({ id: z.string() }),
    execute: () => 1,
    // @ts-expect-error The answer breaks the Zod schema.
    result: (id) => ({ id }),
  });
  // @ts-expect-error The handler returns a number.
  useWebMcp({ ...named, execute: () => 1, result: (text: string) => text });
  // @ts-expect-error Without React there is no commit to wait for.
  void registerTool(document.modelContext, { ...named, execute() {}, result: () => 1 });
  // @ts-expect-error A form answers with its save.
  useFormTool({ ...named, result: () => 1 });
}
