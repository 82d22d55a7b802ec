import { cardById } from '../cards/catalogue.ts';
import type { Deck } from '../rules/terms.ts';
import { countCopies, listingOf } from './notation.ts';

/** The Tournament Rules' form. The name is labelled, so that no name can be mistaken for a card. */
export function writeDecklist(deck: Deck): string {
  const cards = countCopies(deck.cards).map(({ id, count }) => `${count}x ${listingOf(cardById(id))}`);
  const missions = deck.missions.map((id) => listingOf(cardById(id)));
  return [`Name: ${deck.name.replace(/\s+/g, ' ')}`, '', ...cards, '', ...missions, ''].join('\n');
}
