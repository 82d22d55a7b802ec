import type { Bot, Game, Heuristics } from '../core/game.ts';
import { pick } from '../core/random.ts';
import type { GameTypes, Rules } from '../core/rules.ts';
import { judge, searchFor } from './search.ts';

export const BOT_NAMES = ['random', 'genin', 'chunin', 'jonin', 'kage'] as const;
export type BotName = (typeof BOT_NAMES)[number];

/** A fixed amount of search for each decision, so that seeded games repeat on any machine. */
export interface Level {
  /** How many options it weighs. */
  width: number;
  playouts: number;
}

const LEVELS = {
  chunin: { width: 3, playouts: 12 },
  jonin: { width: 6, playouts: 72 },
  kage: { width: 12, playouts: 400 },
} satisfies Record<string, Level>;

export function isBotName(name: string): name is BotName {
  return BOT_NAMES.some((known) => known === name);
}

export function searcher<G extends GameTypes>(
  rules: Rules<G>,
  heuristics: Heuristics<G>,
  { width, playouts }: Level,
  stop?: () => boolean,
): Bot<G> {
  return {
    choose(turn) {
      const { seat, decision } = turn;
      if (decision.options.length === 1) return decision.options[0];
      const search = searchFor(rules, heuristics, turn, stop);
      const candidates = heuristics.shortlist(search.imagine(), seat, decision).slice(0, width);
      const [best] = candidates.length === 1 ? candidates : judge(search, candidates, playouts);
      return best?.choice;
    },
  };
}

/** Once `stop` says yes, a bot that searches answers with what it has. */
export function botFor<G extends GameTypes>(game: Game<G>, name: BotName, stop?: () => boolean): Bot<G> {
  if (name === 'random') return { choose: ({ decision, random }) => pick(decision.options, random) };
  if (name === 'genin' || !game.heuristics) return game.genin;
  return searcher(game.rules, game.heuristics, LEVELS[name], stop);
}
