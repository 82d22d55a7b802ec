// Whatever of the box a position does not place lies in the main deck and the stacks.
import { fastRandom, shuffle } from '../../../core/random.ts';
import { boxOf, cardOf } from '../cards/box.ts';
import { type CardId, STACK_CARDS, type StackName } from '../cards/card.ts';
import type { Position } from '../positions/position.ts';
import { inPlay } from '../rules/counts.ts';
import { withoutAll } from '../rules/lists.ts';
import { archenemiesAt, levelsFor } from '../rules/setup-options.ts';

/** Every card but those in the main deck, the three stacks and the face-down Archenemies. */
export function cardsOut(position: Position): CardId[] {
  const { players, turn, lineUp, archenemy, destroyed } = position;
  const table = { ...position, decider: turn.seat, frames: [] };
  return [
    ...players.flatMap(({ hand, deck, discard, locations }, seat) =>
      [hand, deck, discard, locations, inPlay(table, seat)].flat(),
    ),
    ...turn.played.flatMap(({ card, slot }) => (slot === null ? [] : [card])),
    ...[...lineUp, archenemy].filter((card) => card !== null),
    ...destroyed,
  ];
}

/** Files that leave the main deck out count on this order, so it never changes. Top card last. */
function usualOrder(position: Position): CardId[] {
  return shuffle(boxOf(position).mainDeck.toSorted(), fastRandom('main deck'));
}

export function mainDeckUnder(position: Position, top: readonly CardId[]): CardId[] {
  return [...top, ...withoutAll(usualOrder(position), [...cardsOut(position), ...top]).reverse()];
}

/** The fewest top cards that must be named for the rest to follow in the usual order. */
export function topOf(position: Position): CardId[] {
  const { mainDeck } = position;
  const rest = mainDeckUnder(position, []);
  for (const [named, card] of mainDeck.entries()) {
    if (mainDeck.slice(named).every((each, depth) => each === rest[depth])) return mainDeck.slice(0, named);
    if (rest.includes(card)) rest.splice(rest.indexOf(card), 1);
  }
  return mainDeck;
}

export function stacksLeft(position: Position): Position['stacks'] {
  const out = cardsOut(position);
  const left = (stack: StackName): number => {
    const card = STACK_CARDS[stack];
    return Math.max(0, cardOf(position, card).copies - out.filter((each) => each === card).length);
  };
  return { kick: left('kick'), handSign: left('handSign'), weakness: left('weakness') };
}

/** S11.2: those that would come after the current one, given how many have been defeated. */
export function archenemiesLeft(position: Position): CardId[] {
  const { level, options } = position;
  const out = cardsOut(position);
  const levels = levelsFor(options.archenemies);
  const met = out.filter((card) => cardOf(position, card).kind === 'archenemy').length;
  const place = Math.min(Math.max(met - 1, levels.indexOf(level)), levels.lastIndexOf(level));
  const left: CardId[] = [];
  for (const next of levels.slice(place + 1)) {
    const card = archenemiesAt(position, next).find(({ id }) => !out.includes(id) && !left.includes(id));
    if (card) left.push(card.id);
  }
  return left;
}

export function restocked(position: Position, top: readonly CardId[] = topOf(position)): Position {
  const { archenemy } = position;
  const level = (archenemy === null ? undefined : cardOf(position, archenemy).design.level) ?? position.level;
  const placed = { ...position, level };
  return {
    ...placed,
    mainDeck: mainDeckUnder(placed, top),
    stacks: stacksLeft(placed),
    faceDownArchenemies: archenemiesLeft(placed),
  };
}
