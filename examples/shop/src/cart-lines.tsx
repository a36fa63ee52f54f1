import type { Cart } from '../model';
import { formatPrice } from './format';

export function CartLines({ cart, onRemove }: { cart: Cart; onRemove?: (id: string) => void }) {
  return (
    <ul className="lines">
      {cart.lines.map(({ id, title, emoji, quantity, priceCents }) => (
        <li key={id}>
          <span className="thumb" aria-hidden>
            {emoji}
          </span>
          <span className="grow">
            {quantity} × {title}
          </span>
          <span>{formatPrice(quantity * priceCents)}</span>
          {onRemove && (
            <button aria-label={`Remove ${title}`} onClick={() => onRemove(id)}>
              Remove
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
