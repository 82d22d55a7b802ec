// A saved deck on its way in or out.

import { tidyName } from '../../../../games/mythos/decks/notation.ts';
import { type DecklistReading, readLinkedCode } from '../../../../games/mythos/decks/read.ts';
import { type DeckContent, SAVED_LIMITS } from '../../../../games/mythos/decks/saved.ts';
import { deckCode } from '../../../../games/mythos/decks/write.ts';
import { UNTITLED_DECK } from '../../../../text/placeholder-names.ts';
import { inEnglish, msg, t } from '../../../../words/messages.ts';

/** The name that a list, a link or a game holds. */
export function nameOf({ name }: { name: string }): string {
  return tidyName(name) || UNTITLED_DECK;
}

/** Names that the program gives to decks. They are stored in English, since the server compares them. */
const STOCK_NAMES = [msg('Untitled deck'), msg('Sealed deck'), msg('Draft deck')];

export function shownDeckName(deck: { name: string }): string {
  const name = nameOf(deck);
  const stock = STOCK_NAMES.find((each) => inEnglish(each) === name);
  return stock ? t(stock) : name;
}

export function codeFor(content: DeckContent): string {
  return deckCode({ ...content, name: nameOf(content) }, content.format);
}

/** Chat programs leave closing punctuation out of a link, so none is left bare. */
export function withDeckQuery(path: string, content: DeckContent): string {
  const escaped = encodeURIComponent(codeFor(content)).replace(
    /[!'()*.~]|[-_]$/g,
    (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return `${path}?deck=${escaped}`;
}

/** Why a list cannot become a deck to work on. Being illegal is no obstacle: that is what the builder is for. */
export function importObstacle({ deck }: DecklistReading): string | undefined {
  if (deck.cards.length + deck.missions.length === 0) return t('No card could be read.');
  if (deck.cards.length <= SAVED_LIMITS.cards && deck.missions.length <= SAVED_LIMITS.missions) return undefined;
  return t('A saved deck holds at most {cards} cards and {missions} Missions.', {
    cards: SAVED_LIMITS.cards,
    missions: SAVED_LIMITS.missions,
  });
}

export function contentOf({ deck, statedFormat = 'constructed' }: DecklistReading): DeckContent {
  return { ...deck, format: statedFormat };
}

/** The deck in a link, or what is wrong with the link. Part of a deck is never passed off as the whole. */
export function linkedDeck(query: URLSearchParams): DeckContent | string[] {
  const reading = readLinkedCode(query.get('deck') ?? '');
  const unread = reading.problems.flatMap(({ rule, message }) => (rule ? [] : message));
  const obstacle = importObstacle(reading);
  if (obstacle) return [obstacle];
  return unread.length > 0 ? [...new Set(unread)] : contentOf(reading);
}
