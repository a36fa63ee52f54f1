import axios, { isAxiosError } from 'axios';
import { useWebMcp } from 'webmcp-hooks';
import { z } from 'zod';
import { explainError } from './http-errors';

const order = z.object({ item: z.string(), quantity: z.int().min(1) });

// The key of each order whose outcome is not known. It lives outside the component,
// so that it outlasts a remount.
const keys = new Map<string, string>();

/** Whether the server has said that this order will never succeed. */
const isFinal = (error: unknown) =>
  isAxiosError(error) && [400, 404, 422].includes(error.response?.status ?? 0);

export function OrderTool({ timeoutMs }: { timeoutMs?: number }) {
  useWebMcp({
    name: 'place_order',
    description:
      'Orders an item. If it is not confirmed, send the same input again: it is ordered only once.',
    inputSchema: order,
    timeoutMs,
    explainError: (error) => explainError(error) ?? 'The order was not confirmed. Send the same input again.',
    async execute(input, { signal }) {
      const same = JSON.stringify(input);
      const key = keys.get(same) ?? crypto.randomUUID();
      keys.delete(same);
      const keepKey = () => keys.set(same, key);
      // A call can still be cancelled after the server has replied.
      signal.addEventListener('abort', keepKey);
      // The server stores its answer under this key and this user, and gives it again for a repeat.
      const { data } = await axios
        .post<{ number: number }>('/api/orders', input, { headers: { 'Idempotency-Key': key }, signal })
        .catch((error: unknown) => {
          if (!isFinal(error) && !signal.aborted) keepKey();
          throw error;
        });
      return data;
    },
  });
  return null;
}
