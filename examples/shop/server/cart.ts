import { totalOf, type Cart, type Sticker } from '../model';
import { MAX_LINES, MAX_QUANTITY } from './limits';
import { Refusal } from './refusal';
import type { Session } from './sessions';

export function cartOf({ quantities, cartKey: key, address }: Session): Cart {
  const lines = Array.from(quantities, ([{ id, title, emoji, priceCents, pickupCode }, quantity]) => ({
    id,
    title,
    emoji,
    priceCents,
    pickupCode,
    quantity,
  }));
  return { key, lines, totalCents: totalOf(lines), address };
}

export function checkStock({ title, stock }: Sticker, wanted: number): void {
  if (!stock) throw new Refusal(409, `"${title}" is out of stock. Choose another sticker.`);
  if (wanted > stock)
    throw new Refusal(
      409,
      `Only ${stock} of "${title}" are in stock, and the cart would hold ${wanted}. Take fewer.`,
    );
  if (wanted > MAX_QUANTITY) throw new Refusal(409, `A cart holds at most ${MAX_QUANTITY} of one sticker.`);
}

/** Makes all of these changes, or none of them. */
export function setQuantities(session: Session, changes: [Sticker, number][]): void {
  const quantities = new Map(session.quantities);
  for (const [sticker, quantity] of changes) {
    if (quantity) {
      // Taking fewer always works, even if that is still more than is left.
      if (quantity > (quantities.get(sticker) ?? 0)) checkStock(sticker, quantity);
      quantities.set(sticker, quantity);
    } else {
      quantities.delete(sticker);
    }
  }
  if (quantities.size > MAX_LINES)
    throw new Refusal(409, `A cart holds at most ${MAX_LINES} different stickers. Order these first.`);
  session.quantities = quantities;
}
