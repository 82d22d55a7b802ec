import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Done } from '../../protocol/commands.ts';
import { scoreNights } from '../../seasons/table.ts';
import { Packed } from '../base/packed.ts';
import { once, sendingOf } from '../base/receipts.ts';
import { repeatForEach } from '../base/repeat.ts';
import { router } from '../base/router.ts';
import { type Player, Refusal } from '../base/services.ts';
import { type ClubChange, changeClub, clubAt, firstOrganiser, requireRole, roleInClub } from '../clubs/access.ts';
import { refuseObjection } from '../events/commands.ts';
import type { EventsContext } from '../events/context.ts';
import { eventAt } from '../events/routes.ts';
import { seasonAt, seasonFor } from './access.ts';
import { commandSeason, foundSeason } from './commands.ts';
import { duplicateEvent } from './duplicate.ts';
import { invitationsView, invite, seasonOfEvent, stopSeeding } from './invitations.ts';
import { openDueNights } from './nights.ts';
import { followEvent } from './results.ts';
import { attendanceAt, Tables } from './table.ts';
import { clubSeasons, eventSeasons, seasonResults, seasonView } from './views.ts';

const OPENING_CHECK_MS = 2000;

/** Stated in docs/seasons.md. */
const anHour = (max: number) => ({ config: { rateLimit: { max, timeWindow: 3_600_000 } } });
const LIMITED = { newSeasons: anHour(30), changes: anHour(600), exports: anHour(120) };

async function dueSeasons({ db }: EventsContext): Promise<string[]> {
  const due = db.selectFrom('season_nights').select('season_code').distinct().where('opens_at', '<=', Date.now());
  return (await due.execute()).map(({ season_code }) => season_code);
}

async function openNightsOf(context: EventsContext, code: string): Promise<void> {
  await changeClub(context.db, (await seasonAt(context.db, code)).club, async (trx, club) => {
    const [season, by] = [await seasonAt(trx, code), await firstOrganiser(trx, club.code)];
    await openDueNights({ context, trx, club, by, season, isScheduled: true });
  });
}

export function registerSeasons(server: FastifyInstance, context: EventsContext): void {
  const { db, askerOf } = context;
  const route = router(server, context);
  const tables = new Tables(db);
  context.ledgers.subscribers.push(followEvent);
  repeatForEach(
    server,
    OPENING_CHECK_MS,
    context.uptime.ifOnDuty(() => dueSeasons(context)),
    (code) => openNightsOf(context, code),
  );

  const reading = async ({ code }: { code: string }, request: FastifyRequest) => {
    const playerId = (await askerOf(request))?.id;
    return { ...(await seasonFor(db, code, playerId)), playerId };
  };
  const asOrganiser = (
    code: string,
    { player, request }: { player: Player; request: FastifyRequest },
    work: (change: ClubChange) => Promise<string | undefined>,
  ): Promise<Done> =>
    changeClub(db, code, async (trx, club) => {
      await requireRole(trx, code, player.id, 'organiser');
      const by = { playerId: player.id, name: player.name };
      return once(trx, sendingOf(request, player.id, context.now()), () => work({ context, trx, club, by }));
    });
  const clubEventAt = async (params: { code: string }) => {
    const ledger = await eventAt(context, params.code);
    const { club } = ledger.tournament;
    if (!club) throw new Refusal(404, 'eventNotOfClub');
    return { ledger, club: club.code };
  };

  route('clubSeasons', async ({ params, request }) => {
    const { code } = await clubAt(db, params.code);
    return clubSeasons(db, code, (await roleInClub(db, code, (await askerOf(request))?.id)) !== undefined);
  });
  route(
    'createSeason',
    async (call) => {
      const { code } = await clubAt(db, call.params.code);
      return asOrganiser(code, call, (change) => foundSeason(change, call.body.settings, call.body.recurrence));
    },
    LIMITED.newSeasons,
  );
  route('season', async ({ params, request }) => {
    const { season, ...asker } = await reading(params, request);
    return seasonView(db, season, asker);
  });
  route(
    'commandSeason',
    async (call) => {
      const { code, club } = await seasonAt(db, call.params.code);
      return asOrganiser(club, call, async (change) =>
        commandSeason({ ...change, season: await seasonAt(change.trx, code) }, call.body),
      );
    },
    LIMITED.changes,
  );
  route('deleteSeason', async (call) => {
    const { code, club } = await seasonAt(db, call.params.code);
    return asOrganiser(
      club,
      call,
      async ({ trx }) => void (await trx.deleteFrom('seasons').where('code', '=', code).execute()),
    );
  });
  route('seasonTable', async ({ params, request }) => {
    const { season, role } = await reading(params, request);
    return tables.packed(season, role !== undefined);
  });
  route('seasonScores', async ({ params, request }) => {
    const { season } = await reading(params, request);
    const own = (await attendanceAt(db, season, params.regular)).get(params.regular);
    return scoreNights(own?.appearances ?? [], season.rules);
  });
  route(
    'seasonResults',
    async ({ params, request }) => {
      const { season, role } = await reading(params, request);
      return new Packed(await seasonResults(db, season, role !== undefined));
    },
    LIMITED.exports,
  );

  route('eventSeasons', async ({ params, request }) => {
    const { code, tournament } = await eventAt(context, params.code);
    return eventSeasons(db, code, tournament, (await askerOf(request))?.id);
  });
  route('eventInvitations', async ({ player, params }) => {
    const { ledger, club } = await clubEventAt(params);
    await requireRole(db, club, player.id, 'judge');
    const season = await seasonOfEvent(db, ledger.tournament, params.season);
    return invitationsView(db, ledger, await tables.rows(season), params.places);
  });
  route('inviteToEvent', async (call) => {
    const { ledger, club } = await clubEventAt(call.params);
    return asOrganiser(club, call, async (change) => void (await invite(change, ledger.code, call.body)));
  });
  route('stopSeeding', async (call) => {
    const { ledger, club } = await clubEventAt(call.params);
    return asOrganiser(club, call, async (change) => void (await stopSeeding(change, ledger.code)));
  });
  route('duplicateEvent', async ({ player, params, body, request }) => {
    const source = await eventAt(context, params.code);
    const sending = sendingOf(request, player.id, context.now());
    const copy = { ...body, by: { playerId: player.id, name: player.name } };
    return db
      .transaction()
      .execute((trx) => once(trx, sending, () => duplicateEvent(context, trx, source, copy)))
      .catch(refuseObjection);
  });
}
