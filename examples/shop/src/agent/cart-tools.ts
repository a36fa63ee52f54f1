import { readAgentView, useWebMcp } from 'webmcp-hooks';
import { z } from 'zod';
import { cartView, orderView } from '../views';
import { explainError, STICKER_ID, type ToolsProps } from './common';

const sticker = z.object({
  id: z.string().min(1, 'is empty. Take an id from search_catalog').describe(STICKER_ID),
});
const addition = sticker.extend({ quantity: z.int().min(1).max(99).default(1).describe('How many more.') });
const change = sticker.extend({
  quantity: z.int().min(0).max(99).describe('How many in all. 0 removes the line.'),
});
const changes = z.object({ lines: z.array(change).min(1).max(100) });

export function useCartTools({ shop, enabled }: ToolsProps): void {
  // Every cart tool answers with the cart that the person then sees.
  const result = () => ({ ...cartView(shop.cart), version: readAgentView().versions?.cart });
  const common = { enabled, explainError, annotations: { untrustedContentHint: true }, result };
  const read = {
    ...common,
    annotations: { readOnlyHint: true, untrustedContentHint: true },
    execute: shop.refresh,
  };

  useWebMcp({
    ...read,
    name: 'get_cart',
    description:
      "Returns the cart's lines, each with its id, title, quantity and priceCents for one, and its totalCents, address and version. The tools that change or order the cart take that version as ifVersion. Prices are in euro cents.",
  });

  useWebMcp({
    ...read,
    name: 'get_orders',
    description: "Returns this visit's orders, the latest first, each with its lines, total and address.",
    result: () => ({ orders: shop.orders.map(orderView) }),
  });

  useWebMcp({
    ...common,
    name: 'add_to_cart',
    description:
      'Adds to how many of a sticker are in the cart, and returns the cart as get_cart does. It buys nothing: checkout does.',
    inputSchema: addition,
    execute: ({ id, quantity }) => shop.addToCart(id, quantity),
  });

  useWebMcp({
    ...common,
    name: 'set_quantity',
    description:
      'Sets how many of one sticker are in the cart, or removes it with 0. Returns the cart as get_cart does.',
    inputSchema: change,
    basedOn: 'cart',
    execute: (line) => shop.setQuantities([line]),
  });

  useWebMcp({
    ...common,
    name: 'set_quantities',
    description:
      'Does what set_quantity does for several stickers. It makes all of the changes, or none if one is refused. Lines that you leave out stay as they are.',
    inputSchema: changes,
    basedOn: 'cart',
    execute: ({ lines }) => shop.setQuantities(lines),
  });

  useWebMcp({
    ...common,
    name: 'empty_cart',
    description:
      'Removes every line from the cart. Returns the lines that it removed, which set_quantities can put back.',
    basedOn: 'cart',
    execute: () => shop.emptyCart().then(() => cartView(shop.cart).lines),
    result: (removed) => ({ removed, ...result() }),
  });
}
