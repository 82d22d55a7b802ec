// Why no game of Shippuden could stand as a position has it.

import { playerName } from '../../../core/notation.ts';
import type { Seat } from '../../../core/rules.ts';
import { t } from '../../../words/messages.ts';
import { type Card, cardOf } from '../cards/box.ts';
import { type CardId, STACK_CARDS, STACK_NAMES } from '../cards/card.ts';
import type { Position } from '../positions/position.ts';
import { printedPoints } from '../rules/counts.ts';
import { withoutAll } from '../rules/lists.ts';
import { STARTING_DECK } from '../rules/setup.ts';
import { LINE_UP_SIZE, MAX_PLAYERS, shortages } from '../rules/setup-options.ts';
import { playerAt } from '../rules/state.ts';
import { tallied } from '../wording/phrase.ts';
import { cardsOut } from './stock.ts';

type Found = (string | false)[];

function misplaced(
  position: Position,
  cards: readonly (CardId | null)[],
  fits: (card: Card) => boolean,
  why: (card: string) => string,
): string[] {
  return cards
    .flatMap((card) => (card === null ? [] : cardOf(position, card)))
    .filter((card) => !fits(card))
    .map(({ design }) => why(design.name));
}

function copyProblems(position: Position): string[] {
  const { players, mainDeck, faceDownArchenemies, stacks, offered } = position;
  const cards = [
    ...cardsOut(position),
    ...mainDeck,
    ...faceDownArchenemies,
    ...STACK_NAMES.flatMap((stack) => Array<CardId>(stacks[stack]).fill(STACK_CARDS[stack])),
    ...players.flatMap(({ character, partner }) => [character, partner]).filter((card) => card !== null),
    ...offered,
  ];
  return tallied(cards).flatMap(([id, count]) => {
    const card = cardOf(position, id);
    const { kind, design } = card;
    // A pack's own Punch need not say how many there are.
    const copies = Math.max(card.copies, STARTING_DECK.filter((each) => each === id).length * MAX_PLAYERS);
    if (count <= copies) return [];
    if (kind === 'character') return t('Two players cannot share the Character {card} (S3.2).', { card: design.name });
    return t('There are {count, plural, one {# copy} other {# copies}} of {card}, and this box has {copies} (S1.3).', {
      count,
      card: design.name,
      copies,
    });
  });
}

function supplyProblems(position: Position): Found {
  const { phase, lineUp, mainDeck, archenemy, level, faceDownArchenemies, players } = position;
  const levels = [level, ...faceDownArchenemies.map((card) => cardOf(position, card).design.level ?? level)];
  const setup = { ...position, players: players.length };
  return [
    ...misplaced(
      position,
      [...lineUp, ...mainDeck],
      ({ kind }) => kind === 'main',
      (card) => t('{card} is not a main-deck card, so it cannot be in the main deck or the Line-Up (S3.5).', { card }),
    ),
    ...misplaced(
      position,
      [archenemy, ...faceDownArchenemies],
      ({ kind }) => kind === 'archenemy',
      (card) => t('{card} is not an Archenemy (S11.1).', { card }),
    ),
    levels.some((each, index) => each < (levels[index - 1] ?? 0)) && t('The Archenemies must rise in Level (S11.2).'),
    shortages(setup).length > 0 && t('These packs leave too few cards for this game (S3.5, S11.2).'),
    phase === 'characters' &&
      (mainDeck.length < LINE_UP_SIZE || faceDownArchenemies.length === 0 || archenemy !== null) &&
      t('While Characters are chosen, the main deck and the Archenemies are still to be dealt (S3.5, S3.7).'),
  ];
}

function playerProblems(position: Position, seat: Seat): Found {
  const { character, partner, hand, deck, locations, shown, knownTop } = playerAt(position, seat);
  const name = playerName(seat);
  const hasPoints = (card: CardId | null): boolean => card !== null && cardOf(position, card).points.length > 0;
  const isDealt = position.phase !== 'characters';
  return [
    isDealt && character === null && t('{player} needs a Character (S3.1).', { player: name }),
    isDealt &&
      character !== null &&
      !hasPoints(partner ?? character) &&
      t('{player} needs a partner with Chakra Points (S15.3).', { player: name }),
    partner !== null &&
      hasPoints(character) &&
      t('{player}’s Character has its own Chakra Points, and takes no partner (S15.3).', { player: name }),
    ...misplaced(
      position,
      locations,
      ({ type }) => type === 'Location',
      (card) => t('{card} is not a Location, so it cannot stay in play (S7.2).', { card }),
    ),
    withoutAll(shown, hand).length > 0 &&
      t('{player} has shown a card that is not in their hand (S2.13).', { player: name }),
    knownTop > deck.length && t('More top cards are known than {player}’s deck holds (S2.13).', { player: name }),
  ];
}

function turnProblems(position: Position): Found {
  const { turn, lineUp, options, result } = position;
  const player = playerAt(position, turn.seat);
  const { locations, hand, deck, discard } = player;
  const points = printedPoints(position, player);
  const isTaken = (key: 'point' | 'slot', index: number): boolean =>
    turn.played.slice(0, index).some((earlier) => earlier[key] === turn.played[index]?.[key]);
  const played = turn.played.flatMap(({ card, point, slot, stopped }, index) => {
    const { type, positiveAttack, design } = cardOf(position, card);
    const isWaived = options.anyPoint && slot !== null;
    return [
      point !== null &&
        points[point] !== type &&
        !isWaived &&
        t('{card} is in a Chakra Point that is not of its type (S8.2).', { card: design.name }),
      point !== null &&
        isTaken('point', index) &&
        t('{card} is in a Chakra Point that is already filled (S8.4).', { card: design.name }),
      slot !== null &&
        (lineUp[slot] !== null || isTaken('slot', index)) &&
        t('{card} is borrowed from a slot that holds another card (S14.7).', { card: design.name }),
      stopped &&
        !positiveAttack &&
        t('{card} is not a Positive Attack, so it cannot have been stopped (S10.11).', { card: design.name }),
    ];
  });
  // An effect can move a Location on in the turn that it was played.
  const elsewhere = [...locations, ...hand, ...deck, ...discard, ...position.destroyed];
  const playedLocations = turn.played.flatMap(({ card, slot }) =>
    slot === null && cardOf(position, card).type === 'Location' ? card : [],
  );
  return [
    result !== null && t('The game is over (S13.1).'),
    ...played,
    ...withoutAll(playedLocations, elsewhere).map((card) =>
      t('{card} was played, so list it among its player’s Locations too (S7.2).', {
        card: cardOf(position, card).design.name,
      }),
    ),
    ...turn.used.map(({ card, ability }) => {
      const { usables, design } = cardOf(position, card);
      return ability >= usables.length && t('{card} has no such ability to have used (S8.10).', { card: design.name });
    }),
  ];
}

export function problems(position: Position): string[] {
  const found = [
    ...position.players.flatMap((_, seat) => playerProblems(position, seat)),
    ...supplyProblems(position),
    ...turnProblems(position),
    ...copyProblems(position),
  ];
  return [...new Set(found.filter((problem) => problem !== false))];
}
