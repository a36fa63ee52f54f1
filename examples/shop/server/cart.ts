import type { Cart, Order, Sticker } from '../model';
import { Refusal } from './refusal';
import type { Session } from './sessions';

export function cartOf({ quantities }: Session): Cart {
  const lines = Array.from(quantities, ([{ id, title, emoji, priceCents }, quantity]) => ({
    id,
    title,
    emoji,
    priceCents,
    quantity,
  }));
  return { lines, totalCents: lines.reduce((sum, line) => sum + line.priceCents * line.quantity, 0) };
}

function checkStock({ title, stock }: Sticker, wanted: number) {
  if (!stock) throw new Refusal(409, `"${title}" is out of stock. Choose another sticker.`);
  if (wanted > stock)
    throw new Refusal(
      409,
      `Only ${stock} of "${title}" are in stock, and the cart would hold ${wanted}. Take fewer.`,
    );
}

export function addToCart(session: Session, sticker: Sticker, quantity: number): Cart {
  const wanted = (session.quantities.get(sticker) ?? 0) + quantity;
  checkStock(sticker, wanted);
  session.quantities.set(sticker, wanted);
  return cartOf(session);
}

/** `totalCents` is what the buyer agreed to, so a cart that has changed since is not ordered. */
export function placeOrder(session: Session, totalCents: number, orders: Order[]): Order {
  const cart = cartOf(session);
  if (!cart.lines.length) throw new Refusal(409, 'The cart is empty. Add a sticker first.');
  if (cart.totalCents !== totalCents)
    throw new Refusal(409, `The total is now ${cart.totalCents} cents. Check the cart and order again.`);
  for (const [sticker, quantity] of session.quantities) checkStock(sticker, quantity);
  for (const [sticker, quantity] of session.quantities) sticker.stock -= quantity;
  session.quantities.clear();
  const order = { ...cart, number: 1001 + orders.length };
  orders.push(order);
  return order;
}
