export interface Item {
  id: string;
  title: string;
  href: string;
  /** Makes its page slow, fail or redirect, to show what an agent then hears. */
  trouble?: 'slow' | 'fails' | 'members only';
}

const PRINTS = ['sticker', 'poster'].flatMap((kind) =>
  ['Fox', 'Owl', 'Whale'].map((motif) => {
    const id = `${motif.toLowerCase()}-${kind}`;
    return { id, title: `${motif} ${kind}`, href: `/${kind}s/${id}` };
  }),
);

export const ITEMS: Item[] = [
  ...PRINTS,
  { id: 'slow-poster', title: 'Slow poster', href: '/posters/slow-poster', trouble: 'slow' },
  { id: 'lost-poster', title: 'Lost poster', href: '/posters/lost-poster', trouble: 'fails' },
  { id: 'gold-sticker', title: 'Gold sticker', href: '/stickers/gold-sticker', trouble: 'members only' },
];

export const findItem = (id: string) => ITEMS.find((item) => item.id === id);
