import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import type { RecordEntry } from '../../../core/record.ts';
import type { GameTypes } from '../../../core/rules.ts';
import type { TableSummary } from '../../../protocol/online.ts';
import { once, sendingOf } from '../../base/receipts.ts';
import { router } from '../../base/router.ts';
import { isDraft } from '../../games/registry.ts';
import type { TablesContext } from '../common/context.ts';
import { LIMITS, TIMES } from '../common/limits.ts';
import { seatOf } from '../common/table.ts';
import { insertTable, newTable, readTable, UNFINISHED } from '../storage/table-store.ts';
import { checkSettings, sit } from './seating.ts';

function summaries(rows: { summary: string }[]): TableSummary[] {
  return rows.map(({ summary }) => JSON.parse(summary) as TableSummary);
}

/** Only tables that someone is at: those to join, then those to watch. A block hides each one's from the other. */
async function lobby({ db, now, blocks }: TablesContext, playerId: string | undefined): Promise<TableSummary[]> {
  const apart = playerId === undefined ? [] : await blocks.apartFrom(db, playerId);
  // The `||` has it read a table's few seats, and not look each of these players up at every table.
  const theirSeats = db.selectFrom('sitters').select('table_code').where(sql`player_id || ''`, 'in', apart);
  const rows = await db
    .selectFrom('tables')
    .select('summary')
    .where('stage', 'in', UNFINISHED)
    .where('listed', '=', 1)
    // The first release listed quick matches.
    .where('quick', '=', 0)
    .$if(apart.length > 0, (tables) =>
      tables.where(({ not, exists }) =>
        not(exists(theirSeats.where('table_code', '=', sql.ref<string>('tables.code')))),
      ),
    )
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

/** The running games in which this player has left their seat to a bot for good. */
async function givenUpBy(db: TablesContext['db'], playerId: string): Promise<Set<string>> {
  const rows = await db
    .selectFrom('sitters')
    .innerJoin('tables', 'code', 'table_code')
    .innerJoin('entries', 'entries.game_id', 'tables.game_id')
    .select(['code', 'entry'])
    .where('player_id', '=', playerId)
    .where('stage', '=', 'playing')
    // A rough filter, so that whole games need not be fetched. Each match is then parsed.
    .where('entry', 'like', '%"kind":"standIn"%')
    .execute();
  const codes = new Set<string>();
  for (const row of rows) {
    const entry = JSON.parse(row.entry) as RecordEntry<GameTypes>;
    if (entry.kind !== 'standIn' || !entry.left) continue;
    const stored = await readTable(db, row.code);
    if (stored && seatOf(stored.table, playerId) === entry.seat) codes.add(row.code);
  }
  return codes;
}

/** The unfinished ones, and the week's drafts, whose pools are there to be played with. */
async function tablesOf({ db, now }: TablesContext, playerId: string): Promise<TableSummary[]> {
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
  const givenUp = await givenUpBy(db, playerId);
  return summaries(rows)
    .filter((table, index) => isWanted(table, index) && !givenUp.has(table.code))
    .slice(0, LIMITS.lobbyRows);
}

export const NEW_TABLE_LIMITS = {
  config: { rateLimit: { max: LIMITS.newTablesPerMinute, timeWindow: 60_000 } },
  bodyLimit: LIMITS.settingsBytes,
};

export function registerLobby(server: FastifyInstance, context: TablesContext): void {
  const { db, now } = context;
  const route = router(server, context);
  route('lobby', async ({ request }) => lobby(context, (await context.askerOf(request))?.id));
  route('ownTables', ({ player }) => tablesOf(context, player.id));
  route(
    'openTable',
    ({ player, body, request }) => {
      const table = newTable(checkSettings(body));
      sit(table, player);
      const sending = sendingOf(request, player.id, now());
      return db
        .transaction()
        .execute((trx) => once(trx, sending, () => insertTable(trx, table, player.id, now()).then(() => table.code)));
    },
    NEW_TABLE_LIMITS,
  );
}
