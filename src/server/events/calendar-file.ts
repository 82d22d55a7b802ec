// An event as an iCalendar file. Opened again, it replaces the calendar's entry.
import { createHash } from 'node:crypto';
import ICAL from 'ical.js';
import { present } from '../../core/assert.ts';
import type { LogPage } from '../../protocol/events.ts';
import { scheduleOf } from '../../tournaments/schedule.ts';
import { venueText } from '../../tournaments/setting-texts.ts';
import type { Settings } from '../../tournaments/settings.ts';
import { Refusal } from '../base/services.ts';
import type { Ledger } from './ledgers.ts';

/** An event's length follows from its attendance, which nobody knows yet. */
const USUAL_LENGTH_MS = 3 * 3_600_000;
const IN_THE_FILE: string[] = [
  'name',
  'date',
  'time',
  'zone',
  'play',
  'venue',
  'description',
  'fee',
] satisfies (keyof Settings)[];

// A line has 75 bytes, and the library does not count the space that begins a folded one.
ICAL.foldLength = 74;

/** In jCal (RFC 7265), which the library escapes and folds. */
function property(name: string, type: string, value: string | number): unknown[] {
  return [name, {}, type, value];
}

function instant(name: string, at: number): unknown[] {
  return property(name, 'date-time', new Date(at).toISOString().replace(/\.\d+/, ''));
}

function changesFile({ line }: LogPage['lines'][number]): boolean {
  if (line.code === 'settings') return line.params.changes.some(({ setting }) => IN_THE_FILE.includes(setting));
  return line.code === 'founded' || line.code === 'cancelled';
}

export function calendarFile({ code, tournament: { settings, stage }, log }: Ledger, origin: string): string {
  const { name, date, time, venue, description, fee } = settings;
  const schedule = scheduleOf(settings);
  if (!date || !schedule) throw new Refusal(404, 'noDate');
  const versions = log.filter(changesFile);
  const url = `${origin}/e/${code}`;
  // Not from the server's address, which can change. Another server may give out the same code, but not at that moment.
  const id = createHash('sha256')
    .update(`${code} ${present(log[0], 'founding').at}`)
    .digest('hex');
  const { startsAt } = schedule;
  const location = settings.play === 'paper' && venueText(venue);
  const entry = [
    property('uid', 'text', `${id.slice(0, 32)}@shinobi-table`),
    property('sequence', 'integer', versions.length - 1),
    instant('dtstamp', present(versions.at(-1), 'version').at),
    property('status', 'text', stage === 'cancelled' ? 'CANCELLED' : 'CONFIRMED'),
    ...(time
      ? [instant('dtstart', startsAt), instant('dtend', startsAt + USUAL_LENGTH_MS)]
      : [property('dtstart', 'date', date)]),
    property('summary', 'text', name),
    ...(location ? [property('location', 'text', location)] : []),
    property('description', 'text', [description, fee, url].filter(Boolean).join('\n\n')),
    property('url', 'uri', url),
  ];
  const heading = [property('version', 'text', '2.0'), property('prodid', 'text', '-//Shinobi Table//Events//EN')];
  return ICAL.stringify(['vcalendar', heading, [['vevent', entry, []]]]);
}
