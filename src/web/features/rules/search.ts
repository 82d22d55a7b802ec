import MiniSearch, { type SearchOptions } from 'minisearch';
import { wordsIn } from '../../../text/vocabulary.ts';
import { inBookWords } from './idioms.ts';
import type { Passage } from './passages.ts';

/** A rule's number and a card's id are one word each. */
const WORD = /[a-z]\d+\.\d+|\b\d-(?:\d{3}|m\d\d)\b|[\p{L}\p{M}\p{N}]+/giu;
const NUMBER = /^(?:rule )?([a-z]?)\s?(\d+)(?:[.,](\d*))?$/;
/** The small words of a question, which are in nearly every rule. */
const FILLER = new Set(
  `a an and are be can do does for get happens have how i if in is it many mean much my of on or the there to what when
  where which who why with you`.split(/\s+/),
);
/** One book writes "draws 5" and the other "draws five". */
const NUMERALS = new Map(
  'two three four five six seven eight nine ten'.split(' ').map((word, at) => [word, `${at + 2}`]),
);
const ASKS_AMOUNT = /\bhow (?:many|much)\b/;
const WEIGHTS: Record<Passage['kind'], number> = { term: 1.3, rule: 1, ruling: 0.7, prose: 0.6 };
/** Passages, between which the page answers keys. */
const INDEXED_AT_ONCE = 80;
/** In characters. The rest of a pasted page would only slow the search. */
export const QUERY_LENGTH = 120;

/** Without case, accents or ending, so that "Hiding" finds "hide". */
function stemmed(word: string): string {
  const plain = /\d/.test(word) ? word.toLowerCase() : wordsIn(word).join('');
  // One book says "hand limit" and the other "maximum hand size".
  if (plain === 'max' || plain === 'maximum') return 'limit';
  return NUMERALS.get(plain) ?? plain.replace(/^([a-z]{3,}?)(?:ing|ed|ies|es|(?<!s)s|e|y)$/, '$1');
}

/** A book has few words, and each search reads them many times. */
const knownStems = new Map<string, string>();

function stemOf(word: string): string {
  const stem = knownStems.get(word) ?? stemmed(word);
  knownStems.set(word, stem);
  return stem;
}

function wordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** Words on either side of a comma or a stop do not stand together. */
function phraseOf(text: string): string {
  const clauses = text.split(/[,.;:]\s/).map((clause) => wordsOf(clause).map(stemOf).join(' '));
  return ` ${clauses.join(' , ')} `;
}

export interface Match {
  passage: Passage;
  /** The stems to mark in it. */
  stems: string[];
}

export interface Findings {
  matches: Match[];
  /** Nothing has all the words as typed, so these have some of them, or ones spelled much alike. */
  loose: boolean;
}

/** The rule or section of that number, the rules under it, and then whatever cites it. */
function byNumber(passages: Passage[], [, letter, section, place]: RegExpExecArray): Match[] {
  const number = `${letter || '[a-z]'}${section}${place ? `\\.${place}` : ''}`;
  const under = new RegExp(`^${number}(?:\\.|$)`, 'i');
  const cites = new RegExp(`\\b${number}(?!\\.?\\d)`, 'i');
  const citing = passages.flatMap((passage) => {
    const cited = cites.exec([passage.text, passage.rules].join(' '))?.[0];
    return cited && !under.test(passage.number ?? '') ? [{ passage, stems: [stemOf(cited)] }] : [];
  });
  return [
    ...passages.filter(({ number }) => under.test(number ?? '')).map((passage) => ({ passage, stems: [] })),
    ...citing,
  ];
}

export async function searcher(passages: Passage[]): Promise<(query: string) => Findings> {
  const index = new MiniSearch({ fields: ['title', 'chapter', 'text'], tokenize: wordsOf, processTerm: stemOf });
  const documents = passages.map(({ title, chapter, text }, id) => ({ id, title, chapter, text }));
  await index.addAllAsync(documents, { chunkSize: INDEXED_AT_ONCE });

  const byWords = (query: string, options: SearchOptions): Match[] => {
    const words = wordsOf(query);
    const telling = words.filter((word) => !FILLER.has(word));
    const phrase = phraseOf(query);
    const amounts = ASKS_AMOUNT.test(query) ? telling.map((word) => new RegExp(` \\d+ ${stemOf(word)} `)) : [];
    const boostOf = ({ kind, chapter, title = kind === 'prose' ? chapter : '', text }: Passage): number => {
      const named = phraseOf(title) === phrase ? 4 : 1;
      const counts = amounts.some((amount) => amount.test(phraseOf(text))) ? 3 : 1;
      return (
        WEIGHTS[kind] * named * counts * (words.length > 1 && phraseOf(`${title}: ${text}`).includes(phrase) ? 2 : 1)
      );
    };
    return index
      .search((telling.length > 0 ? telling : words).join(' '), { boost: { title: 2, chapter: 0.7 }, ...options })
      .flatMap(({ id, score, terms }) => {
        const passage = passages[id];
        return passage ? [{ passage, stems: terms, score: score * boostOf(passage) }] : [];
      })
      .sort((one, other) => other.score - one.score);
  };

  return (typed) => {
    const asked = typed.slice(0, QUERY_LENGTH).trim().toLowerCase();
    const query = inBookWords(asked);
    const number = NUMBER.exec(query);
    // A bare figure is more likely an amount than a section.
    if (number && (number[1] || number[3] !== undefined)) return { matches: byNumber(passages, number), loose: false };
    const prefix = (stem: string): boolean => !/^\d+$/.test(stem);
    const exact = byWords(query, { combineWith: 'AND', prefix });
    if (exact.length > 0) return { matches: exact, loose: false };
    const fuzzy = (stem: string): number | false => /^[a-z]{4,}$/.test(stem) && 0.3;
    return { matches: byWords(query, { prefix, fuzzy }), loose: true };
  };
}

/** Cuts a text so that every second part is a word to mark. */
export function cutAtMatches(text: string, stems: readonly string[]): string[] {
  const parts: string[] = [];
  let end = 0;
  for (const { 0: word, index } of stems.length > 0 ? text.matchAll(WORD) : []) {
    if (!stems.includes(stemOf(word))) continue;
    parts.push(text.slice(end, index), word);
    end = index + word.length;
  }
  return [...parts, text.slice(end)];
}
