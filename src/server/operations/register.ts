import { createHash, timingSafeEqual } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { collectDefaultMetrics, Histogram } from 'prom-client';
import type { Config } from '../base/config.ts';
import { router } from '../base/router.ts';
import type { Services } from '../base/services.ts';
import { lanOrigins } from './lan.ts';

const READY_WAIT_MS = 2000;
const DRAIN_WAIT_MS = 5000;
const LOOPBACK = /^(localhost|(::ffff:)?127(\.\d+){3}|\[?::1\]?)$/;

/** Behind a proxy every request seems to come from this machine, so there the token is required. */
function mayReadMetrics({ headers, socket, hostname }: FastifyRequest, config: Config): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  const { metricsToken, publicUrl, trustProxy } = config;
  if (metricsToken) return timingSafeEqual(digest(headers.authorization ?? ''), digest(`Bearer ${metricsToken}`));
  const isProxied = publicUrl || trustProxy || headers['x-forwarded-for'] || headers.forwarded;
  return !isProxied && LOOPBACK.test(socket.remoteAddress ?? '') && LOOPBACK.test(hostname);
}

export function observeRequests(server: FastifyInstance, { metrics }: Services): void {
  const seconds = new Histogram({
    name: 'shinobi_http_request_seconds',
    help: 'Time taken to answer HTTP requests',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.005, 0.025, 0.1, 0.5, 2],
    registers: [metrics],
  });
  server.addHook('onResponse', async ({ method, routeOptions, log }, { statusCode: status, elapsedTime }) => {
    const labels = { method, route: routeOptions.url ?? 'none', status };
    seconds.observe(labels, elapsedTime / 1000);
    log[status < 400 ? 'debug' : 'info']({ ...labels, ms: Math.round(elapsedTime) }, 'answered');
  });
}

/** Closing cuts every connection, so it first waits for the answers that are under way. */
export function drainOnClose(server: FastifyInstance): void {
  const requests = new EventEmitter();
  let underWay = 0;
  server.server.on('request', (_, response) => {
    underWay++;
    response.once('close', () => --underWay === 0 && requests.emit('drained'));
  });
  server.addHook('preClose', async () => {
    if (underWay > 0) await Promise.race([once(requests, 'drained'), delay(DRAIN_WAIT_MS, null, { ref: false })]);
  });
}

export function registerOperations(server: FastifyInstance, services: Services, config: Config): void {
  const { db, log, metrics, uptime } = services;
  const unlimited = { config: { rateLimit: false as const } };
  collectDefaultMetrics({ register: metrics });

  // These three are for operators and their tools, so they answer in English.
  server.get('/healthz', unlimited, async () => ({ status: 'ok' }));

  // Redis is left out: it only speeds up news, and its failure must not take every node out of service at once.
  server.get('/readyz', unlimited, async (_, reply) => {
    const read = db.selectFrom('secrets').select('name').limit(1).execute();
    const answered = Promise.all([read, uptime.assertWritable()]).catch((err) => log.warn({ err }, 'not ready'));
    const isReady = await Promise.race([answered, delay(READY_WAIT_MS, null, { ref: false })]);
    if (!isReady) return reply.code(503).send({ message: 'The database is not answering, or takes no writes.' });
    return { status: 'ready' };
  });

  server.get('/metrics', async (request, reply) => {
    if (!mayReadMetrics(request, config))
      return reply.code(403).send({ message: 'Metrics need the bearer token in METRICS_TOKEN.' });
    return reply.type(metrics.contentType).send(await metrics.metrics());
  });

  router(server, services)('shareAddress', async ({ request: { hostname } }) => {
    // A page that was reached by any other host name already has an address that other devices can use.
    const wantsLan = config.lan && LOOPBACK.test(hostname);
    const [lan] = wantsLan ? lanOrigins(server.server.address() as AddressInfo) : [];
    return { origin: config.publicUrl ?? lan ?? null };
  });
}
