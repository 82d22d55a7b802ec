// S5, and the end of the game (S13).
import type { Result, Seat } from '../../../core/rules.ts';
import { boxOf, cardIn, cardOf } from '../cards/box.ts';
import { type CardId, STACK_CARDS } from '../cards/card.ts';
import { launch } from '../effects/attacks.ts';
import { type EndFrame, pushEffect, type Question } from '../effects/frames.ts';
import type { Choice } from './choices.ts';
import { archenemiesOwned } from './counts.ts';
import type { Emit } from './events.ts';
import { NONE, plus, replaced, sortHand, without } from './lists.ts';
import { type Ending, newTurn, playerAt, type State } from './state.ts';
import { addToStack, disown, draw, turnOver } from './zones.ts';

export const HAND_SIZE = 5;
/** S13.7. */
export const STALL_ROUNDS = 30;

/** S13.3 to S13.5, S13.8. */
export function endGame(state: State, ending: Ending, emit: Emit, conceder?: Seat): void {
  const scores = state.players.map(({ vp }) => vp);
  const best = (seats: Seat[], figure: (seat: Seat) => number): Seat[] =>
    seats.filter((seat) => figure(seat) === Math.max(...seats.map(figure)));
  const leaders = best(
    [...scores.keys()].filter((seat) => seat !== conceder),
    (seat) => playerAt(state, seat).vp,
  );
  const winners = best(leaders, (seat) => archenemiesOwned(state, playerAt(state, seat)));
  const byCount = winners.length < leaders.length ? 'tiebreak' : 'score';
  const result: Result = { winners, scores, by: conceder === undefined ? byCount : 'concession' };
  state.result = result;
  state.ending = ending;
  state.phase = 'over';
  state.frames = [];
  emit?.({ type: 'ended', result, ending });
}

export function beginTurn(state: State, seat: Seat, emit: Emit): void {
  const player = playerAt(state, seat);
  state.phase = 'turn';
  state.turn = newTurn(seat, state.turn.number + 1);
  emit?.({ type: 'turnBegan', seat, number: state.turn.number });
  if (player.faceDown === 'turnStart') turnOver(player, seat, null, emit);
}

export function beginEnd(state: State): void {
  const box = boxOf(state);
  let pending: readonly CardId[] = NONE;
  for (const { card, stopped } of state.turn.played)
    if (!stopped && cardIn(box, card).endOfTurn) pending = plus(pending, card);
  state.frames.push({ kind: 'end', pending });
}

/** S4.14. */
export function askEnd(state: State, { pending }: EndFrame): Question | undefined {
  if (!pending || pending.length === 0) return undefined;
  const options = [...new Set(pending)].map((card): Choice => ({ kind: 'card', card }));
  return { decider: state.turn.seat, prompt: { kind: 'order' }, options, secret: false };
}

/** S5.1, S5.2. */
function cleanUp(state: State, emit: Emit): void {
  const { seat, number, played } = state.turn;
  const player = playerAt(state, seat);
  const box = boxOf(state);
  const discard = player.discard.slice();
  const returned: { card: CardId; to: 'lineUp' | 'handSign' }[] = [];
  for (const { card, slot } of played) {
    if (slot !== null) {
      state.lineUp = replaced(state.lineUp, slot, card);
      returned.push({ card, to: 'lineUp' });
    } else if (card === STACK_CARDS.handSign) {
      disown(state, player, card);
      addToStack(state, 'handSign', 1);
      returned.push({ card, to: 'handSign' });
    } else if (cardIn(box, card).type !== 'Location') discard.push(card);
  }
  // Sorted, since the order in which a hand was drawn stays a secret.
  const cards = sortHand(player.hand);
  player.hand = NONE.slice();
  for (const card of cards) discard.push(card);
  player.discard = discard;
  player.shown = NONE;
  state.turn = newTurn(seat, number);
  state.phase = 'betweenTurns';
  for (const { card, to } of returned) emit?.({ type: 'returned', card, to });
  emit?.({ type: 'turnEnded', seat, cards });
  if (player.faceDown === 'turnEnd') turnOver(player, seat, null, emit);
  draw(state, seat, HAND_SIZE, emit);
}

/** S5.3, S5.6. Returns whether the Line-Up is full. */
export function refill(state: State, emit: Emit): boolean {
  if (!state.lineUp.includes(null)) return true;
  const lineUp = state.lineUp.slice();
  const cards: CardId[] = [];
  for (let slot = 0; slot < lineUp.length; slot++) {
    const dealt = lineUp[slot] === null ? state.mainDeck.pop() : undefined;
    if (dealt === undefined) continue;
    lineUp[slot] = dealt;
    cards.push(dealt);
  }
  state.lineUp = lineUp;
  state.lastProgress = state.turn.number;
  if (cards.length > 0) emit?.({ type: 'refilled', cards });
  return !lineUp.includes(null);
}

/** S5.4. Returns whether there was one to turn up. */
export function turnUpArchenemy(state: State, emit: Emit): boolean {
  const card = state.faceDownArchenemies.pop();
  if (card === undefined) return false;
  state.archenemy = card;
  state.level = cardOf(state, card).design.level ?? state.level;
  state.lastProgress = state.turn.number;
  emit?.({ type: 'archenemy', card, level: state.level });
  return true;
}

/** S13.2 gives the order of the two endings. */
function restock(state: State, emit: Emit): void {
  if (!refill(state, emit)) endGame(state, 'lineUp', emit);
  else if (state.archenemy !== null) {
    if (state.turn.number - state.lastProgress >= STALL_ROUNDS * state.players.length) endGame(state, 'stalled', emit);
  } else if (turnUpArchenemy(state, emit)) {
    const { id, groupAttack } = cardOf(state, state.archenemy ?? '');
    if (groupAttack) launch(state, id, 'group', groupAttack, emit);
  } else endGame(state, 'archenemies', emit);
}

export function advanceEnd(state: State, frame: EndFrame, choice: Choice | undefined, emit: Emit): void {
  const { seat } = state.turn;
  if (frame.pending === null) {
    state.frames.pop();
    beginTurn(state, (seat + 1) % state.players.length, emit);
  } else if (choice?.kind === 'card') {
    frame.pending = without(frame.pending, choice.card);
    pushEffect(state, choice.card, seat, cardOf(state, choice.card).endOfTurn);
  } else {
    frame.pending = null;
    cleanUp(state, emit);
    restock(state, emit);
  }
}
