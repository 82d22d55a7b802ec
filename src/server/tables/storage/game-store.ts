// A game's rows: its header, its entries, and the work that falls due. See append.ts for adding an entry.

import { type Kysely, sql } from 'kysely';
import { present } from '../../../core/assert.ts';
import { type GameRecord, type RecordEntry, withRevision } from '../../../core/record.ts';
import type { GameTypes } from '../../../core/rules.ts';
import { tasksOf } from '../../../host/due.ts';
import type { HostState } from '../../../host/host-state.ts';
import type { Patience } from '../../../host/services.ts';
import { isDraft } from '../../games/registry.ts';
import type { Database, Trx } from '../../storage/database.ts';
import { isPostgres } from '../../storage/postgres.ts';
import { insertRow, prepared, type Slots } from '../../storage/prepared.ts';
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

export function dueAt({ dealtAt, patience }: StoredGame, hostState: HostState<GameTypes>): number | null {
  const [task] = tasksOf(hostState, patience);
  return task ? dealtAt + task.at : null;
}

export async function insertGame(trx: Trx, game: StoredGame, hostState: HostState<GameTypes>): Promise<void> {
  const { id, code, dealtAt } = game;
  const due_at = dueAt(game, hostState);
  await insertRow(trx, 'games', { id, table_code: code, seq: 0, dealt_at: dealtAt, due_at, lease_until: 0 });
  await insertRow(trx, 'headers', { game_id: id, header: JSON.stringify(hostState.record) });
}

const selectEntries = prepared((db, slot: Slots<{ id: string; seq: number }>) =>
  db
    .selectFrom('entries')
    .select('entry')
    .where('game_id', '=', slot('id'))
    .where('seq', '>=', slot('seq'))
    .orderBy('seq'),
);

export async function entriesFrom(db: Kysely<Database>, id: string, seq: number): Promise<RecordEntry<GameTypes>[]> {
  const rows = await selectEntries(db, { id, seq });
  return rows.map(({ entry }) => JSON.parse(entry) as RecordEntry<GameTypes>);
}

const selectHeader = prepared((db, slot: Slots<{ id: string }>) =>
  db
    .selectFrom('games')
    .innerJoin('headers', 'headers.game_id', 'games.id')
    .select(['header', 'dealt_at'])
    .where('id', '=', slot('id')),
);

export async function readGame(db: Kysely<Database>, id: string): Promise<{ record: GameRecord; dealtAt: number }> {
  const row = present((await selectHeader(db, { id }))[0], 'game');
  const record = { ...withRevision(JSON.parse(row.header) as GameRecord), entries: await entriesFrom(db, id, 0) };
  return { record, dealtAt: row.dealt_at };
}

export async function cancelWork(db: Kysely<Database>, { games }: Table): Promise<void> {
  await db.updateTable('games').set({ due_at: null }).where('id', 'in', games).execute();
}

/** Stores the true `due_at` of a game that was claimed too early, because `appendOf` had left an older one. */
export async function postponeWork(
  { db, now }: TablesContext,
  game: StoredGame,
  hostState: HostState<GameTypes>,
): Promise<void> {
  const due_at = dueAt(game, hostState);
  if (due_at === null || due_at <= now()) return;
  const seq = hostState.record.entries.length;
  await db
    .updateTable('games')
    .set({ seq, due_at, lease_until: 0 })
    .where('id', '=', game.id)
    // Unless an entry that this host has not seen has stored a time of its own.
    .where('seq', '<=', seq)
    .where('due_at', '<', due_at)
    .execute();
}

const CLAIMED_AT_ONCE = 50;

const leaseDue = prepared((db, slot: Slots<{ node: string; now: number; overdue: number; until: number }>) => {
  const [now, overdue] = [slot('now'), slot('overdue')];
  const seated = db
    .selectFrom('presence')
    .select('node')
    .where('presence.table_code', '=', sql.ref<string>('games.table_code'))
    .where('seen_until', '>', now);
  const due = db
    .selectFrom('games')
    .select('id')
    .where('due_at', '<=', now)
    .where('lease_until', '<=', now)
    // Any other node would have to load the game, and the players' node would then run the move again.
    .where((row) =>
      row.or([
        row.exists(seated.where('node', '=', slot('node'))),
        row.not(row.exists(seated)),
        row.and([row('due_at', '<=', overdue), row('lease_until', '<=', overdue)]),
      ]),
    )
    // Work that was leased before comes last, or a long queue for the bots would keep out everything new.
    .orderBy('lease_until')
    .orderBy('due_at')
    .limit(CLAIMED_AT_ONCE)
    .$if(isPostgres(db), (query) => query.forUpdate().skipLocked());
  return db
    .updateTable('games')
    .set({ lease_until: slot('until') })
    .where('id', 'in', due)
    .returning('table_code');
});

/** Leases work that has fallen due and that no node is doing. Returns the codes of those games' tables. */
export async function claimDueWork(db: Kysely<Database>, node: string, now: number): Promise<string[]> {
  const claimed = await leaseDue(db, { node, now, overdue: now - TIMES.firstRefusal, until: now + TIMES.workLease });
  return claimed.map(({ table_code }) => table_code);
}
