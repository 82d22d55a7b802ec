// Adding entries to games, any number in one statement.
import type { Kysely } from 'kysely';
import type { RecordEntry } from '../../../core/record.ts';
import type { GameTypes } from '../../../core/rules.ts';
import type { HostState } from '../../../host/host-state.ts';
import { atomically, writeInBatch } from '../../storage/batches.ts';
import type { Database } from '../../storage/database.ts';
import { prepared, rowsIn, type Slots } from '../../storage/prepared.ts';
import { TIMES } from '../common/limits.ts';
import { dueAt, type StoredGame } from './game-store.ts';

type Schedule = Pick<Database['games'], 'id' | 'seq' | 'due_at' | 'lease_until'>;

export interface Append {
  row: Database['entries'];
  /** Left out when the stored one will do. */
  schedule?: Schedule;
}

/**
 * Most moves only put off a distant deadline, and leave the stored one as it is: should that come, `postponeWork` moves
 * it on. Work that is due at once is leased to this node, which is about to do it.
 */
export function appendOf(
  game: StoredGame,
  entry: RecordEntry<GameTypes>,
  { before, after }: { before?: HostState<GameTypes>; after: HostState<GameTypes> },
  now: number,
): Append {
  const seq = after.record.entries.length;
  const row = { game_id: game.id, seq: seq - 1, entry: JSON.stringify(entry) };
  const was = before ? dueAt(game, before) : null;
  const due = dueAt(game, after);
  if (was !== null && due !== null && was > now + TIMES.distantWork && due >= was) return { row };
  const lease_until = due !== null && due <= now ? now + TIMES.workLease : 0;
  return { row, schedule: { id: game.id, seq, due_at: due, lease_until } };
}

const insertRows = prepared((db, slot: Slots<{ rows: Append['row'][] }>) =>
  db
    .insertInto('entries')
    .columns(['game_id', 'seq', 'entry'])
    .expression(
      db
        .selectFrom(rowsIn(db, slot('rows'), { game_id: 'text', seq: 'bigint', entry: 'text' }))
        .select(['game_id', 'seq', 'entry'])
        // A database that has lost its last commits, as in a failover, must not be left with a gap in a game.
        .where(({ eb, or, selectFrom }) =>
          or([
            eb('given.seq', '=', eb.lit(0)),
            eb(
              'given.seq',
              '=',
              selectFrom('entries')
                .select((last) => last(last.fn.max('entries.seq'), '+', last.lit(1)).as('next'))
                .whereRef('entries.game_id', '=', 'given.game_id'),
            ),
          ]),
        ),
    )
    .onConflict((conflict) => conflict.doNothing())
    .returning('game_id'),
);

const updateSchedules = prepared((db, slot: Slots<{ rows: Schedule[] }>) =>
  db
    .updateTable('games')
    .from(rowsIn(db, slot('rows'), { id: 'text', seq: 'bigint', due_at: 'bigint', lease_until: 'bigint' }))
    .set(({ ref }) => ({ seq: ref('given.seq'), due_at: ref('given.due_at'), lease_until: ref('given.lease_until') }))
    .whereRef('games.id', '=', 'given.id'),
);

/** Each is for a different game, and gets false if another host was first: the key (game, seq) decides that. */
export function appendAll(db: Kysely<Database>, appends: Append[]): Promise<boolean[]> {
  return appends.some(({ schedule }) => schedule) ? atomically(db, (trx) => store(trx, appends)) : store(db, appends);
}

async function store(db: Kysely<Database>, appends: Append[]): Promise<boolean[]> {
  const inserted = await insertRows(db, { rows: appends.map(({ row }) => row) });
  const stored = new Set(inserted.map(({ game_id }) => game_id));
  const rows = appends.flatMap(({ schedule }) => (schedule && stored.has(schedule.id) ? schedule : []));
  if (rows.length > 0) await updateSchedules(db, { rows });
  return appends.map(({ row }) => stored.has(row.game_id));
}

/** Like `appendAll`, together with the entries of other games. */
export function appendInBatch(db: Kysely<Database>, append: Append): Promise<boolean> {
  return writeInBatch(db, append.row.game_id, append, appendAll);
}
