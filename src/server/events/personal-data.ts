// Exports and deletes a player's data in events.

import type { Kysely } from 'kysely';
import { DELETED_PLAYER } from '../../text/placeholder-names.ts';
import { depart } from '../../tournaments/departure.ts';
import { entrantFor, type Official, roleOf } from '../../tournaments/tournament.ts';
import { nudge } from '../alerts/nudges.ts';
import type { PersonalData } from '../base/personal-data.ts';
import type { Player } from '../base/services.ts';
import type { Database, Trx } from '../storage/database.ts';
import { lockingTransaction } from '../storage/locking.ts';
import type { Pause } from '../storage/pauses.ts';
import { eventsQuoting } from './authors.ts';
import { newKey } from './commands.ts';
import type { EventsContext } from './context.ts';
import { EVENTS_TOPIC, factsBetween, Ledgers } from './ledgers.ts';
import { rewordListing } from './listings.ts';
import { type FactRow, factRedactor } from './redact-facts.ts';

const FACTS_AT_ONCE = 500;

async function codesOf(db: Kysely<Database>, playerId: string): Promise<string[]> {
  const rows = await db.selectFrom('event_members').select('event_code').where('player_id', '=', playerId).execute();
  return rows.map(({ event_code }) => event_code);
}

async function exportEvents(db: Kysely<Database>, playerId: string): Promise<object[]> {
  const events = [];
  for (const code of await codesOf(db, playerId)) {
    const tournament = (await new Ledgers().read(db, code))?.tournament;
    if (!tournament) continue;
    const own = entrantFor(tournament, playerId);
    const entry = own && { ...own, key: undefined };
    const rulings = (entry && tournament.rulingsByEntrant[entry.id]) ?? [];
    const role = roleOf(tournament, playerId);
    const settings = role === 'organiser' ? tournament.settings : undefined;
    events.push({ code, name: tournament.settings.name, role, entry, rulings, settings });
  }
  return events;
}

async function rowsBetween(db: Kysely<Database>, code: string, from: number, to: number): Promise<FactRow[]> {
  const rows = await factsBetween(db, code, from, to);
  return rows.map((row) => ({ ...row, fact: JSON.parse(row.fact) }));
}

async function ableToSignIn(trx: Trx, judges: Official[]): Promise<Official[]> {
  if (judges.length === 0) return [];
  const ids = judges.map(({ playerId }) => playerId);
  const able = await trx
    .selectFrom('players')
    .select('id')
    .where('id', 'in', ids)
    .where('banned_at', 'is', null)
    .execute();
  return judges.filter(({ playerId }) => able.some(({ id }) => id === playerId));
}

/** Reads the event before locking it, so that the lock is held only for the rows that change and any new ones. */
async function forgetAt(
  { db, ledgers, hosting }: EventsContext,
  code: string,
  player: Player,
  isQuoted: boolean,
  pause: Pause,
): Promise<void> {
  const seen = (await ledgers.read(db, code))?.log.length ?? 0;
  const rows: FactRow[] = [];
  for (let from = 0; from < seen; from += FACTS_AT_ONCE) {
    rows.push(...(await rowsBetween(db, code, from, Math.min(seen, from + FACTS_AT_ONCE))));
    await pause();
  }
  const redactEarly = factRedactor(player, rows, isQuoted);
  const changing = new Set(rows.flatMap((row) => (redactEarly(row) ? row.seq : [])));
  await pause();
  await lockingTransaction(db, code, async (trx) => {
    await hosting.lockClubOf(trx, code);
    let hasTables = false;
    await ledgers.write(trx, code, async ({ tournament, log }) => {
      hasTables = tournament.settings.play === 'online';
      const later = await rowsBetween(trx, code, seen, log.length);
      const redact = factRedactor(player, [...rows, ...later], isQuoted);
      // Read again, since another deletion may have rewritten the same row.
      for (const seq of changing) later.push(...(await rowsBetween(trx, code, seq, seq + 1)));
      for (const row of later.flatMap((each) => redact(each) ?? [])) {
        await trx
          .updateTable('event_facts')
          .set({ by_id: row.by_id, by_name: row.by_name, fact: JSON.stringify(row.fact) })
          .where('event_code', '=', code)
          .where('seq', '=', row.seq)
          .execute();
      }
      const who = { playerId: player.id, name: DELETED_PLAYER };
      const wasMember = await trx
        .deleteFrom('event_members')
        .where('event_code', '=', code)
        .where('player_id', '=', player.id)
        .returning('player_id')
        .executeTakeFirst();
      // Another node may be finishing the same deletion.
      return wasMember ? depart(tournament, { who, judges: await ableToSignIn(trx, tournament.judges), newKey }) : [];
    });
    await nudge(trx, [code], EVENTS_TOPIC);
    await rewordListing(trx, code);
    await trx
      .updateTable('events')
      .set((row) => ({ generation: row('generation', '+', 1), ...(hasTables && { busy: row.ref('seq') }) }))
      .where('code', '=', code)
      .execute();
  });
}

/** Their results stay, since others' standings rest on them. */
async function forgetAtEvents(context: EventsContext, player: Player, pause: Pause): Promise<void> {
  const quoting = new Set(await eventsQuoting(context.db, player.id));
  for (const code of new Set([...(await codesOf(context.db, player.id)), ...quoting])) {
    await forgetAt(context, code, player, quoting.has(code), pause);
  }
}

export function eventsPersonalData(context: EventsContext): PersonalData {
  return {
    export: async (playerId) => ({ events: await exportEvents(context.db, playerId) }),
    forget: (player, pause) => forgetAtEvents(context, player, pause),
  };
}
