import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fastRandom, pick } from '../../src/core/random.ts';
import { bracketOrder } from '../../src/tournaments/bracket.ts';
import { nextStep } from '../../src/tournaments/progress.ts';
import { rehearse } from '../../src/tournaments/rehearse.ts';
import { podsOf } from '../../src/tournaments/rounds.ts';
import { cutFor, DEFAULT_SETTINGS, roundsFor } from '../../src/tournaments/settings.ts';
import { swissStandings } from '../../src/tournaments/standings.ts';
import { pairSwiss } from '../../src/tournaments/swiss.ts';
import { event } from './event.ts';

test('Y1: rounds follow attendance, and so does the cut (E7.8)', () => {
  expect([3, 4, 8, 9, 64, 65, 1024, 1025, 2048, 2049].map(roundsFor)).toEqual([
    undefined,
    3,
    3,
    4,
    6,
    7,
    10,
    11,
    11,
    undefined,
  ]);
  expect([8, 9, 32, 33, 128, 129].map(cutFor)).toEqual([0, 4, 4, 8, 8, 16]);
});

describe('standings', () => {
  const [A, B, C, D, E] = [0, 1, 2, 3, 4];
  const round = (...pairs) => ({
    matches: pairs.map(([winner, loser = null]) => ({ players: [winner, loser], outcome: { kind: 'win', winner } })),
  });
  const Y2 = [round([A, B], [C, D], [E]), round([A, C], [B, E], [D])];
  const column = (rows, key) => rows.map((row) => row[key]);

  test('Y2', () => {
    const rows = swissStandings([E, D, C, B, A], Y2, DEFAULT_SETTINGS);
    expect(column(rows, 'id')).toEqual([A, C, B, E, D]);
    expect(column(rows, 'points')).toEqual([6, 3, 3, 3, 3]);
    expect(column(rows, 'buchholz')).toEqual([6, 9, 9, 3, 3]);
    expect(column(rows, 'extended')).toEqual([18, 9, 9, 9, 9]);
    expect(column(rows, 'behindOn')).toEqual([undefined, 'points', 'order', 'buchholz', 'order']);
  });

  test('their own match settles a tie of two, and not one of three (E3.5)', () => {
    const scoring = { ...DEFAULT_SETTINGS, tiebreakers: ['headToHead'] };
    const two = swissStandings([B, A, C, D], [round([A, B], [C, D]), round([C, A], [B, D])], scoring);
    expect(two.slice(1, 3)).toMatchObject([{ id: A }, { id: B, behindOn: 'headToHead' }]);
    const three = swissStandings([B, A, C], [round([A, B]), round([B, C]), round([C, A])], scoring);
    expect(column(three, 'id')).toEqual([B, A, C]);
  });

  test('match points are a setting', () => {
    const rows = swissStandings([A, B, C, D, E], Y2, { points: { win: 2, draw: 1, loss: 1, bye: 0 }, tiebreakers: [] });
    expect(column(rows, 'points')).toEqual([4, 3, 3, 1, 1]);
  });
});

