// How a position file names cards and Characters.

import { quoted, refuse } from '../../../core/fields.ts';
import { playerName, sentences } from '../../../core/notation.ts';
import type { Pinned } from '../../../core/revisions.ts';
import { listOfSpellings, meantBy, type Spelt, spellEach } from '../../../text/spelling.ts';
import { wordsIn } from '../../../text/vocabulary.ts';
import { t } from '../../../words/messages.ts';
import type { Card, CardId } from '../cards/card.ts';
import { cardOf, hasCard } from '../cards/pinned.ts';
import { matchName } from '../decks/match-name.ts';
import { idFrom, titleOf } from '../decks/notation.ts';
import { plain } from '../decks/words.ts';
import { type Character, topOf } from '../rules/state.ts';

/** `1-120`, `1-M04`, `1-120A`, or as a decklist has them: `1-120/130 A`, `1-MSS04`. */
const ID = /\b(\d{1,2})-(m(?:ss)?)? ?(\d{1,3})(?:\/\d+(?: ?[a-z])?|[a-z])?\b/i;
const LONGEST_NAME = 200;

export function cardName(pinned: Pinned, id: CardId): string {
  return `${id} ${cardOf(pinned, id).name}`;
}

export function characterName(pinned: Pinned, character: Character): string {
  const { controller, hidden, mission } = character;
  return `${playerName(controller)}’s ${hidden ? 'hidden ' : ''}${cardName(pinned, topOf(character).card)} at ${mission}`;
}

/** Each player's, Mission by Mission: the order in which a file lists them. */
export function inFileOrder(characters: readonly Character[]): Character[] {
  return characters.toSorted(
    (one, other) => one.controller - other.controller || other.mission.localeCompare(one.mission),
  );
}

export function spellCharacters(pinned: Pinned, characters: readonly Character[]): Spelt<Character>[] {
  return spellEach(inFileOrder(characters), (character) => characterName(pinned, character));
}

export function characterIn(text: string, among: readonly Spelt<Character>[]): Character {
  const [only, ...others] = meantBy(text, among);
  if (!only) refuse(t('{text} is not a Character in play.', { text: quoted(text) }));
  if (others.length > 0)
    refuse(t('{text} could mean {meanings}.', { text: quoted(text), meanings: listOfSpellings([only, ...others]) }));
  return only.item;
}

function offered(cards: Card[]): string {
  return listOfSpellings(cards.map((card) => ({ spelling: `${card.id} ${titleOf(card)}` })));
}

function cardNamed(text: string): Card {
  const { fitting, likely } = matchName(text);
  const [only, ...others] = fitting;
  if (only && others.length === 0) return only;
  if (only) refuse(t('{text} could mean {cards}. Give its id.', { text: quoted(text), cards: offered(fitting) }));
  const hint = likely.length > 0 && t('Did you mean {cards}?', { cards: offered(likely) });
  return refuse(sentences(t('no card is called {text}.', { text: quoted(text) }), hint));
}

/** By id, by name, or by both, which must then agree. */
function anyCardIn(pinned: Pinned, typed: string): Card {
  const text = plain(typed.slice(0, LONGEST_NAME));
  const [reference, set, mission, number] = ID.exec(text) ?? [];
  if (reference === undefined) return cardNamed(text);
  const id = idFrom(Number(set), Number(number), mission !== undefined);
  if (!hasCard(id)) refuse(t('no card has the id {id}.', { id }));
  const card = cardOf(pinned, id);
  const title = wordsIn(titleOf(card));
  const stray = wordsIn(text.replace(reference, ' ')).find((word) => !title.includes(word));
  if (stray !== undefined)
    refuse(t('{text} does not fit {id}, which is {title}.', { text: quoted(text), id, title: titleOf(card) }));
  return card;
}

export function deckCardIn(pinned: Pinned, typed: string): CardId {
  const { id, type } = anyCardIn(pinned, typed);
  return type === 'mission'
    ? refuse(t('{card} is a Mission. Name it under “missions”.', { card: cardName(pinned, id) }))
    : id;
}

export function missionIn(pinned: Pinned, typed: string): CardId {
  const { id, type } = anyCardIn(pinned, typed);
  return type === 'mission' ? id : refuse(t('{card} is not a Mission.', { card: cardName(pinned, id) }));
}
