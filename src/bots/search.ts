// Plays each candidate out in the same invented worlds, and halves the field until one is left. See docs/bots.md.
import { present } from '../core/assert.ts';
import type { BotTurn, Candidate, Heuristics } from '../core/game.ts';
import type { GameTypes, Result, Rules, Seat } from '../core/rules.ts';

/** In choices, and far more than a playout needs. It ends one that a card pack has sent into a loop. */
export const LONGEST_PLAYOUT = 600;
/** Only a pack makes a playout this long, and it may then be given up when time runs out. */
export const LONG_PLAYOUT = 150;
/**
 * How many worlds it takes to rule an option out. It is more for finished games, since wins and losses agree by luck
 * far more often than estimated chances do.
 */
const WORLDS_OF_RESULTS = 12;
const WORLDS_OF_CHANCES = 3;

export interface Search<G extends GameTypes> {
  rules: Rules<G>;
  heuristics: Heuristics<G>;
  seat: Seat;
  /** Invents a world that fits the seat's view. */
  imagine(): G['state'];
  /** Asked between worlds, and during a long playout. Once it says yes, the search answers with what it has. */
  stop?: () => boolean;
  /** Takes the place of `outcomeOf` in a race, for a search that plans its later choices. */
  tryOut?(world: G['state'], choice: G['choice']): number;
}

export interface Move<G extends GameTypes> {
  seat: Seat;
  choice: G['choice'];
}

export interface Estimate<G extends GameTypes> {
  choice: G['choice'];
  /** The seat's winning chance after this choice. */
  chance: number;
  /** How many worlds that rests on. */
  worlds: number;
}

interface SampledCandidate<G extends GameTypes> extends Candidate<G> {
  /** By world. */
  outcomes: number[];
}

export function searchFor<G extends GameTypes>(
  rules: Rules<G>,
  heuristics: Heuristics<G>,
  { seat, view, random }: Omit<BotTurn<G>, 'decision'>,
  stop?: () => boolean,
): Search<G> {
  const seen = view();
  const guess = heuristics.guess(seen, seat);
  return { rules, heuristics, seat, stop, imagine: () => rules.sample(seen, guess, random) };
}

export function shareOfWin({ winners }: Pick<Result, 'winners'>, seat: Seat): number {
  return winners.includes(seat) ? 1 / winners.length : 0;
}

/**
 * Takes `state`, a copy of `world`, to the horizon. The seat makes the choices of `line`, of which the first must be
 * legal, until one is refused. The policy makes all others. Every move is added to `moves`.
 */
function follow<G extends GameTypes>(
  { rules, heuristics, seat, stop }: Search<G>,
  world: G['state'],
  state: G['state'],
  line: G['choice'][],
  moves?: Move<G>[],
): void {
  let followed = 0;
  for (let made = 0; made <= LONGEST_PLAYOUT && (made === 0 || !heuristics.atHorizon(world, state)); made++) {
    const next = made === 0 && line.length > 0 ? seat : rules.waitingOn(state)[0];
    if (next === undefined || (made > LONG_PLAYOUT && stop?.())) break;
    const isPlanned = next === seat && followed < line.length;
    const holds = isPlanned && (made === 0 || rules.refusal(state, seat, line[followed]) === undefined);
    const choice = holds ? line[followed++] : heuristics.policy(state, next);
    if (isPlanned && !holds) followed = line.length;
    moves?.push({ seat: next, choice });
    rules.apply(state, next, choice);
  }
}

/** The seat's winning chance in a world that has been played out. */
export function chanceIn<G extends GameTypes>({ rules, heuristics, seat }: Search<G>, world: G['state']): number {
  const result = rules.result(world);
  return result ? shareOfWin(result, seat) : heuristics.chance(world, seat);
}

/** The seat's winning chance at the horizon, after following `line` in a copy of the world. */
export function outcomeOf<G extends GameTypes>(search: Search<G>, world: G['state'], line: G['choice'][]): number {
  const state = search.rules.clone(world);
  follow(search, world, state, line);
  return chanceIn(search, state);
}

