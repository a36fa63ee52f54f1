import { SORTS, type Refinement } from '../model';

export const PAGE_SIZE = 20;

/** All that a page of results shows, as its address holds it. */
export interface Listing extends Refinement {
  query?: string;
  offset?: number;
}

export const stickerPath = (id: string) => `/stickers/${encodeURIComponent(id)}`;

export function toQueryString(values: Record<string, string | number | boolean | undefined>): string {
  const given = Object.entries(values).filter(([, value]) => value !== undefined && value !== '');
  return given.length ? `?${new URLSearchParams(given.map(([key, value]) => [key, String(value)]))}` : '';
}

export const resultsPath = ({ query, offset, ...refinement }: Listing) =>
  `/${toQueryString({ q: query?.trim(), ...refinement, offset: offset || undefined })}`;

/** Anyone can edit an address, so what makes no sense is left out. */
export function readListing(parameters: URLSearchParams): Listing & { query: string; offset: number } {
  const whole = (key: string) =>
    /^\d{1,15}$/.test(parameters.get(key) ?? '') ? Number(parameters.get(key)) : undefined;
  return {
    query: Array.from(parameters.get('q')?.trim() ?? '')
      .slice(0, 200)
      .join(''),
    minPriceCents: whole('minPriceCents'),
    maxPriceCents: whole('maxPriceCents'),
    inStock: [true, false].find((value) => String(value) === parameters.get('inStock')),
    sort: SORTS.find((sort) => sort === parameters.get('sort')),
    offset: whole('offset') ?? 0,
  };
}
