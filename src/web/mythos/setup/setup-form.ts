import { z } from 'zod';
import { BOT_NAMES } from '../../../bots/bots.ts';
import { present } from '../../../core/assert.ts';
import type { SeatHolder } from '../../../core/record.ts';
import { CASUAL_TERMS, termsSchema } from '../../../core/terms.ts';
import { type DecklistReading, readDecklist } from '../../../games/mythos/decks/read.ts';
import { READY_MADE } from '../../../games/mythos/decks/ready-made.ts';
import { layoutSchema, type Side, sideSchema } from '../../../games/mythos/rules/terms.ts';
import { botSeat, LONE_PLAYER } from '../../solo/seats.ts';
import { preference } from '../../storage/preference.ts';

/** Both sources are kept, so that trying a ready-made deck does not lose a pasted list. */
const deckChoiceSchema = z.object({ source: z.enum(['readyMade', 'list']), readyMade: z.string(), list: z.string() });
export type DeckChoice = z.infer<typeof deckChoiceSchema>;

const formSchema = z.object({
  decks: z.tuple([deckChoiceSchema, deckChoiceSchema]),
  opponent: z.enum([...BOT_NAMES, 'friend']),
  names: z.tuple([z.string(), z.string()]),
  first: z.union([sideSchema, z.literal('random')]),
  layout: layoutSchema,
  terms: termsSchema,
});
export type SetupForm = z.infer<typeof formSchema>;

function readyMadeChoice(index: number): DeckChoice {
  return { source: 'readyMade', readyMade: present(READY_MADE[index], 'ready-made deck').id, list: '' };
}

export const setupForm = preference('mythos-setup', 1, formSchema, {
  decks: [readyMadeChoice(0), readyMadeChoice(1)],
  opponent: 'genin',
  names: ['', ''],
  first: 'random',
  layout: 'slots',
  terms: CASUAL_TERMS,
});

/** A remembered deck that this release no longer has gives way to the first. */
export function readyMadeOf({ readyMade }: DeckChoice): (typeof READY_MADE)[number] {
  return present(READY_MADE.find(({ id }) => id === readyMade) ?? READY_MADE[0], 'ready-made deck');
}

export function readingOf(choice: DeckChoice): DecklistReading {
  if (choice.source === 'list') return readDecklist(choice.list);
  const { name, cards, missions } = readyMadeOf(choice);
  return { legal: true, deck: { name, cards, missions }, problems: [], warnings: [] };
}

export function defaultName({ opponent }: SetupForm, side: Side): string {
  return opponent === 'friend' ? `Player ${side + 1}` : LONE_PLAYER;
}

export function seatsOf(form: SetupForm): [SeatHolder, SeatHolder] {
  const person = (side: Side): SeatHolder => ({ name: form.names[side].trim() || defaultName(form, side) });
  return [person(0), form.opponent === 'friend' ? person(1) : botSeat(form.opponent)];
}

export function replaced<T>(pair: [T, T], side: Side, value: T): [T, T] {
  return side === 0 ? [value, pair[1]] : [pair[0], value];
}
