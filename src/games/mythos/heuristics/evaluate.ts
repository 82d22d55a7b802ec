// A rough worth of a position, in Mission points. It never reads the face of a card that `side` has not seen.
import { compiled } from '../cards/catalogue.ts';
import { activeRules, faceOf, powerOf } from '../rules/queries.ts';
import { incomeOf, missionValue } from '../rules/round.ts';
import { type Character, ranksInPlay, type State, topOf } from '../rules/state.ts';
import { opponentOf, type Rank, ROUNDS, SIDES, type Side } from '../rules/terms.ts';

/** By round, from round 1. A Chakra buys about one Power, which is worth more while more is at stake. */
const CHAKRA = [0, 0.55, 0.7, 0.8, 0.55];
const INCOME = [0, 1.5, 1.2, 0.7, 0];
const CARD = [0, 0.5, 0.7, 0.7, 0.4];
const EDGE = 0.4;
/** How much of a later scoring today's board decides, for each round of distance. */
const CARRY = 0.75;

function chance(lead: number, spread: number): number {
  return 1 / (1 + Math.exp(-lead / spread));
}

function leavesAtEndOfRound(character: Character): boolean {
  return (
    !character.hidden &&
    compiled(topOf(character).card).triggered.some(
      ({ line }) =>
        line.on.kind === 'endOfRound' &&
        !line.may &&
        line.steps.at(0)?.kind !== 'provided' &&
        line.steps.at(-1)?.kind === 'returnToHand',
    )
  );
}

interface Strength {
  now: number;
  later: number;
}

function strengths(state: State, side: Side): Record<Rank, Strength> {
  const rules = activeRules(state, 'power');
  const keepers = activeRules(state, 'keepTokens');
  const found = { D: { now: 0, later: 0 }, C: { now: 0, later: 0 }, B: { now: 0, later: 0 }, A: { now: 0, later: 0 } };
  for (const character of state.characters) {
    if (character.controller !== side) continue;
    const power = powerOf(state, character, rules);
    const kept = keepers.some(({ source }) => source === character.id) ? 0 : character.tokens;
    found[character.mission].now += power;
    if (!leavesAtEndOfRound(character)) found[character.mission].later += power - kept;
  }
  return found;
}

/** Chakra is worth something only while there are cards to spend it on. */
function usableChakra(state: State, side: Side): number {
  const { chakra, hand, passed } = state.players[side];
  if (passed) return 0;
  const hidden = state.characters.filter((character) => character.controller === side && !faceOf(character));
  return Math.min(chakra, (hand.length + hidden.length) * 4);
}

function missionsWorth(state: State, side: Side, chakra: readonly number[]): number {
  const [mine, theirs] = [strengths(state, side), strengths(state, opponentOf(side))];
  const ranks = ranksInPlay(state);
  const [own = 0, threat = 0] = side === 0 ? chakra : chakra.toReversed();
  const reach = threat / ranks.length;
  const spread = 0.35 + 0.45 * reach + (0.15 * own) / ranks.length;
  const tie = state.edge === side ? 0.5 : -0.5;
  let worth = 0;
  for (const rank of ranks) {
    const [us, them] = [mine[rank], theirs[rank]];
    const odds = chance(us.now - them.now - 0.7 * reach + tie, spread);
    // M10.4: nobody wins with nothing there.
    let share = (us.now >= 1 ? odds : 0) - (them.now >= 1 || reach > 0 ? 1 - odds : 0);
    for (let distance = 1; distance <= ROUNDS - state.round; distance++) {
      share += CARRY ** distance * (2 * chance(us.later - them.later, 2 + 1.5 * distance) - 1);
    }
    worth += share * missionValue(state, rank);
  }
  return worth;
}

function means(state: State, side: Side, chakra: number): number {
  const { round } = state;
  const { hand, points } = state.players[side];
  const own = state.characters.filter(({ controller }) => controller === side);
  const leaving = own.filter(leavesAtEndOfRound).length;
  const cards = hand.length + leaving + 0.8 * own.filter(({ hidden }) => hidden).length;
  return (
    points +
    chakra * (CHAKRA[round] ?? 0) +
    (incomeOf(state, side) - leaving) * (INCOME[round] ?? 0) +
    cards * (CARD[round] ?? 0) +
    (state.edge === side ? EDGE : 0)
  );
}

export function evaluate(state: State, side: Side): number {
  if (state.result) return state.result.winners.includes(side) ? 1000 : -1000;
  const chakra = SIDES.map((each) => usableChakra(state, each));
  const opponent = opponentOf(side);
  return (
    missionsWorth(state, side, chakra) +
    means(state, side, chakra[side] ?? 0) -
    means(state, opponent, chakra[opponent] ?? 0)
  );
}
