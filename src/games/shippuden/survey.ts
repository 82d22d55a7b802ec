// How simulated games are set up, and what is noted of each.
import { present } from '../../core/assert.ts';
import type { Survey } from '../../core/game.ts';
import { type Setup, STANDARD_OPTIONS } from './rules/setup-options.ts';
import type { State } from './rules/state.ts';

const OPTIONS = { ...STANDARD_OPTIONS, promos: true };

/** The standard game with the promos, so that one run measures every Character. */
export function simulatedSetup(players: number[]): Setup {
  return { players: players.length, options: OPTIONS, packs: [] };
}

export function survey({ players, ending, turn }: State): Survey {
  return {
    characters: players.map(({ character }) => present(character, 'Character')),
    ending: present(ending, 'ending'),
    turns: turn.number,
  };
}
