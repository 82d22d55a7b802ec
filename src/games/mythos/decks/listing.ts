// Gives each token of a card's line a part to play. Those that have none are handed back, to be reported.

import { wordsIn } from '../../../text/vocabulary.ts';
import { inEnglish } from '../../../words/messages.ts';
import { type Card, setOf } from '../cards/card.ts';
import { CARDS, cardById, hasCard, SET_SIZES } from '../cards/catalogue.ts';
import { RARITY_NAMES } from '../limited/booster.ts';
import { isSideboard } from './headings.ts';
import { cardsNamedIn, matchName, type NameMatch, onlyOf } from './match-name.ts';
import { titleOf } from './notation.ts';
import { type Reference, referenceTo, type Token } from './tokens.ts';

export interface Listing {
  kind: 'listing';
  count?: number;
  /** Those that should name the card, and the cards that they do name. */
  words: string;
  match: NameMatch;
  reference?: Reference;
  /** Written as only a card would be. Otherwise it could be a title, like `3 Sannin` or `Regionals (4-1)`. */
  plainlyCard: boolean;
  /** It begins with a number that could be a quantity. */
  countsFirst: boolean;
  /** Numbers with no part to play, which leave the card or its quantity in doubt. */
  unclear: string[];
  /** Whatever else has none. */
  unread: string[];
  severalCards: boolean;
  inSideboard: boolean;
}

type Of<Kind extends Token['kind']> = Extract<Token, { kind: Kind }>;

const phraseOf = (text: string): string => wordsIn(text).join(' ');

/** What a list may say of any card besides its name. */
const PRINTINGS_AND_TYPES = new Set(
  [
    ...Object.entries(RARITY_NAMES).flatMap(([code, name]) => [code, inEnglish(name)]),
    ...'A,V,G,foil,holo,holographic,promo,character,attachment,main,deck,main deck'.split(','),
    ...'commune,peu commune,personnage,équipement,comune,non comune,rara,personaggio,missione'.split(','),
  ].map(phraseOf),
);
const PRINTING_AND_TYPE_WORDS = new Set([...PRINTINGS_AND_TYPES].flatMap(wordsIn));
const FACTIONS_AND_KEYWORDS = new Set(CARDS.flatMap(traitsOf).map(phraseOf));
const COUNTING = new Set([
  'two',
  'three',
  'four',
  'twice',
  'both',
  'pair',
  'playset',
  'deux',
  'paire',
  'due',
  'coppia',
]);
/** No deck has this many of one card, so from here up a card's own number is not taken for a quantity. */
const UNLIKELY_QUANTITY = 10;

function traitsOf(card: Card): string[] {
  return card.type === 'mission' ? [] : [card.faction, ...card.keywords];
}

function ofKind<Kind extends Token['kind']>(tokens: Token[], kind: Kind): Of<Kind>[] {
  return tokens.filter((token): token is Of<Kind> => token.kind === kind);
}

/** A keyword can be a version too, as "Ninja Hound" is, so words are set aside only until the rest name a card. */
function nameIn(tokens: Token[]): Pick<Listing, 'words' | 'match'> {
  const all = ofKind(tokens, 'words').map(({ text }) => text);
  const fewer = all.filter((text) => !PRINTINGS_AND_TYPES.has(phraseOf(text)));
  const fewest = fewer.filter((text) => !FACTIONS_AND_KEYWORDS.has(phraseOf(text)));
  const usual = { words: fewer.join(' '), match: matchName(fewer.join(' ')) };
  for (const texts of [all, fewer, fewest]) {
    const words = texts.join(' ');
    const match = words === usual.words ? usual.match : matchName(words);
    if (match.fitting.length > 0) return { words, match };
  }
  return usual;
}

function referenceOfCard({ id, type }: Card): Reference {
  return { id, set: setOf(id), mission: type === 'mission' };
}

function hasNumber(id: string, token: Of<'collection' | 'number'>): boolean {
  const isMission = id.includes('M');
  const number = Number(id.replace(/^\d+-M?/, ''));
  return token.kind === 'number' ? token.value === number : token.number === number && (isMission || !token.mission);
}

