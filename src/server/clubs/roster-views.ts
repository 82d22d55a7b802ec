// What a club's officials are told of its roster.
import type { Kysely } from 'kysely';
import type { MergePreview, Regular, RegularView, Roster } from '../../protocol/clubs.ts';
import type { EventsContext } from '../events/context.ts';
import type { Database } from '../storage/database.ts';
import { entriesIn } from './entries.ts';
import { planMerge } from './merges.ts';
import { isErased, Records, recordsIn, regularAt } from './regulars.ts';

/** More than a club has open for early entries at once. */
const RECENT_EVENTS = 20;

/** Those who played in the latest event that was paired, apart from the one being filled. */
async function cameLastTime({ db, ledgers }: EventsContext, club: string, but: string): Promise<Set<string>> {
  const recent = await db
    .selectFrom('events')
    .select('code')
    .where('club_code', '=', club)
    .where('code', '!=', but)
    .where('seq', '>', 1)
    .orderBy('starts_at', 'desc')
    .orderBy('made_at', 'desc')
    .limit(RECENT_EVENTS)
    .execute();
  for (const { code } of recent) {
    const played = new Set((await ledgers.read(db, code))?.tournament.order);
    if (played.size === 0) continue;
    const entries = await entriesIn(db, code).execute();
    return new Set(entries.flatMap(({ entrant_id, regular_id }) => (played.has(entrant_id) ? regular_id : [])));
  }
  return new Set();
}

export async function rosterView(context: EventsContext, club: string, eventCode = ''): Promise<Roster> {
  const { db } = context;
  const records = await Records.of(db, club);
  const counted = await db
    .selectFrom('club_entries')
    .innerJoin('events', 'code', 'event_code')
    .select(({ fn }) => ['regular_id as id', fn.countAll().as('nights'), fn.max('starts_at').as('lastAt')])
    .where('club_code', '=', club)
    .where('withdrawn', '=', 0)
    .groupBy('regular_id')
    .execute();
  const attendance = new Map(counted.map((row) => [row.id, row]));
  const came = await cameLastTime(context, club, eventCode);
  const regulars = new Map<string, Regular>();
  for (const row of records.all) {
    if (row.merged_into !== null || isErased(row)) continue;
    const { id, name, membership, retired, same_as } = row;
    const other = same_as === null ? undefined : records.survivor(same_as);
    regulars.set(id, {
      id,
      name,
      otherNames: [],
      membership: membership ?? undefined,
      retired: retired === 1,
      nights: Number(attendance.get(id)?.nights ?? 0),
      lastAt: attendance.get(id)?.lastAt,
      cameLastTime: came.has(id),
      sameAs: other && other.id !== id && !isErased(other) ? other.id : undefined,
    });
  }
  for (const row of records.all) {
    const regular = regulars.get(records.survivor(row.id)?.id ?? '');
    if (regular && row.name !== regular.name && !isErased(row)) regular.otherNames.push(row.name);
  }
  const entered = (await entriesIn(db, eventCode).execute())
    .map((row) => row.regular_id)
    .filter((id) => regulars.has(id));
  return { regulars: [...regulars.values()], entered };
}

export async function regularView(db: Kysely<Database>, club: string, id: string): Promise<RegularView> {
  const { key } = await regularAt(db, club, id);
  const rows = await recordsIn(db, club).where('merged_into', '=', id).orderBy('merged_at', 'desc').execute();
  const merged = rows.flatMap((row) => (isErased(row) ? [] : { id: row.id, name: row.name, at: row.merged_at ?? 0 }));
  return { key: key ?? undefined, merged };
}

export async function mergePreview(
  { db, ledgers }: EventsContext,
  club: string,
  asked: { id: string; other: string },
): Promise<MergePreview> {
  const plan = await planMerge(db, club, asked.id, asked.other);
  const shared = [];
  for (const code of plan.shared.slice(0, RECENT_EVENTS)) {
    const event = await db.selectFrom('events').select('starts_at').where('code', '=', code).executeTakeFirstOrThrow();
    const name = (await ledgers.read(db, code))?.tournament.settings.name ?? code;
    shared.push({ code, name, startsAt: event.starts_at });
  }
  return { kept: plan.kept.id, shared };
}
