// An event's start in words. The server gives the instant, so these need only the browser's own formats.
import type { When } from '../../../../tournaments/schedule.ts';
import { isZone } from '../../../../tournaments/settings.ts';
import { language } from '../../../../words/language.ts';
import { t } from '../../../../words/messages.ts';

/** A date field would take a year of six digits. */
export const LAST_DAY = '9999-12-31';

const DAY = { weekday: 'long', day: 'numeric', month: 'long', year: 'numeric' } as const;
const CLOCK = { hour: 'numeric', minute: '2-digit' } as const;

function format(at: number | string, options: Intl.DateTimeFormatOptions): string {
  return new Date(at).toLocaleString(language().locale, options);
}

/** An older browser may not know a zone's new name, and then tells its own time. */
function zoneOf({ zone }: When): string | undefined {
  return zone && isZone(zone) ? zone : undefined;
}

/** The day, and the time if there is one. With no date, it is the reader's day at `startsAt`. */
export function venueTime(when: When, startsAt: number, namesZone = false): string {
  if (!when.date) return format(startsAt, DAY);
  if (!when.time) return format(when.date, { ...DAY, timeZone: 'UTC' });
  return format(startsAt, { ...DAY, ...CLOCK, timeZone: zoneOf(when), timeZoneName: namesZone ? 'short' : undefined });
}

/** In the venue's time, and in the reader's too where that differs. */
export function whenWords(when: When, startsAt: number): string {
  const differs = (parts: Intl.DateTimeFormatOptions): boolean =>
    format(startsAt, parts) !== format(startsAt, { ...parts, timeZone: zoneOf(when) });
  if (!when.time || !differs({ ...DAY, ...CLOCK })) return venueTime(when, startsAt);
  return t('{there} ({here} your time)', {
    there: venueTime(when, startsAt, true),
    here: format(startsAt, { ...CLOCK, weekday: differs(DAY) ? 'long' : undefined }),
  });
}
