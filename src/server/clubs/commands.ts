// Who may ask what of a club.
import type { Kysely } from 'kysely';
import type { ClubCommand, ClubCommandOf, OfficialRole } from '../../protocol/clubs.ts';
import { Refusal } from '../base/services.ts';
import type { Database } from '../storage/database.ts';
import { type ClubChange, type ClubRow, requireRole } from './access.ts';
import { moveEvent } from './club-events.ts';
import { setDetails } from './clubs.ts';
import { merge, unmerge } from './merges.ts';
import { removeOfficial, renewLinks, stepDown, takeOffice } from './officials.ts';
import { type RegularRow, recordsIn } from './regulars.ts';
import {
  addRegulars,
  keepApart,
  link,
  release,
  remove,
  rename,
  retire,
  setMembership,
  splitNight,
  takeUp,
} from './roster-commands.ts';

type Handler<Type extends ClubCommand['type']> = (change: ClubChange, command: ClubCommandOf<Type>) => Promise<void>;

/** The office or the record that a link's key gives. */
export async function offeredBy(db: Kysely<Database>, club: ClubRow, key: string): Promise<OfficialRole | RegularRow> {
  if (key === club.organiser_key) return 'organiser';
  if (key === club.judge_key) return 'judge';
  const record = await recordsIn(db, club.code).where('key', '=', key).executeTakeFirst();
  if (!record) throw new Refusal(403, 'clubLinkSpent');
  return record;
}

async function accept(change: ClubChange, { key }: ClubCommandOf<'accept'>): Promise<void> {
  const offer = await offeredBy(change.trx, change.club, key);
  await (typeof offer === 'string' ? takeOffice(change, offer) : takeUp(change, offer));
}

const HANDLERS: { [Type in ClubCommand['type']]: [who: 'anyone' | OfficialRole, Handler<Type>] } = {
  accept: ['anyone', accept],
  membership: ['anyone', setMembership],
  addRegulars: ['judge', addRegulars],
  rename: ['judge', rename],
  retire: ['judge', retire],
  remove: ['judge', remove],
  link: ['judge', link],
  release: ['judge', release],
  merge: ['judge', merge],
  unmerge: ['judge', unmerge],
  keepApart: ['judge', keepApart],
  splitNight: ['judge', splitNight],
  stepDown: ['judge', stepDown],
  details: ['organiser', setDetails],
  removeOfficial: ['organiser', removeOfficial],
  renewLinks: ['organiser', renewLinks],
  moveEvent: ['organiser', moveEvent],
};

export async function commandClub(change: ClubChange, command: ClubCommand): Promise<undefined> {
  const [who, handler] = HANDLERS[command.type];
  if (who !== 'anyone') await requireRole(change.trx, change.club.code, change.by.playerId, who);
  await (handler as Handler<ClubCommand['type']>)(change, command);
}
