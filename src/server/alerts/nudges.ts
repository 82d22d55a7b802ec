// A nudge says whose alerts may have changed. It is a row, stored with the change, so it needs no Redis and no
// node hears of a change that was rolled back. Each node reads all the rows that it has not seen: on PostgreSQL they
// can commit in any order, so a cursor would skip some.
import { randomUUID } from 'node:crypto';
import { type Kysely, sql } from 'kysely';
import type { Database } from '../storage/database.ts';
import { listIn, prepared, type Slots } from '../storage/prepared.ts';
import { TIMES } from './limits.ts';

export const PLAYERS = 'players';

const insertNudges = prepared((db, slot: Slots<{ id: string; topic: string; subjects: string[] }>) =>
  db
    .insertInto('nudges')
    .columns(['id', 'topic', 'subject'])
    .expression(
      db
        .selectFrom(listIn(db, slot('subjects')).as('given'))
        .select([slot('id').as('id'), slot('topic').as('topic'), sql`given.value`.as('subject')]),
    ),
);

/** Call it in the transaction that makes or unmakes an alert's cause. The subjects are players, unless `topic` says. */
export async function nudge(db: Kysely<Database>, subjects: string[], topic = PLAYERS): Promise<void> {
  if (subjects.length > 0) await insertNudges(db, { id: randomUUID(), topic, subjects: [...new Set(subjects)] });
}

const selectIds = prepared((db) => db.selectFrom('nudges').select('id').distinct());

const selectNudges = prepared((db, slot: Slots<{ ids: string[] }>) =>
  db
    .selectFrom('nudges')
    .select(['topic', 'subject'])
    .distinct()
    .where('id', 'in', listIn(db, slot('ids'))),
);

const deleteNudges = prepared((db, slot: Slots<{ ids: string[] }>) =>
  db.deleteFrom('nudges').where('id', 'in', listIn(db, slot('ids'))),
);

export class NudgeReader {
  readonly #db: Kysely<Database>;
  /** When this node first read each. */
  #seen = new Map<string, number>();
  #readAt = performance.now();

  constructor(db: Kysely<Database>) {
    this.#db = db;
  }

  /** `hasMissed` says that this node has been held up for so long that some may have been swept unread. */
  async read(): Promise<{ nudges: Omit<Database['nudges'], 'id'>[]; hasMissed: boolean }> {
    const begunAt = performance.now();
    const all = (await selectIds(this.#db, {})).map(({ id }) => id);
    const ids = all.filter((id) => !this.#seen.has(id));
    const nudges = ids.length > 0 ? await selectNudges(this.#db, { ids }) : [];
    const now = performance.now();
    const hasMissed = now - this.#readAt >= TIMES.nudgeKept;
    this.#readAt = begunAt;
    this.#seen = new Map(all.map((id) => [id, this.#seen.get(id) ?? now]));
    return { nudges, hasMissed };
  }

  async sweep(): Promise<void> {
    const ids = [...this.#seen].flatMap(([id, at]) => (performance.now() - at > TIMES.nudgeKept ? id : []));
    if (ids.length > 0) await deleteNudges(this.#db, { ids });
  }
}
