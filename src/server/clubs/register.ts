import type { FastifyInstance } from 'fastify';
import { CLUB_LIMITS } from '../../protocol/clubs.ts';
import { once, sendingOf } from '../base/receipts.ts';
import { router } from '../base/router.ts';
import type { Player } from '../base/services.ts';
import type { EventsContext } from '../events/context.ts';
import { type ClubRow, changeClub, clubAt, requireRole, roleInClub } from './access.ts';
import { deleteClub, foundClub } from './clubs.ts';
import { commandClub, offeredBy } from './commands.ts';
import { noteWithdrawals } from './entries.ts';
import { clubEvents, regularNights } from './event-lists.ts';
import { regularAt, regularOf } from './regulars.ts';
import { mergePreview, regularView, rosterView } from './roster-views.ts';
import { clubView, listedClubs, officialsView, ownClubs } from './views.ts';

export function registerClubs(server: FastifyInstance, context: EventsContext): void {
  const { db, askerOf } = context;
  const route = router(server, context);
  context.ledgers.subscribers.push(noteWithdrawals);
  const asOfficial = async (params: { code: string }, player: Player): Promise<ClubRow> => {
    const club = await clubAt(db, params.code);
    await requireRole(db, club.code, player.id, 'judge');
    return club;
  };

  route('ownClubs', async ({ request }) => {
    const player = await askerOf(request);
    return player ? ownClubs(db, player.id) : [];
  });
  route('listedClubs', ({ params }) => listedClubs(db, params.sought, params.from));
  route(
    'createClub',
    ({ player, body, request }) => {
      const sending = sendingOf(request, player.id, context.now());
      return db.transaction().execute((trx) => once(trx, sending, () => foundClub(trx, body, player.id)));
    },
    { config: { rateLimit: { max: CLUB_LIMITS.newAnHour, timeWindow: 3_600_000 } } },
  );
  route('club', async ({ params, request }) =>
    clubView(db, await clubAt(db, params.code), (await askerOf(request))?.id),
  );
  route('commandClub', async ({ player: { id: playerId, name }, params, body, request }) => {
    const { code } = await clubAt(db, params.code);
    const sending = sendingOf(request, playerId, context.now());
    return changeClub(db, code, (trx, club) =>
      once(trx, sending, () => commandClub({ context, trx, club, by: { playerId, name } }, body)),
    );
  });
  route('deleteClub', async ({ player: { id: playerId, name }, params }) => {
    await deleteClub(context, (await clubAt(db, params.code)).code, { playerId, name });
    return {};
  });
  route('clubInvitation', async ({ params }) => {
    const offer = await offeredBy(db, await clubAt(db, params.code), params.key);
    return typeof offer === 'string' ? { role: offer } : { role: 'regular' as const, name: offer.name };
  });
  route('clubEvents', async ({ params, request }) => {
    const { code } = await clubAt(db, params.code);
    const role = await roleInClub(db, code, (await askerOf(request))?.id);
    return clubEvents(context, code, { ...params, isInsider: role !== undefined });
  });
  route('clubNights', async ({ player, params }) => {
    const { code } = await clubAt(db, params.code);
    if ((await regularOf(db, code, player.id))?.id !== params.id) await requireRole(db, code, player.id, 'judge');
    return regularNights(context, (await regularAt(db, code, params.id)).id, params.from);
  });
  route('clubOfficials', async ({ player, params }) => officialsView(db, await asOfficial(params, player), player.id));
  route('clubRoster', async ({ player, params }) =>
    rosterView(context, (await asOfficial(params, player)).code, params.event),
  );
  route('clubRegular', async ({ player, params }) =>
    regularView(db, (await asOfficial(params, player)).code, params.id),
  );
  route('clubMerge', async ({ player, params }) =>
    mergePreview(context, (await asOfficial(params, player)).code, params),
  );
}
