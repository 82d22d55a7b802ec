// Steps on hands.
import { present } from '../../../core/assert.ts';
import { pick, withRandom } from '../../../core/random.ts';
import type { CardId } from '../cards/card.ts';
import { deckCardOf } from '../cards/pinned.ts';
import { settle } from '../rules/aftermath.ts';
import { opponentOf, type Rank, type Side } from '../rules/basics.ts';
import { type Ask, type Choice, DECLINE } from '../rules/choices.ts';
import type { Emit } from '../rules/events.ts';
import { isConcealed, only, showInHand, showTo, takeOpenly, takeSecretly } from '../rules/knowledge.ts';
import { distinct, mapped, newList } from '../rules/lists.ts';
import { amountOf } from '../rules/queries.ts';
import { type Copy, ranksInPlay, type State, whoIs } from '../rules/state.ts';
import { addCharacter, addToHand, discard, discardTogether, draw, idsOf, takeFromDiscard } from '../rules/zones.ts';
import { type EffectFrame, type Memo, NOTHING, newMemo, type Question, question } from './frames.ts';
import {
  always,
  answer,
  cardOptions,
  causeOf,
  fitting,
  hasDeck,
  isOffered,
  memoOfCard,
  never,
  type StepHandlers,
  sideOf,
} from './step.ts';
import { missionOptions } from './targets.ts';
import type { HandStep, Traits } from './vocabulary.ts';

/** Asked even of two identical cards, since skipping the question would reveal that they are identical. */
function askFromHand(hand: readonly Copy[], decider: Side, ask: Ask, options: Choice[]): Question | undefined {
  return hand.length > 0 ? question(decider, ask, options, hand.length > 1 && hand.some(isConcealed)) : undefined;
}

/** Asked even if no card fits, since skipping the question would reveal that. */
function askForKind(
  state: State,
  frame: EffectFrame,
  verb: 'discard' | 'show',
  wanted: Traits,
  mayStop: boolean,
): Question | undefined {
  const { hand } = state.players[frame.side];
  const cards = fitting(state, idsOf(hand), wanted);
  for (const card of frame.shown) cards.splice(cards.indexOf(card), 1);
  const secret = hand.some(isConcealed);
  if (cards.length === 0 && !secret) return undefined;
  const options = cardOptions(cards);
  if (!isOffered(state, frame) && (mayStop || options.length === 0)) options.push(DECLINE);
  return question(frame.side, { kind: 'card', zone: 'hand', verb, wanted, another: frame.begun }, options, secret);
}

function discardCard(state: State, frame: EffectFrame, side: Side, card: CardId | undefined, emit: Emit): undefined {
  frame.memo = card === undefined ? NOTHING : memoOfCard(state, card);
  if (card === undefined) return;
  discard(state, [takeOpenly(state, side, card)]);
  emit?.({ type: 'discarded', side, from: 'hand', cards: [card], cause: causeOf(state, frame) });
}

/** Sorted, so that the generator's pick does not depend on the order of drawing. */
function randomCard(state: State, side: Side): CardId | undefined {
  const cards = idsOf(state.players[side].hand).sort();
  return cards.length > 0 ? withRandom(state, (random) => pick(cards, random)) : undefined;
}

function recounted({ characters, card, cost, power, mission }: Memo, count: number): Memo {
  return newMemo(count, characters, card, cost, power, mission);
}

function deckFor(frame: EffectFrame, from: 'deck' | 'opponentDeck'): Side {
  return sideOf(frame, from === 'deck' ? 'you' : 'opponent');
}

function placesFor(state: State, frame: EffectFrame, where: 'here' | 'there' | 'anywhere'): readonly Rank[] {
  if (where === 'anywhere') return ranksInPlay(state);
  const mission = where === 'here' ? frame.mission : frame.memo.mission;
  return mission === null ? [] : [mission];
}

