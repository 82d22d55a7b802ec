import { expect, test } from 'vitest';
import { championOf } from '../../src/tournaments/champion.ts';
import { absorb } from '../../src/tournaments/facts.ts';
import { planOf } from '../../src/tournaments/tournament.ts';
import { event } from './event.ts';

/** Entrant n has `ranks[n]`. */
function seeded(players, ranks, terms = {}, seed = 'seed') {
  const made = event(players, { rounds: 3 }, seed);
  const seeds = ranks.map((rank, entrant) => ({ entrant, regular: `r${entrant}`, rank }));
  const seeding = { season: 'SEASON', places: ranks.length, use: 'swiss', isClosed: false, seeds, ...terms };
  absorb(made.state, { kind: 'seeded', seeding });
  return made;
}

const pairs = (matches) => matches.map(({ players }) => players.join('v'));
const SEEDS = Array.from({ length: 12 }, (_, index) => `seed ${index}`);

test('round 1 pairs the top half against the bottom half, and the last seed has the bye', () => {
  expect(pairs(seeded(8, [8, 7, 6, 5, 4, 3, 2, 1]).open())).toEqual(['7v3', '6v2', '5v1', '4v0']);
  expect(pairs(seeded(5, [1, 2, 3, 4, 5]).open())).toEqual(['0v2', '1v3', '4v']);
});

test('the ranks are the last tiebreaker', () => {
  const { play, ranking } = seeded(4, [2, 1, 4, 3]);
  play(1);
  expect(ranking()).toEqual([1, 0, 3, 2]);
});

test('seeds who share a rank are drawn by lot, and so are the unseeded, who come last', () => {
  const orders = SEEDS.map((seed) => {
    const { state, open } = seeded(5, [1, 2, 2], {}, seed);
    open();
    return state.order.join('');
  });
  expect(new Set(orders)).toEqual(new Set(['01234', '01243', '02134', '02143']));
});

test('with invitations alone, the event is paired as any other', () => {
  expect(seeded(8, [1, 2, 3, 4], { use: 'none' }).open()).toEqual(event(8, { rounds: 3 }).open());
});

test('a top eight goes straight into a bracket, which ends with a champion', () => {
  const { state, open, settle, play, desk, ranking } = seeded(8, [1, 2, 3, 4, 5, 6, 7, 8], { use: 'bracket' });
  expect(planOf(state)).toEqual({ rounds: 0, cut: 8 });
  expect(pairs(open())).toEqual(['0v7', '3v4', '1v6', '2v5']);
  settle();
  play(2, (pair) => Math.max(...pair));
  desk('finish');
  expect(state.rounds.map(({ top }) => top)).toEqual([8, 4, 2]);
  expect(championOf(state)).toBe(3);
  expect(ranking()).toEqual([3, 2, 0, 1, 4, 5, 6, 7]);
});

test('a seed who does not come gives the best a bye, and the bracket can be drawn again once they do', () => {
  const { state, desk } = seeded(8, [1, 2, 3, 4, 5, 6, 7, 8], { use: 'bracket' });
  desk('status', { entrants: [2], status: 'registered' });
  desk('pair', { round: 1 });
  expect(pairs(state.rounds[0].matches)).toEqual(['0v', '4v5', '1v7', '3v6']);
  desk('unpair', { round: 1 });
  desk('status', { entrants: [2], status: 'checkedIn' });
  desk('pair', { round: 1 });
  expect(pairs(state.rounds[0].matches)).toEqual(['0v7', '3v4', '1v6', '2v5']);
});

test('an event by invitation takes newcomers only from the desk', () => {
  const { state, as, desk } = seeded(4, [1, 2, 3, 4], { isClosed: true });
  expect(() => as('stranger', 'join')).toThrow('by invitation');
  desk('addPlayers', { players: [{ name: 'Guest' }] });
  as('stranger', 'join', { key: state.entrants[4].key });
  expect(state.entrants[4].playerId).toBe('stranger');
});
