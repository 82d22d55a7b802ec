// A game's rows: its header, an entry for each move, and the work that falls due.

import { type Kysely, sql } from 'kysely';
import { type GameRecord, type RecordEntry, withRevision } from '../../../core/record.ts';
import type { GameTypes } from '../../../core/rules.ts';
import { tasksOf } from '../../../host/due.ts';
import type { HostState } from '../../../host/host-state.ts';
import type { Patience } from '../../../host/services.ts';
import { isDraft } from '../../games/registry.ts';
import type { Database, Trx } from '../../storage/database.ts';
import { isPostgres } from '../../storage/postgres.ts';
import type { TablesContext } from '../common/context.ts';
import { TIMES } from '../common/limits.ts';
import type { Table } from '../common/table.ts';

export interface StoredGame {
  id: string;
  code: string;
  dealtAt: number;
  patience: Patience;
}

export function patienceAt({ waits }: TablesContext, { settings }: Table): Patience {
  return { nextGame: waits.away * 1000, abandoned: TIMES.abandonedGame, alwaysPlaysOn: isDraft(settings) };
}

function dueAt({ dealtAt, patience }: StoredGame, hostState: HostState<GameTypes>): number | null {
  const [task] = tasksOf(hostState, patience);
  return task ? dealtAt + task.at : null;
}

export async function insertGame(trx: Trx, game: StoredGame, hostState: HostState<GameTypes>): Promise<void> {
  const { id, code, dealtAt } = game;
  await trx
    .insertInto('games')
    .values({ id, table_code: code, seq: 0, dealt_at: dealtAt, due_at: dueAt(game, hostState), lease_until: 0 })
    .execute();
  await trx
    .insertInto('headers')
    .values({ game_id: id, header: JSON.stringify(hostState.record) })
    .execute();
}

/** False if another host was first. Work that is due at once is leased to this node, which is about to do it. */
export async function insertEntry(
  trx: Trx,
  game: StoredGame,
  entry: RecordEntry<GameTypes>,
  after: HostState<GameTypes>,
  now: number,
): Promise<boolean> {
  const seq = after.record.entries.length - 1;
  const due = dueAt(game, after);
  const { numUpdatedRows } = await trx
    .updateTable('games')
    .set({ seq: seq + 1, due_at: due, lease_until: due !== null && due <= now ? now + TIMES.workLease : 0 })
    .where('id', '=', game.id)
    .where('seq', '=', seq)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) return false;
  await trx
    .insertInto('entries')
    .values({ game_id: game.id, seq, entry: JSON.stringify(entry) })
    .execute();
  return true;
}

export async function entriesFrom(db: Kysely<Database>, id: string, seq: number): Promise<RecordEntry<GameTypes>[]> {
  const rows = await db
    .selectFrom('entries')
    .select('entry')
    .where('game_id', '=', id)
    .where('seq', '>=', seq)
    .orderBy('seq')
    .execute();
  return rows.map(({ entry }) => JSON.parse(entry) as RecordEntry<GameTypes>);
}

export async function readGame(db: Kysely<Database>, id: string): Promise<{ record: GameRecord; dealtAt: number }> {
  const row = await db
    .selectFrom('games')
    .innerJoin('headers', 'headers.game_id', 'games.id')
    .select(['header', 'dealt_at'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const record = { ...withRevision(JSON.parse(row.header) as GameRecord), entries: await entriesFrom(db, id, 0) };
  return { record, dealtAt: row.dealt_at };
}

export async function cancelWork(db: Kysely<Database>, { games }: Table): Promise<void> {
  await db.updateTable('games').set({ due_at: null }).where('id', 'in', games).execute();
}

const CLAIMED_AT_ONCE = 50;

/** Leases work that has fallen due and that no node is doing. Returns the codes of those games' tables. */
export async function claimDueWork(db: Kysely<Database>, node: string, now: number): Promise<string[]> {
  const present = db
    .selectFrom('presence')
    .select('node')
    .where('presence.table_code', '=', sql.ref<string>('games.table_code'))
    .where('seen_until', '>', now);
  const overdue = now - TIMES.firstRefusal;
  const due = db
    .selectFrom('games')
    .select('id')
    .where('due_at', '<=', now)
    .where('lease_until', '<=', now)
    // Any other node would have to load the game, and the players' node would then run the move again.
    .where((row) =>
      row.or([
        row.exists(present.where('node', '=', node)),
        row.not(row.exists(present)),
        row.and([row('due_at', '<=', overdue), row('lease_until', '<=', overdue)]),
      ]),
    )
    // Work that was leased before comes last, or a long queue for the bots would keep out everything new.
    .orderBy('lease_until')
    .orderBy('due_at')
    .limit(CLAIMED_AT_ONCE)
    .$if(isPostgres(db), (query) => query.forUpdate().skipLocked());
  const claimed = await db
    .updateTable('games')
    .set({ lease_until: now + TIMES.workLease })
    .where('id', 'in', due)
    .returning('table_code')
    .execute();
  return claimed.map(({ table_code }) => table_code);
}
