import type { Kysely } from 'kysely';
import { absorb, type Fact, newTournament } from '../../tournaments/facts.ts';
import { rankedEntrants } from '../../tournaments/standings.ts';
import type { EventTables } from '../storage/schema/events.ts';

/** A migration: the first release worked a finished event's standings out afresh each time. */
export async function storeFinalStandings(untyped: Kysely<unknown>): Promise<void> {
  const db = untyped as Kysely<EventTables>;
  for (const { code, seq } of await db.selectFrom('events').select(['code', 'seq']).where('ended', '=', 1).execute()) {
    const [founding, ...later] = await db
      .selectFrom('event_facts')
      .select(['at', 'fact'])
      .where('event_code', '=', code)
      .orderBy('seq')
      .execute();
    const last = later.at(-1);
    if (!founding || !last) continue;
    const tournament = newTournament(JSON.parse(founding.fact));
    for (const { fact } of later) absorb(tournament, JSON.parse(fact));
    if (tournament.stage !== 'finished') continue;
    const fact: Fact = { kind: 'standings', rows: rankedEntrants(tournament) };
    await db
      .insertInto('event_facts')
      .values({ event_code: code, seq, at: last.at, fact: JSON.stringify(fact) })
      .execute();
    await db
      .updateTable('events')
      .set({ seq: seq + 1 })
      .where('code', '=', code)
      .execute();
  }
}
