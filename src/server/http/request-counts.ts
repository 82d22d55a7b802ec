import type { FastifyRateLimitStore } from '@fastify/rate-limit';
import { RateLimiterMemory } from 'rate-limiter-flexible';

/** The rate limiter's own store uses the system clock, so setting that back an hour would lock everyone out. */
export class RequestCounts implements FastifyRateLimitStore {
  readonly #counts = new RateLimiterMemory({ points: 1, duration: 1 });

  incr(...[key, answer, windowMs]: Parameters<FastifyRateLimitStore['incr']>): void {
    this.#counts
      .penalty(key, 1, { customDuration: windowMs / 1000 })
      .then(
        ({ consumedPoints, msBeforeNext }) =>
          answer(null, { current: consumedPoints, ttl: Math.min(msBeforeNext, windowMs) }),
        answer,
      );
  }

  child(): RequestCounts {
    return new RequestCounts();
  }
}
