import { Link, useLoaderData, type LoaderFunctionArgs } from 'react-router';
import { useAgentView } from 'webmcp-hooks/page';
import { describeEmptyRange, formatPrice, type Sticker } from '../../model';
import { search } from '../api';
import { AddButton } from '../parts/add-button';
import { PageHeading } from '../parts/page-heading';
import { PickupNote } from '../parts/pickup-note';
import { absorbSecondClick } from '../parts/second-click';
import { PAGE_SIZE, readListing, resultsPath, stickerPath } from '../paths';
import { Refinements } from './refinements';

export async function loadResults({ request }: LoaderFunctionArgs) {
  const listing = readListing(new URL(request.url).searchParams);
  return { listing, ...(await search({ ...listing, limit: PAGE_SIZE }, request.signal)) };
}

function describeCount(total: number, offset: number, shown: number) {
  if (!total) return 'Nothing matches. Try other words or fewer filters. Members see more.';
  const all = `${total.toLocaleString('en')} ${total === 1 ? 'sticker' : 'stickers'}`;
  if (!shown) return `${all}, all on earlier pages`;
  return shown === total ? all : `${offset + 1} to ${offset + shown} of ${all}`;
}

function Card({ sticker }: { sticker: Sticker }) {
  const { id, title, emoji, priceCents, stock, membersOnly, pickupCode } = sticker;
  return (
    <li>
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
        <AddButton sticker={sticker} aria-label={stock ? `Add ${title} to the cart` : undefined}>
          {stock ? 'Add' : 'Sold out'}
        </AddButton>
      </div>
    </li>
  );
}

export function SearchPage() {
  const { listing, items, total, loose } = useLoaderData<typeof loadResults>();
  const { query, offset, sort, ...filters } = listing;
  useAgentView('results', () => ({
    query,
    filters,
    sort,
    page: Math.floor(offset / PAGE_SIZE) + 1,
    offset,
    total: loose ? 0 : total,
    loose: loose || undefined,
    problem: describeEmptyRange(listing),
    items: items.map(({ id, title, priceCents, stock }) => ({ id, title, priceCents, inStock: stock > 0 })),
  }));
  const pageAt = (start: number) => resultsPath({ ...listing, offset: Math.max(start, 0) });
  return (
    <>
      <PageHeading>{query ? `Results for “${query}”` : 'A sticker for everything'}</PageHeading>
      <p className="muted" aria-live="polite">
        {loose && 'Nothing matches exactly, so these are only similar. '}
        {describeEmptyRange(listing) ?? describeCount(total, offset, items.length)}
      </p>
      <Refinements key={pageAt(0)} {...listing} />
      <ul className="grid" aria-label="Stickers">
        {items.map((sticker) => (
          <Card key={sticker.id} sticker={sticker} />
        ))}
      </ul>
      <nav className="actions" aria-label="Pages" onClick={absorbSecondClick}>
        {offset > 0 && (
          <Link className="button" to={pageAt(Math.min(offset, total) - PAGE_SIZE)}>
            Previous
          </Link>
        )}
        {offset + PAGE_SIZE < total && (
          <Link className="button" to={pageAt(offset + PAGE_SIZE)}>
            Next
          </Link>
        )}
      </nav>
      {items.length > 0 && <PickupNote />}
    </>
  );
}
