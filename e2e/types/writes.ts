import { ToolError, useNavigationTool, useWebMcp, versionOf, type ToolFailure } from 'webmcp-hooks';
import { registerTool } from 'webmcp-hooks/core';
import { z } from 'zod';

const named = { name: 'tool', description: 'A tool.' };
const byId = { type: 'object', properties: { id: { type: 'integer' } }, required: ['id'] } as const;

export function useWrites(navigate: (to: string | number, options?: object) => Promise<void>) {
  useWebMcp({
    ...named,
    inputSchema: z.object({ id: z.string() }),
    basedOn: ({ id }) => id satisfies string,
    execute: (_input, { progress }) => progress('Half done'),
  });
  // @ts-expect-error -- progress takes text
  useWebMcp({ ...named, execute: (_input, { progress }) => progress(0.5) });

  useNavigationTool({
    ...named,
    inputSchema: byId,
    navigate,
    to: async ({ id }) => `/${id satisfies number}`,
  });
  // @ts-expect-error -- a place is a string
  useNavigationTool({ ...named, inputSchema: byId, navigate, to: ({ id }) => id });
  // @ts-expect-error -- the hook has its own handler
  useNavigationTool({ ...named, navigate, to: () => '/', execute() {} });
}

void registerTool(undefined, {
  ...named,
  inputSchema: byId,
  basedOn: ({ id }) => id satisfies number,
  execute() {},
});
export const conflict = new ToolError('Changed.', { code: 'conflict', data: { version: versionOf([]) } });
export const pending: ToolFailure = { isError: true, code: 'pending', error: 'Wait.', data: 1 };
