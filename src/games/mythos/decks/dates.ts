import { wordsIn } from '../../../text/vocabulary.ts';
import { language } from '../../../words/language.ts';
import { t } from '../../../words/messages.ts';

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
  return new Date(day).toLocaleDateString(language().locale, { dateStyle: 'long', timeZone: 'UTC' });
}

function monthNamed(word: string): number | undefined {
  const calendars = LANGUAGES.map((locale) => new Intl.DateTimeFormat(locale, { month: 'long', timeZone: 'UTC' }));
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
  const given = { text: typed.trim().slice(0, 60) };
  if (parts.length !== 3) {
    throw new Error(t('“{text}” is not a date. Give the day, month and year, as in 2026-09-04 or 4 Sep 2026.', given));
  }
  if (!parts.some((part) => /^\d{4}$/.test(part))) {
    throw new Error(t('“{text}” needs its year in four digits, as in 4 Sep 2026.', given));
  }
  const [day, other] = readings(parts);
  if (!day) throw new Error(t('“{text}” is not a day of the calendar.', given));
  if (other) {
    const days = { oneDay: dayText(day), otherDay: dayText(other), oneInDigits: day, otherInDigits: other };
    throw new Error(
      t('“{text}” is ambiguous: it could be {oneDay} or {otherDay}. Write {oneInDigits} or {otherInDigits}.', {
        ...given,
        ...days,
      }),
    );
  }
  return day;
}
