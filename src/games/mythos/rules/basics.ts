import { z } from 'zod';
import { revisionSchema } from '../../../core/revisions.ts';
import { cardOf, hasCard, NEWEST } from '../cards/pinned.ts';

export const sideSchema = z.union([z.literal(0), z.literal(1)]);
/** A seat at a two-player table. */
export type Side = z.infer<typeof sideSchema>;
export const SIDES = [0, 1] as const;

export function opponentOf(side: Side): Side {
  return side === 0 ? 1 : 0;
}

/** In the order they enter play and are scored (M5.2, M10.1). A Mission is named by its rank. */
export const RANKS = ['D', 'C', 'B', 'A'] as const;
export const rankSchema = z.enum(RANKS);
export type Rank = z.infer<typeof rankSchema>;

export const ROUNDS = RANKS.length;

/** M3.1, M3.3, M3.7. */
export const DECK_SIZE = 30;
export const MAX_COPIES = 2;
export const MISSION_COUNT = 3;

/** Given in order of arrival, so it says nothing about a hidden card. An Upgrade keeps its host's. */
export type CharacterId = number;
/** From the same sequence as Characters' ids. */
export type AttachmentId = number;
export const characterIdSchema = z.int().min(1);

export const cardIdSchema = z.string().refine(hasCard, 'Not a known card');

const isMission = (id: string): boolean => cardOf(NEWEST, id).type === 'mission';
export const missionIdSchema = cardIdSchema.pipe(z.string().refine(isMission, 'Not a Mission'));
export const deckCardIdSchema = cardIdSchema.pipe(
  z.string().refine((id) => !isMission(id), 'A Mission cannot be here'),
);

export const deckSchema = z.object({
  name: z.string().max(80),
  cards: z.array(deckCardIdSchema).max(1000),
  missions: z.array(missionIdSchema).min(2).max(10),
});
/** `cards` repeats an id for each copy. */
export type Deck = z.infer<typeof deckSchema>;

export const layoutSchema = z.enum(['slots', 'shuffled']);

export const setupSchema = z.object({
  revision: revisionSchema(NEWEST.revision).optional(),
  decks: z.tuple([deckSchema, deckSchema]),
  /** Chosen at random when absent (M4.1). */
  first: sideSchema.optional(),
  /** M4.3 or M4.5. */
  layout: layoutSchema,
});
export type Setup = z.infer<typeof setupSchema>;
