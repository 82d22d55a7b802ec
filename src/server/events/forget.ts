// A player's own data in events: handing it over, and taking it out.
import type { Kysely } from 'kysely';
import type { Fact, Founding } from '../../tournaments/facts.ts';
import { type EntrantId, entryOf, roleOf } from '../../tournaments/tournament.ts';
import { FORGOTTEN } from '../history/record-outcome.ts';
import type { Database } from '../storage/database.ts';
import type { Trx } from '../tables/context.ts';
import { Ledgers } from './ledgers.ts';

async function codesOf(db: Kysely<Database>, playerId: string): Promise<string[]> {
  const rows = await db.selectFrom('event_members').select('event_code').where('player_id', '=', playerId).execute();
  return rows.map(({ event_code }) => event_code);
}

export async function exportEvents(db: Kysely<Database>, playerId: string): Promise<object[]> {
  const events = [];
  for (const code of await codesOf(db, playerId)) {
    const tournament = (await new Ledgers().read(db, code))?.tournament;
    if (!tournament) continue;
    const entry = entryOf(tournament, playerId);
    const penalties = tournament.penalties.filter(({ entrant }) => entrant === entry?.id);
    events.push({ code, name: tournament.settings.name, role: roleOf(tournament, playerId), entry, penalties });
  }
  return events;
}

/** The id stays, since it no longer leads to anyone, and later facts refer to it. */
function withoutName(fact: Fact | Founding, playerId: string, entries: EntrantId[]): Fact | Founding {
  const nobody = { playerId, name: FORGOTTEN };
  if (fact.kind === 'founded' && fact.organiser.playerId === playerId) return { ...fact, organiser: nobody };
  if ('judge' in fact && fact.judge.playerId === playerId) return { ...fact, judge: nobody };
  if (fact.kind === 'entered' && entries.includes(fact.entrant.id))
    return { ...fact, entrant: { ...fact.entrant, name: FORGOTTEN } };
  if (fact.kind === 'renamed' && entries.includes(fact.entrant)) return { ...fact, name: FORGOTTEN };
  return fact;
}

/** Their results stay, since others' standings rest on them. */
export async function forgetEntrant(trx: Trx, playerId: string): Promise<void> {
  for (const code of await codesOf(trx, playerId)) {
    await trx
      .updateTable('events')
      .set((row) => ({ generation: row('generation', '+', 1) }))
      .where('code', '=', code)
      .execute();
    const entrants = (await new Ledgers().read(trx, code))?.tournament.entrants ?? [];
    const entries = entrants.flatMap(({ id, playerId: holder }) => (holder === playerId ? [id] : []));
    const facts = trx.updateTable('event_facts').where('event_code', '=', code);
    for (const { seq, fact } of await trx
      .selectFrom('event_facts')
      .select(['seq', 'fact'])
      .where('event_code', '=', code)
      .execute()) {
      const rewritten = JSON.stringify(withoutName(JSON.parse(fact), playerId, entries));
      if (rewritten !== fact) await facts.set({ fact: rewritten }).where('seq', '=', seq).execute();
    }
    await facts.set({ by_id: null, by_name: FORGOTTEN }).where('by_id', '=', playerId).execute();
  }
  await trx.deleteFrom('event_members').where('player_id', '=', playerId).execute();
}
