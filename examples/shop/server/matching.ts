import MiniSearch, { type SearchOptions } from 'minisearch';
import type { Sticker } from '../model';

const FILLER = /^(stickers?|emojis?|an?|the|some|of|with)$/;

/** The engine's default would drop "#" and "&", which titles contain. */
const wordsOf = (text: string) =>
  text
    .normalize('NFD')
    .replace(/\p{Mark}/gu, '')
    .toLowerCase()
    .split(/[\s,:.()“”’'"!?-]+/)
    .filter(Boolean);

/** A word as typed, and as it would be in the singular or with no skin tone. */
function formsOf(word: string): string[] {
  const singulars = [
    word.replace(/ies$/, 'y'),
    word.replace(/(s|x|z|ch|sh|o)es$/, '$1'),
    word.replace(/(..)s$/, '$1'),
  ];
  return [...new Set([word, ...singulars, word.replace(/\p{Emoji_Modifier}/gu, '') || word])];
}

/** Ever looser ways to match, for when whole words find nothing. */
const LOOSENINGS: SearchOptions[] = [
  { prefix: true },
  { fuzzy: (word) => (/\p{Letter}{3}/u.test(word) ? 1 : false) },
  { fuzzy: (word) => (/\p{Letter}{5}/u.test(word) ? 2 : false) },
];

/**
 * Gives the function that finds a query's matches, best first, among those that `isVisible` allows.
 * They are `loose` if they only resemble its words.
 */
export function createMatcher(stickers: Map<string, Sticker>) {
  const index = new MiniSearch<Sticker>({
    fields: ['title', 'tags', 'emoji'],
    tokenize: wordsOf,
    searchOptions: { boost: { title: 3 } },
  });
  index.addAll([...stickers.values()]);
  const stickerOf = (id: string) => stickers.get(id)!;

  return function match(query: string, isVisible: (sticker: Sticker) => boolean) {
    /** Each word must match, in one of its forms. */
    function search(words: string[][], options: SearchOptions) {
      /** A title that is the query comes first, and as typed before any other form. */
      function boostOf(title: string[]) {
        if (title.length !== words.length) return 1;
        if (title.every((word, place) => words[place]![0] === word)) return 1e6;
        return title.every((word, place) => words[place]!.includes(word)) ? 1e3 : 1;
      }
      const queries = words.map((forms) => ({ combineWith: 'OR' as const, queries: forms }));
      return index
        .search(
          { combineWith: 'AND', queries },
          {
            ...options,
            filter: ({ id }) => isVisible(stickerOf(id)),
            boostDocument: (id) => boostOf(wordsOf(stickerOf(id).title)),
          },
        )
        .map(({ id }) => stickerOf(id));
    }

    const typed = wordsOf(query).map(formsOf);
    const meant = typed.filter(([word]) => !FILLER.test(word!));
    let found = search(typed, {});
    if (!found.length) found = search(meant, {});
    const isExact = found.length > 0;
    for (const options of LOOSENINGS) if (!found.length) found = search(meant, options);
    // No words, or only such as "stickers", ask for everything.
    const asksForAll = !query || (typed.length && !meant.length);
    if (!found.length && asksForAll) return { found: [...stickers.values()].filter(isVisible), loose: false };
    return { found, loose: !isExact && found.length > 0 };
  };
}
