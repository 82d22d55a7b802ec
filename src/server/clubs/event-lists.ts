// A club's events, and a regular's nights.
import type { ClubEvent, Paged } from '../../protocol/clubs.ts';
import type { EntrantId } from '../../tournaments/tournament.ts';
import type { EventsContext } from '../events/context.ts';
import { ranking } from '../events/public-views.ts';
import { nightsOf } from './entries.ts';
import { paged } from './views.ts';

const EVENTS_A_PAGE = 15;

interface EventRow {
  code: string;
  made_at: number;
  entrant_id?: EntrantId;
}

async function described({ db, ledgers }: EventsContext, found: EventRow[], from: number): Promise<Paged<ClubEvent>> {
  const { rows, next } = paged(found, from, EVENTS_A_PAGE);
  const events: ClubEvent[] = [];
  for (const { code, made_at, entrant_id } of rows) {
    const ledger = await ledgers.read(db, code);
    if (!ledger) continue;
    const { settings, stage, entrants } = ledger.tournament;
    const { name, play, format, date } = settings;
    const entered = entrants.filter(({ status }) => status !== 'removed').length;
    const rank = entrant_id !== undefined && ranking(ledger).after > 0 && ranking(ledger).ranks.get(entrant_id);
    events.push({ code, name, play, format, date, stage, madeAt: made_at, entered, ...(rank && { rank }) });
  }
  return { rows: events, next };
}

/** Those to come, soonest first, or those that are over, latest first. */
export async function clubEvents(
  context: EventsContext,
  club: string,
  { when, from, isInsider }: { when: 'coming' | 'past'; from: number; isInsider: boolean },
): Promise<Paged<ClubEvent>> {
  if (!isInsider) return { rows: [] };
  const rows = await context.db
    .selectFrom('events')
    .select(['code', 'made_at'])
    .where('club_code', '=', club)
    .where('ended', '=', when === 'past' ? 1 : 0)
    .orderBy('made_at', when === 'past' ? 'desc' : 'asc')
    .orderBy('code')
    .limit(EVENTS_A_PAGE + 1)
    .offset(from)
    .execute();
  return described(context, rows, from);
}

export async function regularNights(context: EventsContext, id: string, from: number): Promise<Paged<ClubEvent>> {
  const rows = await nightsOf(context.db, id)
    .innerJoin('events', 'code', 'event_code')
    .select(['code', 'made_at', 'entrant_id'])
    .orderBy('made_at', 'desc')
    .orderBy('code')
    .limit(EVENTS_A_PAGE + 1)
    .offset(from)
    .execute();
  return described(context, rows, from);
}
