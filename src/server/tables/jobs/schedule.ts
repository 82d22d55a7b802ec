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
  const { db, node, uptime } = context;
  const repeatOnDuty = (ms: number, job: () => Promise<void>): void =>
    repeatWhileListening(server, ms, uptime.ifOnDuty(job));
  repeatWhileListening(server, TIMES.sessionCheck, checkSessions);
  repeatWhileListening(server, TIMES.tick, uptime.beat);
  repeatForEach(
    server,
    TIMES.tick,
    () => claimDueWork(db, node, uptime.now()),
    (code) => rooms.doDueWork(code),
  );
  repeatWhileListening(server, TIMES.tick, () => rooms.pulse());
  repeatOnDuty(TIMES.tick, () => pairSearchers(context));
  repeatForEach(
    server,
    TIMES.tick,
    uptime.ifOnDuty(() => lapsingTables(context)),
    (code) => closeIfUnanswered(context, code),
  );
  repeatOnDuty(TIMES.sweep, () => sweepSearches(context));
  repeatOnDuty(TIMES.sweep, () => sweepTables(context));
  repeatOnDuty(TIMES.sweep, () => sweepReceipts(db, uptime.now()));
}
