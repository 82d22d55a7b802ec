import fastify, { type FastifyBaseLogger, type FastifyInstance, type FastifyRequest, LogController } from 'fastify';
import { Counter, Registry } from 'prom-client';
import { StoreUnavailable } from '../host/services.ts';
import { createAuth } from './accounts/auth.ts';
import { registerAccounts } from './accounts/register.ts';
import { sweepAccounts } from './accounts/sweep.ts';
import { Channel } from './alerts/channel.ts';
import { alertsPersonalData } from './alerts/personal-data.ts';
import { registerAlerts } from './alerts/register.ts';
import type { Config } from './base/config.ts';
import { LIMITS } from './base/limits.ts';
import { type Player, Refusal, type Services } from './base/services.ts';
import { CLUB_HOSTING } from './clubs/club-events.ts';
import { clubsPersonalData } from './clubs/personal-data.ts';
import { registerClubs } from './clubs/register.ts';
import { eventsPersonalData } from './events/personal-data.ts';
import { registerEvents } from './events/register.ts';
import { registerGames } from './games/registry.ts';
import { historyPersonalData } from './history/personal-data.ts';
import { registerHistory } from './history/register.ts';
import { registerClient } from './http/client.ts';
import { answerError, registerGuards } from './http/guards.ts';
import { networkServices } from './http/network.ts';
import { migrate } from './migrations/migrations.ts';
import { createLog } from './operations/log.ts';
import { drainOnClose, observeRequests, registerOperations } from './operations/register.ts';
import { BLOCKS } from './people/blocks.ts';
import { peoplePersonalData } from './people/personal-data.ts';
import { registerPeople } from './people/register.ts';
import { seasonsPersonalData } from './seasons/personal-data.ts';
import { registerSeasons } from './seasons/register.ts';
import { connect } from './storage/database.ts';
import { storageFailure } from './storage/storage-error.ts';
import { startUptime } from './storage/uptime.ts';
import { rebuildIfDue } from './storage/wipe.ts';
import { tablesPersonalData } from './tables/personal-data.ts';
import { registerTables } from './tables/register.ts';

/** Looks the player up once, although both the rate limiter and the route ask. */
function oncePerRequest(playerOf: Services['playerOf']): Services['askerOf'] {
  const asked = new WeakMap<FastifyRequest, Promise<Player | undefined>>();
  return (request) => {
    const player = asked.get(request) ?? playerOf(request.headers);
    asked.set(request, player);
    return player;
  };
}

async function assemble(
  server: FastifyInstance,
  base: Pick<Services, 'db' | 'log' | 'metrics'>,
  config: Config,
): Promise<void> {
  const uptime = await startUptime(base.db);
  const auth = await createAuth(base.db, base.log);
  const playerOf: Services['playerOf'] = async (headers) => (await auth.sessionOf(headers))?.player;
  const askerOf = oncePerRequest(playerOf);
  const alerts = new Channel({ ...base, uptime });
  const services: Services = {
    ...base,
    ...networkServices(config),
    uptime,
    alerts,
    redisUrl: config.redisUrl,
    playerOf,
    askerOf,
    sessionOf: auth.sessionOf,
    requirePlayer: async (request) => {
      const player = await askerOf(request);
      if (!player) throw new Refusal(401, 'signInFirst');
      return player;
    },
  };
  server.setErrorHandler(answerError);
  observeRequests(server, services);
  drainOnClose(server);
  await registerClient(server, config.webRoot);
  await registerGuards(server, services);
  registerOperations(server, services, config);
  sweepAccounts(server, services);
  registerAlerts(server, services, alerts);
  const gamesData = registerGames(server, services);
  const tables = registerTables(server, services, config, BLOCKS);
  registerHistory(server, tables.context);
  const events = registerEvents(server, tables.context, config, CLUB_HOSTING);
  registerClubs(server, events);
  registerPeople(server, tables.context);
  registerSeasons(server, events);
  // These hooks run in order, so the jobs of tables and events have stopped by then.
  server.addHook('preClose', tables.close);
  // A deletion goes through these backwards, since events seat people at tables and tables add games to history.
  const personalData = [
    alertsPersonalData(base.db),
    historyPersonalData(base.db),
    ...gamesData,
    tablesPersonalData(tables.context),
    peoplePersonalData(tables.context),
    eventsPersonalData(events),
    clubsPersonalData(events),
    seasonsPersonalData(base.db),
  ];
  registerAccounts(server, services, auth, config, personalData);
}

/** Opens and migrates the database. Closing the server closes everything that it opened. */
export async function createServer(config: Config): Promise<FastifyInstance> {
  const log = createLog(config);
  const onError = (err: Error): void => log.warn({ err }, 'a database connection broke');
  const migrating = connect(config, onError);
  try {
    await migrate(migrating);
    await rebuildIfDue(migrating).catch((err) =>
      log.warn(
        { err },
        'the database could not be rebuilt, and may still hold deleted data; the next start tries again',
      ),
    );
  } finally {
    await migrating.destroy();
  }
  const metrics = new Registry();
  const statements = new Counter({
    name: 'shinobi_database_statements_total',
    help: 'Statements sent to the database, with those that begin and end a transaction',
    registers: [metrics],
  });
  const db = connect(config, onError, { hasTimeLimits: true, onStatement: () => statements.inc() });
  const server = fastify({
    loggerInstance: log as FastifyBaseLogger,
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: config.trustProxy,
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: LIMITS.requestSeconds * 1000,
    forceCloseConnections: true,
    frameworkErrors: answerError,
  });
  // These hooks run last to first, so every feature has finished by then.
  server.addHook('onClose', () => db.destroy());
  try {
    await assemble(server, { db, log, metrics }, config);
  } catch (error) {
    await server.close();
    if (error instanceof StoreUnavailable) storageFailure('Cannot write to the database')(error);
    throw error;
  }
  return server;
}
