// The migration that gives the first release's games their outcomes.
import type { Kysely } from 'kysely';
import { present } from '../../core/assert.ts';
import type { Outcome } from '../../core/outcome.ts';
import { outcomeOf } from '../../core/outcome-of.ts';
import { findGame } from '../../games/registry.ts';
import { placingColumns } from '../history/record-outcome.ts';
import type { Database } from '../storage/database.ts';
import type { Table } from '../tables/common/table.ts';
import { noteDuel } from '../tables/storage/duels.ts';
import { readGame } from '../tables/storage/game-store.ts';

async function tableAt(db: Kysely<Database>, code: string): Promise<Table> {
  const row = await db.selectFrom('tables').select('contents').where('code', '=', code).executeTakeFirstOrThrow();
  return JSON.parse(row.contents) as Table;
}

async function storeInDraft(db: Kysely<Database>, table: Table, outcome: Outcome): Promise<void> {
  if (!table.parent) return;
  const pod = await tableAt(db, table.parent.code);
  noteDuel(pod, table, outcome);
  await db
    .updateTable('tables')
    .set({ contents: JSON.stringify(pod) })
    .where('code', '=', pod.code)
    .execute();
}

/** Places are worked out again from each record. Ratings stay as they were given. */
export async function storeOutcomes(untyped: Kysely<unknown>): Promise<void> {
  const db = untyped as Kysely<Database>;
  await db.schema
    .alterTable('outcomes')
    .addColumn('outcome', 'text', (column) => column.notNull().defaultTo(''))
    .execute();
  for (const { game_id, table_code } of await db.selectFrom('outcomes').select(['game_id', 'table_code']).execute()) {
    const { record } = await readGame(db, game_id);
    const outcome = present(outcomeOf(present(await findGame(record.game), 'game'), record), `outcome of ${game_id}`);
    await db
      .updateTable('outcomes')
      .set({ outcome: JSON.stringify(outcome) })
      .where('game_id', '=', game_id)
      .execute();
    for (const seat of outcome.seats.keys()) {
      const row = db.updateTable('outcome_seats').where('game_id', '=', game_id).where('seat', '=', seat);
      await row.set(placingColumns(outcome, seat)).execute();
    }
    await storeInDraft(db, await tableAt(db, table_code), outcome);
  }
}
