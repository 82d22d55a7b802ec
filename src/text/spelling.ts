// Finds which of several things a person's words mean. They may leave out any word that is not needed.
import { t } from '../words/messages.ts';
import { wordsIn } from './vocabulary.ts';

export interface Spelt<Item> {
  item: Item;
  spelling: string;
}

const FILLERS = new Set('the an at to in into on of from mission point'.split(' '));
const SYNONYMS = new Map([
  ['defeats', 'buys'],
  ['picks', 'chooses'],
  ['targets', 'chooses'],
  ['mulligans', 'mulligan'],
]);
const ONTO = /\s(?:onto|over|on(?!\s+(?:mission\s+)?[a-d]\b))\s/i;
const HOST = '>';

/** Words after "onto" are marked, so that a host is never taken for the card that is played onto it. */
function keywordsOf(text: string): string[] {
  // An id such as 1-009 stays one word, and equals 1-9.
  const joined = text
    .replace(/['’]s\b/gi, '')
    .replace(/\bplayer ?(?=\d)/gi, 'p')
    .replace(/(\d)\p{Pd}(m?)0*(\d+)/giu, '$1x$2$3');
  return joined.split(ONTO).flatMap((part, index) =>
    wordsIn(part)
      .filter((word) => !FILLERS.has(word))
      .map((word) => (index > 0 ? HOST : '') + (SYNONYMS.get(word) ?? word)),
  );
}

function namesHost(words: string[]): boolean {
  return words.some((word) => word.startsWith(HOST));
}

/** Things that would be spelt alike are told apart by their place in the list: "(no. 2)". */
export function spellEach<Item>(items: readonly Item[], spell: (item: Item) => string): Spelt<Item>[] {
  const spellings = items.map(spell);
  const keys = spellings.map((spelling) => keywordsOf(spelling).join(' '));
  const lastPlaces = new Map(keys.map((key, index) => [key, index]));
  const met = new Map<string, number>();
  return items.map((item, index) => {
    const key = keys[index] as string;
    const place = (met.get(key) ?? 0) + 1;
    met.set(key, place);
    const isAlone = place === 1 && lastPlaces.get(key) === index;
    return { item, spelling: `${spellings[index]}${isAlone ? '' : ` (no. ${place})`}` };
  });
}

function inOrder(some: string[], all: string[]): boolean {
  return all.reduce((found, word) => found + Number(word === some[found]), 0) === some.length;
}

function inAnyOrder(some: string[], all: string[]): boolean {
  return inOrder(some.toSorted(), all.toSorted());
}

/** More than one means that the words are ambiguous. "Plays Punch" does not also mean "plays Punch into a point". */
export function meantBy<Item>(typed: string, among: readonly Spelt<Item>[]): Spelt<Item>[] {
  const words = keywordsOf(typed);
  const all = among
    .map((spelt) => ({ spelt, words: keywordsOf(spelt.spelling) }))
    .filter((each) => namesHost(each.words) === namesHost(words));
  const ordered = all.filter((each) => inOrder(words, each.words));
  const fitting = ordered.length > 0 ? ordered : all.filter((each) => inAnyOrder(words, each.words));
  const fewest = Math.min(...fitting.map((each) => each.words.length));
  const plainest = fitting.find((each) => each.words.length === fewest)?.words ?? [];
  return fitting
    .filter((each) => each.words.length === fewest || !inAnyOrder(plainest, each.words))
    .map(({ spelt }) => spelt);
}

/** The first of the typed words that none of the spellings has. */
export function strayWord(typed: string, spellings: readonly string[]): string | undefined {
  const plainWords = (text: string): string[] => keywordsOf(text).map((word) => word.replace(HOST, ''));
  const known = new Set(spellings.flatMap(plainWords));
  return typed.split(' ').find((word) => plainWords(word).some((part) => !known.has(part)));
}

/** For a message. */
export function listOfSpellings(spelt: readonly { spelling: string }[]): string {
  const shown = spelt.slice(0, 8).map(({ spelling }) => `“${spelling}”`);
  const list = shown.join(', ');
  const count = spelt.length - shown.length;
  return count > 0 ? t('{list} and {count} more', { list, count }) : list;
}