export const handSteps: StepHandlers<HandStep> = {
  draw: {
    able: (state, frame, step) => hasDeck(state, frame.side) && amountOf(state, frame, step.amount) > 0,
    run(state, frame, step, _, emit) {
      const amount = amountOf(state, frame, step.amount);
      const count = step.who === 'opponent' ? 0 : draw(state, frame.side, amount, emit, causeOf(state, frame));
      if (step.who !== 'you') draw(state, opponentOf(frame.side), amount, emit, causeOf(state, frame));
      frame.memo = recounted(frame.memo, count);
    },
  },
  discard: {
    ask(state, frame, step) {
      const { hand } = state.players[sideOf(frame, step.hand)];
      if (step.traits) return askForKind(state, frame, 'discard', step.traits, false);
      const zone = step.hand === step.chooser ? 'hand' : 'opponentHand';
      // Sorted, because the order in which a hand was drawn is its owner's secret.
      const options = cardOptions(idsOf(hand).sort());
      return askFromHand(hand, sideOf(frame, step.chooser), { kind: 'card', zone, verb: 'discard' }, options);
    },
    able: never,
    run: (state, frame, step, choice, emit) =>
      discardCard(state, frame, sideOf(frame, step.hand), choice?.kind === 'card' ? choice.card : undefined, emit),
  },
  discardOneOfEach: {
    ask(state, frame, step) {
      const taken = frame.discarded.map((card) => deckCardOf(state, card).name);
      const names = step.names.filter((name) => !taken.includes(name));
      return names.length > 0 ? askForKind(state, frame, 'discard', { names }, true) : undefined;
    },
    able: never,
    run(state, frame, _, choice, emit) {
      if (choice?.kind !== 'card') return undefined;
      frame.discarded = [...frame.discarded, choice.card];
      discardCard(state, frame, frame.side, choice.card, emit);
      return 'again';
    },
  },
  opponentDiscardsAtRandom: {
    able: always,
    run(state, frame, _step, _, emit) {
      const side = opponentOf(frame.side);
      discardCard(state, frame, side, randomCard(state, side), emit);
    },
  },
  opponentShowsAtRandom: {
    able: always,
    run(state, frame, _step, _, emit) {
      const side = opponentOf(frame.side);
      const card = randomCard(state, side);
      frame.memo = card === undefined ? NOTHING : memoOfCard(state, card);
      if (card === undefined) return;
      showInHand(state, side, card, 1);
      emit?.({ type: 'showedCards', side, from: 'hand', cards: [card], cause: causeOf(state, frame) });
    },
  },
  showFromHand: {
    ask: (state, frame, { traits }) => askForKind(state, frame, 'show', traits, true),
    able: never,
    run(state, frame, _, choice, emit) {
      frame.memo = newMemo(frame.shown.length);
      if (choice?.kind !== 'card') return undefined;
      const { card } = choice;
      frame.shown = [...frame.shown, card];
      showInHand(state, frame.side, card, frame.shown.filter((shown) => shown === card).length);
      emit?.({ type: 'showedCards', side: frame.side, from: 'hand', cards: [card], cause: causeOf(state, frame) });
      return 'again';
    },
  },
  opponentRedraws: {
    able: always,
    run(state, frame, _step, _, emit) {
      const side = opponentOf(frame.side);
      const copies = state.players[side].hand.splice(0).sort((one, other) => (one.card < other.card ? -1 : 1));
      frame.memo = newMemo(copies.length);
      if (copies.length === 0) return;
      discardTogether(state, copies, side);
      emit?.({ type: 'discarded', side, from: 'hand', cards: idsOf(copies), cause: causeOf(state, frame) });
      draw(state, side, copies.length, emit, causeOf(state, frame));
    },
  },
  lookAtHand: {
    able: (state, frame) => state.players[opponentOf(frame.side)].hand.length > 0,
    run(state, frame, _step, _, emit) {
      const { side } = frame;
      const opponent = state.players[opponentOf(side)];
      opponent.hand = mapped(opponent.hand, (copy) => showTo(state, copy, only(side)));
      emit?.({
        type: 'lookedAtHand',
        side,
        cause: causeOf(state, frame),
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
      emit?.({ type: 'putOnDeck', side, cause: causeOf(state, frame), secret: { side, cards: [card] } });
    },
  },
  takeFromDiscard: {
    ask(state, { side }, { traits, topmost }) {
      const cards = fitting(state, state.players[side].discard, traits);
      const options = cardOptions(topmost ? cards.slice(-1) : cards);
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
      emit?.({ type: 'tookIntoHand', side, from: 'discard', cards: [card], cause: causeOf(state, frame) });
    },
  },
  putHidden: {
    ask(state, frame, step) {
      const ranks = placesFor(state, frame, step.where);
      if (step.from !== 'hand') {
        if (step.where === 'here' || !hasDeck(state, deckFor(frame, step.from))) return undefined;
        return question(frame.side, { kind: 'mission', verb: 'putHidden' }, missionOptions(ranks));
      }
      const { hand } = state.players[frame.side];
      const options = newList<Choice>();
      for (const card of distinct(idsOf(hand)))
        for (const mission of ranks) options.push({ kind: 'playHidden', card, mission, price: 0 });
      return ranks.length > 0 ? askFromHand(hand, frame.side, { kind: 'putHidden' }, options) : undefined;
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
        cause: causeOf(state, frame),
        secret: { side, cards: [copy.card] },
      });
      settle(state, newList(), emit);
    },
  },
};
