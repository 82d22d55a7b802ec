import type { FastifyInstance } from 'fastify';
import { type TableSummary, tableSettingsSchema } from '../../protocol/online.ts';
import type { Context } from './context.ts';
import { isDraft } from './kinds.ts';
import { LIMITS, TIMES } from './limits.ts';
import { markPresence } from './presence.ts';
import { quickMatch } from './quick-match.ts';
import { checkSettings, sit } from './seating.ts';
import { changeTable, insertTable, newTable, UNFINISHED } from './table-store.ts';

function summaries(rows: { summary: string }[]): TableSummary[] {
  return rows.map(({ summary }) => JSON.parse(summary) as TableSummary);
}

/** Only tables that someone is at: those to join, then those to watch. */
async function lobby({ db, now }: Context): Promise<TableSummary[]> {
  const rows = await db
    .selectFrom('tables')
    .select('summary')
    .where('stage', 'in', UNFINISHED)
    .where('listed', '=', 1)
    .where((row) => row.or([row('quick', '=', 0), row('stage', '=', 'playing')]))
    .where((row) =>
      row.exists(
        row.selectFrom('presence').select('node').whereRef('table_code', '=', 'code').where('seen_until', '>', now()),
      ),
    )
    .orderBy('stage')
    .orderBy('made_at', 'desc')
    .limit(LIMITS.lobbyRows)
    .execute();
  return summaries(rows);
}

/** The unfinished ones, and the week's drafts, whose pools are there to be played with. */
async function tablesOf({ db, now }: Context, playerId: string): Promise<TableSummary[]> {
  const rows = await db
    .selectFrom('sitters')
    .innerJoin('tables', 'code', 'table_code')
    .select(['summary', 'event_code'])
    .where('player_id', '=', playerId)
    .where((row) => row.or([row('stage', 'in', UNFINISHED), row('made_at', '>', now() - TIMES.draftListed)]))
    .orderBy('made_at', 'desc')
    .execute();
  const isWanted = (table: TableSummary, index: number): boolean =>
    table.stage === 'over' ? isDraft(table) && rows[index]?.event_code === null : table.stage !== 'closed';
  return summaries(rows).filter(isWanted).slice(0, LIMITS.lobbyRows);
}

export function registerLobby(server: FastifyInstance, context: Context): void {
  const { db, now, requirePlayer } = context;
  const config = { rateLimit: { max: LIMITS.newTablesPerMinute, timeWindow: 60_000 } };
  server.get('/api/tables', () => lobby(context));
  server.get('/api/tables/mine', async (request) => tablesOf(context, (await requirePlayer(request)).id));
  server.post('/api/tables', { config, bodyLimit: LIMITS.settingsBytes }, async (request) => {
    const player = await requirePlayer(request);
    const table = newTable(checkSettings(tableSettingsSchema.parse(request.body)));
    sit(table, player);
    await db.transaction().execute(async (trx) => {
      await insertTable(trx, table, player.id, now());
      await markPresence(context, table.code, player.id, 'expected', trx);
    });
    return { code: table.code };
  });
  server.post('/api/quick-match', { config }, async (request) => ({
    code: await quickMatch(context, await requirePlayer(request)),
  }));
}

/** Closes tables that never started and that nobody has visited for a day, and forgets old presence. */
export async function sweepTables(context: Context): Promise<void> {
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
