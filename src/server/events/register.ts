import type { FastifyInstance } from 'fastify';
import { Piscina } from 'piscina';
import { pairSwiss } from '../../tournaments/swiss.ts';
import type { Config } from '../base/config.ts';
import { repeatForEach } from '../base/repeat.ts';
import type { TablesContext } from '../tables/common/context.ts';
import { TIMES } from '../tables/common/limits.ts';
import { raiseEventAlerts } from './alerts.ts';
import type { Pairer } from './commands.ts';
import type { EventsContext, Hosting } from './context.ts';
import { busyEvents, seeToTables } from './event-tables.ts';
import { newEventCounter } from './founding.ts';
import { reportResult } from './game-results.ts';
import { Ledgers } from './ledgers.ts';
import { endGracePeriods, eventsPastGrace } from './no-shows.ts';
import { registerEventRoutes } from './routes.ts';

/** A field this small is paired in less time than a move takes, so it needs no thread. */
const PAIRED_IN_PLACE = 16;

export function registerEvents(
  server: FastifyInstance,
  tables: TablesContext,
  { botWorker, publicUrl }: Config,
  hosting: Hosting,
): EventsContext {
  const context: EventsContext = { ...tables, ledgers: new Ledgers(), hosting, countNewEvent: newEventCounter() };
  tables.subscribers.push({
    gameEnded: (trx, ended) => reportResult(context, trx, ended),
    async botShareOf({ event }) {
      const ledger = event && (await context.ledgers.read(context.db, event.code));
      return ledger && `events of ${ledger.tournament.organiser.playerId}`;
    },
  });
  raiseEventAlerts(context);
  // A thread of its own, so that pairing waits for no bot and holds up no game.
  const pool = new Piscina({
    filename: botWorker,
    name: 'pairSwiss',
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 60_000,
  });
  const pairer: Pairer = async (round) => (round.field.length <= PAIRED_IN_PLACE ? pairSwiss(round) : pool.run(round));
  registerEventRoutes(server, context, pairer, publicUrl);
  repeatForEach(
    server,
    TIMES.tick,
    tables.uptime.ifOnDuty(() => busyEvents(context)),
    (code) => seeToTables(context, code),
  );
  repeatForEach(
    server,
    2 * TIMES.tick,
    tables.uptime.ifOnDuty(() => eventsPastGrace(context)),
    (code) => endGracePeriods(context, code),
  );
  server.addHook('onClose', () => pool.destroy());
  return context;
}
