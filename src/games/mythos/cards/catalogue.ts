import { lookupOf } from '../../../core/lookup.ts';
import { type Compiled, compile } from '../effects/program.ts';
import type { Card, CardId, CharacterCard, DeckCard, MissionCard } from './card.ts';
import { SET_1 } from './set1/index.ts';
import { SET_2 } from './set2/index.ts';

/** In collection order. */
export const CARDS: readonly Card[] = [...SET_1, ...SET_2];

/** The figure after the slash. Secret and promotional numbers run past it (M2.2). */
export const SET_SIZES: Record<number, number> = { 1: 130, 2: 140 };

const catalogue = lookupOf<Compiled>([]);

/** Makes a card playable, in place of any with the same id. */
export function register(card: Card): void {
  catalogue[card.id] = compile(card);
}

for (const card of CARDS) register(card);

export function hasCard(id: CardId): boolean {
  return id in catalogue;
}

export function compiled(id: CardId): Compiled {
  const found = catalogue[id];
  if (!found) throw new Error(`No card has the id ${id}`);
  return found;
}

export function cardById(id: CardId): Card {
  return compiled(id).card;
}

export function characterCard(id: CardId): CharacterCard {
  const { card } = compiled(id);
  if (card.type !== 'character') throw new Error(`${id} is not a Character`);
  return card;
}

export function deckCard(id: CardId): DeckCard {
  const { card } = compiled(id);
  if (card.type === 'mission') throw new Error(`${id} is a Mission`);
  return card;
}

export function missionCard(id: CardId): MissionCard {
  const { card } = compiled(id);
  if (card.type !== 'mission') throw new Error(`${id} is not a Mission`);
  return card;
}
