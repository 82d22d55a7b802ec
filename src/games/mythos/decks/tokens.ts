// A decklist's line as tokens. Each letter and digit ends up in one, so that none can be passed over.
import { wordsIn } from '../../../text/vocabulary.ts';
import type { CardId } from '../cards/card.ts';
import { CARDS, SET_SIZES } from '../cards/catalogue.ts';
import { SET_TITLES } from '../limited/booster.ts';
import { CODE_RARITY, CODE_SETS } from './code.ts';
import { idFrom, titleOf } from './notation.ts';
import { plain } from './words.ts';

export interface Reference {
  set: number;
  id: CardId;
  mission: boolean;
}

type Meaning =
  /** Unless `inFull`, it could be something else, such as the match record `2-1`. */
  | { kind: 'reference'; reference: Reference; inFull: boolean }
  | { kind: 'set'; set: number }
  /** A collection number without its set, such as `#120`. */
  | { kind: 'collection'; number: number; mission: boolean }
  /** Marked as one, as `2x` is. */
  | { kind: 'quantity'; value: number }
  /** A quantity or a collection number, as the rest of the line decides. */
  | { kind: 'number'; value: number; afterWord: boolean }
  /** Words with no punctuation between them. */
  | { kind: 'words' }
  /** Has digits and is none of those: a price, a date, `v2`. */
  | { kind: 'stray' };

export type Token = Meaning & { text: string };

type Groups = Partial<Record<string, string>>;

/** Numbers that the simulator has given to Legendary printings, and the cards that they are printings of. */
const STAND_INS: Record<CardId, CardId> = { '1-000': '1-133', '2-000': '2-149', '2-998': '2-144', '2-999': '2-141' };

export function referenceTo(set: number, number: number, mission: boolean): Reference {
  const id = idFrom(set, number, mission);
  return { set, mission, id: STAND_INS[id] ?? id };
}

const END = String.raw`(?![\p{L}\p{N}])`;
/** The digits before are not the start of a reference. */
const NO_REFERENCE = String.raw`(?![-/](?:MSS|M)?\d)`;
const DECIMAL = String.raw`\d+(?:\.\d+)?`;
const SIGNED = String.raw`(?:(?<![\p{L}\p{N})\]-])-)?${DECIMAL}`;
/** A letter for the printing, to which the simulator may add its own code, as in `V-CHIBIV` or `V-MV2`. */
const PRINTING = String.raw`(?:[AVG]|${CODE_RARITY})(?: ?- ?[a-z]{1,8}\d?)?`;
const NUMBER = String.raw`(?:(?<mission>MSS|M) ?)?(?<number>\d{1,3})`;
const NUMBER_SIGN = String.raw`(?:#|n°|no\.?) ?`;
const SIZES = Object.values(SET_SIZES).join('|');
const SET_NAMES = new Map([
  ...Object.entries(CODE_SETS).map(([code, set]) => [code.toLowerCase(), set] as const),
  ...Object.entries(SET_TITLES).map(([set, title]) => [wordsIn(title).join(' '), Number(set)] as const),
]);
const SET = String.raw`(?:(?<setName>${[...SET_NAMES.keys()].join('|')})|(?:set ?|serie ?|s)(?<set>\d{1,2})(?!\d))`;
const COPIES = '(?:cop(?:y|ies|ie|ia)|exemplaires?|ex|pcs|pz|times|fois|volte)';
/** The numbers that are part of a card's version, as in "Genin of Team 7". */
const TEAMS = [...new Set(CARDS.flatMap((card) => titleOf(card).match(/(?<=Team )\d+/g) ?? []))].join('|');

function setIn({ set, setName, size }: Groups): number {
  if (setName) return SET_NAMES.get(setName.toLowerCase()) ?? Number.NaN;
  // A card prints its number without the set, which the set's size gives away.
  return Number(set ?? Object.keys(SET_SIZES).find((known) => SET_SIZES[Number(known)] === Number(size)));
}

function referenceTokens(groups: Groups, text: string): Token[] {
  const { number = '', size, rarity, setName } = groups;
  const mission = groups.mission !== undefined || rarity?.toUpperCase() === 'MMS';
  const reference = referenceTo(setIn(groups), Number(number), mission);
  const inFull = mission || text.includes('/') || number.length === 3 || setName !== undefined;
  const setSize = SET_SIZES[reference.set];
  // After a Mission's number, the simulator numbers its printings.
  const isOddSize = size !== undefined && !mission && setSize !== undefined && Number(size) !== setSize;
  return [
    { kind: 'reference', text, reference, inFull },
    ...(isOddSize ? [{ kind: 'stray', text: size } as const] : []),
  ];
}

