import { expect, test } from 'vitest';
import { absorb } from '../../src/tournaments/facts.ts';
import { warningsOf } from '../../src/tournaments/warnings.ts';
import { event } from './event.ts';

test('an event that goes to plan has no warning at any step', () => {
  const { state, desk, open, settle } = event(9, { rounds: 3, cut: 4 });
  for (const step of [...Array(5).fill([open, settle]).flat(), () => desk('finish')]) {
    step();
    expect(warningsOf(state)).toEqual([]);
  }
});

test('a late entrant is named until they are checked in, and then until they have a match', () => {
  const { state, as, desk, open, settle } = event(5);
  const [bye] = open().at(-1).players;
  as('late', 'join');
  expect(warningsOf(state)).toEqual([{ kind: 'notCheckedIn', entrants: [5] }]);
  desk('status', { entrants: [5], status: 'checkedIn' });
  expect(warningsOf(state)).toEqual([{ kind: 'noMatch', entrants: [5], bye }]);
  as(bye, 'status', { entrants: [bye], status: 'dropped' });
  expect(warningsOf(state)).toEqual([{ kind: 'noMatch', entrants: [5] }]);
  settle();
  open();
  expect(warningsOf(state)).toEqual([]);
});

test('a player whom the desk adds while check-in is closed is named', () => {
  const { state, desk } = event(0, { checkInOpen: false });
  desk('addPlayers', { players: [{ name: 'Early' }] });
  expect(warningsOf(state)).toEqual([{ kind: 'notCheckedIn', entrants: [0] }]);
});

test('a late arrival at a full event is named while they wait for a seat', () => {
  const { state, desk, open } = event(4, { capacity: 4 });
  open();
  desk('addPlayers', { players: [{ name: 'Late' }] });
  expect(warningsOf(state)).toEqual([{ kind: 'waiting', entrants: [4] }]);
});

test('coming back is warned of only where the match stays conceded', () => {
  const { state, as, desk, open, result } = event(4);
  const [[reopened], [conceded]] = open().map(({ players }) => players);
  desk('status', { entrants: [reopened, conceded], status: 'dropped' });
  desk('status', { entrants: [reopened], status: 'checkedIn' });
  as(conceded, 'status', { entrants: [conceded], status: 'checkedIn' });
  expect(warningsOf(state)).toEqual([{ kind: 'stillConceded', entrants: [conceded] }]);
  result(1, 2, [conceded]);
  expect(warningsOf(state)).toEqual([]);
});

test('those who are playing, or were marked absent, and will not be paired again are named', () => {
  const { state, desk, open, result } = event(4);
  const [[leaving], [absent]] = open().map(({ players }) => players);
  desk('status', { entrants: [leaving], status: 'dropped', later: true });
  absorb(state, { kind: 'ruled', ruling: { kind: 'noShow', entrant: absent, drops: true, round: 1 } });
  const noShow = { kind: 'noShow', entrants: [absent] };
  expect(warningsOf(state)).toEqual([{ kind: 'droppedWithMatch', entrants: [leaving] }, noShow]);
  result(1, 1, [leaving]);
  expect(warningsOf(state)).toEqual([noShow]);
});

test('a correction that changes who belongs in the cut is warned of, until the cut is paired again', () => {
  const { state, desk, play, result } = event(4, { rounds: 1, cut: 2 });
  play(1);
  desk('pair', { round: 2 });
  const [winner, loser] = state.rounds[0].matches[0].players.toSorted();
  result(1, 1, [loser]);
  expect(warningsOf(state)).toEqual([{ kind: 'cutChanged', entrants: [loser], instead: [winner] }]);
  desk('unpair', { round: 2 });
  desk('pair', { round: 2 });
  expect(warningsOf(state)).toEqual([]);
  desk('penalise', { entrant: loser, penalty: 'disqualification', note: '' });
  expect(warningsOf(state)).toEqual([]);
});

test('someone brought back too late for the cut, or for its next round, is named', () => {
  const { state, desk, play, ranking } = event(6, { rounds: 1, cut: 4 });
  const set = (id: number, status: string) => desk('status', { entrants: [id], status });
  play(1);
  const [first, second, , , fifth] = ranking();
  set(first, 'dropped');
  play(1, (pair) => (pair.includes(second) ? second : pair[0]));
  set(second, 'dropped');
  desk('pair', { round: 3 });
  expect(warningsOf(state)).toEqual([]);
  for (const id of [first, second]) set(id, 'checkedIn');
  expect(warningsOf(state)).toEqual([
    { kind: 'cutChanged', entrants: [first], instead: [fifth] },
    { kind: 'noMatch', entrants: [second] },
  ]);
});

test('a correction that changes only the seeding is warned of, until the cut is paired again or begins', () => {
  const { state, desk, play, result, ranking } = event(4, { rounds: 2, cut: 4 });
  play(2);
  desk('pair', { round: 3 });
  const [best, , , worst] = ranking();
  const last = state.rounds[1].matches.find(({ players }) => players.includes(best));
  result(2, last.table, [Math.max(...last.players)]);
  const [warning, ...others] = warningsOf(state);
  expect([warning.kind, others]).toEqual(['cutMisseeded', []]);
  expect(warning.entrants.toSorted()).toEqual(last.players.toSorted());

  desk('unpair', { round: 3 });
  desk('pair', { round: 3 });
  expect(warningsOf(state)).toEqual([]);
  desk('swap', { round: 3, entrants: [best, worst] });
  expect(warningsOf(state)).toHaveLength(1);
  desk('begin', { round: 3 });
  expect(warningsOf(state)).toEqual([]);
});

test('of those who could be seated late, the desk is told who have met', () => {
  const { state, desk, play } = event(6, { rounds: 3 });
  play(1);
  const { players } = state.rounds[0].matches[0];
  desk('status', { entrants: players, status: 'dropped' });
  desk('pair', { round: 2 });
  desk('status', { entrants: players, status: 'checkedIn' });
  desk('addPlayers', { players: [{ name: 'Late' }] });
  expect(warningsOf(state)).toEqual([{ kind: 'noMatch', entrants: [...players.toSorted(), 6], rematches: [players] }]);
});
