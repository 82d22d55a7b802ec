import { z } from 'zod';
import { boosterSetSchema } from './limited/booster.ts';
import { layoutSchema } from './rules/basics.ts';

const set = boosterSetSchema;

/** What the maker of an online Mythos table chooses. */
export const mythosVariantSchema = z.object({
  layout: layoutSchema,
  cards: z.discriminatedUnion('format', [
    /** With a region, decks must be legal there today (E9). */
    z.object({ format: z.literal('constructed'), region: z.string().max(40).optional() }),
    /** E10.3. */
    z.object({ format: z.literal('sealed'), set, boosters: z.int().min(4).max(6) }),
    /** Only the server opens these, for two seats of a finished draft. */
    z.object({ format: z.literal('draft') }),
  ]),
});
export type MythosVariant = z.infer<typeof mythosVariantSchema>;

/** What the maker of an online draft chooses. */
export const draftVariantSchema = z.object({ set });
export type DraftVariant = z.infer<typeof draftVariantSchema>;
