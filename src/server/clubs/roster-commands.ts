// What the desk does to the roster, and a regular to their own record.
import { present } from '../../core/assert.ts';
import type { ClubCommandOf } from '../../protocol/clubs.ts';
import { entrantOf, spelling } from '../../tournaments/tournament.ts';
import { Refusal } from '../base/services.ts';
import { newKey } from '../events/commands.ts';
import type { ClubChange } from './access.ts';
import { assertMayLink, nightsOf, passEntries } from './entries.ts';
import { merge } from './merges.ts';
import {
  isErased,
  makeRegulars,
  Records,
  type RegularRow,
  recordsIn,
  regularAt,
  regularOf,
  renameRegular,
  updateRegular,
} from './regulars.ts';

async function named({ trx, club }: ClubChange, id: string): Promise<RegularRow> {
  const regular = await regularAt(trx, club.code, id);
  if (isErased(regular)) throw new Refusal(404, 'noSuchRegular');
  return regular;
}

export async function addRegulars({ trx, club }: ClubChange, { names }: ClubCommandOf<'addRegulars'>): Promise<void> {
  const records = await Records.of(trx, club.code);
  const fresh = names.filter((name) => records.called(name).length === 0);
  await makeRegulars(trx, club.code, [...new Map(fresh.map((name) => [spelling(name), { name }])).values()]);
}

export async function rename(change: ClubChange, { regular, name }: ClubCommandOf<'rename'>): Promise<void> {
  await renameRegular(change.trx, await named(change, regular), name);
}

export async function retire(change: ClubChange, { regular, retired }: ClubCommandOf<'retire'>): Promise<void> {
  await updateRegular(
    change.trx,
    (await named(change, regular)).id,
    retired ? { retired: 1, known: 0 } : { retired: 0, known: 1 },
  );
}

export async function keepApart(change: ClubChange, { regular }: ClubCommandOf<'keepApart'>): Promise<void> {
  await updateRegular(change.trx, (await named(change, regular)).id, { same_as: null });
}

export async function link(change: ClubChange, { regular, isOpen }: ClubCommandOf<'link'>): Promise<void> {
  const { id, key } = await named(change, regular);
  if (isOpen) await assertMayLink(change, id);
  await updateRegular(change.trx, id, { key: isOpen ? (key ?? newKey()) : null });
}

export async function remove(change: ClubChange, { regular }: ClubCommandOf<'remove'>): Promise<void> {
  const { trx, club } = change;
  const { id } = await named(change, regular);
  const night = await nightsOf(trx, id).select('event_code').executeTakeFirst();
  const merged = await recordsIn(trx, club.code).where('merged_into', '=', id).executeTakeFirst();
  if (night ?? merged) throw new Refusal(409, 'regularHasNights');
  await trx.deleteFrom('club_regulars').where('id', '=', id).execute();
}

export async function release(change: ClubChange, { regular }: ClubCommandOf<'release'>): Promise<void> {
  const record = await named(change, regular);
  const parted = { player_id: null, membership: null };
  await updateRegular(change.trx, record.id, parted);
  await passEntries(change, { ...record, ...parted }, [record.player_id]);
}

export async function splitNight(change: ClubChange, { regular, event }: ClubCommandOf<'splitNight'>): Promise<void> {
  const { context, trx, club } = change;
  const record = await named(change, regular);
  const night = await nightsOf(trx, record.id).select('entrant_id').where('event_code', '=', event).executeTakeFirst();
  if (!night) return;
  const { name } = entrantOf((await context.ledgers.lock(trx, event)).tournament, night.entrant_id);
  const own = present((await makeRegulars(trx, club.code, [{ name, same_as: null }]))[0], 'record');
  await trx
    .updateTable('club_entries')
    .set({ regular_id: own.id, entered_as: own.id })
    .where('event_code', '=', event)
    .where('entrant_id', '=', night.entrant_id)
    .execute();
  await passEntries(change, own, [record.player_id]);
}

/** The desk's link says that the record is theirs, so it is merged with any that they have already. */
export async function takeUp(change: ClubChange, record: RegularRow): Promise<void> {
  const { trx, club, by } = change;
  const own = await regularOf(trx, club.code, by.playerId);
  const joined = { player_id: by.playerId, membership: 'joined', retired: 0, known: 1, key: null } as const;
  await updateRegular(trx, (own ?? record).id, joined);
  if (own && own.id !== record.id) await merge(change, { kept: own.id, other: record.id });
  else await passEntries(change, { ...record, ...joined }, [record.player_id]);
}

/** The record of someone who leaves stays theirs, so that deleting their account still reaches it. */
export async function setMembership(
  { trx, club, by }: ClubChange,
  { membership }: ClubCommandOf<'membership'>,
): Promise<void> {
  const own = await regularOf(trx, club.code, by.playerId);
  if (!own) throw new Refusal(404, 'noSuchRegular');
  await updateRegular(trx, own.id, { membership, ...(membership === 'left' && { retired: 1, key: null }) });
}
