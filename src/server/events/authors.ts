// Whose words an event took from a template or from another event. Its facts cannot say, and their deletion must know.
import type { Kysely } from 'kysely';
import type { Database } from '../storage/database.ts';
import type { Ledger } from './ledgers.ts';

/** Accounts that have been deleted are passed over. */
export async function addAuthors(db: Kysely<Database>, code: string, playerIds: string[]): Promise<void> {
  if (playerIds.length === 0) return;
  const players = await db.selectFrom('players').select('id').where('id', 'in', playerIds).execute();
  if (players.length === 0) return;
  await db
    .insertInto('event_authors')
    .values(players.map(({ id }) => ({ event_code: code, player_id: id })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Everyone whose words an event's texts may hold, whether they wrote them there or elsewhere. */
export async function authorsOf(db: Kysely<Database>, { code, tournament }: Ledger): Promise<string[]> {
  const inherited = await db.selectFrom('event_authors').select('player_id').where('event_code', '=', code).execute();
  const writers = await db
    .selectFrom('event_facts')
    .select('by_id')
    .distinct()
    .where('event_code', '=', code)
    .where((row) => row.or([row('seq', '=', 0), row('fact', 'like', '%"kind":"settings"%')]))
    .execute();
  return [
    tournament.organiser.playerId,
    ...inherited.map(({ player_id }) => player_id),
    ...writers.flatMap(({ by_id }) => by_id ?? []),
  ];
}

export async function eventsQuoting(db: Kysely<Database>, playerId: string): Promise<string[]> {
  const rows = await db.selectFrom('event_authors').select('event_code').where('player_id', '=', playerId).execute();
  return rows.map(({ event_code }) => event_code);
}
