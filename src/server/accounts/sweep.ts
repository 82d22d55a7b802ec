import type { FastifyInstance } from 'fastify';
import type { Services } from '../base/services.ts';

const SWEEP_MS = 15 * 60_000;

/** Drops lapsed sessions, and the addresses noted with lapsed password attempts. */
export function sweepAccounts(server: FastifyInstance, { db, log }: Services): void {
  const sweep = async (): Promise<void> => {
    await db.deleteFrom('attempts').where('until', '<', Date.now()).execute();
    await db.deleteFrom('sessions').where('expires_at', '<', new Date().toISOString()).execute();
  };
  const timer = setInterval(() => sweep().catch((err) => log.warn({ err }, 'could not sweep accounts')), SWEEP_MS);
  server.addHook('onReady', sweep);
  server.addHook('onClose', async () => clearInterval(timer));
}
