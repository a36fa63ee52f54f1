import { Link, useLoaderData, type LoaderFunctionArgs } from 'react-router';
import { useAgentView } from 'webmcp-hooks/page';
import { formatPrice } from '../../model';
import { getSticker } from '../api';
import { AddButton } from '../parts/add-button';
import { PageHeading } from '../parts/page-heading';
import { PickupNote } from '../parts/pickup-note';
import { resultsPath } from '../paths';
import { stickerView } from '../views';

export const loadSticker = ({ params, request }: LoaderFunctionArgs) =>
  getSticker(params.id ?? '', request.signal);

export function StickerPage() {
  const sticker = useLoaderData<typeof loadSticker>();
  const { title, emoji, tags, priceCents, stock, membersOnly, pickupCode } = sticker;
  useAgentView('sticker', () => stickerView(sticker));

  return (
    <article className="detail">
      <span className="art" aria-hidden>
        {emoji}
      </span>
      <div>
        <PageHeading>{title}</PageHeading>
        <p className="price">{formatPrice(priceCents)}</p>
        <p className="muted">
          {membersOnly && 'For members only. '}
          {stock ? `${stock} in stock` : 'Sold out'}. Pick-up code {pickupCode}.
        </p>
        <PickupNote />
        <AddButton className="primary" sticker={sticker}>
          Add to cart
        </AddButton>
        <ul className="tags" aria-label="Related searches">
          {tags.map((tag) => (
            <li key={tag}>
              <Link to={resultsPath({ query: tag })}>{tag}</Link>
            </li>
          ))}
        </ul>
      </div>
    </article>
  );
}
