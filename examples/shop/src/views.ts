// What agents may read of the shop's data. Each field is named, so that a pick-up code can never slip through.
import { versionOf } from 'webmcp-hooks/page';
import type { Cart, Sticker } from '../model';

export const stickerView = ({ id, title, priceCents, stock }: Sticker) => ({ id, title, priceCents, stock });

/** What a cart or an order holds. The tools that overwrite any of it are `basedOn` this. */
export const contentsOf = ({ lines, totalCents, address }: Cart) => ({
  lines: lines.map(({ id, title, quantity, priceCents }) => ({ id, title, quantity, priceCents })),
  totalCents,
  address,
});

export function cartView(cart: Cart) {
  const contents = contentsOf(cart);
  return { ...contents, version: versionOf(contents) };
}
