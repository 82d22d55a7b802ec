// Steps on decks.
import { shuffle, withRandom } from '../../../core/random.ts';
import type { CardId } from '../cards/card.ts';
import { ACCEPT, DECLINE } from '../rules/choices.ts';
import type { Emit } from '../rules/events.ts';
import { EVERYONE, forget, isConcealed, only, showTo } from '../rules/knowledge.ts';
import { mapped } from '../rules/lists.ts';
import type { Copy, State } from '../rules/state.ts';
import { addToHand, discard, discardTogether, idsOf } from '../rules/zones.ts';
import { type EffectFrame, NOTHING, newMemo, question } from './frames.ts';
import {
  amountOptions,
  cardOptions,
  causeOf,
  fits,
  fitting,
  hasDeck,
  memoOfCard,
  never,
  type StepHandlers,
  sideOf,
} from './step.ts';
import type { DeckStep, Rest, Whose } from './vocabulary.ts';

/** The cards that the previous step looked at, top card last. They stay on the deck until they are dealt with. */
export function lookedAt(state: State, frame: EffectFrame): Copy[] {
  const { deck } = state.players[frame.side];
  return deck.slice(deck.length - frame.memo.count);
}

function liftLooked(state: State, frame: EffectFrame): Copy[] {
  const { deck } = state.players[frame.side];
  return deck.splice(deck.length - frame.memo.count);
}

/** Of two copies the uppermost, so that the choice says nothing of where the other lies. */
export function takeFrom(copies: Copy[], card: CardId): Copy {
  return copies.splice(idsOf(copies).lastIndexOf(card), 1)[0] as Copy;
}

function shuffleDeck(state: State, frame: EffectFrame, added: Copy[], fromDiscard: CardId[], emit: Emit): void {
  const player = state.players[frame.side];
  player.deck = withRandom(state, (random) => shuffle(forget(state, [...player.deck, ...added]), random));
  emit?.({ type: 'shuffled', side: frame.side, cards: fromDiscard, cause: causeOf(state, frame) });
}

export function putAway(state: State, frame: EffectFrame, copies: Copy[], rest: Rest, emit: Emit): void {
  const { side } = frame;
  if (rest === 'shuffle') shuffleDeck(state, frame, copies, [], emit);
  else if (copies.length > 0 && rest === 'discard') {
    discardTogether(state, copies, side);
    emit?.({ type: 'discarded', side, from: 'deck', cards: idsOf(copies), cause: causeOf(state, frame) });
  } else if (copies.length > 0) {
    state.players[side].deck.unshift(...withRandom(state, (random) => shuffle(forget(state, copies), random)));
    emit?.({ type: 'putOnBottom', side, deck: side, amount: copies.length, cause: causeOf(state, frame) });
  }
}

function showAndDraw(state: State, frame: EffectFrame, copies: Copy[], emit: Emit): void {
  for (const copy of copies) addToHand(state, showTo(state, copy, EVERYONE));
  if (copies.length > 0)
    emit?.({
      type: 'tookIntoHand',
      side: frame.side,
      from: 'deck',
      cards: idsOf(copies),
      cause: causeOf(state, frame),
    });
}

function showTop(state: State, deck: Copy[], amount: number, viewers: number): Copy[] {
  const shown = mapped(deck.splice(deck.length - Math.min(amount, deck.length)), (copy) =>
    showTo(state, copy, viewers),
  );
  deck.push(...shown);
  return shown.reverse();
}

function canUseDeck(state: State, frame: EffectFrame, { deck }: { deck: Whose }): boolean {
  return hasDeck(state, sideOf(frame, deck));
}

