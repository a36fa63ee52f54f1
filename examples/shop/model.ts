// What the server and the page share.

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

export const SORTS = ['price_asc', 'price_desc'] as const;

/** What narrows and orders a search. */
export interface Refinement {
  minPriceCents?: number;
  maxPriceCents?: number;
  inStock?: boolean;
  sort?: (typeof SORTS)[number];
}

export interface Line extends Pick<Sticker, 'id' | 'title' | 'emoji' | 'priceCents' | 'pickupCode'> {
  quantity: number;
}

export interface Cart {
  /** The idempotency key of this cart's order, which each change names too. An order gives the cart a new one. */
  key: string;
  lines: Line[];
  totalCents: number;
  /** Where the order will go. Without one, the buyer collects it. */
  address?: Address;
}

export type Quantity = Pick<Line, 'id' | 'quantity'>;

/** A cart as the buyer saw it. */
export interface Agreed extends Omit<Cart, 'lines'> {
  lines: Pick<Line, 'id' | 'title' | 'quantity'>[];
}

export interface Address {
  name: string;
  street: string;
  postcode: string;
  city: string;
}

export interface Order extends Cart {
  number: number;
}

/** A session remembers this many of its latest orders. */
export const MAX_ORDERS = 20;

export const EXPIRED = 'Your visit has expired, and its cart, address and list of orders went with it.';

export interface Visit {
  /** Set if this visit takes the place of one that has expired. */
  hasExpired?: boolean;
  user: { id: string; member: boolean };
  cart: Cart;
  /** The latest one first. */
  orders: Order[];
  /** Origins that may embed the shop and use its search tool. */
  partnerOrigins: string[];
}

/** The body of an answer other than 200. */
export interface Problem {
  /** In words for people. */
  message: string;
  /** The visit as it is now, where the page may have an old one. */
  visit?: Visit;
  /** What is wrong with each field of a form. */
  fields?: Record<string, string[]>;
}

const euros = new Intl.NumberFormat('en', { style: 'currency', currency: 'EUR' });
export const formatPrice = (cents: number) => euros.format(cents / 100);

/** Why no price can be in this range, if that is so. */
export const describeEmptyRange = ({ minPriceCents = 0, maxPriceCents = Infinity }: Refinement) =>
  minPriceCents > maxPriceCents
    ? `The lowest price, ${formatPrice(minPriceCents)}, is above the highest, ${formatPrice(maxPriceCents)}. Change one of them.`
    : undefined;

export const totalOf = (lines: Line[]) =>
  lines.reduce((sum, line) => sum + line.priceCents * line.quantity, 0);

export const describeDelivery = (address: Address | undefined) =>
  address
    ? `Delivery to ${address.name}, ${address.street}, ${address.postcode} ${address.city}.`
    : 'For collection, as there is no delivery address.';

/** Whether two addresses are the same, apart from what the server tidies when it saves one. */
export function sameAddress(a: Address | undefined, b: Address | undefined): boolean {
  const tidy = (address: Address | undefined) =>
    address &&
    JSON.stringify(
      [address.name, address.street, address.postcode.toUpperCase(), address.city].map((text) => text.trim()),
    );
  return tidy(a) === tidy(b);
}

/** Why `now` may not be ordered by somebody who saw `agreed`. Gives nothing if lines, total and address match. */
export function describeChanges(agreed: Agreed, now: Agreed): string | undefined {
  const changes = new Map<string, { title: string; added: number }>();
  const lines = [...agreed.lines.map((line) => ({ ...line, quantity: -line.quantity })), ...now.lines];
  for (const { id, title, quantity } of lines)
    changes.set(id, { title, added: (changes.get(id)?.added ?? 0) + quantity });
  const moved = [...changes.values()]
    .filter(({ added }) => added)
    .map(({ title, added }) => `${Math.abs(added)} × ${title} ${added > 0 ? 'added' : 'removed'}`);

  const sentences = [
    moved.length && `${moved.join(', ')}.`,
    (moved.length || agreed.totalCents !== now.totalCents) &&
      `The total is now ${formatPrice(now.totalCents)}, and was ${formatPrice(agreed.totalCents)}.`,
    !sameAddress(agreed.address, now.address) && `The address is different. ${describeDelivery(now.address)}`,
  ].filter(Boolean);
  if (!sentences.length && agreed.key === now.key) return undefined;
  return [
    'Nothing was ordered, because the cart has changed.',
    ...sentences,
    'Check it and order again.',
  ].join(' ');
}
