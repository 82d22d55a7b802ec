import { indexOf, readAhead, SEARCH, type Subject, search } from './search.ts';

/** The card browser's search, by words alone. It gives ids, the best first. */
export function finderOf<Card extends { id: string }>(
  cards: readonly Card[],
  subject: Subject<Card>,
): (words: string) => string[] {
  let index: ReturnType<typeof indexOf<Card>> | undefined;
  return (words) => {
    if (!index) {
      index = indexOf(cards, { ...subject, facets: [] });
      readAhead(index);
    }
    return search(index, new URLSearchParams({ [SEARCH]: words })).map(({ id }) => id);
  };
}
