import { z } from 'zod';
import { LEVELS } from '../../../../bots/bots.ts';
import type { SeatHolder } from '../../../../core/record.ts';
import { CASUAL_TERMS, termsSchema } from '../../../../core/terms.ts';
import {
  MAX_PLAYERS,
  MIN_PLAYERS,
  optionsSchema,
  STANDARD_OPTIONS,
} from '../../../../games/shippuden/public/constants.ts';
import { storedValue } from '../../../platform/storage/stored-value.ts';
import { botTitle, lonePlayer } from '../../../play/setup/seats.ts';

const seatSchema = z.object({ holder: z.enum(['person', ...LEVELS]), name: z.string() });
export type SeatChoice = z.infer<typeof seatSchema>;

const formSchema = z.object({
  players: z.int().min(MIN_PLAYERS).max(MAX_PLAYERS),
  /** All five are kept, so that a smaller game loses no names. */
  seats: z.array(seatSchema).length(MAX_PLAYERS),
  options: optionsSchema,
  terms: termsSchema,
});
export type SetupForm = z.infer<typeof formSchema>;

export const setupForm = storedValue<SetupForm>('shippuden-setup', formSchema, {
  players: MIN_PLAYERS,
  seats: Array.from({ length: MAX_PLAYERS }, (_, seat) => ({ holder: seat === 0 ? 'person' : 'genin', name: '' })),
  options: STANDARD_OPTIONS,
  terms: CASUAL_TERMS,
});

export const changeForm = setupForm.change;

/** Where several would have the same name, each takes the number of its seat. */
export function defaultName({ players, seats }: SetupForm, { holder }: SeatChoice, seat: number): string {
  const title = holder === 'person' ? lonePlayer() : botTitle(holder);
  return seats.slice(0, players).filter((other) => other.holder === holder).length > 1 ? `${title} ${seat + 1}` : title;
}

export function seatsOf(form: SetupForm): SeatHolder[] {
  return form.seats.slice(0, form.players).map((choice, seat) => {
    const name = defaultName(form, choice, seat);
    return choice.holder === 'person' ? { name: choice.name.trim() || name } : { name, bot: choice.holder };
  });
}
