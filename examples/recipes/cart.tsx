import axios from 'axios';
import { useState } from 'react';
import { ToolError, useWebMcp } from 'webmcp-hooks';
import { z } from 'zod';
import { explainError } from './http-errors';

const addition = z.object({ id: z.string(), quantity: z.int().min(1).default(1) });
type Line = z.infer<typeof addition>;

export function Cart() {
  const [lines, setLines] = useState<Line[]>([]);
  // A functional update keeps whatever the person added while the handler was waiting.
  const add = (line: Line) => setLines((current) => [...current, line]);

  useWebMcp({
    name: 'add_to_cart',
    description: 'Adds an item to the cart. Answers with the whole cart.',
    inputSchema: addition,
    explainError,
    async execute(line, { signal }) {
      const { data } = await axios.get<{ inStock: boolean }>('/api/stock', {
        params: { id: line.id },
        signal,
      });
      if (!data.inStock) throw new ToolError('That item is out of stock. Choose another.');
      add(line);
    },
    result: () => ({ lines }),
  });

  return (
    <>
      <ul aria-label="Cart">
        {lines.map(({ id, quantity }, index) => (
          <li key={index}>{`${quantity} × ${id}`}</li>
        ))}
      </ul>
      <button onClick={() => add({ id: 'gift-wrap', quantity: 1 })}>Add gift wrap</button>
    </>
  );
}
