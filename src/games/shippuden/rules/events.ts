import { z } from 'zod';
import { resultSchema, type Sink, type Viewer } from '../../../core/rules.ts';
import { CARD_TYPES } from '../effects/vocabulary.ts';
import { cardIdSchema, zoneSchema } from './choices.ts';
import { seatSchema } from './setup-options.ts';

const seat = seatSchema;
const card = cardIdSchema;
const cards = z.array(card);
const amount = z.int();
const from = zoneSchema;
const to = z.enum(['discard', 'hand', 'deck']);

export const endingSchema = z.enum(['archenemies', 'lineUp', 'stalled', 'concession']);

/** `cause` is the card whose effect did it. */
const event = <T extends string, S extends z.ZodRawShape>(type: T, shape: S) =>
  z.object({ type: z.literal(type), cause: card.optional(), ...shape });

/** Stored in records, so a shape once released must stay readable. */
export const eventSchema = z.discriminatedUnion('type', [
  event('character', { seat, card, partner: z.boolean() }),
  event('began', { first: seat }),
  event('turnBegan', { seat, number: amount }),
  event('played', { seat, card, point: z.enum(CARD_TYPES).optional(), borrowed: z.boolean() }),
  event('ability', { seat, card, ability: amount, price: amount }),
  event('power', { seat, amount }),
  event('chakra', { seat, amount }),
  event('doubled', { seat }),
  event('discount', { seat, amount }),
  event('bought', { seat, card, from, price: amount }),
  event('gained', { seat, card, from, to }),
  /** Only the drawer sees `cards`, unless hands are `open`. */
  event('drew', { seat, amount, open: z.boolean(), cards: cards.optional() }),
  event('shuffled', { seat }),
  event('revealed', { seat, card }),
  event('discarded', { seat, cards, from }),
  event('destroyed', { seat, card, from }),
  event('recovered', { seat, card, to }),
  event('turnedOver', { seat, faceDown: z.boolean() }),
  /** S4.16. */
  event('limitReached', { seat, limit: z.enum(['steps', 'plainCards', 'discounts']) }),
  /** A Group Attack has no `seat`. */
  event('attack', { seat: seat.optional(), card, attack: z.enum(['attack', 'positive', 'group']) }),
  event('defended', { seat, card, kept: z.boolean(), stopped: z.boolean() }),
  event('undefended', { seat }),
  /** A Hand Sign to its stack, or a borrowed card to the Line-Up. */
  event('returned', { card, to: z.enum(['handSign', 'lineUp']) }),
  /** `cards` are what was left in hand. */
  event('turnEnded', { seat, cards }),
  event('refilled', { cards }),
  event('archenemy', { card, level: amount }),
  event('ended', { result: resultSchema, ending: endingSchema }),
]);

export type ShippudenEvent = z.infer<typeof eventSchema>;
export type EventOf<T extends ShippudenEvent['type']> = Extract<ShippudenEvent, { type: T }>;

/** Why something did not happen. Notes are never stored or sent: only an explanation asks for them. */
export interface Note {
  kind: 'emptyHand' | 'noWeakness';
  seat: number;
}

/** Absent in simulation, where `emit?.(…)` does not even build the event. */
export type Emit = (Sink<ShippudenEvent> & { note?: Sink<Note> }) | undefined;

export function eventFor(event: ShippudenEvent, viewer: Viewer): ShippudenEvent {
  if (event.type !== 'drew' || event.open || viewer === 'referee' || viewer === event.seat) return event;
  const { cards: _withheld, ...open } = event;
  return open;
}

export function discloses(event: ShippudenEvent): boolean {
  switch (event.type) {
    case 'gained':
    case 'destroyed':
      return event.from === 'mainDeck' || event.from === 'deck';
    case 'character':
    case 'drew':
    case 'shuffled':
    case 'revealed':
    case 'discarded':
    case 'defended':
    case 'undefended':
    case 'turnEnded':
      return true;
    default:
      return false;
  }
}
