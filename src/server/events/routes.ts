// The routes that protocol/events.ts lists.

import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { DeskView, EventSummary, EventView, LogPage } from '../../protocol/events.ts';
import { codeSchema } from '../../protocol/online.ts';
import { commandSchema } from '../../tournaments/commands.ts';
import { mayRead } from '../../tournaments/scouting.ts';
import { settingsSchema } from '../../tournaments/settings.ts';
import { type Decklist, entryOf, roleOf } from '../../tournaments/tournament.ts';
import { commandIdOf, once } from '../base/receipts.ts';
import { type Player, Refusal } from '../base/services.ts';
import { markExpected, readSightings } from '../tables/storage/presence.ts';
import { newCode } from '../tables/storage/table-store.ts';
import { carryOut, newKey, type Pairer } from './commands.ts';
import type { EventsContext } from './context.ts';
import { tablesAt } from './event-tables.ts';
import { insertEvent, type Ledger } from './ledgers.ts';
import { absentFrom } from './no-shows.ts';
import { linkOf } from './table-link.ts';
import { deskView, eventView, podViews, resultsOf, roundView, standingsView } from './views.ts';

const NEW_EVENTS_AN_HOUR = 30;
const EVENTS_LISTED = 30;
const LOG_PAGE = 200;

const count = z.coerce.number().int().min(0);
const paramsSchema = z.object({ code: z.string(), number: count.default(0) });

async function eventsOf({ db, ledgers }: EventsContext, playerId: string): Promise<EventSummary[]> {
  const rows = await db
    .selectFrom('event_members')
    .innerJoin('events', 'code', 'event_code')
    .select(['code', 'made_at'])
    .where('player_id', '=', playerId)
    .orderBy('made_at', 'desc')
    .limit(EVENTS_LISTED)
    .execute();
  const summaries: EventSummary[] = [];
  for (const { code, made_at } of rows) {
    const tournament = (await ledgers.read(db, code))?.tournament;
    const role = tournament && (roleOf(tournament, playerId) ?? (entryOf(tournament, playerId) && 'player'));
    if (!tournament || !role) continue;
    const { name, play, format } = tournament.settings;
    summaries.push({ code, name, play, format, stage: tournament.stage, role, madeAt: made_at });
  }
  return summaries;
}

/** Whoever looks at the event's page in the grace period is no no-show. It does not put them at their table. */
async function viewFor(context: EventsContext, ledger: Ledger, player: Player | undefined): Promise<EventView> {
  const view = eventView(ledger, player?.id, context.uptime.roomTime());
  const match = view.you?.matches.at(-1);
  const code = view.you?.pod?.code ?? (match?.outcome ? undefined : match?.code);
  if (!player || !view.you || code === undefined) return view;
  const table = await context.db.selectFrom('tables').select('start_by').where('code', '=', code).executeTakeFirst();
  if (typeof table?.start_by !== 'number') return view;
  await markExpected(context, { code, playerId: player.id });
  view.you.graceLeft = Math.max(0, table.start_by - context.now());
  return view;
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
  if (!entrant?.decklist) throw new Refusal(404, 'This player has handed in no decklist.');
  if (!mayRead(tournament, entrant, playerId)) throw new Refusal(403, 'You have not opened this decklist.');
  return entrant.decklist;
}

export function registerEventRoutes(server: FastifyInstance, context: EventsContext, pairer: Pairer): void {
  const { db, ledgers, playerOf, requirePlayer } = context;
  const ledgerAt = async (request: FastifyRequest): Promise<Ledger> => {
    const code = codeSchema.safeParse(paramsSchema.parse(request.params).code).data;
    const ledger = code === undefined ? undefined : await ledgers.read(db, code);
    if (!ledger) throw new Refusal(404, 'No event has this code.');
    return ledger;
  };
  const atDesk = async (request: FastifyRequest): Promise<[Ledger, Player]> => {
    const [ledger, player] = [await ledgerAt(request), await requirePlayer(request)];
    if (!roleOf(ledger.tournament, player.id))
      throw new Refusal(403, 'Only the organiser and the judges can see that.');
    return [ledger, player];
  };
  const numberIn = (request: FastifyRequest): number => paramsSchema.parse(request.params).number;

  server.get('/api/events', async (request) => {
    const player = await playerOf(request.headers);
    return player ? eventsOf(context, player.id) : [];
  });
  server.post(
    '/api/events',
    { config: { rateLimit: { max: NEW_EVENTS_AN_HOUR, timeWindow: 3_600_000 } } },
    async (request) => {
      const { id: playerId, name } = await requirePlayer(request);
      const { settings } = z.object({ settings: settingsSchema }).parse(request.body);
      const code = newCode();
      const founding = {
        kind: 'founded',
        format: 1,
        settings,
        seed: newKey(),
        organiser: { playerId, name },
        judgeKey: newKey(),
      } as const;
      const sending = { playerId, id: commandIdOf(request), at: context.now() };
      return db
        .transaction()
        .execute((trx) => once(trx, sending, () => insertEvent(trx, code, founding).then(() => code)));
    },
  );
  server.get('/api/events/:code', async (request) =>
    viewFor(context, await ledgerAt(request), await playerOf(request.headers)),
  );
  server.post('/api/events/:code', async (request) => {
    const player = await requirePlayer(request);
    const { code } = await ledgerAt(request);
    const sent = { command: commandSchema.parse(request.body), id: commandIdOf(request) };
    const { repeated } = await carryOut(context, pairer, code, player, sent);
    return { ...(await viewFor(context, await ledgerAt(request), player)), repeated };
  });
  server.get('/api/events/:code/rounds/:number', async (request) => {
    const [player, { tournament }] = [await playerOf(request.headers), await ledgerAt(request)];
    const round = tournament.rounds[numberIn(request) - 1];
    if (!round) throw new Refusal(404, 'That round has not been paired.');
    return roundView(tournament, round, player?.id);
  });
  server.get('/api/events/:code/standings', async (request) => standingsView(await ledgerAt(request)));
  server.get('/api/events/:code/pods', async (request) => podViews((await ledgerAt(request)).tournament));
  server.get('/api/events/:code/results', async (request) => resultsOf(await ledgerAt(request)));
  server.get('/api/events/:code/desk', async (request) => {
    const [{ tournament, code }, player] = await atDesk(request);
    return deskView(tournament, player.id, await noShowsAt(context, code));
  });
  server.get('/api/events/:code/decklists/:number', async (request) => {
    const [ledger, player] = await atDesk(request);
    return decklistFor(ledger, numberIn(request), player);
  });
  server.get('/api/events/:code/log', async (request): Promise<LogPage> => {
    const [{ log }] = await atDesk(request);
    const end = Math.min(log.length, z.object({ before: count.default(log.length) }).parse(request.query).before);
    const start = Math.max(0, end - LOG_PAGE);
    return { lines: log.slice(start, end).reverse(), before: start > 0 ? start : undefined };
  });
}
