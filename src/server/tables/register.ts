import { randomUUID } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { PULSE_SECONDS, WAITS } from '../../protocol/online.ts';
import type { Config } from '../config.ts';
import type { Services } from '../services.ts';
import { openBotPool } from './bot-pool.ts';
import type { Context } from './context.ts';
import { every } from './every.ts';
import { groupCommit } from './group-commit.ts';
import { TIMES } from './limits.ts';
import { registerLobby, sweepTables } from './lobby.ts';
import { metersIn } from './meters.ts';
import { openNotifier } from './notifier.ts';
import { freeQuickSeats } from './quick-match.ts';
import { Rooms } from './rooms.ts';
import { openSockets } from './sockets.ts';
import { startUptime } from './uptime.ts';

/** Online play: the lobby's routes, the tables' sockets, and this node's share of the work that falls due. */
export async function registerTables(server: FastifyInstance, services: Services, config: Config): Promise<void> {
  const node = randomUUID();
  const uptime = await startUptime(services.db);
  const bots = openBotPool(config.botWorker);
  const notifier = openNotifier(services, node, (news) => rooms.hear(news));
  const context: Context = {
    ...services,
    node,
    waits: config.waits ?? WAITS,
    meters: metersIn(services.metrics),
    now: uptime.now,
    commit: groupCommit(services.db),
    runBot: bots.runBot,
    tellOthers: notifier.tellOthers,
    announce(news) {
      rooms.hear(news);
      notifier.tellOthers(news);
    },
  };
  const rooms = new Rooms(context);
  registerLobby(server, context);
  const hangUp = openSockets(server.server, context, rooms);
  const report = (error: unknown): void => services.log.error({ err: error }, 'background work failed');
  const loops: (() => Promise<void>)[] = [];
  // Not before, or time would pass while nobody could connect.
  server.addHook('onListen', async () => {
    loops.push(
      every(TIMES.tick, uptime.beat, report),
      every(TIMES.tick, () => rooms.doDueWork(), report),
      every(TIMES.tick, () => rooms.pulse(), report),
      every(PULSE_SECONDS * 1000, () => freeQuickSeats(context), report),
      every(TIMES.sweep, () => sweepTables(context), report),
    );
  });
  server.addHook('preClose', async () => {
    hangUp();
    await Promise.all(loops.map((stop) => stop()));
    await rooms.closeAll();
    notifier.close();
    await bots.close();
  });
}