function rule(pattern: string, read: (groups: Groups, text: string) => Meaning | Token[]) {
  return { pattern: new RegExp(pattern, 'iuy'), read };
}

const quantity = ({ value }: Groups): Meaning => ({ kind: 'quantity', value: Number(value) });
const stray = (): Meaning => ({ kind: 'stray' });
const words = (): Meaning => ({ kind: 'words' });

/** At each place in a line, the first that fits is used. */
const RULES = [
  // The time that a chat shows after a message.
  rule(String.raw`(?<=\s)\d\d?:\d\d(?: ?[ap]m)?$`, () => []),
  rule(String.raw`(?:\d{4}-\d\d-\d\d|\d\d?[-/.]\d\d?[-/.]\d{4})${END}`, stray),
  rule(String.raw`\p{Sc} ?\d+(?:[.,]\d\d)?|\d+(?:\.\d+|,\d\d)? ?[\p{Sc}%]`, stray),
  rule(
    String.raw`[(\[] ?(?<set>\d{1,2}) ?- ?${NUMBER}(?: ?[/-] ?(?<size>\d{1,3}))?(?: ?${PRINTING})? ?(?:[)\]]|$)`,
    referenceTokens,
  ),
  rule(String.raw`(?<set>\d{1,2})-${NUMBER}(?: ?/ ?|-)(?<size>\d{1,3})(?:${PRINTING})?${END}`, referenceTokens),
  rule(String.raw`(?<set>\d{1,2})-${NUMBER}(?:${PRINTING})?${END}`, referenceTokens),
  rule(String.raw`(?<number>\d{1,3})(?: ?/ ?)(?<size>${SIZES})(?:${PRINTING})?${END}`, referenceTokens),
  rule(
    String.raw`${SET}[)\]]? ?(?:- ?|${NUMBER_SIGN})?${NUMBER}(?:_\d)?(?:/(?<size>\d{3}))?(?:-(?<rarity>${CODE_RARITY}))?${END}`,
    referenceTokens,
  ),
  rule(`${SET}${END}`, (groups) => ({ kind: 'set', set: setIn(groups) })),
  rule(`(?:${NUMBER_SIGN}|(?=M))${NUMBER}${END}${NO_REFERENCE}`, ({ number, mission }) => ({
    kind: 'collection',
    number: Number(number),
    mission: mission !== undefined,
  })),
  rule(String.raw`(?:team|(?:l['’])?equipe|squadra)\s?(?:${TEAMS})${END}`, words),
  rule(`(?<value>${SIGNED})(?:[x×*]| [x×*]${END}| ?${COPIES}${END}(?: (?:of|de|di)${END})?)`, quantity),
  rule(
    `(?:[x×*]|(?:qty|qte|qta|quantit[yea]|count|copies) ?[:=]?) ?(?<value>${DECIMAL})${END}${NO_REFERENCE}`,
    quantity,
  ),
  rule(`^(?:two|deux|due)(?: ${COPIES}(?: (?:of|de|di))?)? `, () => ({ kind: 'number', value: 2, afterWord: false })),
  rule(String.raw`(?<=(?<word>\p{L} )?)(?<value>${SIGNED})${END}`, ({ value, word }) => ({
    kind: 'number',
    value: Number(value),
    afterWord: word !== undefined,
  })),
  rule(String.raw`\p{L}+(?:['’]\p{L}+)*${END}`, words),
  rule(String.raw`[\p{L}\p{N}]+`, stray),
];

/** Without accents, which also turns the emoji of a digit into the digit. */
function simplified(text: string): string {
  return plain(text).normalize('NFD').replace(/\p{M}/gu, '').replace(/[✖✕]/g, '×').trim();
}

function tokensAt(text: string, at: number): { tokens: Token[]; length: number } {
  for (const { pattern, read } of RULES) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (!match) continue;
    const meant = read(match.groups ?? {}, match[0]);
    return { tokens: Array.isArray(meant) ? meant : [{ ...meant, text: match[0] }], length: match[0].length };
  }
  return { tokens: [], length: (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1 };
}

export function tokensIn(line: string): Token[] {
  const text = simplified(line);
  const all: Token[] = [];
  let lastEnd = 0;
  for (let at = 0; at < text.length; ) {
    const { tokens, length } = text[at] === ' ' ? { tokens: [], length: 1 } : tokensAt(text, at);
    const [last, [token]] = [all.at(-1), tokens];
    const gap = token && text.slice(lastEnd, at);
    if (last?.kind === 'words' && token?.kind === 'words' && (gap === ' ' || gap === '-'))
      last.text += gap + token.text;
    else all.push(...tokens);
    at += length;
    if (token) lastEnd = at;
  }
  return all;
}
