// A club's events, and a regular's nights.
import type { ClubEvent, ClubEvents } from '../../protocol/clubs.ts';
import type { EntrantId } from '../../tournaments/tournament.ts';
import type { EventsContext } from '../events/context.ts';
import { inOrderOfStart } from '../events/own-events.ts';
import { ranking } from '../events/public-views.ts';
import { nightsOf } from './entries.ts';

const EVENTS_A_PAGE = 15;

interface EventRow {
  code: string;
  starts_at: number;
  entrant_id?: EntrantId;
}

/** `rows` has one more than a page, if there is a next. */
async function described({ db, ledgers }: EventsContext, rows: EventRow[], from: number): Promise<ClubEvents> {
  const events: ClubEvent[] = [];
  for (const { code, starts_at: startsAt, entrant_id } of rows.slice(0, EVENTS_A_PAGE)) {
    const ledger = await ledgers.read(db, code);
    if (!ledger) continue;
    const { settings, stage, entrants } = ledger.tournament;
    const { name, format, date, time, zone } = settings;
    const entered = entrants.filter(({ status }) => status !== 'removed' && status !== 'waiting').length;
    const rank = entrant_id !== undefined && ranking(ledger).after > 0 && ranking(ledger).ranks.get(entrant_id);
    events.push({ code, name, format, date, time, zone, startsAt, stage, entered, ...(rank && { rank }) });
  }
  return { events, next: rows.length > EVENTS_A_PAGE ? from + EVENTS_A_PAGE : undefined };
}

export async function clubEvents(
  context: EventsContext,
  club: string,
  { which, from, isInsider }: { which: 'open' | 'ended'; from: number; isInsider: boolean },
): Promise<ClubEvents> {
  const events = inOrderOfStart(context, which).where('club_code', '=', club);
  const rows = await (isInsider ? events : events.where('listed', '=', 1))
    .limit(EVENTS_A_PAGE + 1)
    .offset(from)
    .execute();
  return described(context, rows, from);
}

export async function regularNights(context: EventsContext, id: string, from: number): Promise<ClubEvents> {
  const rows = await nightsOf(context.db, id)
    .innerJoin('events', 'code', 'event_code')
    .select(['code', 'starts_at', 'entrant_id'])
    .orderBy('starts_at', 'desc')
    .orderBy('made_at', 'desc')
    .limit(EVENTS_A_PAGE + 1)
    .offset(from)
    .execute();
  return described(context, rows, from);
}
