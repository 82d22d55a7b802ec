// Discarding, destroying, gaining and recovering: one card at a time, from some zones to one place.

import { pick, withRandom } from '../../../core/random.ts';
import type { Seat } from '../../../core/rules.ts';
import { isFitting } from '../cards/box.ts';
import { type CardId, STACK_CARDS } from '../cards/card.ts';
import { ACCEPT, type Choice, type ChoiceOf, DECLINE } from '../rules/choices.ts';
import { amountOf } from '../rules/counts.ts';
import type { Emit } from '../rules/events.ts';
import { placeOf } from '../rules/lists.ts';
import { pileOf, playerAt, type State } from '../rules/state.ts';
import { destroy, disown, gain, lift, put, readyDeck } from '../rules/zones.ts';
import { type EffectFrame, pushEffect, type Question } from './frames.ts';
import type { Transfer, Zone } from './vocabulary.ts';

export function zonesOf(step: Transfer): readonly Zone[] {
  if (step.do === 'destroy') return step.from;
  return [step.do === 'recover' ? 'discard' : (step.from ?? 'hand')];
}

/** The zone, if the step takes whatever comes from it and not a card of the player's choice. */
function blindZone(step: Transfer): Zone | undefined {
  const zone = zonesOf(step)[0];
  const chosen = zone === 'hand' || zone === 'discard' || zone === 'locations' || zone === 'lineUp';
  return chosen && !(step.do === 'discard' && step.random) ? undefined : zone;
}

function canTakeBlindly(state: State, seat: Seat, step: Transfer, zone: Zone): boolean {
  const { hand, deck, discard } = playerAt(state, seat);
  if (zone === 'hand') return hand.length > 0;
  if (zone === 'deck') return deck.length + discard.length > 0;
  if (zone === 'mainDeck') return state.mainDeck.length > 0;
  if (zone === 'archenemy') return state.archenemy !== null && isFitting(state, state.archenemy, step.of);
  return zone in STACK_CARDS && state.stacks[zone as keyof typeof STACK_CARDS] > 0;
}

function picksFrom(state: State, seat: Seat, { of }: Transfer, from: Zone, options: Choice[]): void {
  if (from === 'lineUp') {
    for (let slot = 0; slot < state.lineUp.length; slot++) {
      const card = state.lineUp[slot] as CardId | null;
      if (card !== null && isFitting(state, card, of)) options.push({ kind: 'card', card, from, slot });
    }
  } else if (from === 'hand' || from === 'discard' || from === 'locations') {
    const cards = pileOf(playerAt(state, seat), from);
    for (let index = 0; index < cards.length; index++) {
      const card = cards[index] as CardId;
      if (placeOf(cards, card) === index && isFitting(state, card, of)) options.push({ kind: 'card', card, from });
    }
  }
}

export function askTransfer(state: State, frame: EffectFrame, step: Transfer): Question | undefined {
  const { seat, left, card: cause } = frame;
  if (!left) return undefined;
  const options: Choice[] = [];
  const zones = zonesOf(step);
  const blind = blindZone(step);
  if (!blind) for (const zone of zones) picksFrom(state, seat, step, zone, options);
  else if (canTakeBlindly(state, seat, step, blind)) options.push(ACCEPT);
  const { hand, shown } = playerAt(state, seat);
  const unseen = !blind && !state.options.openHands && hand.length > shown.length && zones.includes('hand');
  // A hand's last card is taken without asking when any card will do, since that reveals nothing.
  const secret = unseen && (hand.length > 1 || step.of !== undefined || zones.length > 1);
  if (options.length === 0 && !secret) return undefined;
  if (step.optional || options.length === 0) options.push(DECLINE);
  return { decider: seat, prompt: { kind: 'transfer', cause, step, left }, options, secret };
}

function takeBlindly(state: State, seat: Seat, from: Zone | undefined, emit: Emit): Partial<ChoiceOf<'card'>> {
  if (from === 'deck') readyDeck(state, seat, emit);
  // Sorted, so that the generator's pick does not depend on the order of drawing.
  return from === 'hand'
    ? { from, card: withRandom(state, (random) => pick(playerAt(state, seat).hand.toSorted(), random)) }
    : { from };
}

function deliver(
  state: State,
  { seat, card: cause }: EffectFrame,
  step: Transfer,
  card: CardId,
  from: Zone,
  emit: Emit,
): void {
  const player = playerAt(state, seat);
  switch (step.do) {
    case 'discard':
      put(player, card, 'discard');
      emit?.({ type: 'discarded', seat, cards: [card], from, cause });
      break;
    case 'destroy':
      if (from !== 'lineUp') disown(state, player, card);
      destroy(state, card);
      emit?.({ type: 'destroyed', seat, card, from, cause });
      break;
    case 'gain':
      gain(state, player, card, step.to ?? 'discard');
      emit?.({ type: 'gained', seat, card, from, to: step.to ?? 'discard', cause });
      break;
    case 'recover':
      put(player, card, step.to ?? 'hand');
      emit?.({ type: 'recovered', seat, card, to: step.to ?? 'hand', cause });
      break;
  }
}

/** Returns whether the step is finished. */
export function advanceTransfer(
  state: State,
  frame: EffectFrame,
  step: Transfer,
  choice: Choice | undefined,
  emit: Emit,
): boolean {
  const { seat } = frame;
  if (frame.left === null) {
    // S4.12. Capped by the hand, so that a count of secret cards says no more than the discards will.
    const wanted = amountOf(state, seat, frame.card, step.amount ?? 1);
    const fromHand = step.do === 'discard' && zonesOf(step)[0] === 'hand';
    frame.left = Math.max(0, fromHand ? Math.min(wanted, playerAt(state, seat).hand.length) : wanted);
    if (fromHand && wanted > 0 && frame.left === 0) emit?.note?.({ kind: 'emptyHand', seat });
    frame.short = step.ifDone !== undefined && frame.left < wanted;
    return false;
  }
  if (choice?.kind === 'card' || choice?.kind === 'accept') {
    const {
      from = 'hand',
      card,
      slot,
    } = choice.kind === 'card' ? choice : takeBlindly(state, seat, blindZone(step), emit);
    deliver(state, frame, step, lift(state, seat, from, card, slot), from, emit);
    frame.left--;
    return false;
  }
  if (emit?.note && !choice && frame.left > 0 && blindZone(step) === 'weakness')
    emit.note({ kind: 'noWeakness', seat });
  if (frame.left === 0 && !frame.short) pushEffect(state, frame.card, seat, step.ifDone);
  return true;
}
