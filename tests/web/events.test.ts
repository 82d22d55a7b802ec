import { describe, expect, test } from 'vitest';
import { resultWords } from '../../src/web/features/events/parts/wording.ts';
import { resultsCsv, standingsCsv } from '../../src/web/features/events/results/export-csv.ts';
import {
  endedOnTime,
  newClock,
  newScore,
  nextRound,
  pointsOf,
  runFor,
  timeLeft,
  winnerOf,
} from '../../src/web/games/mythos/scorekeeper/score.ts';
import { pathIn } from '../../src/web/ui/sharing/typed-code.ts';

describe('the scorekeeper', () => {
  const fresh = newScore(['A', 'B']);

  test('a Mission is worth its base and its rank, and scores again each round', () => {
    const second = nextRound({ ...fresh, chakra: [0, 9], edge: 1, missions: [{ base: 2, winner: 0 }] });
    expect(second).toMatchObject({ banked: [3, 0], chakra: [5, 5], edge: 1 });
    expect(second.missions.map(({ winner }) => winner)).toEqual([null, null]);
    const won = { ...second, missions: second.missions.map(({ base }) => ({ base, winner: 0 })) };
    expect([pointsOf(won, 0), pointsOf(won, 1)]).toEqual([9, 0]);
  });

  test('the game ends after four rounds, and the Edge wins only a tie', () => {
    const fourth = nextRound(nextRound(nextRound(fresh)));
    expect([fourth.isOver, nextRound(fourth).isOver]).toEqual([false, true]);
    expect(winnerOf({ ...fourth, edge: 1, banked: [7, 7] })).toBe(1);
    expect(winnerOf({ ...fourth, edge: 1, banked: [8, 7] })).toBe(0);
  });

  test('a game ended on time has no winner until every Mission is evaluated again', () => {
    const second = nextRound({ ...fresh, missions: [{ base: 1, winner: 0 }] });
    expect([endedOnTime(second, []), endedOnTime(second, [null])]).toEqual([undefined, undefined]);
    const ended = endedOnTime(second, [null, 1]);
    expect([ended.isOver, pointsOf(ended, 0), pointsOf(ended, 1), winnerOf(ended)]).toEqual([true, 2, 3, 1]);
  });

  test('one clock runs at a time, stops for a pause, and goes no lower than zero', () => {
    const second = runFor(runFor(newClock(10), 0, 1000), 1, 61_000);
    const paused = runFor(second, null, 66_000);
    expect([timeLeft(paused, 0, 1e9), timeLeft(paused, 1, 1e9)]).toEqual([540_000, 595_000]);
    expect(timeLeft(second, 1, 1e9)).toBe(0);
  });
});

describe('exports', () => {
  const [sum, lee, zoe] = ['=1+1', 'Lee, "Rock"', '@Zoë'].map((name, id) => ({ id, name }));
  const score = { points: 3, wins: 1, losses: 0, draws: 0, byes: 0, buchholz: 2, extended: 4 };

  test('standings keep names as text', () => {
    const standings = [
      { ...sum, ...score, rank: 1, status: 'checkedIn', top: 2 },
      { ...lee, ...score, rank: 2, status: 'dropped' },
    ];
    expect(standingsCsv({ standings, champion: sum }).split('\n')).toEqual([
      '\ufeffrank,name,points,wins,losses,draws,byes,buchholz,extended,status,reached top,champion',
      "1,'=1+1,3,1,0,0,0,2,4,,2,yes",
      '2,"Lee, ""Rock""",3,1,0,0,0,2,4,dropped,,',
      '',
    ]);
  });

  test('results have a row for each match and bye, with games as two numbers', () => {
    const won = (winner) => ({ kind: 'win', winner, how: 'played' });
    const matches = [
      { table: 1, players: [lee, sum], games: [0, 1, 0], outcome: won(0) },
      { table: 2, players: [zoe], games: [], outcome: won(2) },
    ];
    const [, ...rows] = resultsCsv({ rounds: [{ number: 4, name: 'Semi-finals', matches }] }).split('\n');
    expect(rows).toEqual([
      `4,Semi-finals,1,"Lee, ""Rock""",'=1+1,1,2,'=1+1,played`,
      "4,Semi-finals,2,'@Zoë,,0,0,'@Zoë,bye",
      '',
    ]);
  });
});

test('a result is told to the desk by its winner, and to a player from their own side', () => {
  const players = ['Ino', 'Sai'].map((name, id) => ({ id, name }));
  const over = { players, games: [1, 0, 1], outcome: { kind: 'win', winner: 1, how: 'played' } } as const;
  expect([undefined, 0, 1].map((own) => resultWords(over, own))).toEqual([
    'Sai won 2–1',
    'You lost 1–2',
    'You won 2–1',
  ]);
  expect([undefined, 1].map((own) => resultWords({ players, games: [1] }, own))).toEqual([
    'Playing, 0–1',
    'Playing, 1–0',
  ]);
});

test('a pasted link leads to its own kind of page, and a bare code to the usual kind', () => {
  expect(pathIn('Come! http://shop.test/e/abcd-2345?tab=you', 't')).toBe('/e/ABCD2345');
  expect(pathIn('http://shop.test/t/ABCD2345.', 'e')).toBe('/t/ABCD2345');
  expect(pathIn('abcd–2345', 'e')).toBe('/e/ABCD2345');
  expect(pathIn('abcd', 'e')).toBeUndefined();
});
