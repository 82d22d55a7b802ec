// Why no game of Shippuden could stand as a position has it.
import { playerName } from '../../../core/notation.ts';
import type { Seat } from '../../../core/rules.ts';
import { type Card, cardOf } from '../cards/box.ts';
import { type CardId, STACK_CARDS, STACK_NAMES } from '../cards/card.ts';
import type { Position } from '../positions/position.ts';
import { printedPoints } from '../rules/counts.ts';
import { STARTING_DECK } from '../rules/setup.ts';
import { LINE_UP_SIZE, MAX_PLAYERS, shortages } from '../rules/setup-options.ts';
import { playerAt, withoutAll } from '../rules/state.ts';
import { tallied } from '../wording/phrase.ts';
import { cardsOut } from './stock.ts';

type Found = (string | false)[];

function misplaced(
  position: Position,
  cards: readonly (CardId | null)[],
  fits: (card: Card) => boolean,
  why: string,
): string[] {
  return cards
    .flatMap((card) => (card === null ? [] : cardOf(position, card)))
    .filter((card) => !fits(card))
    .map(({ design }) => `${design.name} ${why}.`);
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
    if (kind === 'character') return `Two players cannot share the Character ${design.name} (S3.2).`;
    return `There are ${count} copies of ${design.name}, and this box has ${copies} (S1.3).`;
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
      'is not a main-deck card, so it cannot be in the main deck or the Line-Up (S3.5)',
    ),
    ...misplaced(
      position,
      [archenemy, ...faceDownArchenemies],
      ({ kind }) => kind === 'archenemy',
      'is not an Archenemy (S11.1)',
    ),
    levels.some((each, index) => each < (levels[index - 1] ?? 0)) && 'The Archenemies must rise in Level (S11.2).',
    shortages(setup).length > 0 && 'These packs leave too few cards for this game (S3.5, S11.2).',
    phase === 'characters' &&
      (mainDeck.length < LINE_UP_SIZE || faceDownArchenemies.length === 0 || archenemy !== null) &&
      'While Characters are chosen, the main deck and the Archenemies are still to be dealt (S3.5, S3.7).',
  ];
}

function playerProblems(position: Position, seat: Seat): Found {
  const { character, partner, hand, deck, locations, shown, knownTop } = playerAt(position, seat);
  const name = playerName(seat);
  const hasPoints = (card: CardId | null): boolean => card !== null && cardOf(position, card).points.length > 0;
  const isDealt = position.phase !== 'characters';
  return [
    isDealt && character === null && `${name} needs a Character (S3.1).`,
    isDealt &&
      character !== null &&
      !hasPoints(partner ?? character) &&
      `${name} needs a partner with Chakra Points (S15.3).`,
    partner !== null &&
      hasPoints(character) &&
      `${name}’s Character has its own Chakra Points, and takes no partner (S15.3).`,
    ...misplaced(
      position,
      locations,
      ({ type }) => type === 'Location',
      'is not a Location, so it cannot stay in play (S7.2)',
    ),
    withoutAll(shown, hand).length > 0 && `${name} has shown a card that is not in their hand (S2.13).`,
    knownTop > deck.length && `More top cards are known than ${name}’s deck holds (S2.13).`,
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
      point !== null && points[point] !== type && !isWaived && 'is in a Chakra Point that is not of its type (S8.2)',
      point !== null && isTaken('point', index) && 'is in a Chakra Point that is already filled (S8.4)',
      slot !== null &&
        (lineUp[slot] !== null || isTaken('slot', index)) &&
        'is borrowed from a slot that holds another card (S14.7)',
      stopped && !positiveAttack && 'is not a Positive Attack, so it cannot have been stopped (S10.11)',
    ].map((problem) => problem && `${design.name} ${problem}.`);
  });
  // An effect can move a Location on in the turn that it was played.
  const elsewhere = [...locations, ...hand, ...deck, ...discard, ...position.destroyed];
  const playedLocations = turn.played.flatMap(({ card, slot }) =>
    slot === null && cardOf(position, card).type === 'Location' ? card : [],
  );
  return [
    result !== null && 'The game is over (S13.1).',
    ...played,
    ...withoutAll(playedLocations, elsewhere).map(
      (card) => `${cardOf(position, card).design.name} was played, so list it among its player’s Locations too (S7.2).`,
    ),
    ...turn.used.map(({ card, ability }) => {
      const { usables, design } = cardOf(position, card);
      return ability >= usables.length && `${design.name} has no such ability to have used (S8.10).`;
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
