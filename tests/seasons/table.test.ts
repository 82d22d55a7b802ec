import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { planInvitations } from '../../src/seasons/invitations.ts';
import { nightResults } from '../../src/seasons/night-results.ts';
import { daysOf, sameWeekday } from '../../src/seasons/recurrence.ts';
import { DEFAULT_RULES } from '../../src/seasons/rules.ts';
import { rankTotals, scoreNights, totalOf } from '../../src/seasons/table.ts';
import { scheduleOf } from '../../src/tournaments/schedule.ts';
import { event } from '../tournaments/event.ts';

const atNights = (performances) => performances.map((performance, index) => ({ night: index + 1, performance }));
const scored = (performances, rules = {}) => scoreNights(atNights(performances), { ...DEFAULT_RULES, ...rules });
const totalled = (performances, rules) => totalOf(atNights(performances), { ...DEFAULT_RULES, ...rules });
const withWins = (wins) => ['played', 9, wins, 0, 3 - wins, 0, 0];

describe('a night’s results', () => {
  test('there are none until the event is finished', () => {
    const { state, play, desk } = event(4, { rounds: 2 });
    play(2);
    expect(nightResults(state)).toBeUndefined();
    desk('finish');
    expect(nightResults(state).entrants[0]).toEqual(['won', 1, 2, 0, 0, 0, 0]);
    expect(nightResults(state).entrants[3]).toEqual(['played', 4, 0, 0, 2, 0, 0]);
  });

  test('a bye, a draw, a no-show and someone never checked in are each told apart', () => {
    const { state, open, result, desk } = event(6, { rounds: 1 });
    desk('status', { entrants: [5], status: 'registered' });
    const [drawn, missed, bye] = open().map(({ players }) => players);
    result(1, 1, [], { kind: 'draw' });
    result(1, 2, [], { kind: 'win', winner: missed[0], how: 'absence' });
    desk('finish');
    const { entrants } = nightResults(state);
    const showing = (id) => [entrants[id][0] === 'absent', ...entrants[id].slice(2, 6)];
    expect(showing(drawn[0])).toEqual([false, 0, 1, 0, 0]);
    expect(showing(missed[0])).toEqual([false, 1, 0, 0, 0]);
    expect(showing(missed[1])).toEqual([true, 0, 0, 1, 0]);
    expect(showing(bye[0])).toEqual([false, 0, 0, 0, 1]);
    expect(entrants[5]).toBeNull();
  });

  test('a bye does not make someone present who missed every match', () => {
    const { state, open, settle, result, desk } = event(5, { rounds: 2 });
    const [idle] = open().at(-1).players;
    settle();
    const { table, players } = open().find((match) => match.players.includes(idle));
    result(2, table, [], { kind: 'win', winner: players.find((id) => id !== idle), how: 'absence' });
    settle();
    desk('finish');
    expect(nightResults(state).entrants[idle][0]).toBe('absent');
  });

  test('someone who drops keeps their night, and the disqualified lose it', () => {
    const { state, play, desk } = event(6, { rounds: 2 });
    play(1);
    desk('status', { entrants: [1], status: 'dropped' });
    desk('penalise', { entrant: 0, penalty: 'disqualification', note: '' });
    play(1);
    desk('finish');
    const [out, dropped] = scored(nightResults(state).entrants.slice(0, 2));
    expect(out).toMatchObject({ showing: 'disqualified', wins: 1, points: 0, counts: false });
    expect(dropped).toMatchObject({ showing: 'played', from: { attendance: 1 }, counts: true });
  });

  test('the cut decides the places and the winner, and its wins are counted apart', () => {
    const { state, play, desk } = event(4, { rounds: 2, cut: 4 });
    play(2);
    play(2, (pair) => Math.max(...pair));
    desk('finish');
    expect(nightResults(state).entrants[3]).toEqual(['won', 1, 0, 0, 2, 0, 2]);
  });

  test('nobody has won a night whose final was not played', () => {
    const { state, play, desk } = event(4, { rounds: 2, cut: 2 });
    play(2);
    desk('finish');
    expect(nightResults(state).entrants[0]).toEqual(['played', 1, 2, 0, 0, 0, 0]);
  });
});

