// A rough worth of a position, in Mission points. It never reads the face of a card that `side` has not seen.
import type { CardId } from '../cards/card.ts';
import { compiled } from '../cards/pinned.ts';
import { HAS } from '../effects/line-kinds.ts';
import type { Step } from '../effects/vocabulary.ts';
import { opponentOf, type Rank, ROUNDS, SIDES, type Side } from '../rules/basics.ts';
import { activeRules, hasAnyOf, holds, powerOf, totalsAt } from '../rules/queries.ts';
import { incomeOf, missionValue, scoresTwice } from '../rules/round.ts';
import { type Character, findCharacter, ranksInPlay, type State, topOf } from '../rules/state.ts';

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

export function returnsAtEndOfRound(state: State, card: CardId): boolean {
  return compiled(state, card).triggered.some(
    ({ line }) =>
      line.on.kind === 'endOfRound' &&
      !line.may &&
      line.steps.at(0)?.kind !== 'provided' &&
      line.steps.at(-1)?.kind === 'returnToHand',
  );
}

function leavesAtEndOfRound(state: State, character: Character): boolean {
  return (character.has & HAS.endOfRound) !== 0 && returnsAtEndOfRound(state, topOf(character).card);
}

/** What a side can expect of a Mission besides its total now. */
interface Prospect {
  /** How the total will differ next round: tokens go, Summons leave, some cards power up by themselves. */
  drift: number;
  /** The points that SCORE lines there would add. */
  bonus: number;
}

/** The sum of the fixed amounts that these steps give. */
function given(steps: readonly Step[], kind: 'powerup' | 'gainPoints'): number {
  return steps.reduce(
    (sum, step) => sum + (step.kind === kind && typeof step.amount === 'number' ? step.amount : 0),
    0,
  );
}

function prospects(state: State): Record<Rank, [Prospect, Prospect]> {
  const pair = (): [Prospect, Prospect] => [
    { drift: 0, bonus: 0 },
    { drift: 0, bonus: 0 },
  ];
  const found = { D: pair(), C: pair(), B: pair(), A: pair() };
  const keepers = activeRules(state, HAS.keepTokens);
  for (const character of state.characters) {
    const lost = hasAnyOf(keepers, character) ? 0 : character.tokens;
    found[character.mission][character.controller].drift -= leavesAtEndOfRound(state, character)
      ? powerOf(state, character)
      : lost;
  }
  for (const { side, source, mission, rule } of activeRules(state, HAS.startOfRound))
    found[mission][findCharacter(state, source)?.controller ?? side].drift += given(rule.line.steps, 'powerup');
  for (const active of activeRules(state, HAS.score)) {
    const { steps } = active.rule;
    if (steps[0]?.kind !== 'provided' || holds(state, active, steps[0].condition))
      found[active.mission][active.side].bonus += given(steps, 'gainPoints');
  }
  return found;
}

/** Chakra is worth something only while there are cards to spend it on. */
function usableChakra(state: State, side: Side): number {
  const { chakra, hand, passed } = state.players[side];
  if (passed) return 0;
  const hidden = state.characters.filter((character) => character.controller === side && character.hidden);
  return Math.min(chakra, (hand.length + hidden.length) * 4);
}

function missionsWorth(state: State, side: Side, chakra: readonly number[]): number {
  const opponent = opponentOf(side);
  const ahead = prospects(state);
  const ranks = ranksInPlay(state);
  const [own = 0, threat = 0] = side === 0 ? chakra : chakra.toReversed();
  const reach = threat / ranks.length;
  const spread = 0.35 + 0.45 * reach + (0.15 * own) / ranks.length;
  const tie = state.edge === side ? 0.5 : -0.5;
  let worth = 0;
  for (const rank of ranks) {
    const totals = totalsAt(state, rank);
    const [us, them] = [ahead[rank][side], ahead[rank][opponent]];
    const lead = totals[side] - totals[opponent];
    const odds = chance(lead - 0.7 * reach + tie, spread);
    // Who wins the Mission: 1 for us, -1 for them, or 0, since nobody wins with no Power there (M10.4).
    let wins = totals[side] >= 1 ? odds : 0;
    let losses = totals[opponent] >= 1 || reach > 0 ? 1 - odds : 0;
    for (let distance = 1; distance <= ROUNDS - state.round; distance++) {
      const later = chance(lead + us.drift - them.drift, 2 + 1.5 * distance);
      wins += CARRY ** distance * later;
      losses += CARRY ** distance * (1 - later);
    }
    const value = missionValue(state, rank);
    worth += (wins * (value + us.bonus) - losses * (value + them.bonus)) * (scoresTwice(state, rank) ? 2 : 1);
  }
  return worth;
}

function means(state: State, side: Side, chakra: number): number {
  const { round } = state;
  const { hand, points } = state.players[side];
  const own = state.characters.filter(({ controller }) => controller === side);
  const leaving = own.filter((character) => leavesAtEndOfRound(state, character)).length;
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
