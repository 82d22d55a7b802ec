import { indexOf, SEARCH, type Subject, search } from '../../play/card-search/search.ts';

/** The card browser's search, over the cards that can go in one place. */
export function finderOf<Card extends { id: string }>(
  cards: readonly Card[],
  subject: Subject<Card>,
): (words: string) => string[] {
  let index: ReturnType<typeof indexOf<Card>> | undefined;
  return (words) => {
    index ??= indexOf(cards, { ...subject, facets: [] });
    return search(index, new URLSearchParams({ [SEARCH]: words })).map(({ id }) => id);
  };
}
