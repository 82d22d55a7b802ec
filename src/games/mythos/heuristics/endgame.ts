// The end of the last round, once the opponent can only watch.
import type { Endgame } from '../../../core/endgame.ts';
import type { Candidate } from '../../../core/game.ts';
import type { Decision, Seat } from '../../../core/rules.ts';
import type { CardId } from '../cards/card.ts';
import { compiled } from '../cards/pinned.ts';
import { opponentOf, type Side } from '../rules/basics.ts';
import { type Choice, PASS } from '../rules/choices.ts';
import { slotOf } from '../rules/places.ts';
import { type Character, hostOf, lastRound, missionOf, type Player, type State } from '../rules/state.ts';
import { scoredSoFar } from '../rules/view.ts';
import type { Mythos } from '../types.ts';
import { type Board, boardOf, type Front, frontAt } from './board.ts';
import { routineAnswer } from './habits.ts';
import { scoresOf } from './policy.ts';
import { sketchOf } from './sketch.ts';

/** For each doubling of an option's place, each Power that a pass leaves missing, and each that Chakra cannot buy. */
const DOUBT = { place: 7, passingShort: 6, beyondReach: 5 };
/** Added to the policy's scores. */
const BONUS = { ambush: 2, hiding: -2, leading: -3 };
const POWER_PER_CHAKRA = 1.2;
/** The shortfall where winning every Mission would not do. */
const HOPELESS = 20;

/** With no Chakra a player may still have a free play, which the search answers like any other. */
function isSpent({ players, characters, lastTurns, turn }: State, side: Side): boolean {
  const { passed, outOfTime, chakra, hand } = players[side];
  const hasCards = hand.length > 0 || characters.some(({ controller, hidden }) => hidden && controller === side);
  const hasTurn = lastTurns === null || lastTurns > (turn.side === side ? 0 : 1);
  return passed || outOfTime || chakra === 0 || !hasCards || !hasTurn;
}

function isLeading({ lead, ours }: Front): boolean {
  return lead > 0 && ours > 0;
}

/** The least Power that would turn enough Missions to win the game, were they scored as they stand. */
function shortfall({ state, side, fronts }: Board): number {
  function toWin(slot: number, margin: number): number {
    const front = fronts[slot];
    if (!front) return margin > 0 ? 0 : HOPELESS;
    const { value, theirs, lead } = front;
    const won = toWin(slot + 1, margin + value);
    if (isLeading(front)) return won;
    return Math.min(won + Math.max(1, Math.ceil(-lead)), toWin(slot + 1, theirs > 0 ? margin - value : margin));
  }
  const { players, edge } = state;
  return toWin(scoredSoFar(state), players[side].points - players[opponentOf(side)].points + (edge === side ? 0.5 : 0));
}

/** With nobody left to bluff or to answer, a card is seldom hidden but for its AMBUSH, or played where it leads. */
function bonusFor(board: Board, choice: Choice): number {
  if (choice.kind !== 'play' && choice.kind !== 'playHidden') return 0;
  const forPlace = isLeading(frontAt(board, choice.mission)) ? BONUS.leading : 0;
  if (choice.kind === 'play') return forPlace;
  const { ambush, cost } = sketchOf(board.state, choice.card);
  return forPlace + (ambush.lines > 0 && cost < board.chakra ? BONUS.ambush : BONUS.hiding);
}

/** By the policy, except that passing comes first where it wins as things stand, and late where it does not. */
function ordered(world: State, seat: Seat, asked: Decision<Mythos>): Candidate<Mythos>[] {
  const board = boardOf(world, seat as Side);
  const scores = scoresOf(world, seat as Side, asked, board);
  const routine = routineAnswer(asked);
  const ranked = (extra: number): Candidate<Mythos>[] =>
    asked.options
      .map((choice, index) => ({
        choice,
        score: choice === routine ? Number.MAX_VALUE : (scores[index] as number) + bonusFor(board, choice),
      }))
      .filter(({ choice }) => choice.kind !== 'pass')
      .sort((one, other) => other.score - one.score)
      .map(({ choice }, place) => ({ choice, doubt: extra + DOUBT.place * Math.log2(1 + place) }));
  if (asked.prompt.kind !== 'turn') return ranked(0);
  const missing = shortfall(board);
  const plays = ranked(DOUBT.beyondReach * Math.max(0, missing - POWER_PER_CHAKRA * board.chakra));
  return [{ choice: PASS, doubt: DOUBT.passingShort * missing }, ...plays].sort(
    (one, other) => one.doubt - other.doubt,
  );
}

function mix(hash: number, value: number | boolean): number {
  const product = Math.imul(hash ^ (Number(value) + 1), 0x9e3779b1);
  return product ^ (product >>> 15);
}

function cardKey(world: State, card: CardId): number {
  return mix(mix(1, compiled(world, card).version), 0);
}

/** It leaves out the id, which only tells the order of arrival. */
function characterKey(world: State, { place, tokens, stack, holds, suppressing }: Character): number {
  let key = mix(mix(mix(mix(2, place), tokens), holds.length), suppressing !== null);
  for (const { card } of stack) key = mix(key, cardKey(world, card));
  return key;
}

function playerKey({ chakra, points, passed, hasPlayed, hand, deck }: Player): number {
  return [chakra, points, passed, hasPlayed, hand.length, deck.length].reduce<number>(mix, 3);
}

/** What lies in no order is summed. The opponent's cards out of play are only counted. */
function keyOf(world: State, seat: Seat): number | undefined {
  if (world.frames.length > 0) return undefined;
  const { players, characters, attachments, edge, edgeLocked, lastTurns, previousTurn } = world;
  const { hand, discard } = players[seat as Side];
  let key = [edge, edgeLocked, lastTurns ?? -1, previousTurn?.side === seat].reduce<number>(mix, 4);
  key = mix(mix(key, playerKey(players[0])), playerKey(players[1]));
  for (const card of discard) key = mix(key, cardKey(world, card));
  for (const { card } of hand) key += cardKey(world, card);
  for (const character of characters) key += characterKey(world, character);
  for (const attachment of attachments) {
    const host = hostOf(world, attachment);
    const where = host ? characterKey(world, host) : slotOf(missionOf(world, attachment));
    key += mix(mix(cardKey(world, attachment.card), attachment.controller), where);
  }
  return key;
}

export const endgame: Endgame<Mythos> = {
  isNear: (world, seat) => world.round === lastRound(world) && isSpent(world, opponentOf(seat as Side)),
  ordered,
  keyOf,
};
