import type { ReactNode } from 'react';
import { formatPrice, type Cart, type Line } from '../../model';

/** The lines of a cart or an order, and their total. `children` adds to each line. */
export function CartLines({ cart, children }: { cart: Cart; children?: (line: Line) => ReactNode }) {
  return (
    <>
      <ul className="lines">
        {cart.lines.map((line) => (
          <li key={line.id}>
            <span className="thumb" aria-hidden>
              {line.emoji}
            </span>
            <span className="grow">
              {line.quantity} × {line.title}
            </span>
            <span>{formatPrice(line.quantity * line.priceCents)}</span>
            {children && <span className="actions">{children(line)}</span>}
          </li>
        ))}
      </ul>
      <p className="price total">Total {formatPrice(cart.totalCents)}</p>
    </>
  );
}
