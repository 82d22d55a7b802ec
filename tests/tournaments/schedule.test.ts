import { expect, test } from 'vitest';
import { dayIn, scheduleOf } from '../../src/tournaments/schedule.ts';
import { withTexts } from '../../src/tournaments/setting-texts.ts';
import { DEFAULT_SETTINGS, eventSettingsSchema, ownZone } from '../../src/tournaments/settings.ts';
import { venueTime, whenWords } from '../../src/web/features/events/parts/when.ts';

const inUtc = (at) => new Date(at).toISOString().slice(0, 16);

test.each([
  ['2027-01-15', '19:30', 'Europe/Paris', '2027-01-15T18:30', undefined],
  ['2027-07-16', '19:30', 'Europe/Paris', '2027-07-16T17:30', undefined],
  ['2027-01-15', '00:15', 'Asia/Kathmandu', '2027-01-14T18:30', undefined],
  ['2027-03-28', '02:30', 'Europe/Rome', '2027-03-28T01:30', 'skipped'],
  ['2027-10-31', '02:30', 'Europe/Rome', '2027-10-31T00:30', 'repeated'],
  // Its clocks skip the first hour of the day.
  ['2027-03-28', '00:30', 'Asia/Beirut', '2027-03-27T22:30', 'skipped'],
  // And these the last.
  ['2027-03-27', '23:30', 'America/Nuuk', '2027-03-28T00:30', 'skipped'],
])('%s at %s in %s is %s, and still on its date', (date, time, zone, instant, clockChange) => {
  const schedule = scheduleOf({ date, time, zone });
  expect([inUtc(schedule.startsAt), schedule.clockChange]).toEqual([instant, clockChange]);
  expect(dayIn(zone, schedule.startsAt)).toBe(date);
});

test.each([
  [{ time: '19:00', zone: 'Europe/Paris' }, '2027-01-14T23:00', '2027-01-15T16:00', '2027-01-16T00:00'],
  [{ time: '00:30', zone: 'UTC' }, '2027-01-14T22:30', '2027-01-14T22:30', '2027-01-16T00:00'],
  [{ zone: 'Europe/Paris' }, '2027-01-14T23:00', '2027-01-14T23:00', '2027-01-15T23:00'],
  [{}, '2027-01-14T10:00', '2027-01-14T10:00', '2027-01-16T12:00'],
])('on 15 January with %o, check-in opens at %s, arrivals begin at %s, and it is past at %s', (when, ...moments) => {
  const { checkInFrom, arrivalsFrom, endsAt } = scheduleOf({ date: '2027-01-15', ...when });
  expect([checkInFrom, arrivalsFrom, endsAt].map(inUtc)).toEqual(moments);
});

test.each(['0000-01-01', '0001-01-01', '0027-01-15', '9999-12-31'])('the mistyped date %s has a schedule', (date) => {
  for (const when of [{ date }, { date, time: '00:30', zone: 'Asia/Tokyo' }, { date, time: '23:30', zone: 'UTC' }]) {
    expect(scheduleOf(when).startsAt).toSatisfy(Number.isSafeInteger);
  }
});

test('a start is told in the venue’s time, and in the reader’s only where that differs', () => {
  const words = (zone) => {
    const when = { date: '2027-01-15', time: '19:30', zone };
    return whenWords(when, scheduleOf(when).startsAt);
  };
  expect(words(ownZone())).toMatch(/^Friday,? 15 January 2027 at 19:30$/);
  expect(words('Pacific/Marquesas')).toMatch(/15 January 2027 at 19:30 GMT-9:30 \(.*\d:\d\d your time\)$/);
  const allDay = { date: '2027-01-15', zone: 'Pacific/Auckland' };
  expect(venueTime(allDay, scheduleOf(allDay).startsAt)).toMatch(/^Friday,? 15 January 2027$/);
});

const checked = (settings) => eventSettingsSchema.safeParse({ ...DEFAULT_SETTINGS, ...settings });

test.each([
  [{ time: '19:00', zone: 'UTC' }, 'A start time needs a date and a time zone.'],
  [{ time: '19:00', date: '2027-01-15' }, 'A start time needs a date and a time zone.'],
  [{ zone: 'Europe/Konoha' }, 'not an IANA time zone'],
  [{ zone: '+01:00' }, 'not an IANA time zone'],
  [{ listed: true, play: 'online' }, 'A listed event needs a date.'],
  [{ listed: true, date: '2027-01-15', venue: { town: ' ' } }, 'A listed event with paper cards needs its town.'],
  [{ description: 'x'.repeat(2001) }, 'That text can have at most 2000 characters.'],
  [{ fee: '5\u0000' }, 'A text cannot hold control characters or marks that turn text around.'],
])('%o is refused', (settings, message) => {
  expect(checked(settings).error.issues[0].message.replace('2,000', '2000')).toBe(message);
});

test('pasted line breaks stay only in the description, and a rewritten text keeps to its limit', () => {
  const { data } = checked({ description: ' One\r\n\ttwo ', venue: { address: '1 rue Haute\nBât. B' }, fee: '5 €' });
  expect(data).toMatchObject({ description: 'One\n two', venue: { address: '1 rue Haute Bât. B' } });
  const grown = withTexts(data, (text) => `a${'🍥'.repeat(2000)}${text}`);
  expect([grown.name, grown.fee, grown.venue.address, grown.description].map(({ length }) => length)).toEqual([
    39, 59, 119, 1999,
  ]);
});
