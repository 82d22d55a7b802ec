import { randomInt } from 'node:crypto';
import type { DialectAdapter, Kysely } from 'kysely';
import { present } from '../../../core/assert.ts';
import { newSecret } from '../../../core/deal.ts';
import { CODE_ALPHABET, CODE_LENGTH, type TableSettings } from '../../../protocol/online.ts';
import { nudge } from '../../alerts/nudges.ts';
import { Refusal } from '../../base/services.ts';
import { kindOf } from '../../games/registry.ts';
import type { Database, Trx } from '../../storage/database.ts';
import { lockingTransaction } from '../../storage/locking.ts';
import { insertRow, listIn, prepared, type Slots } from '../../storage/prepared.ts';
import type { TablesContext } from '../common/context.ts';
import { LIMITS, TIMES } from '../common/limits.ts';
import { currentGame, playerIdsAt, summaryOf, type Table } from '../common/table.ts';

export const UNFINISHED = ['open', 'playing'] as const;

export function newCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');
}

export function newTable(settings: TableSettings, revision = kindOf(settings.game).game.revision): Table {
  return {
    format: 1,
    code: newCode(),
    stage: 'open',
    settings,
    revision,
    quick: false,
    seats: Array(settings.seats).fill(null),
    keys: Array.from({ length: settings.terms.bestOf }, newSecret),
    poolKey: newSecret(),
    games: [],
    duels: [],
  };
}

type Columns = Pick<Database['tables'], 'stage' | 'game_id' | 'start_by' | 'summary' | 'contents'>;

function columnsOf(table: Table): Columns {
  return {
    stage: table.stage,
    start_by: table.stage === 'open' ? (table.event?.startBy ?? table.lapsesAt ?? null) : null,
    game_id: currentGame(table) ?? null,
    summary: JSON.stringify(summaryOf(table)),
    contents: JSON.stringify(table),
  };
}

/** Brings the rows that say who sits at this table into line with it. */
async function storeSitters(trx: Trx, table: Table, before: string[]): Promise<void> {
  const seated = playerIdsAt(table);
  const gone = before.filter((id) => !seated.includes(id));
  if (gone.length > 0) {
    await trx.deleteFrom('sitters').where('table_code', '=', table.code).where('player_id', 'in', gone).execute();
  }
  for (const player_id of seated) {
    if (!before.includes(player_id)) await insertRow(trx, 'sitters', { table_code: table.code, player_id });
  }
}

function unfinishedIn(db: Kysely<Database>) {
  return db
    .selectFrom('tables')
    .select((row) => row.fn.countAll<number>().as('count'))
    .where('stage', 'in', UNFINISHED);
}

const countOwn = prepared((db, slot: Slots<{ playerId: string }>) =>
  unfinishedIn(db).where('made_by', '=', slot('playerId')),
);

/** By database. Counting reads every unfinished table, so for a while a node only adds its own to the last count. */
const lastCounts = new WeakMap<DialectAdapter, { count: number; at: number }>();

export async function assertRoom(trx: Trx, playerId: string): Promise<void> {
  const own = present((await countOwn(trx, { playerId }))[0], 'count');
  if (own.count >= LIMITS.tablesPerPlayer) {
    throw new Refusal(429, { code: 'tooManyTables', params: { most: LIMITS.tablesPerPlayer } });
  }
  const { adapter } = trx.getExecutor();
  let all = lastCounts.get(adapter);
  if (!all || performance.now() - all.at > TIMES.tableCount) {
    all = { ...(await unfinishedIn(trx).executeTakeFirstOrThrow()), at: performance.now() };
    lastCounts.set(adapter, all);
  }
  if (all.count >= LIMITS.unfinishedTables) throw new Refusal(503, 'serverFull');
}

/** The tables of events and quick matches are made by nobody, and are never refused. */
export async function insertTable(trx: Trx, table: Table, madeBy: string | null, now: number): Promise<void> {
  if (madeBy !== null) await assertRoom(trx, madeBy);
  const { code, quick, settings } = table;
  await insertRow(trx, 'tables', {
    code,
    version: 1,
    listed: settings.listed ? 1 : 0,
    quick: quick ? 1 : 0,
    made_by: madeBy,
    event_code: table.event?.code ?? null,
    made_at: now,
    said: 0,
    ...columnsOf(table),
  });
  await storeSitters(trx, table, []);
  const all = lastCounts.get(trx.getExecutor().adapter);
  if (all) all.count++;
}

