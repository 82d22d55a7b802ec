// When the grace period ends. Only someone who was never seen, at the table or on the event's page, is absent.

import { StoreUnavailable } from '../../host/services.ts';
import type { Fact } from '../../tournaments/facts.ts';
import type { EntrantId } from '../../tournaments/tournament.ts';
import type { Trx } from '../storage/database.ts';
import type { Table } from '../tables/common/table.ts';
import { startIfReady } from '../tables/hosting/dealing.ts';
import { readSightings, type Sightings } from '../tables/storage/presence.ts';
import { changeTable } from '../tables/storage/table-store.ts';
import type { EventsContext } from './context.ts';
import { matchPlayedAt } from './game-results.ts';
import { linkOf } from './table-link.ts';

export function absentFrom(table: Table, sightings: Sightings | undefined): EntrantId[] {
  const { seats } = table;
  return (linkOf(table)?.entrants ?? []).filter(
    (_, seat) => !seats[seat]?.ready && !sightings?.has(seats[seat]?.playerId ?? ''),
  );
}

async function callTable(context: EventsContext, trx: Trx, table: Table): Promise<void> {
  const { code } = table;
  const event = linkOf(table);
  if (table.stage !== 'open' || !event) return;
  const absent = absentFrom(table, (await readSightings(trx, [code])).get(code));
  // A draft goes ahead whoever is missing: its timer picks for them.
  if (absent.length === 0 || !event.place) {
    for (const sitter of table.seats) if (sitter) sitter.ready = true;
    return startIfReady(context, trx, table);
  }
  table.stage = 'closed';
  await context.ledgers.write(trx, event.code, ({ tournament }) => {
    const round = matchPlayedAt(tournament, table)?.round.number;
    if (round === undefined) return [];
    // Dropped, so that nobody waits for them next round. They can come back by themselves.
    return absent.map((entrant): Fact => ({ kind: 'ruled', ruling: { kind: 'noShow', entrant, round, drops: true } }));
  });
}

export async function eventsPastGrace({ db, now }: EventsContext): Promise<string[]> {
  const rows = await db.selectFrom('tables').select('event_code').distinct().where('start_by', '<=', now()).execute();
  return rows.flatMap(({ event_code }) => event_code ?? []);
}

export async function endGracePeriods(context: EventsContext, eventCode: string): Promise<void> {
  const due = await context.db
    .selectFrom('tables')
    .select('code')
    .where('start_by', '<=', context.now())
    .where('event_code', '=', eventCode)
    .limit(50)
    .execute();
  for (const { code } of due) {
    await changeTable(context, code, (table, trx) => callTable(context, trx, table)).catch((error) => {
      if (error instanceof StoreUnavailable) throw error;
      context.log.error({ err: error }, 'a grace period could not be ended');
    });
  }
}
