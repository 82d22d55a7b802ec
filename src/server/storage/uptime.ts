// The server's two clocks. Both count the time that passes, so setting the system's clock moves neither.
import { randomUUID } from 'node:crypto';
import { uptime as secondsSinceBoot } from 'node:os';
import { type Kysely, type RawBuilder, sql } from 'kysely';
import { present } from '../../core/assert.ts';
import { shareCommit } from './batches.ts';
import type { Database } from './database.ts';
import { assertSpace, isPostgres } from './postgres.ts';
import { prepared, type Slots } from './prepared.ts';

/** If no node has written to the database for this long, that is an outage. */
export const OUTAGE_MS = 1000;

/** If the node on duty has stored no heartbeat for this long, the next to store one takes over. */
export const DUTY_MS = 1000;

export interface Uptime {
  /** Stands still while no node can store a move. Every deadline is set on it, so an outage moves them all. */
  now(): number;
  /** For a round with paper cards, which goes on through an outage, or while the machine sleeps. */
  roomTime(): number;
  beat(): Promise<void>;
  /** Throws unless the database has taken a write just now. */
  assertWritable(): Promise<void>;
  /** For work that one node does for all. Two may overlap at a takeover, so it must be safe to do twice. */
  ifOnDuty<T>(job: () => Promise<T>): () => Promise<T | undefined>;
}

/** The database's clock, which is the same for every node. */
function calendar(db: Kysely<Database>, date: RawBuilder<number>): RawBuilder<number> {
  return isPostgres(db) ? sql`(extract(epoch from statement_timestamp()) * 1000)::bigint` : date;
}

type Beat = { node: string; date: number; now: number; roomTime: number | null };

/** Each clock is stored as its offset from the database's clock. Neither ever goes backwards. */
const upsertBeat = prepared((db, slot: Slots<Beat>) => {
  const behind = (column: 'downtime' | 'stepped', reading: RawBuilder<number>): RawBuilder<number> => {
    const stored = sql`uptime.beat_at - ${sql.ref(`uptime.${column}`)}`;
    return sql`excluded.beat_at - case when ${reading} > ${stored} then ${reading} else ${stored} end`;
  };
  const given = (name: 'date' | 'now' | 'roomTime'): RawBuilder<number> => sql`cast(${slot(name)} as bigint)`;
  // A node that has just started can tell the time since the last heartbeat only from the database's clock.
  const roomTime = sql<number>`coalesce(${given('roomTime')}, excluded.beat_at - uptime.stepped)`;
  const isFree = sql`uptime.on_duty = excluded.on_duty or uptime.duty_until <= ${given('now')}`;
  const takenIfFree = <T>(column: 'on_duty' | 'duty_until'): RawBuilder<T> =>
    sql`case when ${isFree} then ${sql.ref(`excluded.${column}`)} else ${sql.ref(`uptime.${column}`)} end`;
  const duty = { on_duty: slot('node'), duty_until: sql<number>`${given('now')} + ${sql.lit(DUTY_MS)}` };
  return db
    .insertInto('uptime')
    .values({ id: 1, beat_at: calendar(db, given('date')), downtime: 0, stepped: 0, ...duty })
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet({
        beat_at: sql`excluded.beat_at`,
        downtime: behind('downtime', given('now')),
        stepped: behind('stepped', roomTime),
        on_duty: takenIfFree('on_duty'),
        duty_until: takenIfFree('duty_until'),
      }),
    )
    .returning([sql<number>`beat_at - downtime`.as('now'), sql<number>`beat_at - stepped`.as('roomTime'), 'on_duty']);
});

async function storeBeat(db: Kysely<Database>, node: string, readings: Pick<Beat, 'now' | 'roomTime'>) {
  const beat = { node, date: Date.now(), ...readings };
  const [stored] = await shareCommit(db, node, (trx) => upsertBeat(trx, beat));
  return present(stored, 'heartbeat');
}

/** The system's own step. Asking it reads a file, which is too dear for each of an event's polls. */
const SINCE_BOOT_STEP_MS = 10;

function bootClock(): () => number {
  let last = { ms: 0, readAt: Number.NEGATIVE_INFINITY };
  return () => {
    const readAt = performance.now();
    if (readAt - last.readAt >= SINCE_BOOT_STEP_MS) last = { ms: secondsSinceBoot() * 1000, readAt };
    return last.ms;
  };
}

export async function startUptime(db: Kysely<Database>): Promise<Uptime> {
  const node = randomUUID();
  const first = await storeBeat(db, node, { now: 0, roomTime: null });
  const msSinceBoot = bootClock();
  const bootedAt = first.roomTime - msSinceBoot();
  const roomTime = (): number => Math.round(bootedAt + msSinceBoot());

  let last = { reading: first.now, at: performance.now() };
  let hasFailed = false;
  let isOnDuty = first.on_duty === node;
  // Capped soon after the last heartbeat, so that nothing falls due during an outage.
  const readingAt = (at: number): number => last.reading + Math.min(at - last.at, OUTAGE_MS);
  const now = (): number => Math.floor(readingAt(performance.now()));

  const store = async (): Promise<void> => {
    await assertSpace(db);
    const at = performance.now();
    const reading = readingAt(at);
    const stored = await storeBeat(db, node, { now: Math.floor(reading), roomTime: roomTime() });
    last = { reading, at };
    // Other nodes kept the clock running while this one was stalled.
    if (stored.now > now()) last = { reading: stored.now, at: performance.now() };
    hasFailed = false;
    isOnDuty = stored.on_duty === node;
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
  return { now, roomTime, beat, assertWritable, ifOnDuty: (job) => async () => (isOnDuty ? job() : undefined) };
}
