import { setTimeout } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { messageOf } from '../../core/error-message.ts';

/**
 * Runs a job again and again, never two at once. Not before the server listens, or time would pass while nobody could
 * connect. Closing waits for the last run.
 */
export function repeatWhileListening(server: FastifyInstance, ms: number, job: () => Promise<void>): void {
  const stopping = new AbortController();
  const { signal } = stopping;
  const repeat = async (): Promise<void> => {
    let lastFailure: string | undefined;
    while (await setTimeout(ms, true, { signal }).catch(() => !signal.aborted)) {
      try {
        await job();
        lastFailure = undefined;
      } catch (error) {
        // Once for each outage, not several times a second.
        if (messageOf(error) !== lastFailure) server.log.error({ err: error }, 'background work failed');
        lastFailure = messageOf(error);
      }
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

/** Like `repeatWhileListening`, for the tables or events that are `due`. One that is slow or stuck holds up no other. */
export function repeatForEach(
  server: FastifyInstance,
  ms: number,
  due: () => Promise<string[] | undefined>,
  job: (code: string) => Promise<void>,
): void {
  const running = new Map<string, Promise<unknown>>();
  repeatWhileListening(server, ms, async () => {
    for (const code of (await due()) ?? []) {
      if (running.has(code)) continue;
      const done = job(code).catch((error) => server.log.error({ err: error }, 'background work failed'));
      running.set(
        code,
        done.finally(() => running.delete(code)),
      );
    }
  });
  server.addHook('preClose', async () => {
    await Promise.all(running.values());
  });
}
