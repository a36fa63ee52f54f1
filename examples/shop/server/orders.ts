import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { describeChanges, MAX_ORDERS, type Agreed, type Order } from '../model';
import { cartOf, checkStock } from './cart';
import { MAX_LINES } from './limits';
import { Refusal } from './refusal';
import type { Session } from './sessions';

export const agreedSchema = z.object({
  key: z.string(),
  lines: z.array(z.object({ id: z.string(), title: z.string(), quantity: z.int() })).max(MAX_LINES),
  totalCents: z.int(),
  address: z
    .object({ name: z.string(), street: z.string(), postcode: z.string(), city: z.string() })
    .optional(),
});

/** A change names the cart that the page showed. Only the server knows whether another tab has ordered that since. */
export function checkIsOpen({ cartKey, orders }: Session, key = cartKey): void {
  if (key === cartKey) return;
  const order = orders.find((each) => each.key === key);
  const reason = order ? `has already been ordered, as order ${order.number}` : 'belongs to an earlier visit';
  throw new Refusal(409, `This cart ${reason}. Nothing was changed, and nothing more was ordered.`);
}

/** Orders exactly what was agreed, and only once however often it is sent. */
export function placeOrder(session: Session, agreed: Agreed, allOrders: Order[]): void {
  // Only this session's orders count, so that nobody can get another visitor's order with its key.
  const earlier = session.orders.find(({ key }) => key === agreed.key);
  if (earlier && !describeChanges(agreed, earlier)) return;
  checkIsOpen(session, agreed.key);

  const cart = cartOf(session);
  const changes = describeChanges(agreed, cart);
  if (changes) throw new Refusal(409, changes);
  if (!cart.lines.length) throw new Refusal(409, 'The cart is empty. Add a sticker first.');
  for (const [sticker, quantity] of session.quantities) checkStock(sticker, quantity);

  for (const [sticker, quantity] of session.quantities) sticker.stock -= quantity;
  const order = { ...cart, number: 1001 + allOrders.length };
  allOrders.push(order);
  session.orders = [order, ...session.orders].slice(0, MAX_ORDERS);
  session.quantities = new Map();
  session.cartKey = randomUUID();
}
