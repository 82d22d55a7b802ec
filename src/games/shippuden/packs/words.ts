// The words of a pack file, and the other ways that people write them.
import { closest, distance } from 'fastest-levenshtein';

/** Other games' words for ours (S15.2). */
export const FOREIGN_TERMS = {
  naruto: {},
  dc: {
    'Super Hero': 'Character',
    Hero: 'Ally',
    Villain: 'Enemy',
    'Super-Villain': 'Archenemy',
    'Super Power': 'Technique',
    'First Appearance Attack': 'Group Attack',
  },
  lotr: {
    Hero: 'Character',
    Maneuver: 'Technique',
    Artifact: 'Equipment',
    Courage: 'Punch',
    Despair: 'Vulnerability',
    Valor: 'Kick',
    Corruption: 'Weakness',
    Path: 'Line-Up',
    'Group Ambush': 'Group Attack',
  },
} satisfies Record<string, Record<string, string>>;
export type TermSet = keyof typeof FOREIGN_TERMS;
export const TERM_SETS = Object.keys(FOREIGN_TERMS) as TermSet[];

/** A field means the same wherever it stands. `of` may also be just the terms, and `amount` and `vp` a count. */
export const FIELDS = {
  text: ['id', 'name', 'text'],
  number: [
    'format',
    'level',
    'cost',
    'vp',
    'copies',
    'amount',
    'minCost',
    'maxCost',
    'every',
    'times',
    'plus',
    'max',
    'atLeast',
  ],
  flag: ['dropStandIns', 'promo', 'positiveAttack', 'repeatable', 'keep', 'optional', 'random'],
  word: ['terms', 'kind', 'type', 'do', 'from', 'to', 'until', 'per', 'count'],
  words: ['points', 'is'],
  mapping: ['of', 'ongoing', 'requires', 'defense'],
  list: ['cards', 'play', 'abilities', 'endOfTurn', 'groupAttack', 'steps', 'otherwise', 'ifDone', 'options'],
};
const FIELD_NAMES = Object.values(FIELDS).flat();
const FIELDS_FOLDED = new Map(FIELD_NAMES.map((field) => [fold(field), field]));

function fold(word: string): string {
  return word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_\p{Pd}]/gu, '');
}

/** Our word for this one, folded. */
function meaning(word: string, terms: TermSet): string {
  const folded = fold(word);
  return fold(Object.entries(FOREIGN_TERMS[terms]).find(([theirs]) => fold(theirs) === folded)?.[1] ?? folded);
}

/** The one of `known` that this word is, whatever its case, spaces and hyphens. */
export function among<T extends string>(known: readonly T[], word: string, terms: TermSet = 'naruto'): T | undefined {
  const wanted = meaning(word, terms);
  return known.find((each) => fold(each) === wanted);
}

export function isForeign(word: string): boolean {
  return TERM_SETS.some((terms) => among(Object.keys(FOREIGN_TERMS[terms]), word));
}

export function fieldNamed(key: string, terms: TermSet): string {
  return FIELDS_FOLDED.get(meaning(key, terms)) ?? key;
}

/** The field that a mistyped key was meant to be. A real field in the wrong place has none. */
export function nearestField(key: string): string | undefined {
  const near = closest(key.slice(0, 40), FIELD_NAMES);
  return near !== key && key.length <= 40 && distance(key, near) <= Math.min(2, key.length / 2) ? near : undefined;
}
