// Invents a state that fits a view, for bots to search in.
import { pick, type Random, seedFrom, shuffle } from '../../../core/random.ts';
import type { CardId } from '../cards/card.ts';
import { cardsOf, NEWEST } from '../cards/pinned.ts';
import { DECK_SIZE, MAX_COPIES, opponentOf, ROUNDS, SIDES, type Side } from './basics.ts';
import { cloneFrame } from './clone.ts';
import { mapped, withoutOne } from './lists.ts';
import { slotOwner } from './setup.ts';
import type { Copy, Player, State } from './state.ts';
import { newCharacter, newState } from './upkeep.ts';
import type { CardView, View } from './view-types.ts';

/** What an unseen card or Mission might be. Repeating an id makes it likelier. */
export interface Guess {
  cards: readonly CardId[];
  missions: readonly CardId[];
}

export const ANY_CARD: Guess = {
  cards: cardsOf(NEWEST)
    .filter(({ type }) => type !== 'mission')
    .map(({ id }) => id),
  missions: cardsOf(NEWEST)
    .filter(({ type }) => type === 'mission')
    .map(({ id }) => id),
};

const TRIES_WITHIN_LIMIT = 8;

/** M3.3, unless a deck's size or the cards seen show it to be from a Sealed pool or a Draft (E10.2, E11.3). */
function copyLimit(size: number, seen: Map<CardId, number>): number {
  return size < DECK_SIZE || Math.max(...seen.values()) > MAX_COPIES ? Number.POSITIVE_INFINITY : MAX_COPIES;
}

/** A card for each of this owner's unseen places. */
function fillUnseen(view: View, owner: Side, guess: Guess, random: Random, filled: Map<CardView, CardId>): void {
  const { hand, deck, discard, unplaced } = view.players[owner];
  const out = [...hand, ...view.characters.flatMap(({ stack }) => stack.filter((card) => card.owner === owner))];
  const unseen = (cards: CardView[]): CardView[] => cards.filter(({ card }) => card === null);
  const places = shuffle(unseen([...out, ...deck]), random);
  const cards = shuffle([...unplaced], random);
  const attached = view.attachments.filter((attachment) => attachment.owner === owner).map(({ card }) => card);
  const copies = new Map<CardId, number>();
  const note = (card: CardId): unknown => copies.set(card, (copies.get(card) ?? 0) + 1);
  for (const card of [...discard, ...attached, ...cards]) note(card);
  for (const { card } of [...out, ...deck]) if (card !== null) note(card);
  const limit = copyLimit(out.length + deck.length + discard.length + attached.length, copies);
  while (cards.length < places.length) {
    let card = pick(guess.cards, random);
    for (let tries = 0; tries < TRIES_WITHIN_LIMIT && (copies.get(card) ?? 0) >= limit; tries++) {
      card = pick(guess.cards, random);
    }
    cards.push(card);
    note(card);
  }
  for (const [index, place] of places.entries()) filled.set(place, cards[index] as CardId);
}

function sampleMissions(view: View, guess: Guess, random: Random): CardId[] {
  const missions = view.missions.map(({ card }) => card);
  for (let slot = missions.length; slot < ROUNDS; slot++) {
    const slots = view.layout === 'slots';
    const owner = slots ? slotOwner(view.first, slot) : pick(SIDES, random);
    const used = missions.filter((_, earlier) => !slots || slotOwner(view.first, earlier) === owner);
    // Someone may have brought a Mission twice (E10.4, E11.3), but in a guess a repeat is only a weight.
    const pools = [
      used.reduce<readonly CardId[]>(withoutOne, view.players[owner].brought),
      guess.missions.filter((card) => !used.includes(card)),
    ];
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
    const { chakra, points, passed, passForced, outOfTime, hasPlayed, hand, deck, discard, unplaced, brought } =
      view.players[side];
    const strayed = view.viewer === opponentOf(side) ? unplaced : [];
    return {
      chakra,
      points,
      passed,
      passForced,
      outOfTime,
      hasPlayed,
      hand: mapped(hand, copyOf),
      deck: mapped(deck, copyOf),
      discard: [...discard],
      strayed,
      brought,
    };
  };
  const { phase, round, layout, first, edge, edgeLocked, lastTurns, turn, previousTurn, decider, nextId, result } =
    view;
  const missions = sampleMissions(view, guess, random);
  return newState({
    revision: view.revision,
    phase,
    round,
    layout,
    first,
    edge,
    edgeLocked,
    lastTurns,
    turn,
    previousTurn,
    decider,
    players: [playerOf(0), playerOf(1)],
    missions,
    characters: mapped(view.characters, (character) =>
      newCharacter(view, { ...character, stack: mapped(character.stack, copyOf) }),
    ),
    attachments: view.attachments,
    nextId,
    frames: mapped(view.frames, cloneFrame),
    seed: seedFrom(random),
    result,
  });
}
