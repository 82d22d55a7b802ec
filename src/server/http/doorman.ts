import type { IncomingMessage } from 'node:http';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { LIMITS } from '../base/limits.ts';
import type { Services } from '../base/services.ts';

/** Counts, and says whether the key is still within its limit. */
export async function isWithin(limiter: RateLimiterMemory, key: string, points = 1): Promise<boolean> {
  return (await limiter.penalty(key, points)).consumedPoints <= limiter.points;
}

/** Checks a request before it becomes a WebSocket. Each kind of socket has its own doorman, and so its own counts. */
export function doorman({ isOwnOrigin, addressOf }: Services): (request: IncomingMessage) => Promise<boolean> {
  const attempts = new RateLimiterMemory({ points: LIMITS.handshakesPerMinute, duration: 60 });
  const open = new Map<string, number>();
  const count = (address: string, change: number): void => {
    const total = (open.get(address) ?? 0) + change;
    if (total > 0) open.set(address, total);
    else open.delete(address);
  };
  return async (request) => {
    const address = addressOf(request);
    if (!isOwnOrigin(request.headers) || !(await isWithin(attempts, address))) return false;
    if (request.socket.destroyed || (open.get(address) ?? 0) >= LIMITS.connectionsPerAddress) return false;
    count(address, 1);
    request.socket.once('close', () => count(address, -1));
    return true;
  };
}
