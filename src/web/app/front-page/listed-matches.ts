import { firstOfMatch, type ListedGame } from '../../play/saved/stored-games.ts';

/** A match, or a game by itself, listed as its latest game. */
export interface ListedMatch extends ListedGame {
  /** Those still stored, the first first. */
  games: ListedGame[];
}

/** Keeps the order of the list. */
export function matchesIn(listed: ListedGame[]): ListedMatch[] {
  const byMatch = new Map<string, ListedGame[]>();
  for (const game of listed) byMatch.set(firstOfMatch(game.id), [...(byMatch.get(firstOfMatch(game.id)) ?? []), game]);
  return [...byMatch.values()].flatMap((found) => {
    // Each game's id is longer than the one before.
    const games = found.toSorted((one, other) => one.id.length - other.id.length);
    return games.slice(-1).map((latest) => ({ ...latest, games }));
  });
}
