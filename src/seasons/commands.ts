// What a club's organisers can ask of a season.
import { z } from 'zod';
import { nameSchema } from '../text/name.ts';
import { SEEDING_USES } from '../tournaments/seeding.ts';
import { settingsSchema } from '../tournaments/settings.ts';
import { nightDaySchema, recurrenceSchema } from './recurrence.ts';
import { MOST_DAYS_AHEAD, MOST_INVITED, rulesSchema } from './rules.ts';

export const seasonSettingsSchema = z.object({
  name: nameSchema,
  /** Each night is an event with these settings, on its own day. */
  template: settingsSchema.omit({ date: true }).required({ zone: true }),
  /** How many days before its own a night opens by itself. Without it, an organiser opens each. */
  opensAhead: z.int().min(0).max(MOST_DAYS_AHEAD).optional(),
  rules: rulesSchema,
});
export type SeasonSettings = z.infer<typeof seasonSettingsSchema>;

const night = z.int32().min(1);
const when = { date: nightDaySchema, time: settingsSchema.shape.time };
const id = z.string().regex(/^[\w-]{1,64}$/);

export const seasonCommandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('settings'), settings: seasonSettingsSchema }),
  z.object({ type: z.literal('publish'), isPublic: z.boolean() }),
  /** Replaces every night that has not been opened. */
  z.object({ type: z.literal('plan'), recurrence: recurrenceSchema }),
  /** With no time, it has the template's. */
  z.object({ type: z.literal('add'), ...when }),
  z.object({ type: z.literal('move'), night, ...when }),
  /** Skips a night that has no event, or keeps an event's results out of the table. */
  z.object({ type: z.literal('leaveOut'), night, isLeftOut: z.boolean() }),
  /** Makes the night's event, unless it has one. */
  z.object({ type: z.literal('open'), night }),
  z.object({ type: z.literal('countIn'), event: id }),
]);
export type SeasonCommand = z.infer<typeof seasonCommandSchema>;

/** Fills the places that are free, and ranks the seeds by the table as it is now. */
export const invitingSchema = z.object({
  season: id,
  places: z.int().min(1).max(MOST_INVITED),
  use: z.enum(SEEDING_USES),
  isClosed: z.boolean(),
  /** Those whom the organiser was shown as next in line. It is refused if the table now says otherwise. */
  next: z.array(id).max(MOST_INVITED),
  /** For a tie on the line: a draw, or which of the tied to invite. Without it, their places stay free. */
  tie: z.union([z.literal('lot'), z.array(id).max(MOST_INVITED)]).optional(),
});
export type Inviting = z.infer<typeof invitingSchema>;
