// Finds a way to win whatever the unseen cards are, from the seat's view alone. See docs/bots.md.
import type { Endgame } from '../../core/endgame.ts';
import type { GameTypes, Sink } from '../../core/rules.ts';
import { isSameChoice } from '../../core/same-choice.ts';
import { type Estimate, LONGEST_PLAYOUT, type Move, type Search } from '../search.ts';
import { Solver, type Win } from './solver.ts';

/** The steps for finding a win, and those that checking it may take besides. */
const STEPS = { search: 10_000, check: 5_000 };
/** Inventing a world, in steps. */
const IMAGINING = 5;
/** A win is certain once it has held in this many worlds that it was not made for. */
const WORLDS = 200;
/** Where the others have too many answers for that, a win that has held in this many is still played. */
const FEWEST_WORLDS = 5;

export interface CertainWin<G extends GameTypes> extends Estimate<G> {
  isCertain: boolean;
  playOut(world: G['state'], events?: Sink<G['event']>): Move<G>[];
}

/** How many new worlds the win holds in before the steps run out, or the first in which it fails. */
function check<G extends GameTypes>(
  search: Search<G>,
  solver: Solver<G>,
  win: Win<G>,
): { held: number } | { failure: G['state'] } {
  let held = 0;
  while (held < WORLDS && solver.spend(IMAGINING)) {
    const world = search.imagine();
    if (solver.holds(win, world)) held++;
    else if (solver.steps > 0) return { failure: world };
  }
  return { held };
}

function playOut<G extends GameTypes>(
  { rules, heuristics, seat }: Search<G>,
  endgame: Endgame<G>,
  first: Win<G>,
  world: G['state'],
  events?: Sink<G['event']>,
): Move<G>[] {
  const solver = new Solver({ rules, seat }, endgame, 0);
  const moves: Move<G>[] = [];
  let win: Win<G> | undefined;
  for (let by = rules.waitingOn(world)[0]; by !== undefined; by = rules.waitingOn(world)[0]) {
    if (by === seat) win = win ? solver.after(win, world) : first;
    const choice = win && by === seat ? solver.choiceIn(world, win) : heuristics.policy(world, by);
    rules.apply(world, by, choice, events);
    if (moves.push({ seat: by, choice }) > LONGEST_PLAYOUT) break;
  }
  return moves;
}

/**
 * Solves one invented world, and tries the solution in others. A world in which it fails is solved together with those
 * before it, so a line that leant on an unseen card gives way to one that does not. With `opening`, the win must
 * begin with that choice.
 */
export function certainWin<G extends GameTypes>(
  search: Search<G>,
  endgame: Endgame<G> | undefined,
  opening?: G['choice'],
): CertainWin<G> | undefined {
  if (!endgame) return undefined;
  const worlds = [search.imagine()];
  if (!endgame.isNear(worlds[0], search.seat)) return undefined;
  const solver = new Solver(search, endgame, STEPS.search);
  for (;;) {
    const win = solver.solve(worlds, opening);
    if (!win) return undefined;
    solver.steps += STEPS.check;
    const verdict = check(search, solver, win);
    solver.steps -= STEPS.check;
    if ('failure' in verdict) worlds.unshift(verdict.failure);
    else if (verdict.held < FEWEST_WORLDS) return undefined;
    else {
      return {
        choice: win.choice,
        chance: 1,
        worlds: verdict.held,
        isCertain: verdict.held === WORLDS,
        playOut: (world, events) => playOut(search, endgame, win, world, events),
      };
    }
  }
}

/**
 * The best certain win, then any that begin with one of these choices. A player who won by another order of plays must
 * not be told that it was a mistake.
 */
export function certainWins<G extends GameTypes>(
  search: Search<G>,
  endgame: Endgame<G> | undefined,
  openings: G['choice'][],
): CertainWin<G>[] {
  const best = certainWin(search, endgame);
  if (!best) return [];
  const others = openings.filter((choice) => !isSameChoice(choice, best.choice));
  return [best, ...others.flatMap((choice) => certainWin(search, endgame, choice) ?? [])];
}
