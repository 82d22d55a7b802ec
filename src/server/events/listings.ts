// The rows by which events are sorted and found. They are written with the facts, so that browsing replays none.
import { type Kysely, sql } from 'kysely';
import { present } from '../../core/assert.ts';
import type { EventSearch, ListedEvents, Listing } from '../../protocol/finding.ts';
import type { Fact } from '../../tournaments/facts.ts';
import { dayIn, scheduleOf } from '../../tournaments/schedule.ts';
import { type Outlook, outlookAfter, seatsLeft } from '../../tournaments/seats.ts';
import type { Settings } from '../../tournaments/settings.ts';
import { hasEnded, type Tournament } from '../../tournaments/tournament.ts';
import type { Database, Trx } from '../storage/database.ts';
import { placeOf, placeWords } from './places.ts';

const EVENTS_A_PAGE = 20;
/** No event goes on for longer after its day has begun in UTC, wherever it is. */
const LONGEST_DAY_MS = 48 * 3_600_000;

const RELISTING: Fact['kind'][] = ['settings', 'handedOver', 'building', 'started', 'unpaired', 'ended'];
const RESEATING: Fact['kind'][] = ['entered', 'status', 'seatGiven'];

/** An event's latest, without its other facts. */
export async function storedSettings(db: Kysely<Database>, code: string): Promise<Settings> {
  const { fact } = await db
    .selectFrom('event_facts')
    .select('fact')
    .where('event_code', '=', code)
    .where((row) => row.or([row('seq', '=', 0), row('fact', 'like', '{"kind":"settings"%')]))
    .orderBy('seq', 'desc')
    .limit(1)
    .executeTakeFirstOrThrow();
  return JSON.parse(fact).settings;
}

function textColumns({ name, tier, play, format, date, time, zone, venue, fee }: Settings) {
  const listing: Listing = { name, tier, play, format, date, time, zone, venue, fee };
  return { listing: JSON.stringify(listing), place: play === 'online' ? '' : placeOf(venue) };
}

async function storeListing(trx: Trx, code: string, event: Outlook): Promise<void> {
  const { settings, stage, organiser } = event;
  if (!settings.listed || hasEnded(stage)) {
    await trx.deleteFrom('listed_events').where('code', '=', code).execute();
    return;
  }
  const { startsAt, endsAt } = present(scheduleOf(settings), 'schedule');
  const row = {
    ...textColumns(settings),
    day: present(settings.date, 'date'),
    starts_at: startsAt,
    ends_at: endsAt,
    play: settings.play,
    seats_left: seatsLeft(event) ?? null,
    has_started: stage === 'registration' ? 0 : 1,
    organiser_id: organiser.playerId,
  } as const;
  await trx
    .insertInto('listed_events')
    .values({ code, ...row })
    .onConflict((conflict) => conflict.column('code').doUpdateSet(row))
    .execute();
}

/** `tournament` is the event before these facts. A new event's are its settings. */
export async function keepListing(trx: Trx, code: string, tournament: Tournament, facts: Fact[]): Promise<void> {
  const { listed, capacity } = tournament.settings;
  const has = (kinds: Fact['kind'][]): boolean => facts.some(({ kind }) => kinds.includes(kind));
  const isSet = has(['settings']);
  if (!isSet && !(listed && (has(RELISTING) || (capacity && has(RESEATING))))) return;
  const after = outlookAfter(tournament, facts);
  if (listed || after.settings.listed) await storeListing(trx, code, after);
  if (!isSet) return;
  await trx
    .updateTable('events')
    .set((row) => ({
      starts_at: scheduleOf(after.settings)?.startsAt ?? row.ref('made_at'),
      listed: after.settings.listed ? 1 : 0,
    }))
    .where('code', '=', code)
    .execute();
}

/** After an event's stored facts have been rewritten. */
export async function rewordListing(trx: Trx, code: string): Promise<void> {
  if (!(await trx.selectFrom('listed_events').select('code').where('code', '=', code).executeTakeFirst())) return;
  const texts = textColumns(await storedSettings(trx, code));
  await trx.updateTable('listed_events').set(texts).where('code', '=', code).execute();
}

export async function findEvents(db: Kysely<Database>, search: EventSearch, now: number): Promise<ListedEvents> {
  const { place = '', play, from, to, after } = search;
  let query = db
    .selectFrom('listed_events')
    .leftJoin('players', 'players.id', 'organiser_id')
    .select(['code', 'day', 'starts_at', 'listing', 'seats_left', 'has_started'])
    .where('day', '>=', dayIn('UTC', now - LONGEST_DAY_MS))
    .where('ends_at', '>', now)
    .where('players.banned_at', 'is', null);
  if (from) query = query.where('day', '>=', from);
  if (to) query = query.where('day', '<=', to);
  if (play) query = query.where('play', '=', play);
  // A word holds only letters and digits, so nothing in it needs escaping.
  for (const word of placeWords(place)) query = query.where('place', 'like', `% ${word}%`);
  if (after) {
    const [day, startsAt, ...code] = after.split('_');
    query = query.where(sql<boolean>`(day, starts_at, code) > (${day}, ${Number(startsAt)}, ${code.join('_')})`);
  }
  const rows = await query
    .orderBy('day')
    .orderBy('starts_at')
    .orderBy('code')
    .limit(EVENTS_A_PAGE + 1)
    .execute();
  const last = rows.length > EVENTS_A_PAGE ? rows[EVENTS_A_PAGE - 1] : undefined;
  return {
    events: rows.slice(0, EVENTS_A_PAGE).map((row) => ({
      ...(JSON.parse(row.listing) as Listing),
      code: row.code,
      startsAt: row.starts_at,
      hasStarted: row.has_started === 1,
      seatsLeft: row.seats_left ?? undefined,
    })),
    next: last && `${last.day}_${last.starts_at}_${last.code}`,
  };
}
