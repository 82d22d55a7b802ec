// Steps on hands, decks and discard piles.
import { present } from '../../../core/assert.ts';
import type { CardId } from '../cards/card.ts';
import { characterCard } from '../cards/catalogue.ts';
import { settle } from '../rules/aftermath.ts';
import type { Ask, Choice } from '../rules/choices.ts';
import { EVERYONE, isConcealed, only, showTo, takeOpenly, takeSecretly } from '../rules/knowledge.ts';
import { distinct } from '../rules/plays.ts';
import { amountOf, hasTraits } from '../rules/queries.ts';
import { type Copy, ranksInPlay, type State, whoIs } from '../rules/state.ts';
import { opponentOf, type Side } from '../rules/terms.ts';
import { addCharacter, addToHand, discard, discardTogether, draw, idsOf, takeFromDiscard } from '../rules/zones.ts';
import { type EffectFrame, type Memo, NOTHING, type Question, question } from './frames.ts';
import { always, answer, causeOf, never, type StepHandlers, sideOf } from './step.ts';
import { missionOptions } from './targets.ts';
import type { CardStep } from './vocabulary.ts';

function cardOptions(cards: readonly CardId[]): Choice[] {
  return distinct(cards).map((card) => ({ kind: 'card', card }));
}

/** Skipping the question for a hand of two would say that they are the same card. */
function askFromHand(hand: readonly Copy[], decider: Side, ask: Ask, options: Choice[]): Question | undefined {
  return hand.length > 0 ? question(decider, ask, options, hand.length > 1 && hand.some(isConcealed)) : undefined;
}

function memoOfCard(card: CardId): Memo {
  const { cost, power } = characterCard(card);
  return { count: 1, characters: [], cost, power, card };
}

function hasDeck(state: State, side: Side): boolean {
  return state.players[side].deck.length > 0;
}

/** Lifts the cards that the previous step looked at, top card last. */
export function liftLooked(state: State, frame: EffectFrame): Copy[] {
  const { deck } = state.players[frame.side];
  return deck.splice(deck.length - frame.memo.count);
}

function deckFor(frame: EffectFrame, from: 'deck' | 'opponentDeck'): Side {
  return sideOf(frame, from === 'deck' ? 'you' : 'opponent');
}

