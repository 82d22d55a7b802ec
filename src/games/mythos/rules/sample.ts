// Invents a world that fits a view, for bots to think in.
import { pick, type Random, seedFrom, shuffle } from '../../../core/random.ts';
import type { CardId } from '../cards/card.ts';
import { CARDS } from '../cards/catalogue.ts';
import { slotOwner } from './setup.ts';
import { type Copy, newCharacter, type Player, type State, setAttachments } from './state.ts';
import { MAX_COPIES, opponentOf, ROUNDS, type Side } from './terms.ts';
import { bitsOf } from './texts.ts';
import type { CardView, View } from './view-types.ts';

/** What an unseen card or Mission might be. Repeating an id makes it likelier. */
export interface Guess {
  cards: readonly CardId[];
  missions: readonly CardId[];
}

export const ANY_CARD: Guess = {
  cards: CARDS.filter(({ type }) => type !== 'mission').map(({ id }) => id),
  missions: CARDS.filter(({ type }) => type === 'mission').map(({ id }) => id),
};

const TRIES_WITHIN_LIMIT = 8;

/** A card for each of this owner's unseen places. */
function fillUnseen(view: View, owner: Side, guess: Guess, random: Random, filled: Map<CardView, CardId>): void {
  const { hand, deck, discard, unplaced } = view.players[owner];
  const out = [...hand, ...view.characters.flatMap(({ stack }) => stack.filter((card) => card.owner === owner))];
  const unseen = (cards: CardView[]): CardView[] => cards.filter(({ card }) => card === null);
  const places = shuffle(unseen([...out, ...deck]), random);
  const cards = shuffle([...unplaced], random);
  const attached = view.attachments.filter((attachment) => attachment.owner === owner).map(({ card }) => card);
  const taken = [...discard, ...attached, ...cards, ...[...out, ...deck].map(({ card }) => card)];
  while (cards.length < places.length) {
    let card = pick(guess.cards, random);
    for (let tries = 0; tries < TRIES_WITHIN_LIMIT && taken.filter((id) => id === card).length >= MAX_COPIES; tries++) {
      card = pick(guess.cards, random);
    }
    cards.push(card);
    taken.push(card);
  }
  for (const [index, place] of places.entries()) filled.set(place, cards[index] as CardId);
}

function sampleMissions(view: View, guess: Guess, random: Random): CardId[] {
  const missions = view.missions.map(({ card }) => card);
  for (let slot = missions.length; slot < ROUNDS; slot++) {
    const slots = view.layout === 'slots';
    const owner = slots ? slotOwner(view.first, slot) : (random.below(2) as Side);
    const used = missions.filter((_, earlier) => !slots || slotOwner(view.first, earlier) === owner);
    const pools = [view.players[owner].brought, guess.missions].map((pool) =>
      pool.filter((card) => !used.includes(card)),
    );
    missions.push(pick(pools.find((pool) => pool.length > 0) ?? guess.missions, random));
  }
  return missions;
}

export function sample(view: View, guess: Guess, random: Random): State {
  const filled = new Map<CardView, CardId>();
  fillUnseen(view, 0, guess, random, filled);
  fillUnseen(view, 1, guess, random, filled);
  const copyOf = (place: CardView): Copy => ({
    card: place.card ?? (filled.get(place) as CardId),
    owner: place.owner,
    seen: place.seen,
  });
  const playerOf = (side: Side): Player => {
    const { chakra, points, passed, hasPlayed, hand, deck, discard, unplaced, brought } = view.players[side];
    const strayed = view.viewer === opponentOf(side) ? unplaced : [];
    return {
      chakra,
      points,
      passed,
      hasPlayed,
      hand: hand.map(copyOf),
      deck: deck.map(copyOf),
      discard: [...discard],
      strayed,
      brought,
    };
  };
  const { phase, round, layout, first, edge, edgeLocked, turn, previousTurn, decider, nextId, result } = view;
  const missions = sampleMissions(view, guess, random);
  const state: State = {
    phase,
    round,
    layout,
    first,
    edge,
    edgeLocked,
    turn,
    previousTurn,
    decider,
    players: [playerOf(0), playerOf(1)],
    missions,
    missionsHave: bitsOf(missions),
    characters: view.characters.map((character) => newCharacter({ ...character, stack: character.stack.map(copyOf) })),
    charactersHave: 0,
    attachments: [],
    attachmentsHave: 0,
    nextId,
    frames: view.frames.map((frame) => ({ ...frame })),
    seed: seedFrom(random),
    result,
  };
  return setAttachments(state, view.attachments);
}
