// Steps that grant or force a play. They use the same code as a play from hand (M6.6).
import type { CardId } from '../cards/card.ts';
import type { Rank } from '../rules/basics.ts';
import { DECLINE, type FaceUpPlay } from '../rules/choices.ts';
import { isConcealed, takeOpenly } from '../rules/knowledge.ts';
import { distinct, mapped, NONE } from '../rules/lists.ts';
import { noOffers } from '../rules/offers.ts';
import { at, atFirst, type Places, ranksOf } from '../rules/places.ts';
import { listPlays, listReveals } from '../rules/play-options.ts';
import { makePlay, type Origin, type PlayContext, playContextFor } from '../rules/plays.ts';
import { amountOf, select } from '../rules/queries.ts';
import { type Character, characterById, findCharacter, type State, topOf } from '../rules/state.ts';
import { idsOf, takeFromDiscard } from '../rules/zones.ts';
import { lookedAt, putAway, takeFrom } from './deck-steps.ts';
import { threat, threaten } from './fates.ts';
import { type EffectFrame, NOTHING, newMemo, question, supposing } from './frames.ts';
import { causeOf, fits, fitting, isOffered, never, type StepHandlers } from './step.ts';
import { characterOptions } from './targets.ts';
import type { Grant, PlaySource, PlayStep } from './vocabulary.ts';

export const FROM_HAND: Origin = { zone: 'hand', take: takeOpenly };
const FROM_DISCARD: Origin = { zone: 'discard', take: takeFromDiscard };
const FROM_DECK: Origin = { zone: 'deck', take: (state, side, card) => takeFrom(state.players[side].deck, card) };

const ORIGINS = {
  hand: FROM_HAND,
  hidden: FROM_HAND,
  discard: FROM_DISCARD,
  discardTop: FROM_DISCARD,
  looked: FROM_DECK,
};
const ZONES = { hand: 'hand', hidden: 'hidden', discard: 'discard', discardTop: 'discard', looked: 'deckTop' } as const;

function playable(
  state: State,
  frame: EffectFrame,
  from: PlaySource,
): { cards: CardId[]; hidden: Character[]; secret: boolean } {
  const { hand, discard } = state.players[frame.side];
  if (from === 'discard' || from === 'discardTop') {
    return { cards: from === 'discard' ? discard : discard.slice(-1), hidden: [], secret: false };
  }
  if (from === 'looked') {
    const looked = lookedAt(state, frame);
    return { cards: idsOf(looked).reverse(), hidden: [], secret: looked.some(isConcealed) };
  }
  const held = from === 'hand' ? hand : [];
  const hidden = state.characters.filter((character) => character.hidden && character.controller === frame.side);
  return {
    cards: idsOf(held),
    hidden,
    secret: held.some(isConcealed) || hidden.some((one) => isConcealed(topOf(one))),
  };
}

function placesFor(state: State, frame: EffectFrame, { where }: Grant): Places {
  if (where === 'anywhere') return atFirst(state.round);
  const others = where === 'here' ? NONE : select(state, frame, where);
  return others.reduce((places, { mission }) => places | at(mission), at(frame.mission));
}

/** With the discount as it is in that Mission. */
function grantedContext(
  state: State,
  frame: EffectFrame,
  grant: Grant,
  mission: Rank,
  places = at(mission),
): PlayContext {
  const less = amountOf(state, supposing(frame, 'mission', mission), grant.less);
  return playContextFor(state, frame.side, 0 - less, places, grant.upgrades);
}

/** One for all the Missions that the card may go to, or one for each if the discount can differ. */
function grantedContexts(state: State, frame: EffectFrame, grant: Grant): PlayContext[] {
  const places = placesFor(state, frame, grant);
  if (typeof grant.less === 'number') return [grantedContext(state, frame, grant, frame.mission, places)];
  return mapped(ranksOf(places), (rank) => grantedContext(state, frame, grant, rank));
}

function missionOfPlay(state: State, play: FaceUpPlay): Rank {
  return play.kind === 'play' ? play.mission : characterById(state, play.character).mission;
}

function singledOut(state: State, frame: EffectFrame): Character | undefined {
  return findCharacter(state, frame.memo.characters[0]);
}

export const playSteps: StepHandlers<PlayStep> = {
  play: {
    ask(state, frame, grant) {
      const { cards, hidden, secret } = playable(state, frame, grant.from);
      const offers = noOffers();
      for (const context of grantedContexts(state, frame, grant)) {
        for (const card of distinct(fitting(state, cards, grant.traits))) listPlays(context, card, offers);
        for (const character of hidden)
          if (fits(state, topOf(character).card, grant.traits)) listReveals(context, character, offers);
      }
      const options = offers.all();
      if (options.length === 0 && !secret) return undefined;
      if (!isOffered(state, frame) && (options.length === 0 || grant.anyNumber)) options.push(DECLINE);
      const zone = grant.rest === 'shuffle' ? 'deck' : ZONES[grant.from];
      return question(frame.side, { kind: 'play', zone, wanted: grant.traits }, options, secret);
    },
    able: never,
    run(state, frame, grant, choice, emit) {
      const play = choice?.kind === 'play' || choice?.kind === 'reveal' ? choice : undefined;
      const others = frame.memo.count - (play ? 1 : 0);
      const context = play && grantedContext(state, frame, grant, missionOfPlay(state, play));
      const placed = context && makePlay(context, play, ORIGINS[grant.from], emit, causeOf(state, frame));
      frame.memo = placed?.character ? newMemo(1, [placed.character.id]) : NOTHING;
      if (grant.from === 'looked') {
        // Ours: the rest are put away before the played card's lines resolve.
        const { deck } = state.players[frame.side];
        putAway(state, frame, deck.splice(deck.length - others), grant.rest, emit);
      }
      return play && grant.anyNumber ? 'again' : undefined;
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
      frame.memo = choice?.kind === 'character' ? newMemo(1, [choice.character]) : NOTHING;
    },
  },
  revealOrDefeat: {
    ask(state, frame, step) {
      const character = singledOut(state, frame);
      if (!character) return undefined;
      const offers = noOffers();
      listReveals(playContextFor(state, character.controller, step.more), character, offers);
      const ask = { kind: 'revealOrDefeat', character: character.id } as const;
      return question(character.controller, ask, [...offers.all(), DECLINE], isConcealed(topOf(character)));
    },
    able: never,
    run(state, frame, step, choice, emit) {
      const character = singledOut(state, frame);
      if (!character) return;
      const side = character.controller;
      if (choice?.kind === 'reveal')
        makePlay(playContextFor(state, side, step.more), choice, FROM_HAND, emit, causeOf(state, frame));
      else threaten(state, frame, [threat(character, 'defeat')], side);
    },
  },
};
