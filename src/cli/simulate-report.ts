import { type Tally, winInterval } from '../analysis/tally.ts';
import { counted } from '../core/phrase.ts';
import { CHARACTERS } from '../games/shippuden/cards/characters.ts';
import type { Ending } from '../games/shippuden/rules/state.ts';

/** Bots never concede. */
const ENDINGS: Record<Exclude<Ending, 'concession'>, string> = {
  archenemies: 'by defeating Tobi',
  lineUp: 'with the main deck empty',
  stalled: 'stalled',
};

interface Standing {
  name: string;
  games: number;
  wins: number;
}

interface Balance {
  characters: (Standing & { id: string; interval: number[] })[];
  endings: Record<string, number>;
  turnsPerPlayer: number;
}

function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

function rows(entrants: Standing[]): string[] {
  const width = Math.max(...entrants.map(({ name }) => name.length));
  return entrants.map(({ name, games, wins }) => {
    const interval = winInterval(wins, games).map(percent).join(' to ');
    return `${name.padEnd(width)}  ${percent(wins / games).padStart(6)}  (${counted(wins, 'win')}; 95% interval ${interval})`;
  });
}

export function standings(tally: Tally, names: string[]): string[] {
  const games = tally.games - tally.errors;
  if (games === 0) return [];
  const entrants = names.map((name, bot) => ({ name, games, wins: tally.wins[bot] ?? 0 }));
  return [...rows(entrants), `${(tally.decisions / games).toFixed(1)} decisions per game`];
}

export function balanceOf({ games, errors, wins: bots, dealt, won, endings, turns }: Tally): Balance | undefined {
  if (games === errors) return undefined;
  return {
    characters: CHARACTERS.filter(({ id }) => id in dealt).map(({ id, name }) => {
      const [games = 0, wins = 0] = [dealt[id], won[id]];
      return { id, name, games, wins, interval: winInterval(wins, games) };
    }),
    endings: Object.fromEntries(Object.keys(ENDINGS).map((ending) => [ending, endings[ending] ?? 0])),
    turnsPerPlayer: turns / (games - errors) / bots.length,
  };
}

export function balanceLines({ characters, endings, turnsPerPlayer }: Balance, { games, errors }: Tally): string[] {
  const shares = Object.entries(ENDINGS).map(
    ([ending, words]) => `${percent((endings[ending] ?? 0) / (games - errors))} ${words}`,
  );
  return [`${turnsPerPlayer.toFixed(1)} turns per player`, `Ended: ${shares.join(', ')}`, '', ...rows(characters), ''];
}
