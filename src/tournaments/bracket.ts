import { type EntrantId, type Match, type Round, winnerOf } from './tournament.ts';

type Pairing = Pick<Match, 'table' | 'players'>;

/** E7.9: ranks from 1, neighbours meeting first. Top 8 is 1, 8, 4, 5, 2, 7, 3, 6. */
export function bracketOrder(size: number): number[] {
  return size === 1 ? [1] : bracketOrder(size / 2).flatMap((rank) => [rank, size + 1 - rank]);
}

/** An empty place gives its neighbour a bye. */
function pairPlaces(places: (EntrantId | undefined)[]): Pairing[] {
  return places.flatMap((_, index): Pairing[] => {
    const [one, other = null] = places.slice(index, index + 2).filter((id) => id !== undefined);
    return index % 2 === 0 && one !== undefined ? [{ table: index / 2 + 1, players: [one, other] }] : [];
  });
}

/** `ranked` is the field, best first. If it is smaller than the bracket, the best get byes. */
export function openBracket(ranked: EntrantId[], top: number): { top: number; matches: Pairing[] } {
  return { top, matches: pairPlaces(bracketOrder(top).map((rank) => ranked[rank - 1])) };
}

export function advanceBracket(
  { top = 0, matches }: Round,
  isStillIn: (id: EntrantId) => boolean,
): { top: number; matches: Pairing[] } {
  const winners = new Map(matches.map((match) => [match.table, winnerOf(match)]));
  const places = Array.from({ length: top / 2 }, (_, index) => winners.get(index + 1));
  return {
    top: top / 2,
    matches: pairPlaces(places.map((id) => (id !== undefined && isStillIn(id) ? id : undefined))),
  };
}
