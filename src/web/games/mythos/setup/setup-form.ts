import { z } from 'zod';
import { LEVELS } from '../../../../bots/bots.ts';
import type { SeatHolder } from '../../../../core/record.ts';
import { CASUAL_TERMS, termsSchema } from '../../../../core/terms.ts';
import { layoutSchema, sideSchema } from '../../../../games/mythos/public/constants.ts';
import type { Side } from '../../../../games/mythos/public/types.ts';
import { t } from '../../../../words/messages.ts';
import { storedValue } from '../../../platform/storage/stored-value.ts';
import { botSeat, lonePlayer } from '../../../play/setup/seats.ts';
import { deckChoiceSchema, readyMadeChoice } from '../deck-picker/deck-picker-choice.ts';

const formSchema = z.object({
  decks: z.tuple([deckChoiceSchema, deckChoiceSchema]),
  opponent: z.enum([...LEVELS, 'friend']),
  names: z.tuple([z.string(), z.string()]),
  first: z.union([sideSchema, z.literal('random')]),
  layout: layoutSchema,
  terms: termsSchema,
});
export type SetupForm = z.infer<typeof formSchema>;

export const setupForm = storedValue('mythos-setup', formSchema, {
  decks: [readyMadeChoice(0), readyMadeChoice(1)],
  opponent: 'genin',
  names: ['', ''],
  first: 'random',
  layout: 'slots',
  terms: CASUAL_TERMS,
});

export function defaultName({ opponent }: SetupForm, side: Side): string {
  return opponent === 'friend' ? t('Player {number}', { number: side + 1 }) : lonePlayer();
}

export function seatsOf(form: SetupForm): [SeatHolder, SeatHolder] {
  const person = (side: Side): SeatHolder => ({ name: form.names[side].trim() || defaultName(form, side) });
  return [person(0), form.opponent === 'friend' ? person(1) : botSeat(form.opponent)];
}

export function replaced<T>(pair: [T, T], side: Side, value: T): [T, T] {
  return side === 0 ? [value, pair[1]] : [pair[0], value];
}
