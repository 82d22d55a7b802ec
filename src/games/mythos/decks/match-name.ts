import { distance } from 'fastest-levenshtein';
import { wordsIn } from '../../../text/vocabulary.ts';
import type { Card } from '../cards/card.ts';
import { CARDS } from '../cards/catalogue.ts';
import { titleOf } from './notation.ts';

/** The share of a name's letters that may be wrong in a misspelling of it. */
const TOLERANCE = 0.3;

export interface NameMatch {
  /** Every card that the words describe as they stand. */
  fitting: Card[];
  /** Those, or failing any, the cards that were probably meant. */
  likely: Card[];
}

interface Spelling {
  card: Card;
  name: string;
  title: string;
  nameWords: string[];
  titleWords: string[];
}

const SPELLINGS = CARDS.map((card): Spelling => {
  const nameWords = wordsIn(card.name);
  const titleWords = wordsIn(titleOf(card));
  return { card, nameWords, titleWords, name: nameWords.join(''), title: titleWords.join('') };
});

function cardsWhere(test: (spelling: Spelling) => boolean): Card[] {
  return SPELLINGS.filter(test).map(({ card }) => card);
}

function fittingCards(words: string[]): Card[] {
  const letters = words.join('');
  const exact = cardsWhere(({ title }) => title === letters);
  if (exact.length > 0) return exact;
  return cardsWhere(
    ({ card, name, nameWords, titleWords }) =>
      name === letters ||
      (card.type !== 'mission' &&
        words.every((word) => titleWords.includes(word)) &&
        words.some((word) => nameWords.includes(word))),
  );
}

function slips(typed: string, spelt: string): number {
  const allowed = spelt.length * TOLERANCE;
  const count = Math.abs(typed.length - spelt.length) > allowed ? Infinity : distance(typed, spelt);
  return count > allowed ? Infinity : count;
}

function nearestCards(letters: string): Card[] {
  const counts = SPELLINGS.map(({ name, title }) => Math.min(slips(letters, title), slips(letters, name)));
  const fewest = Math.min(...counts);
  if (fewest < Infinity) return CARDS.filter((_, index) => counts[index] === fewest);
  return cardsWhere(({ name }) => letters.startsWith(name));
}

export function matchName(text: string): NameMatch {
  const words = wordsIn(text);
  if (words.length === 0) return { fitting: [], likely: [] };
  const fitting = fittingCards(words);
  return { fitting, likely: fitting.length > 0 ? fitting : nearestCards(words.join('')) };
}

export function onlyOf(cards: Card[]): Card | undefined {
  return cards.length === 1 ? cards[0] : undefined;
}

/** Every card whose name is among the words. */
export function cardsNamedIn(text: string): Card[] {
  const letters = wordsIn(text).join('');
  return cardsWhere(({ name }) => letters.includes(name));
}

/** Whether the words carry the card's name. Its version may differ, as it does between printings. */
export function carriesName(text: string, card: Card): boolean {
  return wordsIn(text).join('').includes(wordsIn(card.name).join(''));
}
