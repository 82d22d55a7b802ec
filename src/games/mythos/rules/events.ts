import { z } from 'zod';
import { resultSchema, type Sink, type Viewer } from '../../../core/rules.ts';
import { cardIdSchema, characterIdSchema, rankSchema, sideSchema } from './basics.ts';
import { causeSchema } from './choices.ts';
import type { NoteSink } from './notes.ts';

const side = sideSchema;
const card = cardIdSchema;
const cards = z.array(card);
const mission = rankSchema;
const amount = z.int();
const cause = causeSchema.optional();
/** Cards that only one player saw. */
const secret = z.object({ side, cards }).optional();

/** Hidden from spectators: whether the event happens depends on what a player knew, which only the players can tell. */
const playersOnly = z.literal(true).optional();

/** A Character as everyone saw it when the event began: a hidden one has no `card`. */
const whoSchema = z.object({ id: characterIdSchema, side, mission, card: card.optional() });
export type Who = z.infer<typeof whoSchema>;
const who = whoSchema;
/** Without a `host`, it is on the Mission. */
const attachment = z.object({ id: characterIdSchema, card, side, mission, host: who.optional() });
export type AttachmentSeen = z.infer<typeof attachment>;
const playedFrom = z.enum(['hand', 'hidden', 'discard', 'deck']);

const event = <T extends string, S extends z.ZodRawShape>(type: T, shape: S) =>
  z.object({ type: z.literal(type), cause, secret, playersOnly, ...shape });

/** Stored in records, so a shape once released must stay readable. */
export const eventSchema = z.discriminatedUnion('type', [
  event('began', { first: side }),
  event('mulligan', { side, taken: z.boolean() }),
  event('roundBegan', { round: amount, mission, card }),
  event('income', { side, amount }),
  event('drew', { side, amount }),
  event('played', {
    who,
    price: amount,
    from: playedFrom,
    /** The top card that this one covered. */
    onto: card.optional(),
  }),
  event('playedAttachment', { attachment, price: amount, from: playedFrom }),
  /** An effect put it on this host. */
  event('attached', { attachment }),
  /** It was discarded. Without a cause, by the rules (M12.4, M12.11, M12.12). */
  event('detached', { attachment }),
  event('putHidden', { who, from: z.enum(['hand', 'deck', 'opponentDeck']) }),
  /** `tookEdge` covers keeping it too. `hadEdge` then says which, except in records of rules version 1. */
  event('passed', { side, tookEdge: z.boolean(), hadEdge: z.boolean().optional(), forced: z.literal(true).optional() }),
  event('edge', { side, locked: z.boolean() }),
  /** With `altering`, only the alteration was declined, and the line goes on as printed (M13.23). */
  event('declined', { side, altering: z.literal(true).optional() }),
  event('copied', { copied: causeSchema }),
  event('chakra', { side, amount }),
  event('points', { side, amount }),
  event('tokens', { who, amount }),
  event('moved', { who, to: mission }),
  event('hidden', { who }),
  /** `card` is the top card, unless it went to a hand unseen (M19.2). */
  event('defeated', { who, to: z.enum(['discard', 'hand']), card: card.optional() }),
  event('replaced', { who, fate: z.enum(['defeat', 'hide', 'move']) }),
  event('returned', { who }),
  /** Discarded under M8.4. */
  event('duplicate', { who }),
  event('topDiscarded', { who, card }),
  event('discardedFromStack', { who, cards }),
  /** `who` is the new Character, made from the bottom card of `from`. */
  event('split', { who, from: who }),
  event('control', { who, side }),
  event('suppressed', { who }),
  event('lookedAt', { side, who }),
  event('shown', { who, card }),
  event('lookedAtHand', { side }),
  event('lookedAtDeck', { side, deck: side, amount }),
  event('searched', { side }),
  event('showedCards', { side, from: z.enum(['hand', 'deck']), cards }),
  event('declared', { side, amount }),
  event('putOnBottom', { side, deck: side, amount }),
  /** `cards` came from the discard pile. */
  event('shuffled', { side, cards }),
  event('discarded', { side, from: z.enum(['hand', 'deck']), cards }),
  event('tookIntoHand', { side, from: z.enum(['discard', 'deck']), cards }),
  event('putOnDeck', { side }),
  event('scored', { round: amount, mission, totals: z.tuple([amount, amount]), winner: side.optional(), amount }),
  event('roundEnded', { round: amount }),
  /** `turns` are left before the last evaluation, the one under way included (E6). */
  event('timeCalled', { turns: amount }),
  event('outOfTime', { side }),
  event('ended', { result: resultSchema }),
]);

export type MythosEvent = z.infer<typeof eventSchema>;
export type EventOf<T extends MythosEvent['type']> = Extract<MythosEvent, { type: T }>;

/** Absent in simulation, where `emit?.(…)` does not even build the event. */
export type Emit = (Sink<MythosEvent> & { note?: NoteSink }) | undefined;

export function eventFor(event: MythosEvent, viewer: Exclude<Viewer, 'spectator'>): MythosEvent;
export function eventFor(event: MythosEvent, viewer: Viewer): MythosEvent | undefined;
export function eventFor(event: MythosEvent, viewer: Viewer): MythosEvent | undefined {
  if (event.playersOnly && viewer === 'spectator') return undefined;
  if (!event.secret || viewer === 'referee' || viewer === event.secret.side) return event;
  const { secret: _withheld, ...open } = event;
  return open;
}

export function discloses(event: MythosEvent): boolean {
  switch (event.type) {
    case 'played':
    case 'playedAttachment':
      return event.from === 'hidden' || event.from === 'deck';
    case 'mulligan':
      return event.taken;
    case 'defeated':
    case 'topDiscarded':
    case 'control':
    case 'returned':
      return event.who.card === undefined;
    case 'putHidden':
      return event.from !== 'hand';
    case 'discarded':
    case 'roundBegan':
    case 'drew':
    case 'lookedAt':
    case 'shown':
    case 'lookedAtHand':
    case 'lookedAtDeck':
    case 'searched':
    case 'showedCards':
    case 'shuffled':
      return true;
    default:
      return false;
  }
}
