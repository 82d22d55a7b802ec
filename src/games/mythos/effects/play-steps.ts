// Steps that grant or force a play. They take the same road as a play from hand (M6.6).
import type { CardId } from '../cards/card.ts';
import { characterCard } from '../cards/catalogue.ts';
import { type Choice, DECLINE } from '../rules/choices.ts';
import { isConcealed, takeOpenly } from '../rules/knowledge.ts';
import { distinct, listPlays, listReveals, makePlay, type Origin, termsFor } from '../rules/plays.ts';
import { hasTraits, select } from '../rules/queries.ts';
import { type Character, type Copy, findCharacter, type State, topOf } from '../rules/state.ts';
import { discardTogether, idsOf, takeFromDiscard } from '../rules/zones.ts';
import { liftLooked } from './card-steps.ts';
import { threat, threaten } from './fates.ts';
import { type EffectFrame, NOTHING, question } from './frames.ts';
import { causeOf, never, type StepHandlers } from './step.ts';
import { characterOptions } from './targets.ts';
import type { PlaySource, PlayStep } from './vocabulary.ts';

export const FROM_HAND: Origin = { zone: 'hand', take: takeOpenly };
const FROM_DISCARD: Origin = { zone: 'discard', take: takeFromDiscard };

function fromAmong(looked: Copy[]): Origin {
  return {
    zone: 'deck',
    take: (_state, _side, card) => looked.splice(idsOf(looked).indexOf(card), 1)[0] as Copy,
  };
}

const ZONES = { hand: 'hand', hidden: 'hidden', discard: 'discard', discardTop: 'discard', looked: 'deckTop' } as const;

function playable(
  state: State,
  frame: EffectFrame,
  from: PlaySource,
): { cards: CardId[]; hidden: Character[]; secret: boolean } {
  const { hand, deck, discard } = state.players[frame.side];
  if (from === 'discard' || from === 'discardTop') {
    return { cards: from === 'discard' ? discard : discard.slice(-1), hidden: [], secret: false };
  }
  if (from === 'looked') {
    const looked = deck.slice(deck.length - frame.memo.count);
    return { cards: idsOf(looked).reverse(), hidden: [], secret: looked.some(isConcealed) };
  }
  const held = from === 'hand' ? hand : [];
  const hidden = state.characters.filter((character) => character.hidden && character.controller === frame.side);
  return { cards: idsOf(held), hidden, secret: [...held, ...hidden.map(topOf)].some(isConcealed) };
}

function singledOut(state: State, frame: EffectFrame): Character | undefined {
  return findCharacter(state, frame.memo.characters[0]);
}

export const playSteps: StepHandlers<PlayStep> = {
  play: {
    ask(state, frame, { from, traits, less }) {
      const { cards, hidden, secret } = playable(state, frame, from);
      const terms = termsFor(state, frame.side, -less);
      const fits = (card: CardId): boolean => hasTraits(characterCard(card), traits);
      const options: Choice[] = [];
      for (const card of distinct(cards)) if (fits(card)) listPlays(terms, card, options);
      for (const character of hidden) if (fits(topOf(character).card)) listReveals(terms, character, options);
      if (options.length === 0 && !secret) return undefined;
      if (options.length === 0 && frame.accepted) options.push(DECLINE);
      return question(frame.side, { kind: 'play', zone: ZONES[from] }, options, secret);
    },
    able: never,
    run(state, frame, { from, less }, choice, emit) {
      const { side } = frame;
      const looked = from === 'looked' ? liftLooked(state, frame) : [];
      frame.memo = NOTHING;
      if (choice?.kind === 'play' || choice?.kind === 'reveal') {
        const origin = from === 'looked' ? fromAmong(looked) : ZONES[from] === 'discard' ? FROM_DISCARD : FROM_HAND;
        const { id } = makePlay(termsFor(state, side, -less), choice, origin, emit, causeOf(frame));
        frame.memo = { ...NOTHING, count: 1, characters: [id] };
      }
      if (looked.length === 0) return;
      // Ours: the rest are discarded before the played card's lines resolve.
      discardTogether(state, looked, side);
      emit?.({ type: 'discarded', side, from: 'deck', cards: idsOf(looked), cause: causeOf(frame) });
    },
  },
  singleOut: {
    ask(state, frame, step) {
      const options = characterOptions(select(state, frame, step.of));
      return options.length > 0
        ? question(frame.side, { kind: 'target', verb: 'forceReveal', picked: [] }, options)
        : undefined;
    },
    able: never,
    run(_state, frame, _step, choice) {
      frame.memo = choice?.kind === 'character' ? { ...NOTHING, count: 1, characters: [choice.character] } : NOTHING;
    },
  },
  revealOrDefeat: {
    ask(state, frame, step) {
      const character = singledOut(state, frame);
      if (!character) return undefined;
      const options: Choice[] = [];
      listReveals(termsFor(state, character.controller, step.more), character, options);
      const ask = { kind: 'revealOrDefeat', character: character.id } as const;
      return question(character.controller, ask, [...options, DECLINE], isConcealed(topOf(character)));
    },
    able: never,
    run(state, frame, step, choice, emit) {
      const character = singledOut(state, frame);
      if (!character) return;
      const side = character.controller;
      if (choice?.kind === 'reveal')
        makePlay(termsFor(state, side, step.more), choice, FROM_HAND, emit, causeOf(frame));
      else threaten(state, frame, [threat(character, 'defeat')], side);
    },
  },
};
