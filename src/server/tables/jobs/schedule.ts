import type { FastifyInstance } from 'fastify';
import { sweepReceipts } from '../../base/receipts.ts';
import { repeatForEach, repeatWhileListening } from '../../base/repeat.ts';
import type { TablesContext } from '../common/context.ts';
import { TIMES } from '../common/limits.ts';
import { closeIfUnanswered, lapsingTables } from '../lobby/unanswered.ts';
import type { Rooms } from '../sockets/rooms.ts';
import { claimDueWork } from '../storage/game-store.ts';
import { pairSearchers } from './pair-searches.ts';
import { sweepSearches, sweepTables } from './sweeps.ts';

/** This node's share of the work that no request starts. */
export function scheduleJobs(
  server: FastifyInstance,
  context: TablesContext,
  rooms: Rooms,
  checkSessions: () => Promise<void>,
): void {
  const { db, uptime } = context;
  repeatWhileListening(server, TIMES.sessionCheck, checkSessions);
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
}
