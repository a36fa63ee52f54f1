import { useState, type SubmitEvent } from 'react';
import { useNavigate } from 'react-router';
import { useAgentView } from 'webmcp-hooks/page';
import { readListing, resultsPath, type Listing } from '../paths';

function PriceField({ label, name, cents }: { label: string; name: string; cents: number | undefined }) {
  const euros = cents === undefined ? '' : (cents / 100).toFixed(2);
  return (
    <label>
      {label}, €{/* Not type="number", which drops a decimal comma, so that 2,50 would be 250. */}
      <input
        name={name}
        inputMode="decimal"
        pattern=" *(\d{1,4}|\d{0,4}[.,]\d{1,2}) *"
        title="A price, such as 2.50 or 2,50"
        defaultValue={euros}
      />
    </label>
  );
}

/** The filters and sorts that the search tool has, for people. */
export function Refinements(listing: Listing) {
  const { query, minPriceCents, maxPriceCents, inStock, sort } = listing;
  const navigate = useNavigate();
  const [isApplied, setIsApplied] = useState(true);
  useAgentView('filters', () => undefined, { dirty: !isApplied });

  function pathOf(form: HTMLFormElement) {
    const { lowest, highest, ...choices } = Object.fromEntries(new FormData(form)) as Record<string, string>;
    const cents = (euros?: string) => (euros ? Math.round(Number(euros.replace(',', '.')) * 100) : undefined);
    const prices = { minPriceCents: cents(lowest), maxPriceCents: cents(highest) };
    return resultsPath({ ...readListing(new URLSearchParams(choices)), query, ...prices });
  }

  function apply(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    void navigate(pathOf(event.currentTarget));
  }

  return (
    <form
      className="refinements"
      aria-label="Filters"
      onSubmit={apply}
      onChange={(event) =>
        setIsApplied(pathOf(event.currentTarget) === resultsPath({ ...listing, offset: 0 }))
      }
    >
      <PriceField label="Lowest price" name="lowest" cents={minPriceCents} />
      <PriceField label="Highest price" name="highest" cents={maxPriceCents} />
      <label>
        Stock
        <select name="inStock" defaultValue={String(inStock ?? '')}>
          <option value="">Any</option>
          <option value="true">In stock</option>
          <option value="false">Sold out</option>
        </select>
      </label>
      <label>
        Order
        <select name="sort" defaultValue={sort}>
          <option value="">Best match</option>
          <option value="price_asc">Cheapest first</option>
          <option value="price_desc">Dearest first</option>
        </select>
      </label>
      <button className={isApplied ? undefined : 'primary'}>Apply</button>
      <span aria-live="polite">{!isApplied && 'Not applied yet'}</span>
    </form>
  );
}
