// Attacks, Positive Attacks and Group Attacks all resolve here (S10, S12).

import type { Seat } from '../../../core/rules.ts';
import { type Box, boxOf, cardIn, cardOf } from '../cards/box.ts';
import type { CardId } from '../cards/card.ts';
import { type AttackKind, type Choice, DECLINE } from '../rules/choices.ts';
import type { Emit } from '../rules/events.ts';
import { placeOf, plus } from '../rules/lists.ts';
import { playerAt, type State } from '../rules/state.ts';
import { liftFromHand, put } from '../rules/zones.ts';
import { type AttackFrame, pushEffect, type Question } from './frames.ts';
import type { Step } from './vocabulary.ts';

/** S10.7, S10.10, S12.5: all start on the left of the player whose turn it is, or just was. */
export function launch(state: State, card: CardId, attack: AttackKind, steps: readonly Step[], emit: Emit): void {
  const { seat } = state.turn;
  const seats = state.players.length;
  const attacker = attack === 'group' ? null : seat;
  const asking: Seat[] = [];
  for (let along = 1; along <= (attacker === null ? seats : seats - 1); along++) asking.push((seat + along) % seats);
  state.frames.push({ kind: 'attack', card, attack, attacker, steps, asking, undefended: [] });
  emit?.({ type: 'attack', seat: attacker ?? undefined, card, attack });
}

function defensesIn(box: Box, cards: readonly CardId[]): number {
  let count = 0;
  for (const id of cards) if (cardIn(box, id).defense) count++;
  return count;
}

/** It follows from public facts, so that being asked says nothing about the hand (S2.13, S10.18). */
function mightHoldDefense(state: State, seat: Seat): boolean {
  const { hand, deck } = playerAt(state, seat);
  const box = boxOf(state);
  return hand.length > 0 && (defensesIn(box, hand) > 0 || (!state.options.openHands && defensesIn(box, deck) > 0));
}

export function askAttack(state: State, frame: AttackFrame): Question | undefined {
  const decider = frame.asking[0];
  if (decider === undefined || !mightHoldDefense(state, decider)) return undefined;
  const { hand } = playerAt(state, decider);
  const options: Choice[] = [];
  hand.forEach((card, index) => {
    if (cardOf(state, card).defense && placeOf(hand, card) === index)
      options.push({ kind: 'card', card, from: 'hand' });
  });
  options.push(DECLINE);
  const { card: cause, attack, attacker, steps } = frame;
  return {
    decider,
    prompt: { kind: 'defend', cause, attack, attacker, steps, later: frame.asking.slice(1) },
    options,
    secret: true,
  };
}

function defend(state: State, frame: AttackFrame, seat: Seat, card: CardId, emit: Emit): void {
  const player = playerAt(state, seat);
  const { keep = false, steps } = cardOf(state, card).defense ?? {};
  const stopped = frame.attack === 'positive';
  if (!keep) put(player, liftFromHand(player, card), 'discard');
  else if (!player.shown.includes(card)) player.shown = plus(player.shown, card);
  if (stopped) {
    // S10.11, S10.14. Nothing resolves between a play and its Positive Attack, so it is the last card played.
    state.frames.pop();
    const { played } = state.turn;
    state.turn.played = played.map((entry, index) => (index === played.length - 1 ? { ...entry, stopped } : entry));
  }
  emit?.({ type: 'defended', seat, card, kept: keep, stopped, cause: frame.card });
  pushEffect(state, card, seat, steps);
}

export function advanceAttack(state: State, frame: AttackFrame, choice: Choice | undefined, emit: Emit): void {
  const asked = frame.asking[0];
  if (asked !== undefined) {
    frame.asking = frame.asking.slice(1);
    if (choice?.kind === 'card') defend(state, frame, asked, choice.card, emit);
    else frame.undefended = [...frame.undefended, asked];
    if (choice?.kind === 'decline') emit?.({ type: 'undefended', seat: asked, cause: frame.card });
    return;
  }
  state.frames.pop();
  const reached = frame.attack === 'positive' ? [state.turn.seat] : frame.undefended.toReversed();
  for (const seat of reached) pushEffect(state, frame.card, seat, frame.steps);
}
