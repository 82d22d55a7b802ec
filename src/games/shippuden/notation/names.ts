// How a position file names Shippuden cards.

import { closest } from 'fastest-levenshtein';
import { fieldKey, quoted, refuse } from '../../../core/fields.ts';
import { sentences } from '../../../core/notation.ts';
import { listOfSpellings } from '../../../text/spelling.ts';
import { t } from '../../../words/messages.ts';
import { type Box, type BoxHolder, boxOf, type Card, cardOf } from '../cards/box.ts';
import type { CardId } from '../cards/card.ts';

const LONGEST_NAME = 100;
const MOST_LISTED = 20;

const indexes = new WeakMap<Box, Map<string, Card[]>>();

/** S2.4: a Character and another card can share a name, but never a place. */
function cardsCalled(table: BoxHolder, name: string, isCharacter: boolean): Card[] {
  const box = boxOf(table);
  const index = indexes.get(box) ?? new Map<string, Card[]>();
  if (!indexes.has(box)) {
    for (const card of box.cards) {
      const key = fieldKey(card.design.name);
      index.set(key, [...(index.get(key) ?? []), card]);
    }
    indexes.set(box, index);
  }
  return (index.get(fieldKey(name)) ?? []).filter(({ kind }) => (kind === 'character') === isCharacter);
}

/** A pack can call a card anything, even "None" or "2x Kunai". Such a card goes by its id. */
export function cardName(table: BoxHolder, id: CardId): string {
  const { kind, design } = cardOf(table, id);
  const isShared = cardsCalled(table, design.name, kind === 'character').length > 1;
  const isMisread = design.name in boxOf(table).byId || /^(\P{L}|none$|empty$|character\b)|\d$/iu.test(design.name);
  return isShared || isMisread ? id : design.name;
}

export function cardIn(table: BoxHolder, typed: string, isCharacter = false): CardId {
  const text = typed.slice(0, LONGEST_NAME);
  const cards = boxOf(table).cards.filter(({ kind }) => (kind === 'character') === isCharacter);
  if (cards.some(({ id }) => id === text)) return text;
  const key = fieldKey(text);
  const named = cardsCalled(table, text, isCharacter);
  const [only, ...others] = named.length > 0 ? named : cards.filter(({ id }) => fieldKey(id) === key);
  if (only && others.length === 0) return only.id;
  if (only) {
    const meanings = listOfSpellings(named.map(({ id }) => ({ spelling: id })));
    refuse(t('{text} could mean {meanings}.', { text: quoted(text), meanings }));
  }
  const names = cards.map(({ design }) => design.name);
  const help =
    isCharacter && names.length <= MOST_LISTED
      ? t('They are {characters}.', { characters: names.join(', ') })
      : t('The nearest is “{card}”.', { card: closest(text, names) });
  const unknown = t(isCharacter ? 'no Character is called {text}.' : 'no card is called {text}.', {
    text: quoted(text),
  });
  return refuse(sentences(unknown, help));
}

/** For an ability's source. A Character goes by "Character", which tells it from an Ally of the same name. */
export function sourceName(table: BoxHolder, id: CardId): string {
  return `${cardOf(table, id).kind === 'character' ? 'the Character ' : ''}${cardName(table, id)}`;
}

export function sourceIn(table: BoxHolder, typed: string): CardId {
  const [, character] = /^(?:the )?character[ -](.+)$/i.exec(typed) ?? [];
  return character === undefined ? cardIn(table, typed) : cardIn(table, character.trim(), true);
}

/** Runs of one card are counted: "Punch x3". */
export function pileNames(table: BoxHolder, cards: readonly CardId[]): string[] {
  return cards.flatMap((card, index) => {
    if (cards[index - 1] === card) return [];
    const end = cards.findIndex((other, place) => place > index && other !== card);
    const count = (end < 0 ? cards.length : end) - index;
    return `${cardName(table, card)}${count > 1 ? ` x${count}` : ''}`;
  });
}
