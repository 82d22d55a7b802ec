import { listedParts } from '../../../words/lists.ts';
import { type Noun as NounOf, type PhraseOf, speaker } from '../../../words/phrase.ts';
import { isTermPart, type TermPart, termTags } from '../../rulebooks-terms.ts';
import type { CardId } from '../cards/card.ts';
import { cardById } from '../cards/catalogue.ts';
import type { Tag } from '../effects/vocabulary.ts';
import { TAGS, TERMS } from './glossary.ts';

export type Part = { card: CardId } | TermPart;
export type Phrase = PhraseOf<Part>;
export type Noun = NounOf<Part>;

const TERM_TAGS = termTags(TERMS);

export const { say, qualify } = speaker<Part>(TERM_TAGS);

/** English has one form for "draw a card" and "you may draw a card". Other languages select on `verb_mood`. */
export const IN_MOOD = {
  command: speaker<Part>({ ...TERM_TAGS, verb_mood: 'command' }),
  infinitive: speaker<Part>({ ...TERM_TAGS, verb_mood: 'infinitive' }),
};

export function plain(parts: Phrase): string {
  return parts
    .map((part) => (typeof part === 'string' ? part : isTermPart(part) ? part.text : cardById(part.card).name))
    .join('');
}

export function listOf(cards: readonly CardId[]): Phrase {
  return listedParts(cards.map((card) => [{ card }]));
}

/** Cards print their tags in English in every language. */
export function tagPart(tag: Tag): TermPart {
  return { term: TAGS[tag], text: tag };
}
