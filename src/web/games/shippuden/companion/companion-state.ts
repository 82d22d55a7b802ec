import { z } from 'zod';
import {
  MAX_PLAYERS,
  MIN_PLAYERS,
  optionsSchema,
  STANDARD_OPTIONS,
} from '../../../../games/shippuden/public/constants.ts';
import { t } from '../../../../words/messages.ts';
import { storedValue } from '../../../platform/storage/stored-value.ts';
import { dealSchema, tallySchema } from './paper-game.ts';

const companionSchema = z.object({
  tab: z.enum(['setup', 'score', 'box']),
  players: z.int().min(MIN_PLAYERS).max(MAX_PLAYERS),
  /** By seat. All five are kept, as are the tallies, so that a smaller game loses none. */
  names: z.array(z.string()).length(MAX_PLAYERS),
  options: optionsSchema,
  /** The id of the kept pack that lists the owner's cards, or ''. */
  pack: z.string(),
  deal: dealSchema.nullable(),
  tallies: z.array(tallySchema).length(MAX_PLAYERS),
});
export type Companion = z.infer<typeof companionSchema>;

export const NO_GAME = { deal: null, tallies: Array.from({ length: MAX_PLAYERS }, () => ({})) };

export const companion = storedValue<Companion>('shippuden-companion', companionSchema, {
  tab: 'setup',
  players: MIN_PLAYERS,
  names: Array<string>(MAX_PLAYERS).fill(''),
  options: STANDARD_OPTIONS,
  pack: '',
  ...NO_GAME,
});

/** The number found of each item of the checklist. */
export const boxCounts = storedValue<Record<string, number>>('shippuden-checklist', z.record(z.string(), z.int()), {});

export const changeCompanion = companion.change;

export function nameAt({ names }: Companion, seat: number): string {
  return names[seat]?.trim() || t('Player {number}', { number: seat + 1 });
}

/** A typed count, as a whole number in range. */
export function within(typed: number | undefined, [least, most]: readonly [number, number]): number | undefined {
  return typed === undefined ? undefined : Math.min(most, Math.max(least, Math.trunc(typed)));
}
