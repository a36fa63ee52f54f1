import { createHash } from 'node:crypto';
import emojis from 'emojibase-data/en/compact.json' with { type: 'json' };
import type { Refinement, Sticker } from '../model';
import { createMatcher } from './matching';

export interface Emoji {
  hexcode: string;
  label: string;
  unicode: string;
  tags?: string[];
}

const FEATURED =
  /^(fox|rocket|rainbow|avocado|octopus|sunflower|unicorn|pizza|hot beverage|cactus|sloth|ringed planet|butterfly|doughnut|guitar|owl|mushroom|whale|sparkles|strawberry)$/;

/** Names, tags and pictures are Emojibase's. The rest is made up from the id, so that every run agrees. */
function toSticker({ hexcode, label, unicode, tags = [] }: Emoji): Sticker {
  const digest = createHash('sha256').update(hexcode).digest();
  return {
    id: hexcode,
    title: label,
    emoji: unicode,
    tags,
    priceCents: 150 + (digest.readUInt8(0) % 8) * 25,
    stock: digest.readUInt8(1) % 16 ? 30 + (digest.readUInt8(1) % 60) : 0,
    membersOnly: digest.readUInt8(2) % 6 === 0,
    pickupCode: `PK-${digest.toString('hex', 3, 5).toUpperCase()}`,
  };
}

export type Catalog = ReturnType<typeof createCatalog>;

export function createCatalog(extra: Emoji[] = []) {
  // The shop window comes first, for a search with no words.
  const all = [...emojis, ...extra].toSorted(
    (a, b) => Number(FEATURED.test(b.label)) - Number(FEATURED.test(a.label)),
  );
  const stickers = new Map(all.map((emoji) => [emoji.hexcode, toSticker(emoji)]));
  const match = createMatcher(stickers);

  function find(id: string, member: boolean): Sticker | undefined {
    const sticker = stickers.get(id);
    return sticker?.membersOnly && !member ? undefined : sticker;
  }

  const matchFor = (query: string, member: boolean) => match(query, ({ id }) => !!find(id, member));

  return {
    find,
    match: matchFor,
    /** The best matches that this user may see. */
    search: (query: string, member: boolean, limit = Infinity): Sticker[] =>
      matchFor(query, member).found.slice(0, limit),
  };
}

/** Filters and sorts. Stickers of one price keep their order, so that pages never overlap. */
export function refine(
  stickers: Sticker[],
  { minPriceCents = 0, maxPriceCents = Infinity, inStock, sort }: Refinement,
): Sticker[] {
  const direction = sort ? { price_asc: 1, price_desc: -1 }[sort] : 0;
  return stickers
    .filter(
      ({ priceCents, stock }) =>
        priceCents >= minPriceCents &&
        priceCents <= maxPriceCents &&
        (inStock === undefined || inStock === stock > 0),
    )
    .sort((a, b) => direction * (a.priceCents - b.priceCents));
}
