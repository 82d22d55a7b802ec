import { z } from 'zod';
import { revisionSchema } from '../../../core/revisions.ts';
import { type BoxHolder, boxOf, type Card } from '../cards/box.ts';
import { NEWEST_REVISION } from '../cards/built-in.ts';
import { packSchema } from '../packs/schema.ts';

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 5;
export const LINE_UP_SIZE = 5;
export const MAX_PACKS = 8;

export const seatSchema = z
  .int()
  .min(0)
  .max(MAX_PLAYERS - 1);

export const optionsSchema = z.object({
  /** S3.1. */
  deal: z.enum(['random', 'choose', 'dealTwo']),
  /** S11.4. */
  archenemies: z.int().min(8).max(12),
  /** S1.9. */
  promos: z.boolean(),
  /** Everyone sees every hand, so only those who hold a Defense are asked for one. */
  openHands: z.boolean(),
  /** S14.6: a borrowed card may enter a point of any type. */
  anyPoint: z.boolean(),
  /** S15.7. */
  weaknessesReturn: z.boolean(),
  /** S15.4, S15.5: a Character from another game keeps its own ability, in place of its partner's. */
  ownAbility: z.boolean(),
});
export type Options = z.infer<typeof optionsSchema>;

export const STANDARD_OPTIONS: Options = {
  deal: 'random',
  archenemies: 8,
  promos: false,
  openHands: false,
  anyPoint: false,
  weaknessesReturn: false,
  ownAbility: true,
};

export const packsSchema = z.array(packSchema).max(MAX_PACKS);

export const setupSchema = z
  .object({
    revision: revisionSchema(NEWEST_REVISION).optional(),
    players: z.int().min(MIN_PLAYERS).max(MAX_PLAYERS),
    /** Chosen at random when absent (S3.8). */
    first: seatSchema.optional(),
    options: optionsSchema,
    packs: packsSchema,
  })
  .refine(({ players, first = 0 }) => first < players, { path: ['first'], error: 'The first player has no seat' });
export type Setup = z.infer<typeof setupSchema>;

/** S11.2, S11.4: the Levels in the stack, top first. */
export function levelsFor(size: number): number[] {
  const middle = size - 2;
  return [1, ...Array<number>(Math.ceil(middle / 2)).fill(2), ...Array<number>(Math.floor(middle / 2)).fill(3), 4];
}

type Table = BoxHolder & { options: Options };

export function characterPool(table: Table): Card[] {
  return boxOf(table).characters.filter(({ design }) => table.options.promos || !design.promo);
}

export function archenemiesAt(table: Table, level: number): Card[] {
  return boxOf(table).archenemies[level]?.slice() ?? [];
}

/** Why a box changed by packs cannot seat this game. */
export type Shortage =
  | { of: 'characters' | 'mainDeck'; has: number; needs: number }
  | { of: 'archenemies'; level: number; has: number; needs: number };

export function shortages(setup: Setup): Shortage[] {
  const levels = levelsFor(setup.options.archenemies);
  const stock: Shortage[] = [
    // S15.3: every player needs one with Chakra Points.
    { of: 'characters', has: characterPool(setup).filter(({ design }) => design.points).length, needs: setup.players },
    { of: 'mainDeck', has: boxOf(setup).mainDeck.length, needs: LINE_UP_SIZE },
    ...[...new Set(levels)].map((level): Shortage => {
      const needs = levels.filter((each) => each === level).length;
      return { of: 'archenemies', level, has: archenemiesAt(setup, level).length, needs };
    }),
  ];
  return stock.filter(({ has, needs }) => has < needs);
}
