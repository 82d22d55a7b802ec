// A saved deck, finished or not, and how a browser and the server exchange them. See docs/workshop.md.
import { z } from 'zod';
import { deckCardIdSchema, missionIdSchema } from '../rules/basics.ts';
import { FORMATS } from './legality.ts';
import { NAME_LENGTH } from './notation.ts';

export const SAVED_LIMITS = { decks: 200, cards: 1000, missions: 10, changesAtOnce: 25 };

export const deckContentSchema = z.object({
  name: z.string().max(NAME_LENGTH),
  format: z.enum(FORMATS),
  cards: z.array(deckCardIdSchema).max(SAVED_LIMITS.cards),
  missions: z.array(missionIdSchema).max(SAVED_LIMITS.missions),
});
export type DeckContent = z.infer<typeof deckContentSchema>;

const changeSchema = z.object({
  id: z.string().regex(/^[0-9a-f]{16}$/),
  /** The revision that this replaces, or 0 for a deck that the server lacks. Against any other, nothing is stored. */
  base: z.int().min(0),
  /** Null deletes the deck. */
  content: deckContentSchema.nullable(),
});
export type DeckChange = z.infer<typeof changeSchema>;

/** What a browser sends. It names its player, since another tab may have signed someone else in. */
export const syncSchema = z.object({
  player: z.string(),
  changes: z.array(changeSchema).max(SAVED_LIMITS.changesAtOnce),
});

export interface ServerDeck {
  id: string;
  /** The time of the change in milliseconds, raised if need be so that it always grows. */
  revision: number;
  /** Null once deleted. The row stays, so that a deleted deck differs from one that a restored server never had. */
  content: DeckContent | null;
}

export interface SyncAnswer {
  decks: ServerDeck[];
  /** A deck was turned away because the account holds as many as it may. */
  full: boolean;
}
