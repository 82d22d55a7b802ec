import { type Card, type DeckCard, setOf } from '../../../../games/mythos/cards/card.ts';
import { hasCard } from '../../../../games/mythos/cards/catalogue.ts';
import { referenceOf, titleOf } from '../../../../games/mythos/decks/notation.ts';
import { tokensIn } from '../../../../games/mythos/decks/tokens.ts';
import { RARITY_NAMES } from '../../../../games/mythos/limited/booster.ts';
import { cardText, timingOf } from '../../../../games/mythos/wording/card-text.ts';
import { TIMINGS } from '../../../../games/mythos/wording/glossary.ts';
import { TRAITS, traitName } from '../../../../games/mythos/wording/lexicon.ts';
import { alphabetically } from '../../../../words/lists.ts';
import { inEnglish, messages, t } from '../../../../words/messages.ts';
import { namesFrom, type Subject } from '../../../play/card-search/search.ts';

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
    (faceOf(one).cost ?? 99) - (faceOf(other).cost ?? 99) ||
    alphabetically(one.name, other.name) ||
    byNumber(one, other)
  );
}

/** As any decklist may write it. A short number such as `1-1` is left to the words, since more may be typed. */
function numberIn(query: string): ((card: Card) => boolean) | undefined {
  if (!/\p{N}/u.test(query)) return undefined;
  const ids = tokensIn(query).flatMap((token) =>
    token.kind === 'reference' && token.inFull ? token.reference.id : [],
  );
  return ids.some(hasCard) ? ({ id }) => ids.includes(id) : undefined;
}

const TYPE_NAMES = messages({ character: 'Character', attachment: 'Attachment', mission: 'Mission' });

const nameOfTrait = namesFrom(Object.values(TRAITS));

/** A type, faction or keyword is found by its English, which is printed on the cards, and by its translation. */
function textOf(card: Card): string {
  const { faction, keywords = [] } = faceOf(card);
  const traits = faction ? [faction, ...keywords] : keywords;
  return [card.type, ...traits, t(TYPE_NAMES[card.type]), ...traits.map(traitName), cardText(card)].join(' ');
}

export function mythosSubject(): Subject<Card> {
  return {
    // The number is there twice, since it is written both with and without its zeros.
    titleOf: (card) => `${titleOf(card)} ${card.id} ${referenceOf(card).replace(/\/.*/, '')}`,
    numberIn,
    textOf,
    facets: [
      { key: 'set', label: t('Set // of cards'), valuesOf: ({ id }) => [setOf(id)] },
      {
        key: 'type',
        label: t('Type'),
        valuesOf: ({ type }) => [inEnglish(TYPE_NAMES[type])],
        nameOf: namesFrom(Object.values(TYPE_NAMES)),
      },
      { key: 'cost', label: t('Cost'), valuesOf: (card) => [faceOf(card).cost] },
      { key: 'power', label: t('Power'), valuesOf: (card) => [faceOf(card).power] },
      { key: 'faction', label: t('Faction'), valuesOf: (card) => [faceOf(card).faction], nameOf: nameOfTrait },
      { key: 'keyword', label: t('Keyword'), valuesOf: (card) => faceOf(card).keywords ?? [], nameOf: nameOfTrait },
      {
        key: 'timing',
        label: t('Timing'),
        valuesOf: (card) =>
          card.lines
            .map((line) => timingOf(line, card))
            .flatMap(({ tag, mode }) => [tag ?? undefined, inEnglish(TIMINGS[mode].name)]),
        nameOf: namesFrom([TIMINGS.instant.name, TIMINGS.continuous.name]),
      },
      {
        key: 'rarity',
        label: t('Rarity'),
        valuesOf: (card) => faceOf(card).printings?.map((code) => inEnglish(RARITY_NAMES[code])) ?? [],
        nameOf: namesFrom(Object.values(RARITY_NAMES)),
      },
    ],
    sortings: [
      { key: 'number', label: t('Number // a card’s, in its set'), compare: byNumber },
      { key: 'cost', label: t('Cost'), compare: byCost },
      {
        key: 'power',
        label: t('Power'),
        compare: (one, other) => (faceOf(other).power ?? -99) - (faceOf(one).power ?? -99) || byCost(one, other),
      },
      {
        key: 'name',
        label: t('Name'),
        compare: (one, other) => alphabetically(one.name, other.name) || byCost(one, other),
      },
    ],
  };
}
