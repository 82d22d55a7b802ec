import type { FastifyInstance } from 'fastify';
import type { Target, TieChange } from '../../protocol/people.ts';
import { nudge } from '../alerts/nudges.ts';
import { commandIdOf } from '../base/receipts.ts';
import { repeatWhileListening } from '../base/repeat.ts';
import { router } from '../base/router.ts';
import { type Player, Refusal } from '../base/services.ts';
import type { TablesContext } from '../tables/common/context.ts';
import { partFrom } from '../tables/lobby/apart.ts';
import { NEW_TABLE_LIMITS } from '../tables/lobby/lobby.ts';
import { challengeAlerts, requestAlerts } from './alerts.ts';
import { block, unblock } from './blocks.ts';
import { answerChallenge, challenge } from './challenges.ts';
import { circleOf, withHandle } from './circle.ts';
import { accept, ask, decline, keepNote, unfriend, withdraw } from './friends.ts';
import { TIMES } from './limits.ts';
import { noteOpponents } from './opponents.ts';
import { peopleOf } from './overview.ts';
import { betweenTwo, type Db } from './pairs.ts';
import { changePrivacy } from './privacy.ts';
import { linkOwner, meet, peopleAtTable } from './targets.ts';

const CHANGES = { ask, accept, decline, withdraw, unfriend, block, unblock };

/** These can take a person off the list, so a repeat finds nobody and has nothing left to do. */
const PARTINGS: TieChange[] = ['decline', 'withdraw', 'unfriend', 'unblock'];

async function changeTie(context: TablesContext, player: Player, target: Target, change: TieChange): Promise<void> {
  const met = await meet(context.db, player, target);
  if (!met && PARTINGS.includes(change)) return;
  if (!met) throw new Refusal(404, change === 'accept' ? 'requestGone' : 'noSuchPerson');
  const { other_id } = met.pair;
  await betweenTwo(context.db, met.pair, async (trx) => {
    await CHANGES[change](trx, met);
    await nudge(trx, [player.id, other_id]);
  });
  if (change === 'block') await partFrom(context, player, other_id);
}

export async function sweepPeople(db: Db): Promise<void> {
  const kept = { friend_requests: TIMES.request, approaches: TIMES.request, challenges: TIMES.challengeRecalled };
  for (const table of ['friend_requests', 'approaches', 'challenges'] as const) {
    await db
      .deleteFrom(table)
      .where('at', '<', Date.now() - kept[table])
      .execute();
  }
}

/** Call it after history has subscribed to tables, since opponents are read from what that stores. */
export function registerPeople(server: FastifyInstance, context: TablesContext): void {
  const { db, now, alerts, subscribers, uptime } = context;
  subscribers.push({ gameEnded: (trx, { id }) => noteOpponents(trx, id) });
  alerts.addSource((playerIds) => requestAlerts(db, playerIds));
  alerts.addSource((playerIds) => challengeAlerts(db, playerIds));
  const sweep = uptime.ifOnDuty(() => sweepPeople(db));
  repeatWhileListening(server, TIMES.sweep, sweep);

  const route = router(server, context);
  const done = (work: Promise<void>) => work.then(() => ({}));
  route('people', ({ player }) => peopleOf(context, player.id));
  route('peopleAtTable', ({ player, params }) => peopleAtTable(db, params.code, player.id));
  route('friendLink', ({ player, params }) => linkOwner(db, params.link, player.id));
  route('changeTie', ({ player, body }) => done(changeTie(context, player, body.target, body.change)));
  route('changePrivacy', ({ player, body }) =>
    done(db.transaction().execute((trx) => changePrivacy(trx, player.id, body))),
  );
  route('noteFriend', async ({ player, body }) => {
    const [otherId] = withHandle(await circleOf(db, player.id), body.handle) ?? [];
    if (!otherId) throw new Refusal(404, 'noSuchPerson');
    return done(keepNote(db, { player_id: player.id, other_id: otherId }, body.note));
  });
  route(
    'challenge',
    ({ player, body, request }) =>
      challenge(context, player, body, { playerId: player.id, id: commandIdOf(request), at: now() }),
    NEW_TABLE_LIMITS,
  );
  route('answerChallenge', ({ player, body }) => done(answerChallenge(context, player, body.table, body.answer)));
}
