import { useNavigate } from 'react-router';
import { ToolError, useToolConfirmation, useWebMcp } from 'webmcp-hooks';
import { z } from 'zod';
import type { Cart } from '../../model';
import { getSticker } from '../api';
import { stickerPath } from '../format';
import type { ShopState } from '../shop-state';
import { ApprovalDialog } from './approval-dialog';

// Zod would otherwise probe for `eval`, which the shop's Content-Security-Policy forbids.
z.config({ jitless: true });

const addition = z.strictObject({
  id: z.string().describe('The id of a sticker, from search_catalog.'),
  quantity: z.int().min(1).max(99).default(1),
});

function summarise({ lines, totalCents }: Cart) {
  return { lines: lines.map(({ id, title, quantity }) => ({ id, title, quantity })), totalCents };
}

/** The tools that work on every page, each over the action that a button uses. */
export function ShopTools({ shop }: { shop: ShopState }) {
  const enabled = shop.agentsAllowed;
  const navigate = useNavigate();
  const { confirm, request } = useToolConfirmation();

  useWebMcp({
    name: 'get_cart',
    description: 'Returns the lines of the cart, and its total in euro cents.',
    annotations: { readOnlyHint: true, untrustedContentHint: true },
    enabled,
    // A read in the queue sees every write that was sent before it.
    serial: true,
    execute: () => summarise(shop.cart),
  });

  useWebMcp({
    name: 'add_to_cart',
    description: 'Adds stickers to the cart and returns the cart. It buys nothing.',
    inputSchema: addition,
    annotations: { untrustedContentHint: true },
    enabled,
    serial: true,
    timeoutMs: 10_000,
    execute: async ({ id, quantity }) => summarise(await shop.addToCart(id, quantity)),
  });

  useWebMcp({
    name: 'open_item',
    description: 'Opens the page of a sticker, where get_item gives its price and stock.',
    inputSchema: {
      type: 'object',
      properties: { id: { type: 'string', description: 'The id of a sticker, from search_catalog.' } },
      required: ['id'],
      additionalProperties: false,
    },
    enabled,
    serial: true,
    timeoutMs: 10_000,
    async execute({ id }, { signal }) {
      // A wrong id is refused here, so that the person is not taken to an error page.
      await getSticker(id, signal);
      await navigate(stickerPath(id));
      return { opened: id };
    },
  });

  useWebMcp({
    name: 'checkout',
    description: 'Orders everything in the cart, once the person has approved it in the page.',
    inputSchema: {
      type: 'object',
      properties: { totalCents: { type: 'integer', minimum: 1, description: 'The total, from get_cart.' } },
      required: ['totalCents'],
      additionalProperties: false,
    },
    annotations: { consequentialHint: true },
    enabled,
    serial: true,
    confirm(input, options) {
      // The person is not asked to approve an order that the server would refuse.
      if (input.totalCents !== shop.cart.totalCents) {
        throw new ToolError(`totalCents: the cart's total is ${shop.cart.totalCents}.`, {
          code: 'invalid_input',
        });
      }
      return confirm(input, options);
    },
    execute: async ({ totalCents }) => ({ orderNumber: (await shop.checkout(totalCents)).number }),
  });

  return request && <ApprovalDialog request={request} cart={shop.cart} />;
}
