import { expect, test } from 'vitest';
import { tableTimes } from '../../src/web/features/events/parts/table-times.ts';

const MINUTE = 60_000;
const tables = (...minutes: number[]) => minutes.map((extraMinutes, at) => ({ table: at + 1, extraMinutes }));

test('time is called at each table when its own time is up', () => {
  const calledAt = (minute: number) => tableTimes(tables(0, 5, -1, 5), 30 * MINUTE, minute * MINUTE).called;
  expect([28, 29, 30, 35].map(calledAt)).toEqual([undefined, { only: [3] }, { except: [2, 4] }, { except: [] }]);
});

test('time is not called while only extended tables play, and each shows what it has left', () => {
  const [done, ...playing] = tables(0, 5, 3, 5);
  expect(tableTimes([{ ...done, outcome: { kind: 'draw' } }, ...playing], 30 * MINUTE, 31 * MINUTE)).toEqual({
    own: [
      { minutes: 3, seconds: 120, tables: [3] },
      { minutes: 5, seconds: 240, tables: [2, 4] },
    ],
  });
});
