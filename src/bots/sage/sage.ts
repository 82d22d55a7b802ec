// The strongest bot: two learned networks, and a search over sequences. See docs/bots.md.
import { present } from '../../core/assert.ts';
import type { Bot, BotTurn, Candidate, Game, Heuristics } from '../../core/game.ts';
import type { Learned } from '../../core/learned.ts';
import { fastRandom } from '../../core/random.ts';
import type { Decision, GameTypes, Seat, Sink } from '../../core/rules.ts';
import { isSameChoice } from '../../core/same-choice.ts';
import { type Estimate, type Move, meanOf, rankCandidates, type Search, searchFor } from '../search.ts';
import { certainWin, certainWins } from './certain-win.ts';
import { Judgement } from './judgement.ts';
import { habitFirst, Lines } from './lines.ts';
import { Tree } from './tree.ts';

/** The `doubt` added for each point by which the policy scores an option below its best. */
const DOUBT = 1;
/** The share of the playouts that the finalists get again, in fresh worlds. */
const FINAL = 0.5;

export interface Plan<G extends GameTypes> extends Estimate<G> {
  /** It won against every answer in every world tried, and not merely in every playout. */
  isCertain?: boolean;
  /** Plays the option out in this world, as the search would, and returns every move. `events` hears secrets too. */
  playOut(world: G['state'], events?: Sink<G['event']>): Move<G>[];
}

export interface Weighing<G extends GameTypes> {
  stop?: () => boolean;
  /** Scales the playouts. A move at a table takes 1. */
  effort?: number;
  /** Weighed whatever the policy thinks of them, beside the race's winner and in the same fresh worlds. */
  include?: G['choice'][];
}

export interface Sage<G extends GameTypes> {
  /** The game's own, with the networks' judgement in place of the linear models'. */
  heuristics: Heuristics<G>;
  /** Best first. */
  weigh(turn: BotTurn<G>, weighing?: Weighing<G>): Plan<G>[];
  bot(stop?: () => boolean): Bot<G>;
  /** The policy network, or the habit, with no search. */
  pilot: Bot<G>;
}

function heuristicsOf<G extends GameTypes>(game: Game<G>, judgement: Judgement<G>): Heuristics<G> {
  return {
    ...present(game.heuristics, 'heuristics'),
    shortlist(world: G['state'], seat: Seat, asked: Decision<G>): Candidate<G>[] {
      const decision = judgement.narrowed(world, seat, asked);
      if (judgement.learned.habit) return habitFirst(judgement.favourite(world, seat, asked), decision.options);
      const scores = decision.options.length === 1 ? [0] : judgement.scoresOf(world, seat, decision);
      const highest = Math.max(...scores);
      return decision.options
        .map((choice, index) => ({ choice, doubt: DOUBT * (highest - (scores[index] as number)) }))
        .sort((one, other) => one.doubt - other.doubt);
    },
    policy: (world, seat) => judgement.favourite(world, seat),
    atHorizon: judgement.learned.atHorizon,
    chance: (world, seat) => judgement.chancesFrom(world)[seat] as number,
  };
}

/** The winners of a race are partly just the luckiest, so their chances are taken from other worlds. */
function weighedAgain<G extends GameTypes>(
  search: Search<G>,
  tree: Tree<G> | Lines<G>,
  choices: G['choice'][],
  playouts: number,
): Estimate<G>[] {
  const finalists = choices.map((choice) => ({ choice, outcomes: [] as number[] }));
  let spent = 0;
  do {
    const world = search.imagine();
    for (const { choice, outcomes } of finalists) outcomes.push(tree.tryOut(world, choice));
    spent += finalists.length;
  } while (spent < playouts && !search.stop?.());
  return finalists
    .map(({ choice, outcomes }) => ({ choice, chance: meanOf(outcomes), worlds: outcomes.length }))
    .sort((one, other) => other.chance - one.chance);
}

export function sageOf<G extends GameTypes>(game: Game<G>, learned: Learned<G>): Sage<G> {
  const { rules } = game;
  const judgement = new Judgement(rules, learned);
  const heuristics = heuristicsOf(game, judgement);

  function prepare(
    turn: BotTurn<G>,
    stop?: () => boolean,
  ): { tree: Tree<G> | Lines<G>; search: Search<G>; field: Candidate<G>[] } {
    const search = searchFor(rules, heuristics, turn, stop);
    const tree = learned.habit ? new Lines(judgement, search) : new Tree(judgement, turn.seat, stop);
    search.tryOut = (world, choice) => tree.tryOut(world, choice);
    const field = heuristics.shortlist(search.imagine(), turn.seat, turn.decision).slice(0, learned.level.width);
    return { tree, search, field };
  }

  function weigh(turn: BotTurn<G>, { stop, effort = 1, include = [] }: Weighing<G> = {}): Plan<G>[] {
    const { tree, search, field } = prepare(turn, stop);
    const playouts = learned.level.playouts * effort;
    const isAmong = (choices: G['choice'][], choice: G['choice']): boolean =>
      choices.some((other) => isSameChoice(other, choice));
    const wins = certainWins(search, learned.endgame, include);
    let estimates = rankCandidates(search, field, playouts);
    if (include.length > 0) {
      const best = estimates.slice(0, 1).map(({ choice }) => choice);
      const finalists = [...best, ...include.filter((choice) => !isAmong(best, choice))];
      estimates = [
        ...weighedAgain(search, tree, finalists, playouts * FINAL),
        ...estimates.filter(({ choice }) => !isAmong(finalists, choice)),
      ];
    }
    const others = estimates
      .filter((each) => !wins.some(({ choice }) => isSameChoice(choice, each.choice)))
      .map((each): Plan<G> => ({ ...each, playOut: (world, events) => tree.playOut(world, each.choice, events) }));
    return [...wins, ...others];
  }

  function glance(world: G['state'], seat: Seat, decision: Decision<G>): G['choice'] {
    return decision.options.length === 1 ? decision.options[0] : judgement.favourite(world, seat, decision);
  }

  return {
    heuristics,
    weigh,
    bot: (stop) => ({
      choose(turn: BotTurn<G>): G['choice'] {
        if (turn.decision.options.length === 1) return turn.decision.options[0];
        const { search, field } = prepare(turn, stop);
        const win = certainWin(search, learned.endgame);
        if (win) return win.choice;
        const [best] = field.length === 1 ? field : rankCandidates(search, field, learned.level.playouts);
        return present(best, 'candidate').choice;
      },
    }),
    pilot: {
      // It reads none of the invented cards, so any will do.
      choose: ({ seat, decision, view }) =>
        glance(rules.sample(view(), learned.anyGuess, fastRandom('')), seat, decision),
      glance,
    },
  };
}

const loaded = new WeakMap<object, unknown>();

/** Undefined for a game that has no networks. */
export async function loadSage<G extends GameTypes>(game: Game<G>): Promise<Sage<G> | undefined> {
  const learned = await game.loadLearned?.();
  if (learned && !loaded.has(game)) loaded.set(game, sageOf(game, learned));
  return loaded.get(game) as Sage<G> | undefined;
}
