// What agents may read of the shop's data. Each field is named, so that a pick-up code can never slip through.
import type { Cart, Order, Sticker } from '../model';

export const stickerView = ({ id, title, priceCents, stock }: Sticker) => ({ id, title, priceCents, stock });

export const cartView = ({ lines, totalCents, address }: Cart) => ({
  lines: lines.map(({ id, title, quantity, priceCents }) => ({ id, title, quantity, priceCents })),
  totalCents,
  address,
});

export const orderView = (order: Order) => ({ orderNumber: order.number, ...cartView(order) });