export const cardSteps: StepHandlers<CardStep> = {
  draw: {
    able: (state, frame, step) => hasDeck(state, frame.side) && amountOf(state, frame, step.amount) > 0,
    run(state, frame, step, _, emit) {
      const amount = amountOf(state, frame, step.amount);
      const count = step.who === 'opponent' ? 0 : draw(state, frame.side, amount, emit, causeOf(frame));
      if (step.who !== 'you') draw(state, opponentOf(frame.side), amount, emit, causeOf(frame));
      frame.memo = { ...NOTHING, count };
    },
  },
  discard: {
    ask(state, frame, step) {
      const { hand } = state.players[sideOf(frame, step.hand)];
      const zone = step.hand === step.chooser ? 'hand' : 'opponentHand';
      // Sorted, because the order in which a hand was drawn is its owner's secret.
      const options = cardOptions(idsOf(hand).sort());
      return askFromHand(hand, sideOf(frame, step.chooser), { kind: 'card', zone, verb: 'discard' }, options);
    },
    able: never,
    run(state, frame, step, choice, emit) {
      frame.memo = NOTHING;
      if (!choice) return;
      const side = sideOf(frame, step.hand);
      const { card } = answer(choice, 'card');
      discard(state, [takeOpenly(state, side, card)]);
      frame.memo = memoOfCard(card);
      emit?.({ type: 'discarded', side, from: 'hand', cards: [card], cause: causeOf(frame) });
    },
  },
  opponentRedraws: {
    able: always,
    run(state, frame, _step, _, emit) {
      const side = opponentOf(frame.side);
      const copies = state.players[side].hand.splice(0).sort((one, other) => (one.card < other.card ? -1 : 1));
      frame.memo = { ...NOTHING, count: copies.length };
      discardTogether(state, copies, side);
      if (copies.length > 0)
        emit?.({ type: 'discarded', side, from: 'hand', cards: idsOf(copies), cause: causeOf(frame) });
      draw(state, side, copies.length, emit, causeOf(frame));
    },
  },
  discardFromDeck: {
    able: (state, frame, step) => hasDeck(state, sideOf(frame, step.deck)),
    run(state, frame, step, _, emit) {
      const side = sideOf(frame, step.deck);
      const copy = state.players[side].deck.pop();
      frame.memo = copy ? memoOfCard(copy.card) : NOTHING;
      if (!copy) return;
      discard(state, [copy]);
      emit?.({ type: 'discarded', side, from: 'deck', cards: [copy.card], cause: causeOf(frame) });
    },
  },
  lookAtHand: {
    able: (state, frame) => state.players[opponentOf(frame.side)].hand.length > 0,
    run(state, frame, _step, _, emit) {
      const { side } = frame;
      const opponent = state.players[opponentOf(side)];
      opponent.hand = opponent.hand.map((copy) => showTo(state, copy, only(side)));
      emit?.({
        type: 'lookedAtHand',
        side,
        cause: causeOf(frame),
        secret: { side, cards: idsOf(opponent.hand).sort() },
      });
    },
  },
  putOnDeck: {
    ask(state, { side }) {
      const { hand } = state.players[side];
      return askFromHand(hand, side, { kind: 'card', zone: 'hand', verb: 'putOnDeck' }, cardOptions(idsOf(hand)));
    },
    able: never,
    run(state, frame, _, choice, emit) {
      if (!choice) return;
      const { side } = frame;
      const { card } = answer(choice, 'card');
      state.players[side].deck.push(takeSecretly(state, side, card));
      emit?.({ type: 'putOnDeck', side, cause: causeOf(frame), secret: { side, cards: [card] } });
    },
  },
  takeFromDiscard: {
    ask(state, { side }) {
      const options = cardOptions(state.players[side].discard);
      return options.length > 0
        ? question(side, { kind: 'card', zone: 'discard', verb: 'takeIntoHand' }, options)
        : undefined;
    },
    able: never,
    run(state, frame, _, choice, emit) {
      if (!choice) return;
      const { side } = frame;
      const { card } = answer(choice, 'card');
      addToHand(state, takeFromDiscard(state, side, card));
      emit?.({ type: 'tookIntoHand', side, from: 'discard', cards: [card], cause: causeOf(frame) });
    },
  },
  lookAtDeck: {
    able: (state, frame) => hasDeck(state, frame.side),
    run(state, frame, step, _, emit) {
      const { side } = frame;
      const { deck } = state.players[side];
      const amount = Math.min(step.amount, deck.length);
      frame.memo = { ...NOTHING, count: amount };
      const looked = liftLooked(state, frame).map((copy) => showTo(state, copy, only(side)));
      deck.push(...looked);
      if (amount === 0) return;
      emit?.({
        type: 'lookedAtDeck',
        side,
        amount,
        cause: causeOf(frame),
        secret: { side, cards: idsOf(looked).reverse() },
      });
    },
  },
  takeLooked: {
    able: never,
    run(state, frame, step, _, emit) {
      const { side } = frame;
      const looked = liftLooked(state, frame);
      const taken = looked.filter(({ card }) => hasTraits(characterCard(card), step.traits));
      state.players[side].deck.push(...looked.filter((copy) => !taken.includes(copy)));
      for (const copy of taken) addToHand(state, showTo(state, copy, EVERYONE));
      if (taken.length > 0)
        emit?.({ type: 'tookIntoHand', side, from: 'deck', cards: idsOf(taken), cause: causeOf(frame) });
    },
  },
  putHidden: {
    ask(state, frame, step) {
      const ranks = step.where === 'here' ? [frame.mission] : ranksInPlay(state);
      if (step.from !== 'hand') {
        if (step.where === 'here' || !hasDeck(state, deckFor(frame, step.from))) return undefined;
        return question(frame.side, { kind: 'mission', verb: 'putHidden' }, missionOptions(ranks));
      }
      const { hand } = state.players[frame.side];
      const options = distinct(idsOf(hand)).flatMap((card) =>
        ranks.map((mission): Choice => ({ kind: 'playHidden', card, mission, price: 0 })),
      );
      return askFromHand(hand, frame.side, { kind: 'putHidden' }, options);
    },
    able: (state, frame, { from }) => from !== 'hand' && hasDeck(state, deckFor(frame, from)),
    run(state, frame, { from }, choice, emit) {
      const { side } = frame;
      const copy =
        from === 'hand'
          ? choice && takeSecretly(state, side, answer(choice, 'playHidden').card)
          : state.players[deckFor(frame, from)].deck.pop();
      if (!copy) return;
      const character = addCharacter(
        state,
        copy,
        side,
        choice && 'mission' in choice ? choice.mission : frame.mission,
        true,
      );
      if (copy.owner !== side) character.holds = [{ side, by: present(frame.source, 'controlling Character') }];
      emit?.({
        type: 'putHidden',
        who: whoIs(character),
        from,
        cause: causeOf(frame),
        secret: { side, cards: [copy.card] },
      });
      settle(state, [], emit);
    },
  },
};
