import type { TablesContext } from '../common/context.ts';
import { TIMES } from '../common/limits.ts';
import { changeTable } from '../storage/table-store.ts';

/** Closes tables that never started and that nobody has visited for a day, and forgets old presence. */
export async function sweepTables(context: TablesContext): Promise<void> {
  const { db } = context;
  const dayAgo = context.now() - TIMES.unstartedTable;
  await db.deleteFrom('presence').where('seen_until', '<', dayAgo).execute();
  const stale = await db
    .selectFrom('tables')
    .select('code')
    .where('stage', '=', 'open')
    .where('made_at', '<', dayAgo)
    .where((row) => row.not(row.exists(row.selectFrom('presence').select('node').whereRef('table_code', '=', 'code'))))
    .execute();
  for (const { code } of stale) {
    await changeTable(context, code, (table) => {
      if (table.stage === 'open') table.stage = 'closed';
    });
  }
}

export async function sweepSearches({ db, now }: TablesContext): Promise<void> {
  await db
    .deleteFrom('searches')
    .where('seen_until', '<', now() - TIMES.endedSearch)
    .execute();
}
