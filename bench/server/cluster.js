// The servers under test, and what they have used so far.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { Redis } from 'ioredis';
import pg from 'pg';
import { newSecret } from '../../src/core/deal.ts';
import { readMetrics, startNode } from '../../tests/online/nodes.ts';
import { temporaryFolder } from '../../tests/server/folders.ts';
import { startPostgres, startRedis } from '../../tests/server/services.ts';

const MS_A_TICK = 10;
const POSTGRES_USE = `
  select array_agg(pid) as pids, pg_current_wal_insert_lsn() - '0/0' as wal, pg_database_size(current_database()) as size
  from pg_stat_activity`;

/** The fields of a Linux process's status that follow its name. */
function statusOf(pid) {
  const line = readFileSync(`/proc/${pid}/stat`, 'utf8');
  const fields = line.slice(line.lastIndexOf(')') + 2).split(' ');
  return { parent: fields[1], ticks: fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0) };
}

/** A backend that has ended is counted in its parent's time. Only Linux tells. */
function cpuMsOf(pids) {
  const running = pids.filter((pid) => existsSync(`/proc/${pid}/stat`)).map(statusOf);
  if (running.length === 0) return undefined;
  return running.reduce((sum, { ticks }) => sum + ticks, statusOf(running[0].parent).ticks) * MS_A_TICK;
}

async function startServices(stops) {
  const [postgres, redis] = await Promise.all([startPostgres({ durable: true }), startRedis()]);
  stops.push(postgres.stop, redis.stop);
  const env = { DATABASE_URL: await postgres.newDatabase(), REDIS_URL: redis.url };
  const [database, news] = [new pg.Client(env.DATABASE_URL), new Redis(env.REDIS_URL)];
  await database.connect();
  stops.push(() => Promise.all([database.end(), news.quit()]));
  const used = async () => {
    const [{ pids, wal, size }] = (await database.query(POSTGRES_USE)).rows;
    const [, commands] = (await news.info('stats')).match(/total_commands_processed:(\d+)/);
    return {
      postgresCpuMs: cpuMsOf(pids),
      walBytes: Number(wal),
      storedBytes: Number(size),
      redisCommands: Number(commands),
    };
  };
  return { env, used };
}

/** Adds to `stops` whatever must be stopped afterwards, last first. */
export async function startCluster({ main, nodeCount, onPostgres }, stops) {
  const data = temporaryFolder();
  stops.push(() => rmSync(data, { recursive: true }));
  const services = onPostgres ? await startServices(stops) : undefined;
  // So that the players can say which hall they are in.
  const env = { ...services?.env, TRUST_PROXY: 'loopback', METRICS_TOKEN: newSecret() };
  const nodes = await Promise.all(Array.from({ length: nodeCount }, () => startNode(main, data, env)));
  stops.push(...nodes.map((node) => () => node.end('SIGTERM')));
  const origins = nodes.map(({ origin }) => origin);
  const metrics = () => readMetrics(origins, env.METRICS_TOKEN);
  return {
    origins,
    storage: { dataFolder: data, databaseUrl: env.DATABASE_URL },
    rssBytes: async () => (await metrics()).process_resident_memory_bytes,
    async used() {
      const sums = await metrics();
      return {
        cpuMs: sums.process_cpu_seconds_total * 1000,
        statements: sums.shinobi_database_statements_total,
        ...(services && { ...(await services.used()), newsHeard: sums.shinobi_news_heard_total }),
      };
    },
  };
}