/** Follows `line` in the world itself, and returns every move made. */
export function playLine<G extends GameTypes>(search: Search<G>, world: G['state'], line: G['choice'][]): Move<G>[] {
  const moves: Move<G>[] = [];
  follow(search, search.rules.clone(world), world, line, moves);
  return moves;
}

/** Every candidate gets the same world and the same future shuffles, so that only the choice differs. */
function tryInOneWorld<G extends GameTypes>(search: Search<G>, trials: SampledCandidate<G>[]): void {
  const world = search.imagine();
  for (const { choice, outcomes } of trials)
    outcomes.push(search.tryOut?.(world, choice) ?? outcomeOf(search, world, [choice]));
}

export function meanOf(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** How much better one did than the other, over the worlds that it was tried in. */
export function gap(one: number[], other: number[]): { mean: number; variance: number } {
  const gaps = one.map((outcome, world) => outcome - (other[world] as number));
  const mean = meanOf(gaps);
  return { mean, variance: meanOf(gaps.map((each) => (each - mean) ** 2)) };
}

/** Best first. Each candidate's `doubt` is scaled by the playouts' noise, and counts less as playouts add up. */
function ranked<G extends GameTypes>(trials: SampledCandidate<G>[]): SampledCandidate<G>[] {
  const { outcomes: first } = present(trials[0], 'candidate');
  const noise = Math.sqrt(meanOf(trials.map(({ outcomes }) => gap(outcomes, first).variance)));
  const score = ({ outcomes, doubt }: SampledCandidate<G>): number => meanOf(outcomes) - (doubt * noise) / first.length;
  return trials.toSorted((one, other) => score(other) - score(one) || one.doubt - other.doubt);
}

function couldOvertake({ outcomes }: SampledCandidate<GameTypes>, leader: SampledCandidate<GameTypes>): boolean {
  const worlds = outcomes.length;
  if (worlds < (outcomes.some(Number.isInteger) ? WORLDS_OF_RESULTS : WORLDS_OF_CHANCES)) return true;
  const { mean, variance } = gap(outcomes, leader.outcomes);
  // Like Student's t, it needs a wider margin for a small sample.
  const standardErrors = 2.5 + 24 / worlds ** 2;
  return mean + standardErrors * Math.sqrt(variance / worlds) > 0;
}

/** Scores every candidate with about this many playouts in all. The one to play comes first. */
export function rankCandidates<G extends GameTypes>(
  search: Search<G>,
  candidates: Candidate<G>[],
  playouts: number,
): Estimate<G>[] {
  let field = candidates.map((candidate): SampledCandidate<G> => ({ ...candidate, outcomes: [] }));
  const dropped: SampledCandidate<G>[] = [];
  const share = playouts / Math.max(1, Math.ceil(Math.log2(field.length)));
  let spent = 0;
  let stopped: boolean;
  do {
    tryInOneWorld(search, field);
    spent += field.length;
    const [leader, ...rest] = ranked(field) as [SampledCandidate<G>, ...SampledCandidate<G>[]];
    let places = rest.length;
    stopped = search.stop?.() ?? false;
    if (stopped) places = 0;
    else if (spent >= share && places > 0) [places, spent] = [Math.floor(places / 2), 0];
    field = [leader, ...rest.filter((trial) => couldOvertake(trial, leader)).slice(0, places)];
    dropped.unshift(...rest.filter((trial) => !field.includes(trial)));
  } while (field.length > 1 || (candidates.length === 1 && spent < share && !stopped));

  const best = present(field[0], 'candidate').outcomes;
  // Each is measured against the best in the worlds that both played, so that one dropped early is not skewed by the
  // luck of its few worlds.
  return [...field, ...dropped].map(({ choice, outcomes }) => ({
    choice,
    chance: Math.min(1, Math.max(0, meanOf(best) + gap(outcomes, best).mean)),
    worlds: outcomes.length,
  }));
}
