import { expect, test } from 'vitest';
import { fastRandom, pick } from '../../src/core/random.ts';
import { depart } from '../../src/tournaments/departure.ts';
import { Objection } from '../../src/tournaments/objections.ts';
import { holdsSeat, seatsLeft, waitingIn } from '../../src/tournaments/seats.ts';
import { event } from './event.ts';

const FRIDAY = { date: '2027-01-15', time: '19:00', zone: 'Europe/Paris' };

const statuses = ({ entrants }) => entrants.map(({ status }) => status);
const change = ({ state, desk }, settings) => desk('settings', { settings: { ...state.settings, ...settings } });

test('entering early only enters, the day opens check-in, and arriving does both', () => {
  const { state, as, desk, setting } = event(0, FRIDAY);
  setting.now = Date.parse('2027-01-01T12:00Z');
  as(0, 'join');
  desk('addPlayers', { players: [{ name: 'Ino' }] });
  setting.now = Date.parse('2027-01-14T22:59Z');
  expect(() => as(0, 'status', { entrants: [0], status: 'checkedIn' })).toThrow('Check-in is not open.');
  expect(statuses(state)).toEqual(['registered', 'registered']);

  setting.now = Date.parse('2027-01-14T23:00Z');
  as(0, 'status', { entrants: [0], status: 'checkedIn' });
  as(2, 'join');
  setting.now = Date.parse('2027-01-15T16:00Z');
  as(3, 'join');
  expect(statuses(state)).toEqual(['checkedIn', 'registered', 'registered', 'checkedIn']);
});

test('a walk-in event checks in whoever joins, until it is put off to another day', () => {
  const night = event(0, { date: '2027-01-15', zone: 'Europe/Paris' });
  night.setting.now = Date.parse('2027-01-15T18:00Z');
  night.as(0, 'join');
  change(night, { name: 'Friday' });
  expect(statuses(night.state)).toEqual(['checkedIn']);
  change(night, { date: '2027-01-22' });
  expect(statuses(night.state)).toEqual(['registered']);
});

test('taking back round 1 gives out the seats that came free meanwhile', () => {
  const night = event(6, { capacity: 4 });
  night.desk('pair', { round: 1 });
  change(night, { capacity: 5 });
  night.desk('unpair', { round: 1 });
  expect(statuses(night.state).slice(4)).toEqual(['registered', 'waiting']);
});

test('a freed seat goes to the first in line, who is not checked in by it', () => {
  const night = event(8, { capacity: 4 });
  const { state, as } = night;
  as(5, 'status', { entrants: [5], status: 'removed' });
  expect(as(1, 'status', { entrants: [1], status: 'dropped' }).at(-1)).toEqual({ kind: 'seatGiven', entrant: 4 });
  expect(state.entrants[4].status).toBe('registered');
  as(1, 'join');
  change(night, { capacity: 5 });
  expect(waitingIn(state).map(({ playerId }) => playerId)).toEqual(['p7', 'p1']);
  const leaving = (playerId) => depart(state, { who: { playerId, name: '' }, judges: [], newKey: () => '' });
  expect(leaving('p0').at(-1)).toEqual({ kind: 'seatGiven', entrant: 7 });
  expect(leaving('p7').at(-1)).toEqual({ kind: 'status', entrant: 7, status: 'removed' });
});

test('only the desk lets someone in past the limit, and a lower limit puts nobody out', () => {
  const night = event(7, { capacity: 5 });
  const { state, as, desk } = night;
  for (const status of ['registered', 'checkedIn']) {
    expect(() => as(6, 'status', { entrants: [6], status })).toThrow('You are on the waiting list.');
  }
  desk('status', { entrants: [6], status: 'checkedIn' });
  as(0, 'status', { entrants: [0], status: 'removed' });
  change(night, { capacity: 4 });
  expect(statuses(state)).toEqual(['removed', ...Array(4).fill('checkedIn'), 'waiting', 'checkedIn']);
});

test('once it has started, those who wait are not paired, and only the desk gives a seat', () => {
  const { state, as, desk, open } = event(5, { capacity: 4 });
  expect(open().flatMap(({ players }) => players)).not.toContain(4);
  as(0, 'status', { entrants: [0], status: 'dropped' });
  as(5, 'join');
  expect(statuses(state).slice(4)).toEqual(['waiting', 'waiting']);
  desk('status', { entrants: [5], status: 'checkedIn' });
  expect(state.order.toSorted()).toEqual([0, 1, 2, 3, 5]);
});

test('only the desk ticks a fee, once', () => {
  const { state, as, desk } = event(1, { fee: '5 €' });
  expect(() => as(0, 'paid', { entrant: 0, isPaid: true })).toThrow('Only the organiser and the judges');
  expect([1, 2].map(() => desk('paid', { entrant: 0, isPaid: true }).length)).toEqual([1, 0]);
  expect(state.entrants[0].hasPaid).toBe(true);
});

test.each([1, 2, 3])('whatever players do, no seat is overfilled, left empty or taken out of turn (%i)', (seed) => {
  const random = fastRandom(`seats ${seed}`);
  const night = event(0, { capacity: 4 });
  const { state, as, desk } = night;
  let seatsGiven = 0;
  for (let step = 0; step < 300; step++) {
    const who = random.below(12);
    const entrants = [state.entrants.findLast(({ playerId }) => playerId === `p${who}`)?.id ?? 0];
    const act = pick(
      [
        () => as(who, 'join'),
        () => as(who, 'join'),
        () => as(who, 'status', { entrants, status: pick(['registered', 'checkedIn', 'dropped', 'removed'], random) }),
        () => desk('status', { entrants: [...entrants, random.below(state.entrants.length + 1)], status: 'removed' }),
        () => change(night, { capacity: state.settings.capacity + Number(step % 40 === 0) }),
      ],
      random,
    );
    try {
      seatsGiven += act().filter(({ kind }) => kind === 'seatGiven').length;
    } catch (error) {
      if (!(error instanceof Objection)) throw error;
    }
    const [seated, [first]] = [state.entrants.filter(holdsSeat), waitingIn(state)];
    expect(seated.length + seatsLeft(state)).toBe(state.settings.capacity);
    if (first) expect([seatsLeft(state), seated.at(-1).id < first.id]).toEqual([0, true]);
  }
  expect(seatsGiven).toBeGreaterThan(5);
});
