// Planning a season's nights, and making each one's event. An event is locked before its night's row is written.
import type { Kysely, Updateable } from 'kysely';
import { codeSchema } from '../../protocol/online.ts';
import type { SeasonCommand } from '../../seasons/commands.ts';
import { daysBefore, daysOf, type Recurrence } from '../../seasons/recurrence.ts';
import { MOST_NIGHTS } from '../../seasons/rules.ts';
import type { NightId } from '../../seasons/table.ts';
import { dayIn, scheduleOf } from '../../tournaments/schedule.ts';
import { Refusal } from '../base/services.ts';
import { assertRoomForEvent, hasRoomForEvent } from '../clubs/club-events.ts';
import { addAuthors } from '../events/authors.ts';
import { rulesFor } from '../events/commands.ts';
import { foundEvent } from '../events/founding.ts';
import type { Database } from '../storage/database.ts';
import type { Season, SeasonChange } from './access.ts';
import { columnsOf, settingColumns } from './results.ts';

type NightRow = Database['season_nights'];
export type Night = Omit<NightRow, 'results'>;
type CommandOf<Type> = Extract<SeasonCommand, { type: Type }>;

const UNOPENED = {
  time: null,
  left_out: 0,
  event_code: null,
  stage: null,
  listed: 0,
  told_from: 0,
  revision: 0,
} as const;

/** In order of day, and then of being added. */
export function nightsIn(db: Kysely<Database>, season: string) {
  return db
    .selectFrom('season_nights')
    .select(['season_code', 'id', 'day', 'time', 'left_out', 'opens_at', 'event_code', 'stage'])
    .select(['listed', 'told_from', 'revision'])
    .where('season_code', '=', season)
    .orderBy('day')
    .orderBy('id');
}

async function nightAt({ trx, season }: SeasonChange, id: NightId): Promise<Night> {
  const night = await nightsIn(trx, season.code).where('id', '=', id).executeTakeFirst();
  if (!night) throw new Refusal(404, 'noSuchNight');
  return night;
}

async function updateNight({ trx, season }: SeasonChange, id: NightId, values: Updateable<NightRow>): Promise<void> {
  await trx
    .updateTable('season_nights')
    .set(values)
    .where('season_code', '=', season.code)
    .where('id', '=', id)
    .execute();
}

/** At the start of a day at the venue. */
function openingOf({ opensAhead, template }: Season, day: string): number | null {
  if (opensAhead === undefined) return null;
  return scheduleOf({ date: daysBefore(day, opensAhead), zone: template.zone })?.startsAt ?? null;
}

async function insertNights(change: SeasonChange, nights: (Partial<NightRow> & { day: string })[]): Promise<void> {
  const { trx, season } = change;
  if (nights.length === 0) return;
  if ((await nightsIn(trx, season.code).execute()).length + nights.length > MOST_NIGHTS) {
    throw new Refusal(409, { code: 'tooManyNights', params: { most: MOST_NIGHTS } });
  }
  const { nights_made } = await trx
    .updateTable('seasons')
    .set((row) => ({ nights_made: row('nights_made', '+', nights.length) }))
    .where('code', '=', season.code)
    .returning('nights_made')
    .executeTakeFirstOrThrow();
  const rows = nights.map((night, index) => ({
    ...UNOPENED,
    season_code: season.code,
    id: nights_made - nights.length + index + 1,
    opens_at: night.event_code ? null : openingOf(season, night.day),
    results: null,
    ...night,
  }));
  await trx.insertInto('season_nights').values(rows).execute();
}

/** A day that already has an open or played night gets no second one. */
export async function planNights(change: SeasonChange, recurrence: Recurrence): Promise<void> {
  const { trx, season } = change;
  await trx
    .deleteFrom('season_nights')
    .where('season_code', '=', season.code)
    .where('event_code', 'is', null)
    .execute();
  const held = await nightsIn(trx, season.code).where('stage', '!=', 'cancelled').execute();
  const taken = new Set(held.map(({ day }) => day));
  await insertNights(
    change,
    daysOf(recurrence).flatMap((day) => (taken.has(day) ? [] : { day })),
  );
}

export function addNight(change: SeasonChange, { date, time }: CommandOf<'add'>): Promise<void> {
  return insertNights(change, [{ day: date, time: time ?? null }]);
}

