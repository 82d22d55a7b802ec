import { expect, test } from 'vitest';
import { championOf, reachedInCut, titleOf } from '../../src/tournaments/champion.ts';
import { event } from './event.ts';

/** One Swiss round and the semi-finals are played. */
function beforeFinal() {
  const run = event(6, { rounds: 1, cut: 4 });
  run.play(2);
  return run;
}

test('the winner of the final is champion once the event finishes, until they are disqualified', () => {
  const { state, desk, open, settle } = beforeFinal();
  const winner = Math.max(...open()[0].players);
  settle(() => winner);
  expect([titleOf(state), championOf(state)]).toEqual([{ champion: winner, by: 'final' }, undefined]);
  desk('finish');
  expect(championOf(state)).toBe(winner);
  expect([0, 1, 2, 3, 4, 5].map((id) => reachedInCut(state).get(id) ?? 0).sort()).toEqual([0, 0, 2, 2, 4, 4]);
  desk('penalise', { entrant: winner, penalty: 'disqualification', note: '' });
  expect([titleOf(state), championOf(state)]).toEqual([{ why: 'disqualified' }, undefined]);
});

test('a final that both lose has no champion, and a correction gives it one', () => {
  const { state, desk, open, result } = beforeFinal();
  const [one] = open()[0].players;
  result(3, 1, [], { kind: 'bothLose' });
  desk('finish');
  expect([titleOf(state), championOf(state)]).toEqual([{ why: 'bothLost' }, undefined]);
  result(3, 1, [one, one]);
  expect(championOf(state)).toBe(one);
});

test('a bye in the final crowns nobody', () => {
  const { state, desk, result } = beforeFinal();
  result(2, 2, [], { kind: 'bothLose' });
  desk('pair', { round: 3 });
  desk('finish');
  expect([titleOf(state), championOf(state)]).toEqual([{ why: 'bye' }, undefined]);
});

test.each([
  [1, 'noCut'],
  [2, 'noFinal'],
  [3, 'noFinal'],
])('finishing a Top 8 event after %i rounds crowns nobody', (rounds, why) => {
  const { state, desk, play } = event(8, { rounds: 1, cut: 8 });
  play(rounds);
  desk('finish');
  expect([titleOf(state), championOf(state)]).toEqual([{ why }, undefined]);
});

test('with no cut the leader is champion, if they won a match', () => {
  const { state, desk, play, result } = event(4, { rounds: 2, cut: 0 });
  play(2);
  desk('finish');
  expect(titleOf(state)).toEqual({ champion: 0, by: 'swiss' });
  for (const round of [1, 2]) for (const table of [1, 2]) result(round, table, [], { kind: 'bothLose' });
  expect(titleOf(state)).toEqual({ why: 'noWins' });
});
