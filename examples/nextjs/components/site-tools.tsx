'use client';

import { useRouter } from 'next/navigation';
import {
  readAgentView,
  ToolError,
  useAgentView,
  useAgentViewTool,
  useSearchCatalogTool,
  useToolConfirmation,
  useWebMcp,
  waitForArrival,
  type CatalogSearch,
} from 'webmcp-hooks';
import { addToCart, checkout } from '../lib/actions';
import { findItem, type Item } from '../lib/catalog';
import { redirectTarget } from '../lib/redirect';

const byId = { type: 'object', properties: { id: { type: 'string' } }, required: ['id'] } as const;

// A route handler, because a Server Action cannot be cancelled and queues behind other actions.
const search: CatalogSearch = async (query, { signal }) => {
  const response = await fetch(`/api/search?${new URLSearchParams({ q: query })}`, { signal });
  if (!response.ok) throw new Error(`Search answered with status ${response.status}.`);
  return (await response.json()) as Item[];
};

/** The number of items that each call showed to the person, by the call's signal. Only that may be ordered. */
const shownCounts = new WeakMap<AbortSignal, number>();

async function placeOrder(count: number) {
  try {
    throw new ToolError((await checkout(count)).refusal);
  } catch (error) {
    // Only this destination means success. A redirect to a sign-in page would not.
    if (redirectTarget(error) !== '/thanks') throw error;
    return { ordered: true };
  }
}

export function SiteTools({ cartCount }: { cartCount: number }) {
  const router = useRouter();
  const { confirm, request } = useToolConfirmation<number>();
  const { supported, registered, error } = useSearchCatalogTool({ search });
  useAgentView('cart', () => ({ count: cartCount }));
  useAgentViewTool();

  useWebMcp({
    name: 'open_item',
    description: 'Opens the page of an item. Answers with what is then shown.',
    inputSchema: byId,
    async execute({ id }, { signal }) {
      const item = findItem(id);
      if (!item) throw new ToolError('No item has that id. Take one from search_catalog.');
      router.push(item.href);
      await waitForArrival(item.href, { signal });
    },
    result: readAgentView,
  });

  useWebMcp({
    name: 'get_cart',
    description: 'Returns the number of items in the cart.',
    annotations: { readOnlyHint: true },
    execute: () => ({ count: cartCount }),
  });

  useWebMcp({
    name: 'add_to_cart',
    description: 'Adds one of an item to the cart. Answers with the number of items in the cart.',
    inputSchema: byId,
    async execute({ id }) {
      const { refusal } = await addToCart(id);
      if (refusal) throw new ToolError(refusal);
    },
    // The action's promise resolves before the page that it returns has committed. This runs after that.
    result: () => ({ count: cartCount }),
  });

  useWebMcp({
    name: 'checkout',
    description: 'Orders the cart, once the person has approved.',
    annotations: { consequentialHint: true },
    confirm(_input, options) {
      shownCounts.set(options.signal, cartCount);
      return confirm(cartCount, options);
    },
    execute: (_input, { signal }) => placeOrder(shownCounts.get(signal)!),
  });

  return (
    <aside>
      <code>{`supported: ${supported} · registered: ${registered} · error: ${error?.message ?? 'none'}`}</code>
      {request && (
        <p role="alert">
          An agent wants to order your cart ({request.input} in all).{' '}
          <button onClick={request.decline}>Decline</button>{' '}
          <button onClick={request.approve}>Approve</button>
        </p>
      )}
    </aside>
  );
}
