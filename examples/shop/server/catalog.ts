import { createHash } from 'node:crypto';
import emojis from 'emojibase-data/en/compact.json' with { type: 'json' };
import MiniSearch from 'minisearch';
import type { Sticker } from '../model';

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
  const stickers = new Map([...emojis, ...extra].map((emoji) => [emoji.hexcode, toSticker(emoji)]));
  const index = new MiniSearch<Sticker>({
    fields: ['title', 'tags', 'emoji'],
    // The default would drop "#" and "&", which titles contain.
    tokenize: (text) => text.split(/[\s,:.()“”’'-]+/),
    processTerm: (term) =>
      term
        .normalize('NFD')
        .replace(/\p{Mark}/gu, '')
        .toLowerCase(),
    searchOptions: { prefix: true, combineWith: 'AND', boost: { title: 3 } },
  });
  index.addAll([...stickers.values()]);

  function find(id: string, member: boolean): Sticker | undefined {
    const sticker = stickers.get(id);
    return sticker?.membersOnly && !member ? undefined : sticker;
  }

  return {
    find,
    /** An empty query gives the shop window. */
    search(query: string, member: boolean, limit: number): Sticker[] {
      const hits = query
        ? index.search(query)
        : [...stickers.values()].filter(({ title }) => FEATURED.test(title));
      return hits.flatMap(({ id }) => find(String(id), member) ?? []).slice(0, limit);
    },
  };
}
