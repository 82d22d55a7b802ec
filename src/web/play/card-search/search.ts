// Searching and filtering either game's cards. A query is an address's parameters.

import { wordsIn } from '../../../text/vocabulary.ts';
import { alphabetically } from '../../../words/lists.ts';
import { inEnglish, type Label, t } from '../../../words/messages.ts';

export interface Facet<Card> {
  key: string;
  label: string;
  /** In English, since they go into addresses. */
  valuesOf(card: Card): (string | number | undefined)[];
  /** What a value is shown as, if not as itself. It may be given any text that an address holds. */
  nameOf?(value: string): string;
}

export interface Sorting<Card> {
  key: string;
  label: string;
  compare(one: Card, other: Card): number;
}

/** How one game's cards are searched. The first sorting is the usual one. */
export interface Subject<Card> {
  titleOf(card: Card): string;
  textOf(card: Card): string;
  /** If a search gives a card's printed number, a test for that card. It replaces the search by words. */
  numberIn?(query: string): ((card: Card) => boolean) | undefined;
  facets: Facet<Card>[];
  sortings: [Sorting<Card>, ...Sorting<Card>[]];
}

interface Indexed<Card> {
  card: Card;
  title: string;
  /** Worded when it is first read, since wording every card would hold up the page. */
  text(): string;
  values: Record<string, string[]>;
}

export interface CardIndex<Card> {
  rows: Indexed<Card>[];
  /** Only those that tell some of these cards from others. */
  facets: { key: string; label: string; values: string[]; nameOf(value: string): string }[];
  sortings: Subject<Card>['sortings'];
  numberIn: Subject<Card>['numberIn'];
}

/** A facet's `nameOf`, where its values are these labels in English. */
export function namesFrom(labels: Label[]): (value: string) => string {
  return (value) => {
    const label = labels.find((each) => inEnglish(each) === value);
    return label ? t(label) : value;
  };
}

export const SEARCH = 'q';
export const SORT = 'sort';
const SLICE_MS = 5;

/** A space before each word, so that a search finds only the starts of words. */
function searchable(text: string): string {
  return ` ${wordsIn(text).join(' ')}`;
}

function inOrder(one: string, other: string): number {
  return Number(one) - Number(other) || alphabetically(one, other);
}

export function indexOf<Card>(cards: readonly Card[], subject: Subject<Card>): CardIndex<Card> {
  const rows = cards.map((card): Indexed<Card> => {
    const values = subject.facets.map(({ key, valuesOf }) => [
      key,
      valuesOf(card).flatMap((value) => value?.toString() ?? []),
    ]);
    const title = searchable(subject.titleOf(card));
    let worded: string | undefined;
    const text = (): string => {
      worded ??= title + searchable(subject.textOf(card));
      return worded;
    };
    return { card, title, text, values: Object.fromEntries(values) };
  });
  const facets = subject.facets
    .map(({ key, label, nameOf = String }) => ({
      key,
      label,
      nameOf,
      values: [...new Set(rows.flatMap((row) => row.values[key] ?? []))].sort((one, other) =>
        inOrder(nameOf(one), nameOf(other)),
      ),
    }))
    .filter(({ values }) => values.length > 1);
  return { rows, facets, sortings: subject.sortings, numberIn: subject.numberIn };
}

/** Words the cards between frames, so that the first search finds them ready. */
export function readAhead<Card>(index: CardIndex<Card>, from = 0): void {
  if (from >= index.rows.length) return;
  setTimeout(() => {
    const until = performance.now() + SLICE_MS;
    let next = from;
    do index.rows[next++]?.text();
    while (next < index.rows.length && performance.now() < until);
    readAhead(index, next);
  }, SLICE_MS);
}

/** A card must fit every filter, by any one of its values. Unless a sorting is asked for, names that fit come first. */
export function search<Card>(index: CardIndex<Card>, query: URLSearchParams): Card[] {
  const { rows, facets, sortings, numberIn } = index;
  const typed = query.get(SEARCH) ?? '';
  const hasNumber = numberIn?.(typed);
  const words = wordsIn(typed).map((word) => ` ${word}`);
  const phrase = words.join('');
  const filters = facets
    .map(({ key }) => ({ key, wanted: query.getAll(key) }))
    .filter(({ wanted }) => wanted.length > 0);
  const asked = sortings.find(({ key }) => key === query.get(SORT));
  const rank = ({ title, text }: Indexed<Card>): number => {
    if (asked || title.includes(phrase)) return 0;
    if (words.every((word) => title.includes(word))) return 1;
    return text().includes(phrase) ? 2 : 3;
  };
  return rows
    .filter(({ card, text }) => hasNumber?.(card) ?? words.every((word) => text().includes(word)))
    .filter(({ values }) => filters.every(({ key, wanted }) => wanted.some((value) => values[key]?.includes(value))))
    .map((row) => ({ card: row.card, rank: rank(row) }))
    .sort((one, other) => one.rank - other.rank || (asked ?? sortings[0]).compare(one.card, other.card))
    .map(({ card }) => card);
}

export function withValues(query: URLSearchParams, key: string, values: string[]): URLSearchParams {
  const next = new URLSearchParams(query);
  next.delete(key);
  for (const value of values) if (value !== '') next.append(key, value);
  return next;
}
