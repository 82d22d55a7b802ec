import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { DeskView, LinkView } from '../../protocol/events.ts';
import { codeSchema } from '../../protocol/online.ts';
import { entryWithKey } from '../../tournaments/entry-links.ts';
import { mayRead } from '../../tournaments/scouting.ts';
import { type Decklist, judgeKeyOf, roleOf } from '../../tournaments/tournament.ts';
import { LIMITS } from '../base/limits.ts';
import type { Packed } from '../base/packed.ts';
import { commandIdOf, once, sendingOf } from '../base/receipts.ts';
import { router } from '../base/router.ts';
import { type Player, Refusal } from '../base/services.ts';
import { requestsAllowed } from '../http/guards.ts';
import { markExpected, readSightings } from '../tables/storage/presence.ts';
import { calendarFile } from './calendar-file.ts';
import { carryOut, type Pairer } from './commands.ts';
import type { EventsContext } from './context.ts';
import { deskSince } from './desk-view.ts';
import { tablesAt } from './event-tables.ts';
import { foundEvent } from './founding.ts';
import type { Ledger } from './ledgers.ts';
import { findEvents } from './listings.ts';
import { absentFrom } from './no-shows.ts';
import { eventsOf } from './own-events.ts';
import { type Asking, eventSince, eventView, tableAwaiting } from './own-view.ts';
import { podViews, results, roundSince, standingsSince } from './public-views.ts';
import { listFor } from './strangers.ts';
import { linkOf } from './table-link.ts';

const LOG_PAGE = 200;

/**
 * Looking at the event's page in the grace period counts as showing up. It does not make a player present at their
 * table.
 */
async function graceLeftFor(context: EventsContext, ledger: Ledger, playerId: string): Promise<number | undefined> {
  const code = tableAwaiting(ledger, playerId);
  if (code === undefined) return undefined;
  const table = await context.db
    .selectFrom('tables')
    .leftJoin('presence', (join) => join.onRef('table_code', '=', 'code').on('presence.player_id', '=', playerId))
    .select(['start_by', 'seen_until'])
    .where('code', '=', code)
    .executeTakeFirst();
  if (typeof table?.start_by !== 'number') return undefined;
  if (table.seen_until === null) await markExpected(context, { code, playerId });
  return Math.max(0, table.start_by - context.now());
}

async function askingOf(context: EventsContext, ledger: Ledger, player: Player | undefined): Promise<Asking> {
  const graceLeft = player && (await graceLeftFor(context, ledger, player.id));
  return { playerId: player?.id, graceLeft, now: context.uptime.roomTime() };
}

async function noShowsAt(context: EventsContext, code: string): Promise<DeskView['noShows']> {
  const tables = await tablesAt(context, code, ['open']);
  if (tables.length === 0) return [];
  const sightings = await readSightings(
    context.db,
    tables.map((table) => table.code),
  );
  return tables.flatMap((table) => {
    const { place, startBy = 0 } = linkOf(table) ?? {};
    const missing = absentFrom(table, sightings.get(table.code));
    return place ? [{ table: place.table, missing, graceLeft: Math.max(0, startBy - context.now()) }] : [];
  });
}

function decklistFor({ tournament }: Ledger, id: number, { id: playerId }: Player): Decklist {
  const entrant = tournament.entrants[id];
  if (!entrant?.decklist) throw new Refusal(404, 'noDecklist');
  if (!mayRead(tournament, entrant, playerId)) throw new Refusal(403, 'decklistNotOpened');
  return entrant.decklist;
}

function linkView({ tournament }: Ledger, { kind, key }: { kind: 'judge' | 'entry'; key: string }): LinkView {
  if (kind === 'judge') return { isValid: key === judgeKeyOf(tournament) };
  const entry = entryWithKey(tournament, key);
  if (!entry) return { isValid: false };
  return { isValid: true, entry: { id: entry.id, name: entry.name, hasPhone: entry.playerId !== undefined } };
}

export async function eventAt({ db, ledgers }: EventsContext, typed: string): Promise<Ledger> {
  const code = codeSchema.safeParse(typed).data;
  const ledger = code === undefined ? undefined : await ledgers.read(db, code);
  if (!ledger) throw new Refusal(404, 'noSuchEvent');
  return ledger;
}

