// When an event is. Its settings hold the venue's day and wall clock, and every instant follows from those.
import {
  fromAbsolute,
  parseDate,
  parseTime,
  toCalendarDate,
  toCalendarDateTime,
  toZoned,
} from '@internationalized/date';
import type { Day } from '../games/mythos/decks/dates.ts';
import { venueText } from './setting-texts.ts';
import type { Settings } from './settings.ts';

const HOUR = 3_600_000;
/** Whoever enters this soon before the start is taken to be at the venue. */
const ARRIVING_MS = 2 * HOUR;
/** An event that starts late in the evening is not past at midnight. */
const LASTING_MS = 6 * HOUR;
/** Where a day begins first and ends last. An event with no zone could be anywhere. */
const ZONES = { first: 'Etc/GMT-14', last: 'Etc/GMT+12' };

export type When = Pick<Settings, 'date' | 'time' | 'zone'>;

/** By the calendar, in milliseconds. */
export interface Schedule {
  /** With no time, the start of its day. */
  startsAt: number;
  /** From when it is past. */
  endsAt: number;
  /** From when a player can check themselves in. */
  checkInFrom: number;
  /** From when entering is also checking in. */
  arrivalsFrom: number;
  /** What daylight saving does to its time that day. */
  clockChange?: 'skipped' | 'repeated';
}

/** A repeated time is the first of the two. A skipped one moves on with the clocks, unless that would change its day. */
function startOf(date: Day, time: string, zone: string): Pick<Schedule, 'startsAt' | 'clockChange'> {
  const wall = toCalendarDateTime(parseDate(date), parseTime(time));
  const [earlier, later] = [toZoned(wall, zone, 'earlier'), toZoned(wall, zone, 'later')];
  if (earlier.compare(later) === 0) return { startsAt: earlier.toDate().getTime() };
  const isSkipped = toCalendarDateTime(earlier).compare(wall) !== 0;
  const start = isSkipped && later.day === wall.day ? later : earlier;
  return { startsAt: start.toDate().getTime(), clockChange: isSkipped ? 'skipped' : 'repeated' };
}

/** Undefined for an event with no date. */
export function scheduleOf({ date, time, zone }: When): Schedule | undefined {
  if (date === undefined) return undefined;
  // The calendar has no year 0, but a stored date may.
  const day = date < '0001' ? '0001-01-01' : date;
  const dawn = parseDate(day)
    .toDate(zone ?? ZONES.first)
    .getTime();
  const midnight = parseDate(day)
    .add({ days: 1 })
    .toDate(zone ?? ZONES.last)
    .getTime();
  if (!time || !zone) return { startsAt: dawn, endsAt: midnight, checkInFrom: dawn, arrivalsFrom: dawn };
  const start = startOf(day, time, zone);
  const arrivalsFrom = start.startsAt - ARRIVING_MS;
  const endsAt = Math.max(midnight, start.startsAt + LASTING_MS);
  return { ...start, endsAt, checkInFrom: Math.min(dawn, arrivalsFrom), arrivalsFrom };
}

/** Whether those who have entered must now come at another time, or to another place. */
export function isMove(before: Settings, after: Settings): boolean {
  const told = ({ date, time, zone, play, venue }: Settings): string =>
    JSON.stringify([date, time, time && zone, play === 'paper' && venueText(venue)]);
  return told(before) !== told(after);
}

export function dayIn(zone: string, at: number): Day {
  return toCalendarDate(fromAbsolute(at, zone)).toString();
}
