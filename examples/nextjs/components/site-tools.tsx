'use client';

import {
  ToolError,
  useAgentView,
  useSearchCatalogTool,
  useToolConfirmation,
  useWebMcp,
  versionOf,
  type CatalogSearch,
} from 'webmcp-hooks';
import { ApprovalDialog } from 'webmcp-hooks/dialog';
import { useNavigationTool, usePageTools } from 'webmcp-hooks/next';
import { addToCart, checkout } from '../lib/actions';
import { findItem, type Item } from '../lib/catalog';

const byId = { type: 'object', properties: { id: { type: 'string' } }, required: ['id'] } as const;

// A route handler, because a Server Action cannot be cancelled and queues behind other actions.
const search: CatalogSearch = async (query, { signal }) => {
  const response = await fetch(`/api/search?${new URLSearchParams({ q: query })}`, { signal });
  if (!response.ok) throw new Error(`Search answered with status ${response.status}.`);
  return (await response.json()) as Item[];
};

export function SiteTools({ cartCount }: { cartCount: number }) {
  const { confirm, request } = useToolConfirmation<number>();
  const { supported, registered, error } = useSearchCatalogTool({ search });
  const readCart = () => ({ count: cartCount, version: versionOf(cartCount) });
  useAgentView('cart', readCart);
  usePageTools({
    pages: {
      '/': 'All items.',
      '/stickers/[id]': 'One sticker.',
      '/posters/[id]': 'One poster.',
      '/reviews': 'Reviews.',
    },
  });

  useNavigationTool({
    name: 'open_item',
    description: 'Opens the page of an item. Answers with what is then shown.',
    inputSchema: byId,
    to({ id }) {
      const item = findItem(id);
      if (!item) throw new ToolError('No item has that id. Take one from search_catalog.');
      return item.href;
    },
  });

  useWebMcp({
    name: 'get_cart',
    description: 'Returns the number of items in the cart.',
    annotations: { readOnlyHint: true },
    execute: readCart,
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
    result: readCart,
  });

  useWebMcp({
    name: 'checkout',
    description:
      'Orders the cart, once the person has approved. A redirect to /thanks means that it is ordered.',
    annotations: { consequentialHint: true },
    basedOn: () => cartCount,
    confirm: (_input, options) => confirm(cartCount, options),
    leavesPage: true,
    // The action redirects unless it refuses. The agent then hears where that led.
    async execute() {
      throw new ToolError((await checkout(cartCount)).refusal);
    },
  });

  return (
    <aside>
      <code>{`supported: ${supported} · registered: ${registered} · error: ${error?.message ?? 'none'}`}</code>
      <ApprovalDialog request={request}>{({ input }) => `Order your cart (${input} in all)?`}</ApprovalDialog>
    </aside>
  );
}
