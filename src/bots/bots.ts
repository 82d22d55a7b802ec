import { present } from '../core/assert.ts';
import type { Bot, BotTurn, Candidate, Game, Level } from '../core/game.ts';
import { pick } from '../core/random.ts';
import type { GameTypes } from '../core/rules.ts';
import type { Sage } from './sage/sage.ts';
import { type Estimate, rankCandidates, type Search, searchFor } from './search.ts';

/** The opponents that a player is offered, weakest first. */
export const LEVELS = ['random', 'genin', 'chunin', 'jonin', 'kage', 'sage'] as const;
export type LevelName = (typeof LEVELS)[number];

/** `pilot` is sage's first thought, with no search: quick enough to play a deck thousands of times. */
export const BOT_NAMES = [...LEVELS, 'pilot'] as const;
export type BotName = (typeof BOT_NAMES)[number];

export function isBotName(name: string): name is BotName {
  return BOT_NAMES.some((known) => known === name);
}

export function usesNetworks(name: unknown): name is 'sage' | 'pilot' {
  return name === 'sage' || name === 'pilot';
}

function bestOf<G extends GameTypes>(search: Search<G>, candidates: Candidate<G>[], playouts: number): G['choice'] {
  const [best] = candidates.length === 1 ? candidates : rankCandidates(search, candidates, playouts);
  return present(best, 'candidate').choice;
}

/** Keeps genin's choice unless one of the candidates is clearly better. */
function bestOrGenins<G extends GameTypes>(
  search: Search<G>,
  candidates: Candidate<G>[],
  geninsChoice: G['choice'],
  { playouts, loyalty = 1 }: Level,
): G['choice'] {
  const rivals = candidates.filter(({ choice }) => JSON.stringify(choice) !== JSON.stringify(geninsChoice));
  if (rivals.length === 0) return geninsChoice;
  const verdicts = rankCandidates(search, [{ choice: geninsChoice, doubt: 0 }, ...rivals], playouts);
  const best = verdicts[0] as Estimate<G>;
  const usual = verdicts.find(({ choice }) => choice === geninsChoice) as Estimate<G>;
  return best.chance * (1 - usual.chance) > loyalty * usual.chance * (1 - best.chance) ? best.choice : geninsChoice;
}

/**
 * Once `stop` says yes, a bot that searches answers with what it has.
 * A bot that `usesNetworks` needs the game's `sage`, which `loadBot` fetches.
 */
export function botFor<G extends GameTypes>(
  game: Game<G>,
  name: BotName,
  stop?: () => boolean,
  sage?: Sage<G>,
): Bot<G> {
  const { rules, heuristics, genin } = game;
  if (usesNetworks(name)) {
    if (!game.loadLearned) return botFor(game, name === 'sage' ? 'kage' : 'genin', stop);
    const { bot, pilot } = present(sage, 'networks');
    return name === 'sage' ? bot(stop) : pilot;
  }
  if (name === 'random') return { choose: ({ decision, random }) => pick(decision.options, random), isRandom: true };
  if (name === 'genin' || !heuristics) return genin;
  const level = heuristics.levels[name];
  return {
    choose(turn: BotTurn<G>): G['choice'] {
      const { seat, decision } = turn;
      if (decision.options.length === 1) return decision.options[0];
      const search = searchFor(rules, heuristics, turn, stop);
      const candidates = heuristics.shortlist(search.imagine(), seat, decision).slice(0, level.width);
      return level.loyalty === undefined
        ? bestOf(search, candidates, level.playouts)
        : bestOrGenins(search, candidates, genin.choose(turn), level);
    },
  };
}
