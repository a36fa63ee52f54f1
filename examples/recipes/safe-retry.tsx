import axios, { isAxiosError } from 'axios';
import { useWebMcp } from 'webmcp-hooks';
import { z } from 'zod';
import { explainError } from './http-errors';

const order = z.strictObject({ item: z.string(), quantity: z.int().min(1) });

// The key of each order whose outcome the agent has not heard. It lives outside the component,
// so that it outlasts a remount.
const keys = new Map<string, string>();

/** Whether the server has said that this order will never succeed. */
const isFinal = (error: unknown) =>
  isAxiosError(error) && [400, 404, 422].includes(error.response?.status ?? 0);

export function OrderTool({ timeoutMs = 10_000 }) {
  useWebMcp({
    name: 'place_order',
    description: 'Orders an item. After a timeout, send the same input again: it is ordered only once.',
    inputSchema: order,
    timeoutMs,
    explainError: (error) => explainError(error) ?? 'The order was not confirmed. Send the same input again.',
    async execute(input, { signal }) {
      const same = JSON.stringify(input);
      if (!keys.has(same)) keys.set(same, crypto.randomUUID());
      // The server stores its answer under this key and this user, and gives it again for a repeat.
      const headers = { 'Idempotency-Key': keys.get(same) };
      const { data } = await axios
        .post<{ number: number }>('/api/orders', input, { headers, signal })
        .catch((error: unknown) => {
          if (isFinal(error)) keys.delete(same);
          throw error;
        });
      return { same, data };
    },
    // This does not run for a cancelled call, whose key must stay for the next try.
    result({ same, data }) {
      keys.delete(same);
      return data;
    },
  });
  return null;
}
