// A club's organisers and standing judges.
import type { Kysely } from 'kysely';
import { CLUB_LIMITS, type ClubCommandOf, type OfficialRole } from '../../protocol/clubs.ts';
import { nudge } from '../alerts/nudges.ts';
import { Refusal } from '../base/services.ts';
import { newKey } from '../events/commands.ts';
import type { Database, Trx } from '../storage/database.ts';
import type { ClubChange, ClubRow } from './access.ts';

/** Longest-serving first. */
export function officialsOf(db: Kysely<Database>, code: string) {
  return db
    .selectFrom('club_officials')
    .innerJoin('players', 'players.id', 'player_id')
    .select(['club_officials.id', 'player_id', 'role', 'name', 'banned_at'])
    .where('club_code', '=', code)
    .orderBy('since')
    .execute();
}

export function newKeys(): Pick<ClubRow, 'organiser_key' | 'judge_key' | 'event_key'> {
  return { organiser_key: newKey(), judge_key: newKey(), event_key: newKey() };
}

/** Every link that an official could have copied: to an office, to judge one of the events, or to a record. */
export async function renewLinks({ trx, club }: Pick<ClubChange, 'trx' | 'club'>): Promise<void> {
  await trx.updateTable('clubs').set(newKeys()).where('code', '=', club.code).execute();
  const open = trx.updateTable('club_regulars').where('club_code', '=', club.code).where('key', 'is not', null);
  await open.set({ key: null }).execute();
  // An entry's link may be printed or sent already, so it stays. It no longer brings a record with it.
  const events = trx.selectFrom('events').select('code').where('club_code', '=', club.code).where('ended', '=', 0);
  await trx.updateTable('club_entries').set({ before_renewal: 1 }).where('event_code', 'in', events).execute();
}

export async function addOfficial(trx: Trx, code: string, playerId: string, role: OfficialRole): Promise<void> {
  const most = CLUB_LIMITS.offices;
  const held = await trx.selectFrom('club_officials').select('id').where('player_id', '=', playerId).execute();
  if (held.length >= most) throw new Refusal(409, { code: 'tooManyOffices', params: { most } });
  await trx
    .insertInto('club_officials')
    .values({ id: newKey(), club_code: code, player_id: playerId, role, since: Date.now() })
    .execute();
  await nudge(trx, [playerId]);
}

export async function promote(trx: Trx, id: string): Promise<void> {
  await trx.updateTable('club_officials').set({ role: 'organiser' }).where('id', '=', id).execute();
}

/** An organisers' link gives every right, so it works once. */
export async function takeOffice({ trx, club, by }: ClubChange, role: OfficialRole): Promise<void> {
  const officials = await officialsOf(trx, club.code);
  const own = officials.find(({ player_id }) => player_id === by.playerId);
  if (own?.role === 'organiser' || own?.role === role) return;
  const most = CLUB_LIMITS.officials;
  if (own) await promote(trx, own.id);
  else if (officials.length < most) await addOfficial(trx, club.code, by.playerId, role);
  else throw new Refusal(409, { code: 'tooManyOfficials', params: { most } });
  if (role !== 'organiser') return;
  await trx.updateTable('clubs').set({ organiser_key: newKey() }).where('code', '=', club.code).execute();
}

export async function endOffice(change: Pick<ClubChange, 'trx' | 'club'>, id: string): Promise<void> {
  const ended = await change.trx.deleteFrom('club_officials').where('id', '=', id).returning('player_id').execute();
  await nudge(
    change.trx,
    ended.map(({ player_id }) => player_id),
  );
  await renewLinks(change);
}

async function dismiss(
  change: ClubChange,
  isMeant: (official: { id: string; player_id: string }) => boolean,
): Promise<void> {
  const officials = await officialsOf(change.trx, change.club.code);
  const leaving = officials.find(isMeant);
  if (!leaving) return;
  const stays = officials.some((each) => each !== leaving && each.role === 'organiser' && each.banned_at === null);
  if (leaving.role === 'organiser' && !stays) throw new Refusal(409, 'lastOrganiser');
  if (leaving.role === 'organiser') {
    await change.trx
      .insertInto('club_authors')
      .values({ club_code: change.club.code, player_id: leaving.player_id })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  await endOffice(change, leaving.id);
}

export function removeOfficial(change: ClubChange, { official }: ClubCommandOf<'removeOfficial'>): Promise<void> {
  return dismiss(change, ({ id }) => id === official);
}

export function stepDown(change: ClubChange): Promise<void> {
  return dismiss(change, ({ player_id }) => player_id === change.by.playerId);
}
