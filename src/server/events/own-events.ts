// The events that one organises, judges or plays in, a page at a time. Only that page's are read.
import { sql } from 'kysely';
import type { EventSummary, OwnEvents } from '../../protocol/events.ts';
import { entrantFor, roleOf } from '../../tournaments/tournament.ts';
import type { EventsContext } from './context.ts';
import type { Ledger } from './ledgers.ts';

const EVENTS_A_PAGE = 20;
/** Someone who has left an event is still among its members, so a page looks further than it shows. */
const LOOKED_AT = 3 * EVENTS_A_PAGE;
/** An event that nobody finished must not stand before next week's for ever. */
const STALE_MS = 3 * 24 * 3_600_000;

function summaryOf({ code, tournament }: Ledger, playerId: string, startsAt: number): EventSummary | undefined {
  const entry = entrantFor(tournament, playerId);
  const role = roleOf(tournament, playerId) ?? (entry && (entry.status === 'waiting' ? 'waiting' : 'player'));
  const { name, play, format, date, time, zone } = tournament.settings;
  return (
    role && {
      code,
      name,
      play,
      format,
      date,
      time,
      zone,
      stage: tournament.stage,
      role,
      startsAt,
      club: tournament.club?.name,
    }
  );
}

/** Those that have ended come latest first, and the others soonest first. */
export function inOrderOfStart({ db, uptime }: EventsContext, which: 'open' | 'ended') {
  const events = db
    .selectFrom('events')
    .select(['code', 'starts_at'])
    .where('ended', '=', which === 'ended' ? 1 : 0);
  const coming = sql`case when starts_at > ${uptime.roomTime() - STALE_MS} then starts_at end`;
  return (which === 'ended' ? events : events.orderBy(coming, (order) => order.asc().nullsLast()))
    .orderBy('starts_at', 'desc')
    .orderBy('made_at', 'desc')
    .orderBy('code');
}

export async function eventsOf(
  context: EventsContext,
  playerId: string,
  { which, from }: { which: 'open' | 'ended'; from: number },
): Promise<OwnEvents> {
  const { db, ledgers } = context;
  const rows = await inOrderOfStart(context, which)
    .where('code', 'in', db.selectFrom('event_members').select('event_code').where('player_id', '=', playerId))
    .offset(from)
    .limit(LOOKED_AT + 1)
    .execute();
  const events: EventSummary[] = [];
  for (const [index, { code, starts_at }] of rows.entries()) {
    if (events.length === EVENTS_A_PAGE || index === LOOKED_AT) return { events, next: from + index };
    const ledger = await ledgers.read(db, code);
    const summary = ledger && summaryOf(ledger, playerId, starts_at);
    if (summary) events.push(summary);
  }
  return { events };
}
