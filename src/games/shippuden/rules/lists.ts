// The state's short lists. On these a loop is quicker than a spread, `splice` or `sort`, and gives one kind of array.
import type { CardId } from '../cards/card.ts';

/** Every empty list that is replaced and never changed. To V8, `[]` would be a list of numbers: a second shape. */
export const NONE: readonly never[] = Array<never>(1)
  .fill(null as never)
  .slice(1);

export function inserted<T>(list: readonly T[], place: number, item: T): readonly T[] {
  const longer = new Array<T>(list.length + 1);
  for (let index = 0; index < place; index++) longer[index] = list[index] as T;
  longer[place] = item;
  for (let index = place; index < list.length; index++) longer[index + 1] = list[index] as T;
  return longer;
}

export function plus<T>(list: readonly T[], item: T): readonly T[] {
  return inserted(list, list.length, item);
}

export function joined<T>(first: readonly T[], second: readonly T[]): T[] {
  const both = new Array<T>(first.length + second.length);
  for (let index = 0; index < first.length; index++) both[index] = first[index] as T;
  for (let index = 0; index < second.length; index++) both[first.length + index] = second[index] as T;
  return both;
}

/** `Array.prototype.map` returns another kind of array once it is optimised, and so undoes its callers' code. */
export function mapped<T, U>(list: readonly T[], change: (item: T, index: number) => U): U[] {
  const changed = new Array<U>(list.length);
  for (let index = 0; index < list.length; index++) changed[index] = change(list[index] as T, index);
  return changed;
}

export function replaced<T>(list: readonly T[], place: number, item: T): readonly T[] {
  const copy = list.slice();
  copy[place] = item;
  return copy;
}

/** The place of the first copy, or -1. */
export function placeOf(cards: readonly CardId[], card: CardId): number {
  for (let index = 0; index < cards.length; index++) if (cards[index] === card) return index;
  return -1;
}

export function copiesIn(cards: readonly CardId[], card: CardId): number {
  let copies = 0;
  for (let index = 0; index < cards.length; index++) if (cards[index] === card) copies++;
  return copies;
}

/** Removes the last of several copies. */
export function without(cards: readonly CardId[], card: CardId): readonly CardId[] {
  let place = cards.length - 1;
  while (place >= 0 && cards[place] !== card) place--;
  if (place < 0) return cards;
  const shorter = new Array<CardId>(cards.length - 1);
  for (let index = 0; index < shorter.length; index++)
    shorter[index] = cards[index < place ? index : index + 1] as CardId;
  return shorter;
}

/** Like `without` for each of `removed`, in one pass. */
export function withoutAll(cards: readonly CardId[], removed: readonly CardId[]): CardId[] {
  const owed = new Map<CardId, number>();
  for (const card of removed) owed.set(card, (owed.get(card) ?? 0) + 1);
  const left: CardId[] = [];
  for (const card of cards.toReversed()) {
    const copies = owed.get(card);
    if (copies) owed.set(card, copies - 1);
    else left.push(card);
  }
  return left.reverse();
}

/** Where a card belongs among the first `count` of these, which are sorted. */
export function sortedPlace(sorted: readonly CardId[], card: CardId, count = sorted.length): number {
  let low = 0;
  let high = count;
  while (low < high) {
    const middle = (low + high) >> 1;
    const other = sorted[middle] as CardId;
    if (other === card) return middle + 1;
    if (other < card) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Sorts in place. */
export function sortHand(hand: CardId[]): CardId[] {
  for (let count = 1; count < hand.length; count++) {
    const card = hand[count] as CardId;
    const place = sortedPlace(hand, card, count);
    for (let index = count; index > place; index--) hand[index] = hand[index - 1] as CardId;
    hand[place] = card;
  }
  return hand;
}