/** The card's reference, if the line has one whole or in pieces, and the tokens that went into it. */
function referenceIn(tokens: Token[], { words, match }: Pick<Listing, 'words' | 'match'>): [Reference?, ...Token[]] {
  const [whole] = ofKind(tokens, 'reference');
  const [{ set } = { set: undefined }] = ofKind(tokens, 'set');
  const [collection] = ofKind(tokens, 'collection');
  const numbers = ofKind(tokens, 'number');
  const hasOtherCount = numbers.length + ofKind(tokens, 'quantity').length > 1;
  const isNoQuantity = ({ value, text }: Of<'number'>): boolean => value >= UNLIKELY_QUANTITY || text.startsWith('0');
  const pieces = collection
    ? [collection]
    : numbers.filter((number) => isNoQuantity(number) || (hasOtherCount && !whole)).reverse();
  const using = (reference: Reference): [Reference, ...Token[]] => [
    reference,
    ...ofKind(tokens, 'reference').filter((token) => token.reference.id === reference.id),
    ...ofKind(tokens, 'set').filter((token) => token.set === reference.set),
    ...pieces.filter((piece) => hasNumber(reference.id, piece)).slice(0, 1),
  ];
  if (whole) return using(whole.reference);
  if (set === undefined && pieces.length === 0) return [];
  const named = (match.fitting.length > 0 ? match.fitting : cardsNamedIn(words)).filter(
    ({ id }) => set === undefined || setOf(id) === set,
  );
  const numbered = onlyOf(named.filter(({ id }) => pieces.some((piece) => hasNumber(id, piece))));
  if (numbered) return using(referenceOfCard(numbered));
  if (set === undefined) return [];
  if (collection) return using(referenceTo(set, collection.number, collection.mission));
  if (!(set in SET_SIZES)) return using(referenceTo(set, 0, false));
  const card = match.fitting.length > 0 ? onlyOf(named) : undefined;
  return card ? using(referenceOfCard(card)) : [];
}

/** Printings and languages differ in their versions, so any words may stand between the name and the number. */
function wordsBeside(card: Card, tokens: Token[]): string[] {
  const title = wordsIn(titleOf(card));
  const traits = traitsOf(card).map(phraseOf);
  // An empty word marks the place of the number.
  const words = tokens.flatMap(({ kind, text }) => {
    if (kind !== 'words') return kind === 'reference' ? [''] : [];
    return wordsIn(text).filter((word) => title.includes(word) || !traits.includes(phraseOf(text)));
  });
  const isKnown = (word: string): boolean => word === '' || title.includes(word) || PRINTING_AND_TYPE_WORDS.has(word);
  const from = words.indexOf(title[0] ?? '');
  const hasOtherVersion = from >= 0 && !title.every((word) => words.includes(word));
  const to = [...words, ''].indexOf('', from);
  const isVersion = (at: number): boolean => from < 0 || (hasOtherVersion && at > from && at < to);
  return words.filter((word, at) => !isKnown(word) && (COUNTING.has(word) || !isVersion(at)));
}

export function listingFrom(line: Token[]): Listing {
  const tokens = line.filter(({ kind, text }) => kind !== 'words' || !isSideboard(text));
  const name = nameIn(tokens);
  const [reference, ...used] = referenceIn(tokens, name);
  const left = tokens.filter((token) => token.kind !== 'words' && !used.includes(token));
  const card = reference ? hasCard(reference.id) && cardById(reference.id) : onlyOf(name.match.fitting);
  const extraWords = card && reference ? wordsBeside(card, tokens) : [];
  const strays = ofKind(left, 'stray');

  // Away from the start of the line, a number with no mark is the quantity only if nothing else could explain it.
  const isQuantity = (token: Of<'number'>): boolean =>
    token === tokens[0] ||
    (extraWords.length + strays.length === 0 &&
      (!token.afterWord || (name.match.fitting.length > 0 && !(card && titleOf(card).includes(token.text)))) &&
      (reference !== undefined || token.value === 1 || !card || !hasNumber(card.id, token)));
  const counted = ofKind(left, 'quantity')[0] ?? ofKind(left, 'number').find(isQuantity);
  const doubtful = [...strays.map(({ text }) => text), ...extraWords.filter((word) => COUNTING.has(word))];
  const spare = left.filter((token) => token !== counted && token.kind !== 'stray').map(({ text }) => text);
  const references = ofKind(tokens, 'reference');
  // `1-021, 1-021` could mean two copies.
  const repeated = references.map(({ text }) => text).filter((text, at, all) => all.indexOf(text) < at);
  return {
    kind: 'listing',
    ...name,
    count: counted?.value,
    reference,
    plainlyCard: counted?.kind === 'quantity' || references.some(({ inFull }) => inFull),
    countsFirst: tokens[0]?.kind === 'number',
    unclear: counted ? spare : [...spare, ...doubtful, ...repeated],
    unread: [...extraWords, ...strays.map(({ text }) => text)],
    severalCards:
      references.some((token) => token.inFull && !used.includes(token)) ||
      (extraWords.length > 0 &&
        matchName(extraWords.join(' ')).fitting.some((other) => card && other.name !== card.name)),
    inSideboard: tokens.length < line.length,
  };
}
