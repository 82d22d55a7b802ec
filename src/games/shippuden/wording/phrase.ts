import { listedParts } from '../../../words/lists.ts';
import { type Noun as NounOf, type PhraseOf, speaker } from '../../../words/phrase.ts';
import { isTermPart, type TermPart, termTags } from '../../rulebooks-terms.ts';
import type { Card } from '../cards/box.ts';
import { TERMS } from './glossary.ts';

export type Part = Card | TermPart;
export type Phrase = PhraseOf<Part>;
export type Noun = NounOf<Part>;

const TERM_TAGS = termTags(TERMS);

export const { say, qualify } = speaker<Part>(TERM_TAGS);

/** Steps speak to "you", or inside an Attack, of each foe. A message tells which from `player_person`. */
export const TO_PERSON = {
  you: speaker<Part>({ ...TERM_TAGS, player_person: 'you' }),
  other: speaker<Part>({ ...TERM_TAGS, player_person: 'other' }),
};

export function plain(parts: Phrase): string {
  return parts
    .map((part) => (typeof part === 'string' ? part : isTermPart(part) ? part.text : part.design.name))
    .join('');
}

/** Each different item with its number, in the order first met. */
export function tallied<Item>(items: readonly Item[]): [Item, number][] {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts];
}

/** "Punch ×4 and Kick". A pack can name a card anything, so names take no plural. */
export function cardList(cards: readonly Card[]): Phrase {
  return listedParts(tallied(cards).map(([card, count]) => (count > 1 ? [card, ` ×${count}`] : [card])));
}