describe('totals', () => {
  test('each kind of point is a setting', () => {
    const points = { attendance: 1, win: 10, draw: 100, bye: 500, cutWin: 7 };
    expect(scored([['played', 2, 2, 1, 1, 1, 3]], { points, placings: [9, 4] })).toMatchObject([
      { from: { attendance: 1, win: 20, draw: 100, bye: 500, cutWin: 21, placing: 4 }, points: 646 },
    ]);
  });

  test('only the best nights count, the earlier of two equal ones first, and tiebreakers see them all', () => {
    const nights = [withWins(1), ['absent', 9, 0, 0, 1, 0, 0], withWins(3), withWins(1)];
    expect(scored(nights, { best: 2 }).map(({ counts }) => counts)).toEqual([true, false, true, false]);
    expect(totalled(nights, { best: 2 })).toEqual({ points: 14, titles: 0, wins: 5, nights: 3, bestNight: 10 });
  });

  test('a total is the sum of the nights that its explanation counts, and another night never lowers it', () => {
    const showing = fc.constantFrom('won', 'played', 'absent', 'disqualified');
    const night = fc.tuple(showing, fc.integer({ min: 1, max: 5 }), ...Array.from({ length: 5 }, () => fc.nat(4)));
    const limit = fc.option(fc.integer({ min: 1, max: 6 }), { nil: undefined });
    const holds = fc.property(fc.array(night, { maxLength: 12 }), limit, (nights, best) => {
      const { points } = totalled(nights, { best });
      const counted = scored(nights, { best }).filter(({ counts }) => counts);
      expect(points).toBe(counted.reduce((sum, score) => sum + score.points, 0));
      expect(points).toBeGreaterThanOrEqual(totalled(nights.slice(1), { best }).points);
    });
    fc.assert(holds, { seed: 1 });
  });

  test('tiebreakers apply in order, and those still level share a rank', () => {
    const total = (points, titles, wins, nights = 1) => ({ points, titles, wins, nights, bestNight: points });
    const totals = new Map(
      Object.entries({
        a: total(9, 0, 3),
        b: total(9, 1, 2),
        c: total(9, 0, 3),
        d: total(1, 0, 0),
        e: total(0, 0, 0, 0),
      }),
    );
    const table = (tiebreakers) =>
      rankTotals(totals, { ...DEFAULT_RULES, tiebreakers }).map(
        (row) => `${row.rank} ${row.regular} ${row.behindOn ?? ''}`,
      );
    expect(table(['titles', 'wins'])).toEqual(['1 b ', '2 a titles', '2 c ', '4 d points']);
    expect(table(['wins', 'titles'])).toEqual(['1 a ', '1 c ', '3 b wins', '4 d points']);
    expect(table([])).toEqual(['1 a ', '1 b ', '1 c ', '4 d points']);
  });
});

describe('recurrence', () => {
  test.each([
    ['Europe/Paris', '2027-03-19', ['2027-03-19T18:00', '2027-03-26T18:00', '2027-04-02T17:00']],
    ['America/New_York', '2027-10-29', ['2027-10-29T23:00', '2027-11-05T23:00', '2027-11-13T00:00']],
  ])('a night in %s stays at 19:00 when the clocks change', (zone, first, instants) => {
    const starts = daysOf({ first, everyWeeks: 1, nights: 3 }).map((date) => scheduleOf({ date, time: '19:00', zone }));
    expect(starts.map(({ startsAt }) => new Date(startsAt).toISOString().slice(0, 16))).toEqual(instants);
  });

  test('it can leave weeks out, over a leap day', () => {
    expect(daysOf({ first: '2028-02-15', everyWeeks: 2, nights: 3 })).toEqual([
      '2028-02-15',
      '2028-02-29',
      '2028-03-14',
    ]);
  });

  test.each([
    ['2027-01-08', '2027-01-15'],
    ['2027-01-02', '2027-01-15'],
    ['2027-01-22', '2027-01-22'],
    ['2027-01-23', '2027-01-29'],
  ])('on %s, a copy of an event of Friday 8 January is offered for %s', (today, day) => {
    expect(sameWeekday('2027-01-08', today)).toBe(day);
  });
});

test.each([
  [0, '', undefined],
  [1, 'a', undefined],
  [2, 'a', [1, 'bcd']],
  [3, 'a', [2, 'bcd']],
  [4, 'abcd', undefined],
  [9, 'abcde', undefined],
])('with %i places for ranks 1, 2, 2, 2 and 5, “%s” are clear of any tie', (free, clear, tied) => {
  const line = [1, 2, 2, 2, 5].map((rank, index) => ({ rank, regular: 'abcde'[index] }));
  const { next, tie } = planInvitations(line, free);
  const ids = (rows) => rows.map(({ regular }) => regular).join('');
  expect([ids(next), tie && [tie.places, ids(tie.rows)]]).toEqual([clear, tied]);
});
