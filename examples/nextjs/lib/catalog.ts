export interface Item {
  id: string;
  title: string;
  href: string;
}

export const ITEMS: Item[] = ['sticker', 'poster'].flatMap((kind) =>
  ['Fox', 'Owl', 'Whale'].map((motif) => {
    const id = `${motif.toLowerCase()}-${kind}`;
    return { id, title: `${motif} ${kind}`, href: `/${kind}s/${id}` };
  }),
);

export const findItem = (id: string) => ITEMS.find((item) => item.id === id);
