// The server's two clocks. Both count the time that passes, so setting the system's clock moves neither.
import { uptime as secondsSinceBoot } from 'node:os';
import { type Kysely, type RawBuilder, sql } from 'kysely';
import type { Database } from './database.ts';
import { assertSpace, isPostgres } from './postgres.ts';

/** If no node has written to the database for this long, that is an outage. */
export const OUTAGE_MS = 1000;

export interface Uptime {
  /** Stands still while no node can store a move. Every deadline is set on it, so an outage moves them all. */
  now(): number;
  /** For a round with paper cards, which goes on through an outage, or while the machine sleeps. */
  roomTime(): number;
  beat(): Promise<void>;
  /** Throws unless the database has taken a write just now. */
  assertWritable(): Promise<void>;
}

/** The database's clock, which is the same for every node. */
function calendar(db: Kysely<Database>): RawBuilder<number> {
  return isPostgres(db)
    ? sql`(extract(epoch from statement_timestamp()) * 1000)::bigint`
    : sql`cast(${Date.now()} as integer)`;
}

/** Each clock is stored as its offset from the database's clock. Neither ever goes backwards. */
function storeBeat(db: Kysely<Database>, readings: { now: number; roomTime?: number }) {
  const behind = (column: 'downtime' | 'stepped', reading: RawBuilder<number>): RawBuilder<number> => {
    const stored = sql`uptime.beat_at - ${sql.ref(`uptime.${column}`)}`;
    return sql`excluded.beat_at - case when ${reading} > ${stored} then ${reading} else ${stored} end`;
  };
  const given = (reading: number): RawBuilder<number> => sql`cast(${reading} as bigint)`;
  // A node that has just started can tell the time since the last heartbeat only from the database's clock.
  const roomTime =
    readings.roomTime === undefined ? sql<number>`excluded.beat_at - uptime.stepped` : given(readings.roomTime);
  return db
    .insertInto('uptime')
    .values({ id: 1, beat_at: calendar(db), downtime: 0, stepped: 0 })
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet({
        beat_at: sql`excluded.beat_at`,
        downtime: behind('downtime', given(readings.now)),
        stepped: behind('stepped', roomTime),
      }),
    )
    .returning([sql<number>`beat_at - downtime`.as('now'), sql<number>`beat_at - stepped`.as('roomTime')])
    .executeTakeFirstOrThrow();
}

export async function startUptime(db: Kysely<Database>): Promise<Uptime> {
  const first = await storeBeat(db, { now: 0 });
  const bootedAt = first.roomTime - secondsSinceBoot() * 1000;
  const roomTime = (): number => Math.round(bootedAt + secondsSinceBoot() * 1000);

  let last = { reading: first.now, at: performance.now() };
  let hasFailed = false;
  // Capped soon after the last heartbeat, so that nothing falls due during an outage.
  const readingAt = (at: number): number => last.reading + Math.min(at - last.at, OUTAGE_MS);
  const now = (): number => Math.floor(readingAt(performance.now()));

  const store = async (): Promise<void> => {
    await assertSpace(db);
    const at = performance.now();
    const reading = readingAt(at);
    const stored = await storeBeat(db, { now: Math.floor(reading), roomTime: roomTime() });
    last = { reading, at };
    // Other nodes kept the clock running while this one was stalled.
    if (stored.now > now()) last = { reading: stored.now, at: performance.now() };
    hasFailed = false;
  };
  let beating: Promise<void> | undefined;
  const beat = (): Promise<void> => {
    beating ??= store()
      .catch((error) => {
        hasFailed = true;
        throw error;
      })
      .finally(() => {
        beating = undefined;
      });
    return beating;
  };
  const assertWritable = async (): Promise<void> => {
    if (hasFailed || performance.now() - last.at > OUTAGE_MS) await beat();
  };
  return { now, roomTime, beat, assertWritable };
}
