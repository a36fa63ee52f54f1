// Each call is sure to fail at run time. A test reads what the compiler says about them.
import { useFormTool, useSearchCatalogTool, useWebMcp } from 'webmcp-hooks';
import { z } from 'zod';
import { z as z3 } from 'zod3';

const named = { name: 'tool', description: 'A tool.' };
const rows = [{ id: '1', title: 'Lamp', price: { cents: 900 }, colour: 'red' }];

export function useMistakes() {
  useWebMcp({ ...named, inputSchema: z3.object({ id: z3.string() }), execute() {} });
  useFormTool({ ...named, inputSchema: z3.object({ id: z3.string() }) });
  useSearchCatalogTool({ search: () => rows, filters: { colour: z.string() } });
  useSearchCatalogTool({ search: () => rows, fields: ['price'] });
  useSearchCatalogTool({ search: (query) => rows.slice(query.length), fields: ['price'] });
}