const selectTable = prepared((db, slot: Slots<{ code: string }>) =>
  db.selectFrom('tables').select(['contents', 'version', 'said']).where('code', '=', slot('code')),
);

export async function readTable(
  db: Kysely<Database>,
  code: string,
): Promise<{ table: Table; version: number; said: number } | undefined> {
  const [row] = await selectTable(db, { code });
  return row && { table: JSON.parse(row.contents) as Table, version: row.version, said: row.said };
}

/** A table's version counters, which one query can read for many tables. */
export interface Marks {
  version: number;
  said: number;
  /** The number of entries in its current game. */
  seq: number;
}

const selectMarks = prepared((db, slot: Slots<{ codes: string[] }>) =>
  db
    .selectFrom('tables')
    .select(({ selectFrom }) => [
      'code',
      'version',
      'said',
      selectFrom('entries')
        .select(({ fn }) => fn.max('seq').as('last'))
        .whereRef('entries.game_id', '=', 'tables.game_id')
        .as('last'),
    ])
    .where('code', 'in', listIn(db, slot('codes'))),
);

export async function readMarks(db: Kysely<Database>, codes: string[]): Promise<Map<string, Marks>> {
  const rows = await selectMarks(db, { codes });
  return new Map(rows.map(({ code, version, said, last }) => [code, { version, said, seq: (last ?? -1) + 1 }]));
}

const lockTable = prepared((db, slot: Slots<{ code: string }>) =>
  db
    .updateTable('tables')
    .set((row) => ({ version: row('version', '+', 1) }))
    .where('code', '=', slot('code'))
    .returning('contents'),
);

const updateTable = prepared((db, slot: Slots<Columns & { code: string }>) =>
  db
    .updateTable('tables')
    .set({
      stage: slot('stage'),
      start_by: slot('start_by'),
      game_id: slot('game_id'),
      summary: slot('summary'),
      contents: slot('contents'),
    })
    .where('code', '=', slot('code')),
);

/**
 * Changes a table under its row's lock, and passes a change of stage on to its draft or the table that it is a rematch
 * of.
 */
export async function editTable<T>(trx: Trx, code: string, edit: (table: Table) => T | Promise<T>): Promise<T> {
  const [row] = await lockTable(trx, { code });
  const table = JSON.parse(present(row, 'table').contents) as Table;
  const [stage, sitters] = [table.stage, playerIdsAt(table)];
  const challenged = table.challenge?.playerId;
  const outcome = await edit(table);
  await updateTable(trx, { code, ...columnsOf(table) });
  await storeSitters(trx, table, sitters);
  // Only these kinds of table call people by an alert, and every node reads every nudge.
  const hasCalled = stage === 'open' && (table.event || table.quick || table.challenge);
  if (challenged && !table.challenge?.playerId) await nudge(trx, [challenged, ...sitters]);
  else if (hasCalled && table.stage !== stage) await nudge(trx, sitters);
  if (table.rematchOf && table.stage === 'closed' && stage !== 'closed') {
    await editTable(trx, table.rematchOf, (finished) => {
      if (finished.rematch?.code === code) finished.rematch = undefined;
    });
  }
  if (table.parent && table.stage !== stage) {
    await editTable(trx, table.parent.code, ({ duels }) => {
      for (const duel of duels) if (duel.code === code) duel.stage = table.stage;
    });
  }
  return outcome;
}

/** Edits a table in a transaction of its own, then tells every node. */
export async function changeTable<T>(
  { db, announce }: TablesContext,
  code: string,
  edit: (table: Table, trx: Trx) => T | Promise<T>,
): Promise<T> {
  const outcome = await lockingTransaction(db, code, (trx) => editTable(trx, code, (table) => edit(table, trx)));
  announce({ code, of: 'table' });
  return outcome;
}
