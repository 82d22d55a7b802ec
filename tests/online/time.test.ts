// The server's own clock, and what falls due by it.

import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { hostStateOf } from '../../src/host/host-state.ts';
import { DUTY_MS, OUTAGE_MS, startUptime } from '../../src/server/storage/uptime.ts';
import { TIMES } from '../../src/server/tables/common/limits.ts';
import { sweepTables } from '../../src/server/tables/jobs/sweeps.ts';
import { claimDueWork } from '../../src/server/tables/storage/game-store.ts';
import { missingFrom } from '../../src/server/tables/storage/presence.ts';
import { readTable } from '../../src/server/tables/storage/table-store.ts';
import { diceGame, diceRecord, PEOPLE } from '../core/dice.ts';
import { testServer } from '../server/support.ts';
import { MYTHOS } from './client.ts';

afterEach(() => vi.useRealTimers());

/** It is not listening, so nothing beats or sweeps but the test. */
async function idleServer() {
  const site = await testServer();
  onTestFinished(site.close);
  return site;
}

test('an outage is left out after its first second, even before it has been measured, and one node down is no outage', async () => {
  vi.useFakeTimers({ toFake: ['Date', 'performance'] });
  const { db } = await idleServer();
  const [one, other] = [await startUptime(db), await startUptime(db)];
  const began = one.now();
  for (let beats = 0; beats < 8; beats++) {
    vi.advanceTimersByTime(TIMES.tick);
    await one.beat();
  }
  await other.beat();
  expect(other.now() - began).toBe(2000);
  vi.advanceTimersByTime(3_600_000);
  expect(one.now() - began).toBe(2000 + OUTAGE_MS);
  expect((await startUptime(db)).now() - began).toBe(2000);
  await one.beat();
  vi.advanceTimersByTime(100);
  expect(one.now() - began).toBe(2100 + OUTAGE_MS);
});

test('one node is on duty, and another takes over only once it has fallen silent', async () => {
  vi.useFakeTimers({ toFake: ['Date', 'performance'] });
  const { db } = await idleServer();
  const nodes = [await startUptime(db), await startUptime(db)];
  const onDutyAfter = async (ms, beating) => {
    for (let passed = 0; passed < ms; passed += TIMES.tick) {
      vi.advanceTimersByTime(TIMES.tick);
      for (const place of beating) await nodes[place].beat();
    }
    return Promise.all(beating.map((place) => nodes[place].ifOnDuty(async () => place)()));
  };
  expect(await onDutyAfter(DUTY_MS, [0, 1])).toEqual([0, undefined]);
  expect(await onDutyAfter(3 * DUTY_MS, [1, 0])).toEqual([undefined, 0]);
  expect(await onDutyAfter(DUTY_MS - TIMES.tick, [1])).toEqual([undefined]);
  expect(await onDutyAfter(TIMES.tick, [1])).toEqual([1]);
  expect(await onDutyAfter(DUTY_MS, [0, 1])).toEqual([undefined, 1]);
});

test('due work goes to one claimant, and to another once the lease has run out', async () => {
  const { db } = await idleServer();
  const game = { id: 'game', table_code: 'CODE', seq: 0, dealt_at: 0, due_at: 100, lease_until: 0 };
  await db.insertInto('games').values(game).execute();
  const claims = [];
  for (const now of [99, 100, 101, 100 + TIMES.workLease]) claims.push(await claimDueWork(db, 'one', now));
  expect(claims).toEqual([[], ['CODE'], [], ['CODE']]);
});

test.each([
  { claimant: 'theirs', seen_until: 9000, from: 100 },
  { claimant: 'another', seen_until: 9000, from: 100 + TIMES.firstRefusal },
  { claimant: 'another', seen_until: 200, from: 200 },
])('due work is left to the players’ node, unless they have gone or it is slow: %o', async (given) => {
  const { claimant, seen_until, from } = given;
  const { db } = await idleServer();
  const game = { id: 'game', table_code: 'CODE', seq: 0, dealt_at: 0, due_at: 100, lease_until: 0 };
  await db.insertInto('games').values(game).execute();
  await db
    .insertInto('presence')
    .values({ table_code: 'CODE', player_id: 'north', node: 'theirs', seen_until })
    .execute();
  expect(await claimDueWork(db, claimant, from - 1)).toEqual([]);
  expect(await claimDueWork(db, claimant, from)).toEqual(['CODE']);
});

test('a table that nobody visits closes after a day', async () => {
  const { db, guest } = await idleServer();
  const { code } = (await (await guest()).api('/tables', 'POST', MYTHOS)).body;
  const stageAfter = async (ms) => {
    await sweepTables({ db, now: () => Date.now() + ms, announce() {} });
    return (await readTable(db, code)).table.stage;
  };
  expect(await stageAfter(23 * 3_600_000)).toBe('open');
  expect(await stageAfter(25 * 3_600_000)).toBe('closed');
});

test('new work is claimed ahead of a long queue whose leases keep running out', async () => {
  const { db } = await idleServer();
  const game = (id, due_at, lease_until) => ({ id, table_code: id, seq: 0, dealt_at: 0, due_at, lease_until });
  const queued = Array.from({ length: 200 }, (_, index) => game(`queued ${index}`, 1, 50));
  await db
    .insertInto('games')
    .values([...queued, game('new', 99, 0)])
    .execute();
  expect(await claimDueWork(db, 'one', 100)).toContain('new');
});

test('a player who is there but does not answer can be claimed against, unless they have a clock to spend', () => {
  const table = { seats: [{ playerId: 'north' }, { playerId: 'south' }], games: ['first'] };
  const present = new Map(table.seats.map(({ playerId }) => [playerId, Infinity]));
  const missingAt = (seconds, clock = undefined) => {
    const { hostState } = hostStateOf(diceGame(), diceRecord([], PEOPLE, { clock, bestOf: 1, takeBacks: 'never' }));
    const context = { now: () => seconds * 1000, waits: { away: 120, idle: 600 } };
    return missingFrom(context, table, present, { hostState, dealtAt: 0 });
  };
  expect(missingAt(299)).toEqual([]);
  expect(missingAt(500)).toEqual([{ seat: 0, why: 'idle', claimIn: 100_000 }]);
  expect(missingAt(700, { kind: 'game', seconds: 1800 })).toEqual([{ seat: 0, why: 'idle', claimIn: 0 }]);
  expect(missingAt(700, { kind: 'chess', seconds: 900 })).toEqual([]);
});
