import { setTimeout } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';

/**
 * Runs a job again and again, never two at once. Not before the server listens, or time would pass while nobody could
 * connect. Closing waits for the last run.
 */
export function repeatWhileListening(server: FastifyInstance, ms: number, job: () => Promise<void>): void {
  const stopping = new AbortController();
  const { signal } = stopping;
  const repeat = async (): Promise<void> => {
    while (await setTimeout(ms, true, { signal }).catch(() => !signal.aborted)) {
      await job().catch((error) => server.log.error({ err: error }, 'background work failed'));
    }
  };
  let running: Promise<void> | undefined;
  server.addHook('onListen', async () => {
    running = repeat();
  });
  server.addHook('preClose', async () => {
    stopping.abort();
    await running;
  });
}
