// Words for what happens to a visit without the person's doing.
import type { Visit } from '../model';

/** All that would be lost with a visit. It is empty if there is nothing. */
export function listBelongings({ cart, orders }: Pick<Visit, 'cart' | 'orders'>): string {
  return [
    cart.lines.length && `${cart.lines.map(({ title }) => title).join(', ')} from the cart`,
    cart.address && 'the delivery address',
    orders.length &&
      `the record of ${orders.length === 1 ? 'order' : 'orders'} ${orders.map(({ number }) => number).join(', ')}`,
  ]
    .filter(Boolean)
    .join('; ');
}

/** What to tell a person whose visit has been replaced, by its expiry or from another tab. */
export function describeNewUser(before: Visit, now: Visit): string {
  const belongings = listBelongings(before);
  const lost = belongings && ` These were removed: ${belongings}.`;
  if (now.hasExpired) return `Your visit has expired, so a new one has begun.${lost}`;
  if (now.user.member && now.cart.key === before.cart.key) return 'You were signed in from another tab.';
  // Whoever sits here next must not read what the previous user had.
  return `${before.user.member && !now.user.member ? 'You were signed out' : 'A new visit was begun'} in another tab.`;
}
