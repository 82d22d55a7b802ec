import { present } from '../../core/assert.ts';
import type { Game } from '../../core/game.ts';
import type { GameTypes } from '../../core/rules.ts';
import { isSameChoice } from '../../core/same-choice.ts';
import { playLine, rankCandidates, searchFor } from '../search.ts';
import { loadSage, type Sage } from './sage.ts';

export type Weigher<G extends GameTypes> = Pick<Sage<G>, 'heuristics' | 'weigh'>;

/** What advice and reviews search with: sage, or kage's search in a game that has no networks. */
export async function weigherFor<G extends GameTypes>(game: Game<G>): Promise<Weigher<G>> {
  const heuristics = present(game.heuristics, 'heuristics');
  const { width, playouts } = heuristics.levels.kage;
  const weigh: Weigher<G>['weigh'] = (turn, { stop, effort = 1, include = [] } = {}) => {
    const search = searchFor(game.rules, heuristics, turn, stop);
    const field = heuristics.shortlist(search.imagine(), turn.seat, turn.decision).slice(0, width);
    for (const choice of include)
      if (!field.some((each) => isSameChoice(each.choice, choice))) field.push({ choice, doubt: 0 });
    return rankCandidates(search, field, effort * playouts).map((estimate) => ({
      ...estimate,
      playOut: (world) => playLine(search, world, [estimate.choice]),
    }));
  };
  return (await loadSage(game)) ?? { heuristics, weigh };
}
