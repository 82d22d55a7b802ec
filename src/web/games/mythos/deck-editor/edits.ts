import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { cardById } from '../../../../games/mythos/cards/catalogue.ts';
import { copiesOf } from '../../../../games/mythos/decks/construction.ts';
import { SAVED_LIMITS } from '../../../../games/mythos/decks/saved.ts';
import type { Deck } from '../../../../games/mythos/public/types.ts';

export type Cards = Pick<Deck, 'cards' | 'missions'>;

function partFor(id: CardId): keyof Cards {
  return cardById(id).type === 'mission' ? 'missions' : 'cards';
}

export function copiesIn(deck: Cards, id: CardId): number {
  return copiesOf(id, deck[partFor(id)]);
}

/** A copy past a format's limit goes in, and the verdict names the rule. One that the pool lacks does not exist. */
export function canAdd(deck: Cards, id: CardId, pool: readonly CardId[] | undefined): boolean {
  const part = partFor(id);
  return deck[part].length < SAVED_LIMITS[part] && (!pool || copiesIn(deck, id) < copiesOf(id, pool));
}

export function withCopy(deck: Deck, id: CardId): Deck {
  const part = partFor(id);
  return { ...deck, [part]: [...deck[part], id].sort() };
}

export function withoutCopy(deck: Deck, id: CardId): Deck {
  const part = partFor(id);
  const at = deck[part].indexOf(id);
  return at < 0 ? deck : { ...deck, [part]: deck[part].toSpliced(at, 1) };
}

/** The same for two decks of the same cards, in whatever order. */
export function keyOf({ cards, missions }: Cards): string {
  return [...cards, ...missions].sort().join();
}
