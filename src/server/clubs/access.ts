// Finding a club, who someone is in it, and its lock.
import type { Kysely } from 'kysely';
import type { ClubRole, OfficialRole } from '../../protocol/clubs.ts';
import { codeSchema } from '../../protocol/online.ts';
import type { Official } from '../../tournaments/tournament.ts';
import { Refusal } from '../base/services.ts';
import { newKey, refuseObjection } from '../events/commands.ts';
import type { EventsContext } from '../events/context.ts';
import type { Database, Trx } from '../storage/database.ts';
import { lockingTransaction } from '../storage/locking.ts';
import { isInsider, regularOf } from './regulars.ts';

export type ClubRow = Database['clubs'];

/** What a change to a club is given, under the club's lock. */
export interface ClubChange {
  context: EventsContext;
  trx: Trx;
  club: ClubRow;
  by: Official;
}

function found(club: ClubRow | undefined): ClubRow {
  if (!club) throw new Refusal(404, 'noSuchClub');
  return club;
}

export async function clubAt(db: Kysely<Database>, typed: string): Promise<ClubRow> {
  const code = codeSchema.safeParse(typed).data ?? '';
  return found(await db.selectFrom('clubs').selectAll().where('code', '=', code).executeTakeFirst());
}

async function officeOf(db: Kysely<Database>, code: string, playerId: string): Promise<OfficialRole | undefined> {
  const office = db.selectFrom('club_officials').select('role').where('club_code', '=', code);
  return (await office.where('player_id', '=', playerId).executeTakeFirst())?.role;
}

/** Undefined for an outsider, which a record alone does not end. */
export async function roleInClub(
  db: Kysely<Database>,
  code: string,
  playerId: string | undefined,
): Promise<ClubRole | undefined> {
  if (playerId === undefined) return undefined;
  const office = await officeOf(db, code, playerId);
  if (office) return office;
  const regular = await regularOf(db, code, playerId);
  return regular && isInsider(regular) ? 'regular' : undefined;
}

/** An organiser may do whatever a judge may. */
export async function requireRole(
  db: Kysely<Database>,
  code: string,
  playerId: string,
  least: OfficialRole,
): Promise<void> {
  const office = await officeOf(db, code, playerId);
  if (office === 'organiser' || office === least) return;
  throw new Refusal(403, least === 'organiser' ? 'clubOrganisersOnly' : 'clubOfficialsOnly');
}

/** Before the lock of any of its events. */
export async function lockClub(trx: Trx, code: string): Promise<ClubRow> {
  const locking = trx.updateTable('clubs').set({ stamp: newKey() }).where('code', '=', code);
  return found(await locking.returningAll().executeTakeFirst());
}

/** Nothing is locked for an event outside a club. */
export async function lockClubOf(trx: Trx, eventCode: string): Promise<void> {
  const code = trx.selectFrom('events').select('club_code').where('events.code', '=', eventCode);
  await trx.updateTable('clubs').set({ stamp: newKey() }).where('code', '=', code).execute();
}

export function changeClub<T>(
  db: Kysely<Database>,
  code: string,
  work: (trx: Trx, club: ClubRow) => Promise<T>,
): Promise<T> {
  return lockingTransaction(db, code, async (trx) => work(trx, await lockClub(trx, code))).catch(refuseObjection);
}

/** The longest-serving one, but a banned one only if all are. */
export function firstOrganiser(db: Kysely<Database>, code: string): Promise<Official> {
  return db
    .selectFrom('club_officials')
    .innerJoin('players', 'players.id', 'player_id')
    .select(['player_id as playerId', 'name'])
    .where('club_code', '=', code)
    .where('role', '=', 'organiser')
    .orderBy((row) => row('banned_at', 'is not', null))
    .orderBy('since')
    .executeTakeFirstOrThrow();
}
