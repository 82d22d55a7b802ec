// The cards of one game, as its revision has them. `catalogue.ts` has today's, for everything outside a game.
import { type Lookup, lookupOf } from '../../../core/lookup.ts';
import { FIRST_REVISION, type Pinned, revisionsOf } from '../../../core/revisions.ts';
import { type Compiled, compile } from '../effects/program.ts';
import type { Card, CardId, CharacterCard, DeckCard, MissionCard } from './card.ts';
import { OVERLAYS } from './revisions.ts';
import { SET_1 } from './set1/index.ts';
import { SET_2 } from './set2/index.ts';

const REVISIONS = revisionsOf([...SET_1, ...SET_2], OVERLAYS);

export const NEWEST: Pinned = { revision: REVISIONS.length };

/** Every version of every card, oldest first. */
export const EVERY_CARD = [...new Set(REVISIONS.flat())];

const VERSIONS: Compiled[] = [];

function addVersion(card: Card): Compiled {
  const added = compile(card, VERSIONS.length);
  VERSIONS.push(added);
  return added;
}

const compilations = new Map(EVERY_CARD.map((card) => [card, addVersion(card)]));

/** A card that a revision lacks keeps its last version, so a stored deck that holds a removed card still opens. */
const LOOKUPS = REVISIONS.map((cards) =>
  lookupOf([...EVERY_CARD, ...cards].map((card) => [card.id, compilations.get(card) as Compiled])),
);

function lookupFor({ revision }: Pinned): Lookup<Compiled> {
  return LOOKUPS[revision - FIRST_REVISION] as Lookup<Compiled>;
}

/** In collection order. */
export function cardsOf({ revision }: Pinned): readonly Card[] {
  return REVISIONS[revision - FIRST_REVISION] as Card[];
}

/** Makes a card playable, in place of any with the same id. Returns what puts each revision's own card back. */
export function register(card: Card): () => void {
  const replaced = LOOKUPS.map((lookup) => ({ lookup, own: lookup[card.id] }));
  const added = addVersion(card);
  for (const lookup of LOOKUPS) lookup[card.id] = added;
  return () => {
    for (const { lookup, own } of replaced) if (own) lookup[card.id] = own;
  };
}

/** In any revision. */
export function hasCard(id: CardId): boolean {
  return id in lookupFor(NEWEST);
}

export function compiled(pinned: Pinned, id: CardId): Compiled {
  const found = lookupFor(pinned)[id];
  if (!found) throw new Error(`No card has the id ${id}`);
  return found;
}

/** Several times quicker than looking up an id. */
export function versionAt(version: number): Compiled {
  return VERSIONS[version] as Compiled;
}

export function cardOf(pinned: Pinned, id: CardId): Card {
  return compiled(pinned, id).card;
}

export function characterCardOf(pinned: Pinned, id: CardId): CharacterCard {
  const { card } = compiled(pinned, id);
  if (card.type !== 'character') throw new Error(`${id} is not a Character`);
  return card;
}

export function deckCardOf(pinned: Pinned, id: CardId): DeckCard {
  const { card } = compiled(pinned, id);
  if (card.type === 'mission') throw new Error(`${id} is a Mission`);
  return card;
}

export function missionCardOf(pinned: Pinned, id: CardId): MissionCard {
  const { card } = compiled(pinned, id);
  if (card.type !== 'mission') throw new Error(`${id} is not a Mission`);
  return card;
}
