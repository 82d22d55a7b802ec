import { randomUUID } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { WAITS } from '../../protocol/online.ts';
import type { Config } from '../base/config.ts';
import type { Services } from '../base/services.ts';
import { botPools } from './common/bot-pool.ts';
import type { Blocks, TablesContext } from './common/context.ts';
import { metersIn } from './common/meters.ts';
import { scheduleJobs } from './jobs/schedule.ts';
import { registerLobby } from './lobby/lobby.ts';
import { raiseSearchAlerts } from './lobby/search-alerts.ts';
import { registerSearches } from './lobby/searches.ts';
import { openNotifier } from './sockets/notifier.ts';
import { Rooms } from './sockets/rooms.ts';
import { openSockets } from './sockets/sockets.ts';

export interface Tables {
  context: TablesContext;
  /** Call it once every job that uses the tables has stopped. */
  close(): Promise<void>;
}

/** Online play: the lobby's routes, the tables' sockets and their background jobs. */
export function registerTables(server: FastifyInstance, services: Services, config: Config, blocks: Blocks): Tables {
  const node = randomUUID();
  const { uptime } = services;
  const bots = botPools(config.botWorker);
  const meters = metersIn(services.metrics);
  const { close: closeNotifier, ...notifier } = openNotifier({ ...services, node, meters }, (news) => rooms.hear(news));
  const context: TablesContext = {
    ...services,
    ...notifier,
    node,
    waits: config.waits ?? WAITS,
    meters,
    now: uptime.now,
    subscribers: [],
    blocks,
    bots,
    announce(news) {
      rooms.hear(news);
      notifier.tellOthers(news);
    },
  };
  const rooms = new Rooms(context);
  registerLobby(server, context);
  registerSearches(server, context);
  raiseSearchAlerts(server, context);
  const sockets = openSockets(server.server, context, rooms);
  scheduleJobs(server, context, rooms, sockets.checkSessions);
  const close = async (): Promise<void> => {
    sockets.hangUp();
    await rooms.closeAll();
    closeNotifier();
    await bots.close();
  };
  return { context, close };
}
