import { capitalised } from '../../../../core/phrase.ts';
import { type Card, type DeckCard, setOf } from '../../../../games/mythos/cards/card.ts';
import { hasCard } from '../../../../games/mythos/cards/catalogue.ts';
import { referenceOf, titleOf } from '../../../../games/mythos/decks/notation.ts';
import { tokensIn } from '../../../../games/mythos/decks/tokens.ts';
import { PRINTING_NAMES } from '../../../../games/mythos/limited/booster.ts';
import { cardLines, cardText } from '../../../../games/mythos/wording/card-text.ts';
import type { Subject } from '../../../play/card-search/search.ts';

/** A Mission has none of a deck card's figures. */
function faceOf(card: Card): Partial<DeckCard> {
  return card.type === 'mission' ? {} : card;
}

function byNumber(one: Card, other: Card): number {
  return one.id < other.id ? -1 : 1;
}

/** Missions come last. */
export function byCost(one: Card, other: Card): number {
  return (
    (faceOf(one).cost ?? 99) - (faceOf(other).cost ?? 99) || one.name.localeCompare(other.name) || byNumber(one, other)
  );
}

/** As any decklist may write it. A short number such as `1-1` is left to the words, since more may be typed. */
function numberIn(query: string): ((card: Card) => boolean) | undefined {
  const ids = tokensIn(query).flatMap((token) =>
    token.kind === 'reference' && token.inFull ? token.reference.id : [],
  );
  return ids.some(hasCard) ? ({ id }) => ids.includes(id) : undefined;
}

export const MYTHOS: Subject<Card> = {
  // The number is there twice, since it is written both with and without its zeros.
  titleOf: (card) => `${titleOf(card)} ${card.id} ${referenceOf(card).replace(/\/.*/, '')}`,
  numberIn,
  textOf: (card) => [card.type, faceOf(card).faction, ...(faceOf(card).keywords ?? []), cardText(card)].join(' '),
  facets: [
    { key: 'set', label: 'Set', valuesOf: ({ id }) => [setOf(id)] },
    { key: 'type', label: 'Type', valuesOf: ({ type }) => [capitalised(type)] },
    { key: 'cost', label: 'Cost', valuesOf: (card) => [faceOf(card).cost] },
    { key: 'power', label: 'Power', valuesOf: (card) => [faceOf(card).power] },
    { key: 'faction', label: 'Faction', valuesOf: (card) => [faceOf(card).faction] },
    { key: 'keyword', label: 'Keyword', valuesOf: (card) => faceOf(card).keywords ?? [] },
    {
      key: 'timing',
      label: 'Timing',
      valuesOf: (card) => cardLines(card).flatMap(({ tag, mode }) => [tag ?? undefined, capitalised(mode)]),
    },
    {
      key: 'rarity',
      label: 'Rarity',
      valuesOf: (card) => faceOf(card).printings?.map((code) => PRINTING_NAMES[code]) ?? [],
    },
  ],
  sortings: [
    { key: 'number', label: 'Number', compare: byNumber },
    { key: 'cost', label: 'Cost', compare: byCost },
    {
      key: 'power',
      label: 'Power',
      compare: (one, other) => (faceOf(other).power ?? -99) - (faceOf(one).power ?? -99) || byCost(one, other),
    },
    { key: 'name', label: 'Name', compare: (one, other) => one.name.localeCompare(other.name) || byCost(one, other) },
  ],
};
