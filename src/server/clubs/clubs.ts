// Founding a club, changing its details, and deleting it.
import type { Kysely } from 'kysely';
import type { ClubCommandOf, ClubDetails } from '../../protocol/clubs.ts';
import { likeness } from '../../text/likeness.ts';
import type { Official } from '../../tournaments/tournament.ts';
import { Refusal } from '../base/services.ts';
import { newKey } from '../events/commands.ts';
import type { EventsContext } from '../events/context.ts';
import type { Database, Trx } from '../storage/database.ts';
import { newCode } from '../tables/storage/table-store.ts';
import { type ClubChange, changeClub, requireRole } from './access.ts';
import { releaseAnEvent } from './club-events.ts';
import { addOfficial, newKeys } from './officials.ts';

function columnsOf({ name, kind, place, description, listed }: ClubDetails) {
  return { name, kind, place, description, listed: listed ? 1 : 0, searched: likeness(`${name} ${place}`) } as const;
}

/** Returns its code. */
export async function foundClub(trx: Trx, details: ClubDetails, playerId: string): Promise<string> {
  const code = newCode();
  await trx
    .insertInto('clubs')
    .values({ code, ...columnsOf(details), ...newKeys(), barred: 0, stamp: newKey(), made_at: Date.now() })
    .execute();
  await addOfficial(trx, code, playerId, 'organiser');
  return code;
}

export async function setDetails(
  { trx, club }: ClubChange,
  { details }: Pick<ClubCommandOf<'details'>, 'details'>,
): Promise<void> {
  if (details.listed && club.barred) throw new Refusal(403, 'clubBarred');
  await trx.updateTable('clubs').set(columnsOf(details)).where('code', '=', club.code).execute();
}

/** For the operator. Returns the club's name, or nothing if no club has this code. */
export async function barClub(db: Kysely<Database>, code: string, isBarred: boolean): Promise<string | undefined> {
  const barring = db.updateTable('clubs').set(isBarred ? { barred: 1, listed: 0 } : { barred: 0 });
  return (await barring.where('code', '=', code).returning('name').executeTakeFirst())?.name;
}

/** One step of deleting a club, whose events pass to `by`. True once it is gone. */
export async function dissolve(change: ClubChange): Promise<boolean> {
  if (await releaseAnEvent(change)) return false;
  await change.trx.deleteFrom('clubs').where('code', '=', change.club.code).execute();
  return true;
}

/** An event at a time, so that no game waits for years of them. */
export async function deleteClub(context: EventsContext, code: string, by: Official): Promise<void> {
  for (let isGone = false; !isGone; ) {
    isGone = await changeClub(context.db, code, async (trx, club) => {
      await requireRole(trx, code, by.playerId, 'organiser');
      return dissolve({ context, trx, club, by });
    });
  }
}
