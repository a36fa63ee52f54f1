/** What the server and the page exchange. */

export interface Sticker {
  id: string;
  title: string;
  emoji: string;
  tags: string[];
  priceCents: number;
  stock: number;
  membersOnly: boolean;
  /** Opens the pick-up locker. The page shows it, and no tool may pass it on. */
  pickupCode: string;
}

export interface Cart {
  lines: { id: string; title: string; emoji: string; quantity: number; priceCents: number }[];
  totalCents: number;
}

export interface Order extends Cart {
  number: number;
}

export interface Visit {
  user: { id: string; member: boolean };
  cart: Cart;
  /** Origins that may embed the shop and use its search tool. */
  partnerOrigins: string[];
}
