import { expect, test } from 'vitest';
import { standingsOf } from '../../src/tournaments/standings.ts';
import { event } from './event.ts';

const LATE = { players: [{ name: 'Late' }, { name: 'Later' }] };

test('a late arrival plays whoever had the bye, which then counts for nothing', () => {
  const { state, desk, open, settle } = event(5);
  const [bye] = open().at(-1).players;
  desk('addPlayers', LATE);
  desk('seatLate', { round: 1, entrants: [5, bye] });
  expect(() => desk('seatLate', { round: 1, entrants: [6, bye] })).toThrow('already paired in this round');
  settle((pair) => Math.max(...pair));
  const rows = standingsOf(state);
  expect(rows.find(({ id }) => id === 5)).toMatchObject({ points: 3, opponents: [bye] });
  expect(rows.find(({ id }) => id === bye)).toMatchObject({ points: 0, byes: 0 });
});

test('two late arrivals meet at a new table, and the round waits for them', () => {
  const { state, desk, play, result } = event(4);
  play(1);
  desk('addPlayers', LATE);
  desk('seatLate', { round: 1, entrants: [4, 5] });
  expect(state.rounds[0].matches[2]).toMatchObject({ table: 3, players: [4, 5] });
  expect(() => desk('seatLate', { round: 1, entrants: [4, 5] })).toThrow('Late is already paired');
  expect(() => desk('pair', { round: 2 })).toThrow('cannot be paired yet');
  result(1, 3, [5]);
  expect(desk('pair', { round: 2 })[0].matches).toHaveLength(3);
});

test('only two who are checked in are seated, and only in a Swiss round', () => {
  const { as, desk, open, settle } = event(4, { rounds: 1, cut: 2 });
  open();
  desk('addPlayers', LATE);
  as('walker', 'join');
  expect(() => desk('seatLate', { round: 1, entrants: [4, 6] })).toThrow('walker is not checked in');
  expect(() => desk('seatLate', { round: 1, entrants: [4, 4] })).toThrow('two different players');
  settle();
  open();
  expect(() => desk('seatLate', { round: 2, entrants: [4, 5] })).toThrow('cut has been paired');
});

test('the number of rounds cannot fall below the current one, by hand or by attendance', () => {
  const { state, desk, play } = event(16, { rounds: 6 });
  const plan = (rounds?: number) => desk('settings', { settings: { ...state.settings, rounds } });
  play(5);
  for (const rounds of [4, undefined]) expect(() => plan(rounds)).toThrow('Round 5 is already paired');
  expect(plan(5)).toHaveLength(1);
});
