import { Link, useLoaderData, type LoaderFunctionArgs } from 'react-router';
import { search } from '../api';
import { formatPrice, stickerPath } from '../format';
import { useShop } from '../shop-state';

const PAGE_SIZE = 20;

export async function loadResults({ request }: LoaderFunctionArgs) {
  const query = new URL(request.url).searchParams.get('q')?.trim() ?? '';
  return { query, stickers: await search(query, { signal: request.signal, limit: PAGE_SIZE }) };
}

function describeCount(count: number) {
  if (!count) return 'Nothing matches. Try a shorter word, or sign in to see the members’ range.';
  if (count === PAGE_SIZE) return `The ${count} best matches`;
  return count === 1 ? '1 sticker' : `${count} stickers`;
}

export function SearchPage() {
  const { query, stickers } = useLoaderData<typeof loadResults>();
  const shop = useShop();
  return (
    <>
      <h1>{query ? `Results for “${query}”` : 'A sticker for everything'}</h1>
      <p className="muted" aria-live="polite">
        {query
          ? describeCount(stickers.length)
          : 'Die-cut vinyl, in nearly two thousand designs. Members see them all.'}
      </p>
      <ul className="grid" aria-label="Stickers">
        {stickers.map(({ id, title, emoji, priceCents, stock, membersOnly, pickupCode }) => (
          <li key={id}>
            <Link to={stickerPath(id)}>
              <span className="art" aria-hidden>
                {emoji}
              </span>
              <h2>{title}</h2>
            </Link>
            {membersOnly && <span className="badge">Members</span>}
            <small className="muted">Pick-up code {pickupCode}</small>
            <div className="buy">
              <strong>{formatPrice(priceCents)}</strong>
              <button
                disabled={!stock}
                aria-label={stock ? `Add ${title} to the cart` : undefined}
                onClick={() => shop.attempt(shop.addToCart(id, 1))}
              >
                {stock ? 'Add' : 'Sold out'}
              </button>
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