export function registerEventRoutes(
  server: FastifyInstance,
  context: EventsContext,
  pairer: Pairer,
  publicUrl?: string,
): void {
  const { db, askerOf } = context;
  // Everyone in the room may be a visitor, behind one address.
  const forTheHall = { config: { rateLimit: { max: requestsAllowed(context, LIMITS.requestsAMinute.byHall) } } };
  const route = router(server, context);
  const ledgerAt = (params: { code: string }): Promise<Ledger> => eventAt(context, params.code);
  const atDesk = async (params: { code: string }, player: Player): Promise<Ledger> => {
    const ledger = await ledgerAt(params);
    if (!roleOf(ledger.tournament, player.id)) throw new Refusal(403, 'deskOnlyToSee');
    return ledger;
  };
  const publicList =
    <List>(listOf: (ledger: Ledger, since: string | undefined) => Packed<List>) =>
    async ({ params, request }: { params: { code: string; since?: string }; request: FastifyRequest }) => {
      const ledger = await ledgerAt(params);
      return listFor(
        ledger,
        () => askerOf(request),
        params.since,
        (since) => listOf(ledger, since),
      );
    };

  route('ownEvents', async ({ params, request }) => {
    const player = await askerOf(request);
    return player ? eventsOf(context, player.id, params) : { events: [] };
  });
  route('listedEvents', ({ params }) => findEvents(db, params, context.uptime.roomTime()));
  route('calendarFile', async ({ params, request, reply }) => {
    const ledger = await ledgerAt(params);
    const file = calendarFile(ledger, publicUrl ?? `${request.protocol}://${request.host}`);
    reply
      .type('text/calendar; charset=utf-8')
      .header('content-disposition', `attachment; filename="${ledger.code}.ics"`);
    return file;
  });
  route('createEvent', ({ player: { id: playerId, name }, body: { settings, club }, request }) => {
    const sending = sendingOf(request, playerId, context.now());
    return db.transaction().execute(async (trx) => {
      if (club) await context.hosting.admitEvent(trx, club, playerId);
      return once(trx, sending, async () => {
        await context.countNewEvent(playerId);
        return foundEvent(trx, settings, { playerId, name }, club);
      });
    });
  });
  route(
    'event',
    async ({ params, request }) => {
      const [player, ledger] = [await askerOf(request), await ledgerAt(params)];
      return eventSince(ledger, await askingOf(context, ledger, player), params.since);
    },
    forTheHall,
  );
  route('commandEvent', async ({ player, params, body, request }) => {
    const { code } = await ledgerAt(params);
    const { repeated } = await carryOut(context, pairer, code, player, { command: body, id: commandIdOf(request) });
    const ledger = await ledgerAt(params);
    return { ...eventView(ledger, await askingOf(context, ledger, player)), repeated };
  });
  route(
    'eventRound',
    async ({ params, request }) => {
      const [player, ledger] = [await askerOf(request), await ledgerAt(params)];
      const round = ledger.tournament.rounds[params.number - 1];
      if (!round) throw new Refusal(404, 'roundNotPaired');
      return listFor(
        ledger,
        async () => player,
        params.since,
        (since) => roundSince(ledger, round, player?.id, since),
      );
    },
    forTheHall,
  );
  route('eventStandings', publicList(standingsSince), forTheHall);
  route('eventPods', publicList(podViews), forTheHall);
  route('eventResults', publicList(results));
  route('eventLink', async ({ params }) => linkView(await ledgerAt(params), params), forTheHall);
  route('eventDesk', async ({ player, params }) => {
    const ledger = await atDesk(params, player);
    return deskSince(ledger, player.id, await noShowsAt(context, ledger.code), params.since);
  });
  route('eventDecklist', async ({ player, params }) =>
    decklistFor(await atDesk(params, player), params.entrant, player),
  );
  route('eventLog', async ({ player, params }) => {
    const { log } = await atDesk(params, player);
    const end = Math.min(log.length, params.before ?? log.length);
    const start = Math.max(0, end - LOG_PAGE);
    return { lines: log.slice(start, end).reverse(), before: start > 0 ? start : undefined };
  });
}
