// Proves a Mythos win by trying every line, shortest first. It shares nothing with the bots' search.
import { present } from '../src/core/assert.ts';
import type { Random } from '../src/core/random.ts';
import type { Seat } from '../src/core/rules.ts';
import { type Choice, PASS } from '../src/games/mythos/rules/choices.ts';
import { rules } from '../src/games/mythos/rules/rules.ts';
import { ANY_CARD } from '../src/games/mythos/rules/sample.ts';
import type { State } from '../src/games/mythos/rules/state.ts';

/** The deals of the unseen cards, drawn from all cards alike, in which a line must win besides the true one. */
const DEALS = 200;
/** A position is given up after so many choices, or twice as many if a line is being checked. */
const MOST_CHOICES = 100_000;

/** The fewest plays that win for certain. */
export type Proof = number | 'no win' | 'too large';

export function prove(position: State, seat: Seat, random: Random): Proof {
  const view = rules.view(position, seat);
  const deals = [position];
  let made = 0;
  let hasLongerLines = true;

  function after(state: State, choice: Choice): State {
    const next = rules.clone(state);
    rules.apply(next, state.decider, choice);
    made++;
    return next;
  }

  /** The line holds each choice of the seat's that was not forced, and must win against every answer. */
  function holds(state: State, line: Choice[]): boolean {
    if (made > 2 * MOST_CHOICES) return false;
    if (state.result) return state.result.winners.includes(seat);
    const { options } = rules.decision(state, state.decider);
    if (state.decider !== seat || options.length === 1) return options.every((each) => holds(after(state, each), line));
    const [choice, ...rest] = line;
    return choice !== undefined && !rules.refusal(state, seat, choice) && holds(after(state, choice), rest);
  }

  function holdsInEveryDeal(line: Choice[]): boolean {
    for (let deal = 0; deal <= DEALS; deal++) {
      deals[deal] ??= rules.sample(view, ANY_CARD, random);
      if (!holds(present(deals[deal], 'deal'), line)) return false;
    }
    return true;
  }

  /** A line that wins against every answer wins against the first, so listing lines needs no other. */
  function wins(state: State, line: Choice[], plays: number): boolean {
    if (made > MOST_CHOICES) return false;
    if (state.result) return state.result.winners.includes(seat) && holdsInEveryDeal(line);
    const { prompt, options } = rules.decision(state, state.decider);
    if (state.decider !== seat || options.length === 1)
      return wins(after(state, present(options[0], 'option')), line, plays);
    const follow = (choice: Choice, left: number): boolean => wins(after(state, choice), [...line, choice], left);
    if (prompt.kind !== 'turn') return options.some((choice) => follow(choice, plays));
    // Lines with fewer plays have been tried already.
    if (plays > 0) return options.some((choice) => choice.kind !== 'pass' && follow(choice, plays - 1));
    hasLongerLines = true;
    return follow(PASS, 0);
  }

  for (let plays = 0; hasLongerLines; plays++) {
    hasLongerLines = false;
    if (wins(position, [], plays)) return plays;
    if (made > MOST_CHOICES) return 'too large';
  }
  return 'no win';
}