describe('Swiss', () => {
  const field = (points, met = {}, byes = []) =>
    points.map((each, id) => ({ id, points: each, opponents: met[id] ?? [], byes: Number(byes.includes(id)) }));

  test('the top half of a group meets its bottom half, and whoever is left over drops (E2.5)', () => {
    expect(pairSwiss({ field: field([3, 3, 3, 3, 3, 0, 0, 0]) })).toEqual([
      [0, 2],
      [1, 3],
      [4, 5],
      [6, 7],
    ]);
  });

  test('a rematch is avoided within the group if it can be, and across groups if it must be', () => {
    expect(pairSwiss({ field: field([3, 3, 3, 3, 0, 0], { 0: [2], 2: [0] }) })).toEqual([
      [0, 3],
      [1, 2],
      [4, 5],
    ]);
    expect(pairSwiss({ field: field([3, 3, 0, 0], { 0: [1], 1: [0] }) }).map(([one]) => one)).toEqual([0, 1]);
  });

  test('the leaders meet where splitting a lower group avoids a rematch as well', () => {
    const pairs = pairSwiss({ field: field([9, 9, 6, 6, 3, 3, 3, 3], { 2: [3, 4, 5], 3: [2], 4: [2], 5: [2] }) });
    expect(pairs[0]).toEqual([0, 1]);
  });

  test('the bye goes to the lowest who has had none, and once all have, to the lowest (E2.8)', () => {
    expect(pairSwiss({ field: field([3, 3, 3], {}, [2]) }).at(-1)).toEqual([1, null]);
    expect(pairSwiss({ field: field([3, 3, 3], {}, [0, 1, 2]) }).at(-1)).toEqual([2, null]);
  });

  /** The fewest rematches of any pairing, with a bye for one of `mayRest` if the number is odd. */
  function fewestRematches(ids, haveMet, mayRest) {
    if (ids.length % 2 === 1)
      return Math.min(
        ...mayRest.map((bye) =>
          fewestRematches(
            ids.filter((id) => id !== bye),
            haveMet,
          ),
        ),
      );
    const [first, ...rest] = ids;
    const costs = rest.map(
      (other) =>
        Number(haveMet(first, other)) +
        fewestRematches(
          rest.filter((id) => id !== other),
          haveMet,
        ),
    );
    return rest.length === 0 ? 0 : Math.min(...costs);
  }

  test('with drops and late entries, everyone is paired once, with as few rematches as brute force finds', () => {
    let unavoidable = 0;
    const holds = fc.property(fc.integer({ min: 4, max: 9 }), fc.nat(), (players, seed) => {
      const random = fastRandom(`${seed}`);
      const { state, desk, open, settle } = event(players, { rounds: 7 }, `${seed}`);
      while (nextStep(state).do === 'pair') {
        const past = state.rounds.flatMap(({ matches }) => matches.map((match) => match.players));
        const haveMet = (one, other) => past.some((pair) => pair.includes(one) && pair.includes(other));
        const active = state.entrants.filter(({ status }) => status === 'checkedIn').map(({ id }) => id);
        const fresh = active.filter((id) => !haveMet(id, null));
        const mayRest = fresh.length > 0 ? fresh : active;
        const pairs = open().map((match) => match.players);
        expect(
          pairs
            .flat()
            .filter((id) => id !== null)
            .sort(),
        ).toEqual(active.toSorted());
        for (const [one, other] of pairs) if (other === null) expect(mayRest).toContain(one);
        const fewest = fewestRematches(active, haveMet, mayRest);
        expect(pairs.filter(([one, other]) => other !== null && haveMet(one, other))).toHaveLength(fewest);
        unavoidable += fewest;
        settle((pair) => pick(pair, random));
        if (random.below(3) === 0) desk('status', { entrants: [pick(active, random)], status: 'dropped' });
        if (random.below(9) === 0) desk('addPlayers', { players: [{ name: `Late ${state.rounds.length}` }] });
      }
    });
    fc.assert(holds, { seed: 1, numRuns: 60 });
    expect(unavoidable).toBeGreaterThan(0);
  });

  test('a large odd field has no rematch and no second bye, and the same seed pairs it the same way', () => {
    const without = (rounds) => rounds.map(({ pairings, bye }) => ({ pairings, bye }));
    const rounds = without(rehearse(201, 'large', 14));
    const meetings = rounds.flatMap(({ pairings }) => pairings.map((pair) => pair.toSorted().join()));
    expect(new Set(meetings).size).toBe(14 * 100);
    expect(new Set(rounds.map(({ bye }) => bye)).size).toBe(14);
    expect(without(rehearse(201, 'large', 3))).toEqual(rounds.slice(0, 3));
    expect(without(rehearse(201, 'other', 1))).not.toEqual(rounds.slice(0, 1));
  });
});

test('the bracket is seeded as E7.9 says', () => {
  expect([4, 8].map(bracketOrder)).toEqual([
    [1, 4, 2, 3],
    [1, 8, 4, 5, 2, 7, 3, 6],
  ]);
});

test('pods hold 4 to 8, as evenly as can be (E11.4)', () => {
  const sizes = (players) => podsOf([...Array(players).keys()]).map(({ seats }) => seats.length);
  expect([4, 8, 9, 17].map(sizes)).toEqual([[4], [8], [5, 4], [6, 6, 5]]);
});
