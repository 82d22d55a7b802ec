import { randomUUID } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { WAITS } from '../../protocol/online.ts';
import type { Config } from '../config.ts';
import { Ledgers } from '../events/ledgers.ts';
import { registerEvents } from '../events/register.ts';
import { sweepReceipts } from '../receipts/once.ts';
import type { Services } from '../services.ts';
import { BotPool } from './bot-pool.ts';
import type { Context } from './context.ts';
import { repeatForEach, repeatWhileListening } from './every.ts';
import { claimDueWork } from './game-store.ts';
import { groupCommit } from './group-commit.ts';
import { TIMES } from './limits.ts';
import { registerLobby, sweepTables } from './lobby.ts';
import { metersIn } from './meters.ts';
import { openNotifier } from './notifier.ts';
import { pairSearchers } from './quick-match.ts';
import { Rooms } from './rooms.ts';
import { registerSearches, sweepSearches } from './searches.ts';
import { openSockets } from './sockets.ts';
import { closeIfUnanswered, lapsingTables } from './unanswered.ts';

/** Online play: the lobby's routes, the tables' sockets, events, and this node's share of the work that falls due. */
export function registerTables(server: FastifyInstance, services: Services, config: Config): Context {
  const node = randomUUID();
  const { db, uptime } = services;
  const bots = new BotPool(config.botWorker);
  const notifier = openNotifier(services, node, (news) => rooms.hear(news));
  const context: Context = {
    ...services,
    node,
    waits: config.waits ?? WAITS,
    meters: metersIn(services.metrics),
    now: uptime.now,
    ledgers: new Ledgers(),
    commit: groupCommit(db),
    bots,
    tellOthers: notifier.tellOthers,
    announce(news) {
      rooms.hear(news);
      notifier.tellOthers(news);
    },
  };
  const rooms = new Rooms(context);
  registerLobby(server, context);
  registerSearches(server, context);
  const sockets = openSockets(server.server, context, rooms);
  repeatWhileListening(server, TIMES.sessionCheck, sockets.checkSessions);
  repeatWhileListening(server, TIMES.tick, uptime.beat);
  repeatForEach(
    server,
    TIMES.tick,
    () => claimDueWork(db, uptime.now()),
    (code) => rooms.doDueWork(code),
  );
  repeatWhileListening(server, TIMES.tick, () => rooms.pulse());
  repeatWhileListening(server, TIMES.tick, () => pairSearchers(context));
  repeatForEach(
    server,
    TIMES.tick,
    () => lapsingTables(context),
    (code) => closeIfUnanswered(context, code),
  );
  repeatWhileListening(server, TIMES.sweep, () => sweepSearches(context));
  repeatWhileListening(server, TIMES.sweep, () => sweepTables(context));
  repeatWhileListening(server, TIMES.sweep, () => sweepReceipts(db, uptime.now()));
  registerEvents(server, context, config);
  // These hooks run in order, so nothing above is still at work by then.
  server.addHook('preClose', async () => {
    sockets.hangUp();
    await rooms.closeAll();
    notifier.close();
    await bots.close();
  });
  return context;
}
