import { wordsIn } from '../../../text/vocabulary.ts';

/** A calendar day, such as `2026-09-04`. Days compare as text. */
export type Day = string;

const LANGUAGES = ['en', 'fr', 'de', 'it', 'es'];
const MONTHS = Array.from({ length: 12 }, (_, index) => index + 1);
const FILLER = /^(?:st|nd|rd|th|er|of|the|de|(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*)$/;

function dayOf(year: number, month: number, day: number): Day | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists = date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists ? date.toISOString().slice(0, 10) : undefined;
}

/** By this machine's time zone. */
export function today(): Day {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** "4 September 2026". */
export function dayText(day: Day): string {
  return new Date(day).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
}

function monthNamed(word: string): number | undefined {
  const calendars = LANGUAGES.map((language) => new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' }));
  const fitting = MONTHS.filter((month) =>
    calendars.some((calendar) => wordsIn(calendar.format(Date.UTC(2000, month - 1)))[0]?.startsWith(word)),
  );
  return word.length >= 3 && fitting.length === 1 ? fitting[0] : undefined;
}

/** Every day that a year and two other parts could mean. */
function readings(parts: string[]): Day[] {
  const year = parts.findIndex((part) => /^\d{4}$/.test(part));
  const [one = '', other = ''] = parts.toSpliced(year, 1);
  const read = (month: string, day: string): Day[] => {
    const found = dayOf(Number(parts[year]), monthNamed(month) ?? Number(month), Number(day));
    return found ? [found] : [];
  };
  // Nobody puts the year first and then the day before the month.
  return year === 0 && /\d/.test(other) ? read(one, other) : [...new Set([...read(other, one), ...read(one, other)])];
}

/** Reads a day as people type it. Throws a message for them if it is no day, or could be two. */
export function dayNamed(typed: string): Day {
  const text = typed
    .trim()
    .replace(/(?:T|,? +(?:at )?)\d{1,2}:\d\d.*$/i, '')
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  if (text.toLowerCase() === 'today') return today();
  const parts = (
    wordsIn(text)
      .join(' ')
      .match(/\d+|\p{L}+/gu) ?? []
  ).filter((part) => !FILLER.test(part));
  const refuse = (why: string): Error => new Error(`“${typed.trim().slice(0, 60)}” ${why}`);
  if (parts.length !== 3) throw refuse('is not a date. Give the day, month and year, as in 2026-09-04 or 4 Sep 2026.');
  if (!parts.some((part) => /^\d{4}$/.test(part))) throw refuse('needs its year in four digits, as in 4 Sep 2026.');
  const [day, other] = readings(parts);
  if (!day) throw refuse('is not a day of the calendar.');
  if (other) throw refuse(`is ambiguous: it could be ${dayText(day)} or ${dayText(other)}. Write ${day} or ${other}.`);
  return day;
}
