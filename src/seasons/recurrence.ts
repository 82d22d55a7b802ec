// The days of a season's nights. Each keeps its time on the venue's clock, so daylight saving moves none of them.
import { parseDate } from '@internationalized/date';
import { z } from 'zod';
import { MOST_NIGHTS } from './rules.ts';

export const MOST_WEEKS_APART = 8;

/** Any recurrence that starts on one of these ends within four-digit years. */
export const nightDaySchema = z.iso.date().refine((day) => day >= '2000' && day < '2200');

export const recurrenceSchema = z.object({
  first: nightDaySchema,
  everyWeeks: z.int().min(1).max(MOST_WEEKS_APART),
  nights: z.int().min(1).max(MOST_NIGHTS),
});
export type Recurrence = z.infer<typeof recurrenceSchema>;

export function daysOf({ first, everyWeeks, nights }: Recurrence): string[] {
  const start = parseDate(first);
  return Array.from({ length: nights }, (_, index) => start.add({ weeks: index * everyWeeks }).toString());
}

export function daysBefore(day: string, days: number): string {
  return parseDate(day).subtract({ days }).toString();
}

/** The first day after `day` that falls on its weekday, and is not before `today`. */
export function sameWeekday(day: string, today: string): string {
  const weeks = Math.max(1, Math.ceil(parseDate(today).compare(parseDate(day)) / 7));
  return parseDate(day).add({ weeks }).toString();
}