export async function moveNight(change: SeasonChange, { night: id, date, time }: CommandOf<'move'>): Promise<void> {
  const { context, trx, season, by } = change;
  const { event_code, left_out } = await nightAt(change, id);
  if (event_code === null) {
    // A night at the usual time goes on following the template.
    const own = time === season.template.time ? null : (time ?? null);
    return updateNight(change, id, { day: date, time: own, opens_at: left_out ? null : openingOf(season, date) });
  }
  const rule = rulesFor(context, by);
  await context.ledgers.write(
    trx,
    event_code,
    (ledger) => {
      const { settings } = ledger.tournament;
      const zone = settings.zone ?? season.template.zone;
      return rule(ledger, { type: 'settings', settings: { ...settings, date, time: time ?? settings.time, zone } });
    },
    by,
  );
}

export async function leaveOut(change: SeasonChange, { night: id, isLeftOut }: CommandOf<'leaveOut'>): Promise<void> {
  const { day, event_code } = await nightAt(change, id);
  const opens_at = isLeftOut || event_code ? null : openingOf(change.season, day);
  await updateNight(change, id, { left_out: isLeftOut ? 1 : 0, opens_at });
}

/** Returns its event's code. The club's lock makes it one event, whoever else asks. */
export async function openNight(change: SeasonChange, id: NightId): Promise<string> {
  const { trx, club, season, by } = change;
  const night = await nightAt(change, id);
  if (night.event_code) return night.event_code;
  if (night.left_out) throw new Refusal(409, 'nightSkipped');
  // Otherwise the operator would have to unlist a new night every week.
  const listed = club.barred ? undefined : season.template.listed;
  const settings = { ...season.template, listed, date: night.day, time: night.time ?? season.template.time };
  await assertRoomForEvent(trx, season.club);
  if (!change.isScheduled) await change.context.countNewEvent(by.playerId);
  const code = await foundEvent(trx, settings, by, season.club);
  const authors = await trx.selectFrom('season_authors').selectAll().where('season_code', '=', season.code).execute();
  await addAuthors(
    trx,
    code,
    authors.map(({ player_id }) => player_id),
  );
  await updateNight(change, id, {
    ...settingColumns(settings),
    event_code: code,
    stage: 'registration',
    opens_at: null,
  });
  return code;
}

/** A night whose day has gone by, as while the server was off, or whose club is full, is left to an organiser. */
export async function openDueNights(change: SeasonChange): Promise<void> {
  const { trx, season } = change;
  const now = Date.now();
  const today = dayIn(season.template.zone, now);
  for (const { id, day } of await nightsIn(trx, season.code).where('opens_at', '<=', now).execute()) {
    if (day < today || !(await hasRoomForEvent(trx, season.club))) await updateNight(change, id, { opens_at: null });
    else await openNight(change, id);
  }
}

/** After a change to `opensAhead` or the zone. */
export async function rescheduleOpenings(change: SeasonChange): Promise<void> {
  const waiting = nightsIn(change.trx, change.season.code).where('event_code', 'is', null).where('left_out', '=', 0);
  for (const { id, day, opens_at } of await waiting.execute()) {
    const opening = openingOf(change.season, day);
    if (opening !== opens_at) await updateNight(change, id, { opens_at: opening });
  }
}

export async function countIn(change: SeasonChange, { event }: CommandOf<'countIn'>): Promise<void> {
  const { context, trx, season } = change;
  const code = codeSchema.safeParse(event).data ?? '';
  const ofClub = trx.selectFrom('events').select('made_at').where('club_code', '=', season.club);
  const made = await ofClub.where('code', '=', code).executeTakeFirst();
  if (!made) throw new Refusal(404, 'eventNotOfClub');
  const known = await nightsIn(trx, season.code).where('event_code', '=', code).executeTakeFirst();
  if (known) return updateNight(change, known.id, { left_out: 0 });
  // Under the event's lock, so that a correction comes either before these results or after this row.
  const { tournament } = await context.ledgers.lock(trx, code);
  const day = dayIn(season.template.zone, made.made_at);
  await insertNights(change, [
    { day, ...columnsOf(tournament), event_code: code, told_from: tournament.entrants.length },
  ]);
}
