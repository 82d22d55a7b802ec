import { rmSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { mythos } from '../../src/games/mythos/game.ts';
import { shippuden } from '../../src/games/shippuden/game.ts';
import { STANDARD_OPTIONS } from '../../src/games/shippuden/rules/setup-options.ts';
import { pastGames } from '../../src/server/history/history.ts';
import { migrate, migrateWithin } from '../../src/server/migrations/migrations.ts';
import { connect } from '../../src/server/storage/database.ts';
import { readTable } from '../../src/server/tables/storage/table-store.ts';
import { after, conceding, dealtFor } from '../analysis/reviewed.ts';
import { temporaryFolder } from './folders.ts';

/** Fills the columns that a test does not care about. */
async function insert(db, table, row) {
  const { columns } = (await db.introspection.getTables()).find(({ name }) => name === table);
  const needed = columns.filter(({ isNullable }) => !isNullable);
  const blanks = needed.map(({ name, dataType }) => [name, /text/i.test(dataType) ? '' : 0]);
  await db
    .insertInto(table)
    .values({ ...Object.fromEntries(blanks), ...row })
    .execute();
}

/** As the first release stored a game: `rows` are its own idea of each seat's place. */
async function storeGame(db, id, { entries, ...header }, rows, table = {}) {
  await insert(db, 'tables', { code: id, contents: JSON.stringify({ code: id, ...table }) });
  await insert(db, 'games', { id, table_code: id });
  await insert(db, 'headers', { game_id: id, header: JSON.stringify(header) });
  for (const [seq, entry] of entries.entries()) {
    await insert(db, 'entries', { game_id: id, seq, entry: JSON.stringify({ ...entry, outcome: undefined }) });
  }
  await insert(db, 'outcomes', { game_id: id, table_code: id, game: header.game });
  for (const [seat, row] of rows.entries()) await insert(db, 'outcome_seats', { game_id: id, seat, ...row });
}

export function oldOutcomesSuite(empty) {
  test('the first release’s games get their outcomes, and their ratings stay', async () => {
    const dataFolder = temporaryFolder();
    const db = connect({ dataFolder, ...(await empty()) }, expect.unreachable);
    onTestFinished(() => db.destroy().then(() => rmSync(dataFolder, { recursive: true })));
    await db.transaction().execute((trx) => migrateWithin(trx, 1));
    await insert(db, 'players', { id: 'cy' });

    const left = (seat) => ({ kind: 'standIn', seat, bot: 'chunin', left: true });
    const three = dealtFor(shippuden, { players: 3, options: STANDARD_OPTIONS, packs: [] });
    const gone = { place: 2, verdict: 'lost', forfeited: 1 };
    const rewarded = { player_id: 'cy', place: 1, verdict: 'won', rating_change: 118 };
    await storeGame(db, 'a', after(shippuden, three, left(0), left(1), conceding(2)), [gone, gone, rewarded]);

    const two = dealtFor(mythos, { decks: READY_MADE.slice(0, 2), layout: 'slots' });
    const claimed = after(mythos, two, { kind: 'call', call: { kind: 'concede', seat: 1, absent: true } });
    const pod = { code: 'pod', duels: [{ code: 'b', seats: [3, 2], stage: 'over', winner: 2 }] };
    await insert(db, 'tables', { code: 'pod', contents: JSON.stringify(pod) });
    const rows = [
      { place: 1, verdict: 'won' },
      { player_id: 'cy', place: 2, verdict: 'lost' },
    ];
    await storeGame(db, 'b', claimed, rows, { parent: { code: 'pod', seats: [2, 3] } });

    await migrate(db);
    expect(await pastGames(db, 'cy')).toMatchObject([
      { ratingChange: 118, you: { place: 3, reason: 'conceded', verdict: 'lost' } },
      { you: { place: 2, reason: 'claimed' }, others: [{ verdict: 'won' }] },
    ]);
    const counted = db.selectFrom('outcome_seats').select(['verdict', 'forfeited']).where('player_id', '=', 'cy');
    expect(await counted.execute()).toEqual(Array(2).fill({ verdict: 'lost', forfeited: 1 }));
    const [duel] = (await readTable(db, 'pod')).table.duels;
    expect(duel.outcome.seats.map(({ reason }) => reason)).toEqual(['claimed', 'stayed']);
  });
}
