// A clock that stands still while no node can serve. Every deadline is set on it, so an outage moves them all.
import { type Kysely, sql } from 'kysely';
import type { Database } from '../storage/database.ts';
import { TIMES } from './limits.ts';

export interface Uptime {
  now(): number;
  beat(): Promise<void>;
}

function storeBeat(db: Kysely<Database>): Promise<{ beat_at: number; downtime: number }> {
  const wall = Date.now();
  const gap = sql<number>`excluded.beat_at - uptime.beat_at`;
  return db
    .insertInto('uptime')
    .values({ id: 1, beat_at: wall, downtime: 0 })
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet({
        downtime: sql`uptime.downtime + case when ${gap} > ${sql.lit(TIMES.outage)} then ${gap} else 0 end`,
        beat_at: sql`case when ${gap} > 0 then excluded.beat_at else uptime.beat_at end`,
      }),
    )
    .returning(['beat_at', 'downtime'])
    .executeTakeFirstOrThrow();
}

export async function startUptime(db: Kysely<Database>): Promise<Uptime> {
  let last = await storeBeat(db);
  return {
    // Never far past the last beat, so that nothing falls due before an outage has been measured.
    now: () => Math.min(Date.now(), last.beat_at + TIMES.outage) - last.downtime,
    async beat() {
      last = await storeBeat(db);
    },
  };
}
