// What a player has seen or put away, so that no other tab or device shows it again.
import type { Kysely } from 'kysely';
import { atomically, writeInBatch } from '../storage/batches.ts';
import type { Database } from '../storage/database.ts';
import { listIn, prepared, rowsIn, type Slots } from '../storage/prepared.ts';
import { nudge } from './nudges.ts';

export type Dismissal = Database['dismissals'];

const insertDismissals = prepared((db, slot: Slots<{ rows: Dismissal[] }>) =>
  db
    .insertInto('dismissals')
    .columns(['player_id', 'key', 'at'])
    .expression(
      db
        .selectFrom(rowsIn(db, slot('rows'), { player_id: 'text', key: 'text', at: 'bigint' }))
        .select(['player_id', 'key', 'at'])
        .where((row) => row.exists(row.selectFrom('players').select('id').whereRef('id', '=', 'given.player_id'))),
    )
    .onConflict((conflict) => conflict.doNothing()),
);

function storeAll(db: Kysely<Database>, rows: Dismissal[]): Promise<unknown[]> {
  return atomically(db, async (trx) => {
    await insertDismissals(trx, { rows });
    await nudge(
      trx,
      rows.map(({ player_id }) => player_id),
    );
    return rows;
  });
}

/** In a batch, since a whole hall sees its round begin at once. */
export async function storeDismissal(db: Kysely<Database>, row: Dismissal): Promise<void> {
  await writeInBatch(db, row.player_id, row, storeAll);
}

export const readDismissals = prepared((db, slot: Slots<{ playerIds: string[] }>) =>
  db
    .selectFrom('dismissals')
    .selectAll()
    .where('player_id', 'in', listIn(db, slot('playerIds'))),
);

export const deleteDismissals = prepared((db, slot: Slots<{ rows: Dismissal[] }>) =>
  db.deleteFrom('dismissals').where(({ eb, refTuple }) =>
    eb(
      refTuple('player_id', 'key'),
      'in',
      db
        .selectFrom(rowsIn(db, slot('rows'), { player_id: 'text', key: 'text' }))
        .select(['player_id', 'key'])
        .$asTuple('player_id', 'key'),
    ),
  ),
);
