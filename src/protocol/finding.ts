// Private, like events.ts: the events that anyone can browse.
import { z } from 'zod';
import type { Settings } from '../tournaments/settings.ts';

export const LONGEST_SEARCH = 120;

export const eventSearchSchema = z.object({
  /** A town, a country or both. */
  place: z.string().max(LONGEST_SEARCH).optional(),
  play: z.enum(['paper', 'online']).optional(),
  /** Days at the venue, both included. */
  from: z.iso.date().optional(),
  to: z.iso.date().optional(),
  /** The `next` of the page before. */
  after: z
    .string()
    .regex(/^[\d-]{10}_-?\d{1,15}_[\w-]{1,40}$/)
    .optional(),
});
export type EventSearch = z.infer<typeof eventSearchSchema>;

/** Names no person. */
export type Listing = Pick<Settings, 'name' | 'tier' | 'play' | 'format' | 'date' | 'time' | 'zone' | 'venue' | 'fee'>;

export interface ListedEvent extends Listing {
  code: string;
  startsAt: number;
  hasStarted: boolean;
  /** Where it has a capacity. */
  seatsLeft?: number;
}

/** Soonest first. */
export interface ListedEvents {
  events: ListedEvent[];
  next?: string;
}
