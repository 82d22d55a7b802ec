// Two records of one person. The one that goes is kept as it was, so that the merge can be undone.

import type { Kysely } from 'kysely';
import { present } from '../../core/assert.ts';
import type { ClubCommandOf } from '../../protocol/clubs.ts';
import { Refusal } from '../base/services.ts';
import type { Database, Trx } from '../storage/database.ts';
import { inParts } from '../storage/in-parts.ts';
import type { ClubChange } from './access.ts';
import { nightsOf, passEntries } from './entries.ts';
import { isErased, Records, type RegularRow, recordsIn, regularAt, regularOf, updateRegular } from './regulars.ts';

export interface MergePlan {
  kept: RegularRow;
  gone: RegularRow;
  /** The codes of the events that both are in. Two entries in one event are two people. */
  shared: string[];
}

/** An account never moves: if only one record has one, that record is kept. */
export async function planMerge(db: Kysely<Database>, club: string, keptId: string, id: string): Promise<MergePlan> {
  const [wanted, other] = [await regularAt(db, club, keptId), await regularAt(db, club, id)];
  if (keptId === id || isErased(wanted) || isErased(other)) throw new Refusal(404, 'noSuchRegular');
  const [kept, gone] = wanted.player_id === null && other.player_id !== null ? [other, wanted] : [wanted, other];
  const shared = await nightsOf(db, kept.id)
    .select('event_code')
    .where('event_code', 'in', nightsOf(db, gone.id).select('event_code'))
    .execute();
  return { kept, gone, shared: shared.map(({ event_code }) => event_code) };
}

export async function merge(change: ClubChange, asked: { kept: string; other: string }): Promise<void> {
  const { trx, club } = change;
  const { kept, gone, shared } = await planMerge(trx, club.code, asked.kept, asked.other);
  if (shared.length > 0) throw new Refusal(409, 'playedSameNight');
  await updateRegular(trx, gone.id, { merged_into: kept.id, merged_at: Date.now(), key: null });
  if (kept.retired && !gone.retired) await updateRegular(trx, kept.id, { retired: 0 });
  if (gone.known && !kept.known) await updateRegular(trx, kept.id, { known: 1 });
  await trx.updateTable('club_entries').set({ regular_id: kept.id }).where('regular_id', '=', gone.id).execute();
  await passEntries(change, kept, [gone.player_id]);
}

/** An account that was no stranger only through the record that it has lost is one again, until it has played. */
async function makeStrangerAgain(trx: Trx, { id, player_id }: RegularRow): Promise<void> {
  const past = nightsOf(trx, id).innerJoin('events', 'code', 'event_code').select('code').where('ended', '=', 1);
  if (player_id !== null && !(await past.limit(1).executeTakeFirst())) await updateRegular(trx, id, { known: 0 });
}

/** The nights that were entered under the record go back to it. Those entered since the merge stay. */
export async function unmerge(change: ClubChange, { regular: id }: ClubCommandOf<'unmerge'>): Promise<void> {
  const { trx, club } = change;
  const gone = await recordsIn(trx, club.code).where('id', '=', id).executeTakeFirst();
  if (!gone || isErased(gone)) throw new Refusal(404, 'noSuchRegular');
  if (gone.merged_into === null) return;
  const kept = present((await Records.of(trx, club.code)).survivor(id), 'record');
  // An account has one record in a club.
  const hasAnother = gone.player_id !== null && (await regularOf(trx, club.code, gone.player_id));
  const back = { merged_into: null, merged_at: null, ...(hasAnother && { player_id: null, membership: null }) };
  await updateRegular(trx, id, back);
  const family = (await Records.of(trx, club.code)).family(id).map((row) => row.id);
  const returning = trx.updateTable('club_entries').set({ regular_id: id });
  await inParts(family, (ids) => returning.where('regular_id', '=', kept.id).where('entered_as', 'in', ids).execute());
  await makeStrangerAgain(trx, kept);
  await passEntries(change, { ...gone, ...back }, [kept.player_id]);
}
