import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { hostStateOf, step } from '../../src/host/host-state.ts';
import { StoreUnavailable } from '../../src/host/services.ts';
import { nextBatch, shareCommit } from '../../src/server/storage/batches.ts';
import { connect } from '../../src/server/storage/database.ts';
import { TIMES } from '../../src/server/tables/common/limits.ts';
import { appendInBatch, appendOf } from '../../src/server/tables/storage/append.ts';
import { claimDueWork, insertGame, postponeWork } from '../../src/server/tables/storage/game-store.ts';
import { diceGame, diceRecord, PEOPLE } from '../core/dice.ts';
import { serverForTest } from './databases.ts';

const WEEK = TIMES.abandonedGame;

const plain = (game_id, seq, entry = '{}') => ({ row: { game_id, seq, entry } });

export function appendSuite(kind, empty) {
  /** Its server is not listening, so nothing but the test writes. */
  async function site() {
    const { config, db: other } = await serverForTest(await empty());
    const count = { statements: 0 };
    const db = connect(config, expect.unreachable, { hasTimeLimits: true, onStatement: () => count.statements++ });
    onTestFinished(() => db.destroy());
    const append = (...appends) => appends.map((each) => appendInBatch(db, each));
    const stored = () => other.selectFrom('entries').selectAll().orderBy('game_id').orderBy('seq').execute();
    return { db, other, count, append, stored };
  }

  /** A dealt game, and the way to store its next move at a given time. */
  async function dealt(db, clock = undefined) {
    const game = { id: 'game', code: 'CODE', dealtAt: 0, patience: { nextGame: 0, abandoned: WEEK } };
    const record = diceRecord([], PEOPLE, { clock, bestOf: 1, takeBacks: 'never' });
    let { hostState: before } = hostStateOf(diceGame(), record);
    await insertGame(db, game, before);
    const moveAt = async (now) => {
      const seat = before.live.state.turn;
      const [choice] = before.game.rules.decision(before.live.state, seat).options;
      const { hostState: after, entry } = step(before, { kind: 'choice', seat, choice }, now, () => {});
      expect(await appendInBatch(db, appendOf(game, entry, { before, after }, now))).toBe(true);
      before = after;
      return after;
    };
    const dueAt = async () => (await db.selectFrom('games').select('due_at').executeTakeFirstOrThrow()).due_at;
    return { game, moveAt, dueAt };
  }

  test('moves that arrive together share one statement, and are there for others once acknowledged', async () => {
    const { count, append, stored } = await site();
    const entry = JSON.stringify({ text: 'うずまき 🍥 "\\ \0 \ud800', number: 1e21 });
    const appends = Array.from({ length: 100 }, (_, game) => plain(`game ${100 + game}`, 0, entry));
    expect(await Promise.all(append(...appends))).toEqual(Array(100).fill(true));
    // SQLite's also begins and commits.
    expect(count.statements).toBe(kind === 'SQLite' ? 3 : 1);
    expect(await stored()).toEqual(appends.map(({ row }) => row));
  });

  test.each([
    ['quiet', 1, 2],
    ['busy', 300, 1],
  ])(
    'on a %s node, where %i games have just moved, two moves a moment apart take %i commits',
    async (_, games, commits) => {
      vi.useFakeTimers({ toFake: ['performance'] });
      onTestFinished(() => vi.useRealTimers());
      const { count, append } = await site();
      await Promise.all(append(...Array.from({ length: games }, (_, game) => plain(`game ${game}`, 0))));
      const forOneCommit = count.statements;
      const first = append(plain('a', 0));
      await setImmediate();
      await Promise.all([...first, ...append(plain('b', 0))]);
      expect(count.statements).toBe(forOneCommit * (1 + commits));
    },
  );

  test('on a busy node, moves that wait for the next batch before they are made all go in it, in order', async () => {
    vi.useFakeTimers({ toFake: ['performance'] });
    onTestFinished(() => vi.useRealTimers());
    const { db, count, append } = await site();
    expect(nextBatch(db)).toBeUndefined();
    await Promise.all(append(...Array.from({ length: 300 }, (_, game) => plain(`game ${game}`, 0))));
    const forOneCommit = count.statements;
    const made = [];
    const move = async (game) => {
      await nextBatch(db);
      made.push(game);
      return appendInBatch(db, plain(game, 0));
    };
    const moves = ['c', 'a', 'b'].map(move);
    await Promise.resolve();
    expect(made).toEqual([]);
    expect(await Promise.all(moves)).toEqual([true, true, true]);
    expect([made, count.statements]).toEqual([['c', 'a', 'b'], 2 * forOneCommit]);
  });

  test('of two moves for one place only the first is stored, and none is stored beyond a gap', async () => {
    const { append, stored } = await site();
    const appends = [plain('a', 0, '"first"'), plain('a', 0, '"second"'), plain('b', 1), plain('c', 0)];
    expect(await Promise.all(append(...appends))).toEqual([true, false, false, true]);
    expect(await Promise.all(append(plain('a', 2), plain('c', 1)))).toEqual([false, true]);
    expect(await stored()).toEqual([appends[0].row, appends[3].row, plain('c', 1).row]);
  });

  test('a move that the database refuses fails alone', async () => {
    const { append, stored } = await site();
    const answers = await Promise.allSettled(append(plain('a', 0), plain('b', 0, null), plain('c', 0)));
    expect(answers.map(({ value, reason }) => value ?? reason.message)).toEqual([
      true,
      expect.stringMatching(/null/i),
      true,
    ]);
    expect(await stored()).toEqual([plain('a', 0).row, plain('c', 0).row]);
  });

  test('another statement may share the moves’ commit, and each gets its own answer', async () => {
    const { db, append, stored } = await site();
    const attempt = (key, count) =>
      shareCommit(db, key, (trx) =>
        trx.insertInto('attempts').values({ key, count, until: 0 }).returning('key').execute(),
      );
    expect(await Promise.all([attempt('b', 1), ...append(plain('a', 0), plain('c', 1))])).toEqual([
      [{ key: 'b' }],
      true,
      false,
    ]);
    const answers = await Promise.allSettled([attempt('d', null), ...append(plain('a', 1))]);
    expect(answers).toMatchObject([{ status: 'rejected' }, { value: true }]);
    expect(await stored()).toEqual([plain('a', 0).row, plain('a', 1).row]);
  });

  test.runIf(kind === 'PostgreSQL')('a move that waits too long for a lock fails alone', async () => {
    const { other, append } = await site();
    await other.transaction().execute(async (frozen) => {
      await sql`insert into entries values ('b', 0, '{}')`.execute(frozen);
      const answers = await Promise.allSettled(append(plain('a', 0), plain('b', 0), plain('c', 0)));
      expect(answers.map(({ value, reason }) => value ?? reason)).toEqual([true, expect.any(StoreUnavailable), true]);
    });
  });

  test('a distant deadline is moved on only when its stored time comes', async () => {
    const { db } = await site();
    const { game, moveAt, dueAt } = await dealt(db);
    const hostState = await moveAt(5000);
    expect(await dueAt()).toBe(WEEK);
    expect(await claimDueWork(db, 'node', WEEK)).toEqual(['CODE']);
    await postponeWork({ db, now: () => WEEK }, game, hostState);
    expect([await claimDueWork(db, 'node', WEEK + 4999), await claimDueWork(db, 'node', WEEK + 5000)]).toEqual([
      [],
      ['CODE'],
    ]);
  });

  test('a deadline that comes nearer is stored with its move, and a host that is behind cannot put it off', async () => {
    const { db } = await site();
    const { game, moveAt, dueAt } = await dealt(db, { kind: 'chess', seconds: 900 });
    const behind = await moveAt(800_000);
    await postponeWork({ db, now: () => 800_000 }, game, behind);
    expect(await dueAt()).toBe(1_700_000);
    await moveAt(800_000);
    expect(await dueAt()).toBe(900_000);
    await postponeWork({ db, now: () => 800_000 }, game, behind);
    expect(await dueAt()).toBe(900_000);
  });
}
