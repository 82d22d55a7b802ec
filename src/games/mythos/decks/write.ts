import { inEnglish } from '../../../words/messages.ts';
import type { CardId } from '../cards/card.ts';
import { cardById } from '../cards/catalogue.ts';
import type { Deck } from '../rules/basics.ts';
import { FORMAT_NAMES } from '../wording/deck-problems.ts';
import { codeOf, namePart } from './code.ts';
import type { Format } from './legality.ts';
import { countCopies, listingOf, MOST_ON_A_LINE, tidyName } from './notation.ts';

function linesOf(ids: readonly CardId[]): { id: CardId; count: number }[] {
  return countCopies(ids).flatMap(({ id, count }) =>
    Array.from({ length: Math.ceil(count / MOST_ON_A_LINE) }, (_, line) => ({
      id,
      count: Math.min(MOST_ON_A_LINE, count - line * MOST_ON_A_LINE),
    })),
  );
}

/** The Tournament Rules' form, always in English. The name is labelled, so that no name can be mistaken for a card. */
export function writeDecklist(deck: Deck, format: Format = 'constructed'): string {
  const stated = format === 'constructed' ? [] : [`Format: ${inEnglish(FORMAT_NAMES[format])}`];
  const cards = linesOf(deck.cards).map(({ id, count }) => `${count}x ${listingOf(cardById(id))}`);
  const missions = deck.missions.map((id) => listingOf(cardById(id)));
  return [`Name: ${tidyName(deck.name)}`, ...stated, '', ...cards, '', ...missions, ''].join('\n');
}

export function deckCode(deck: Deck, format: Format = 'constructed'): string {
  const cards = linesOf([...deck.cards, ...deck.missions]).map(({ id, count }) => `${codeOf(cardById(id))}--${count}`);
  return [...cards, namePart(tidyName(deck.name), format)].filter(Boolean).join('|');
}
