import { Link, useLoaderData, type LoaderFunctionArgs } from 'react-router';
import { useWebMcp } from 'webmcp-hooks';
import { getSticker } from '../api';
import { formatPrice } from '../format';
import { useShop } from '../shop-state';

export const loadSticker = ({ params, request }: LoaderFunctionArgs) =>
  getSticker(params.id ?? '', request.signal);

export function StickerPage() {
  const { id, title, emoji, tags, priceCents, stock, membersOnly, pickupCode } =
    useLoaderData<typeof loadSticker>();
  const shop = useShop();

  useWebMcp({
    name: 'get_item',
    description: 'Returns the sticker whose page is open, with its price in euro cents and its stock.',
    annotations: { readOnlyHint: true, untrustedContentHint: true },
    enabled: shop.agentsAllowed,
    execute: () => ({ id, title, priceCents, stock }),
  });

  return (
    <article className="detail">
      <span className="art" aria-hidden>
        {emoji}
      </span>
      <div>
        <h1>{title}</h1>
        <p className="price">{formatPrice(priceCents)}</p>
        <p className="muted">
          {membersOnly && 'For members only. '}
          {stock ? `${stock} in stock` : 'Sold out'}. Pick-up code {pickupCode}.
        </p>
        <button className="primary" disabled={!stock} onClick={() => shop.attempt(shop.addToCart(id, 1))}>
          Add to cart
        </button>
        <ul className="tags" aria-label="Related searches">
          {tags.map((tag) => (
            <li key={tag}>
              <Link to={`/?${new URLSearchParams({ q: tag })}`}>{tag}</Link>
            </li>
          ))}
        </ul>
      </div>
    </article>
  );
}
