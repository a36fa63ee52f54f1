import { useWebMcp as useRspress } from '@rspress/core/dist/runtime/hooks/useWebMcp.js';
import { useWebMCP as useChromeHook } from 'use-webmcp-tool';
import { useWebMCP as useMcpB } from 'usewebmcp';
import { useAgentView, useWebMcp } from 'webmcp-hooks';
import { z } from 'zod';

export type Hook = (tool: {
  name: string;
  description: string;
  inputSchema: object;
  annotations?: object;
  execute: () => unknown;
}) => unknown;

/** Keeps the engine from optimising away a schema that no hook looks at. */
export const sink: { tool?: object } = {};

export const CONTENDERS = {
  'webmcp-hooks': useWebMcp,
  Rspress: useRspress,
  'use-webmcp-tool': useChromeHook,
  usewebmcp: useMcpB,
  useAgentView: function useView(tool: { name: string; execute: () => unknown }) {
    useAgentView(tool.name, tool.execute);
  },
  'no hook': (tool: object) => void (sink.tool = tool),
} as unknown as Record<string, Hook>;

/** A fresh 12-field schema, as an inline literal makes on each render. */
export const jsonSchema = () => ({
  type: 'object',
  properties: {
    query: { type: 'string', description: 'Words to look for', maxLength: 200 },
    brand: { type: 'string', description: 'The maker' },
    colour: { type: 'string', description: 'The main colour', enum: ['red', 'green', 'blue'] },
    size: { type: 'string', description: 'The size', enum: ['s', 'm', 'l', 'xl'] },
    minPrice: { type: 'number', description: 'The lowest price', minimum: 0 },
    maxPrice: { type: 'number', description: 'The highest price', minimum: 0 },
    rating: { type: 'integer', description: 'The fewest stars', minimum: 1, maximum: 5 },
    inStock: { type: 'boolean', description: 'Only what can ship' },
    onSale: { type: 'boolean', description: 'Only what is reduced' },
    tags: { type: 'array', description: 'Required tags', items: { type: 'string' } },
    sort: { type: 'string', description: 'The order', enum: ['price', 'rating'] },
    page: { type: 'integer', description: 'The page', minimum: 1 },
  },
  required: ['query'],
  additionalProperties: false,
});

export const zodSchema = () =>
  z.strictObject({
    query: z.string().max(200),
    brand: z.string(),
    colour: z.enum(['red', 'green', 'blue']),
    size: z.enum(['s', 'm', 'l', 'xl']),
    minPrice: z.number().min(0),
    maxPrice: z.number().min(0),
    rating: z.int().min(1).max(5),
    inStock: z.boolean(),
    onSale: z.boolean(),
    tags: z.array(z.string()),
    sort: z.enum(['price', 'rating']),
    page: z.int().min(1),
  });

/** A valid value for every field. */
export const INPUT = {
  query: 'boots',
  brand: 'any',
  colour: 'red',
  size: 'm',
  minPrice: 1,
  maxPrice: 99,
  rating: 4,
  inStock: true,
  onSale: false,
  tags: ['winter'],
  sort: 'price',
  page: 1,
};