export const deckSteps: StepHandlers<DeckStep> = {
  discardFromDeck: {
    able: canUseDeck,
    run(state, frame, step, _, emit) {
      const side = sideOf(frame, step.deck);
      const copy = state.players[side].deck.pop();
      frame.memo = copy ? memoOfCard(state, copy.card) : NOTHING;
      if (!copy) return;
      discard(state, [copy]);
      emit?.({ type: 'discarded', side, from: 'deck', cards: [copy.card], cause: causeOf(state, frame) });
    },
  },
  lookAtDeck: {
    able: canUseDeck,
    run(state, frame, step, _, emit) {
      const { side } = frame;
      const deck = sideOf(frame, step.deck);
      const cards = idsOf(
        showTop(
          state,
          state.players[deck].deck,
          step.amount === 'all' ? Number.POSITIVE_INFINITY : step.amount,
          only(side),
        ),
      );
      frame.memo = newMemo(cards.length);
      if (cards.length === 0) return;
      const cause = emit && causeOf(state, frame);
      if (step.amount === 'all') emit?.({ type: 'searched', side, cause });
      else emit?.({ type: 'lookedAtDeck', side, deck, amount: cards.length, cause, secret: { side, cards } });
    },
  },
  showTop: {
    able: canUseDeck,
    run(state, frame, step, _, emit) {
      const side = sideOf(frame, step.deck);
      const cards = idsOf(showTop(state, state.players[side].deck, 1, EVERYONE));
      const { count, characters, cost, power, mission } = frame.memo;
      // The count stays: it may be a declared number.
      frame.memo = newMemo(count, characters, cards[0] ?? null, cost, power, mission);
      if (cards.length > 0) emit?.({ type: 'showedCards', side, from: 'deck', cards, cause: causeOf(state, frame) });
    },
  },
  topToBottom: {
    ask(state, frame, step) {
      const deck = sideOf(frame, step.deck);
      return state.players[deck].deck.length > 1
        ? question(frame.side, { kind: 'topToBottom', deck }, [ACCEPT])
        : undefined;
    },
    able: never,
    run(state, frame, step, _, emit) {
      const deck = sideOf(frame, step.deck);
      const cards = state.players[deck].deck;
      cards.unshift(...cards.splice(-1));
      emit?.({ type: 'putOnBottom', side: frame.side, deck, amount: 1, cause: causeOf(state, frame) });
    },
  },
  takeLooked: {
    able: never,
    run(state, frame, { traits }, _, emit) {
      const looked = liftLooked(state, frame);
      state.players[frame.side].deck.push(...looked.filter(({ card }) => !fits(state, card, traits)));
      showAndDraw(
        state,
        frame,
        looked.filter(({ card }) => fits(state, card, traits)),
        emit,
      );
    },
  },
  pickLooked: {
    ask(state, frame, { traits, most, rest }) {
      const looked = lookedAt(state, frame);
      if (looked.length === 0 || frame.shown.length === most) return undefined;
      const options = cardOptions(fitting(state, idsOf(looked), traits).sort());
      if (options.length === 0 || most > 1) options.push(DECLINE);
      const zone = rest === 'shuffle' ? 'deck' : 'deckTop';
      const ask = { kind: 'card', zone, verb: 'takeIntoHand', wanted: traits, another: frame.begun } as const;
      return question(frame.side, ask, options, looked.some(isConcealed));
    },
    able: never,
    run(state, frame, { rest }, choice, emit) {
      const looked = liftLooked(state, frame);
      if (choice?.kind !== 'card') {
        putAway(state, frame, looked, rest, emit);
        return undefined;
      }
      const taken = takeFrom(looked, choice.card);
      state.players[frame.side].deck.push(...looked);
      frame.memo = newMemo(looked.length);
      frame.shown = [...frame.shown, choice.card];
      showAndDraw(state, frame, [taken], emit);
      return 'again';
    },
  },
  digFor: {
    able: (state, frame) => hasDeck(state, frame.side),
    run(state, frame, { traits }, _, emit) {
      const { side } = frame;
      const { deck } = state.players[side];
      const found = deck.findLastIndex(({ card }) => fits(state, card, traits));
      const cards = idsOf(showTop(state, deck, deck.length - Math.max(0, found), EVERYONE));
      if (cards.length === 0) return;
      emit?.({ type: 'showedCards', side, from: 'deck', cards, cause: causeOf(state, frame) });
      if (found >= 0) showAndDraw(state, frame, deck.splice(found, 1), emit);
      // Ours: with no other card shown, there is nothing to shuffle in.
      if (found < 0 || cards.length > 1) shuffleDeck(state, frame, [], [], emit);
    },
  },
  recycle: {
    ask(state, { side }, step) {
      const most = Math.min(step.most, state.players[side].discard.length);
      return most > 0 ? question(side, { kind: 'amount', of: 'cardsShuffled' }, amountOptions(most)) : undefined;
    },
    able: never,
    run(state, frame, _, choice, emit) {
      const { side: owner } = frame;
      const count = choice?.kind === 'amount' ? choice.amount : 0;
      frame.memo = newMemo(count);
      if (count === 0) return;
      const cards = state.players[owner].discard.splice(-count);
      shuffleDeck(
        state,
        frame,
        cards.map((card) => ({ card, owner, seen: EVERYONE })),
        cards,
        emit,
      );
    },
  },
};
