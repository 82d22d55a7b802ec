import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import type { FastifyRequest } from 'fastify';
import type { Kysely } from 'kysely';
import type { Logger } from 'pino';
import type { Registry } from 'prom-client';
import type { Database } from '../storage/database.ts';
import type { Uptime } from '../storage/uptime.ts';

export interface Player {
  id: string;
  name: string;
}

export interface Session {
  token: string;
  /** ISO 8601. */
  startedAt: string;
  player: Player;
}

/** What each feature of the server is given. */
export interface Services {
  db: Kysely<Database>;
  log: Logger;
  metrics: Registry;
  uptime: Uptime;
  redisUrl?: string;
  /** Whom the session cookie names. A banned account is no player. */
  playerOf(headers: IncomingHttpHeaders): Promise<Player | undefined>;
  sessionOf(headers: IncomingHttpHeaders): Promise<Session | undefined>;
  /** Refuses a visitor with 401. */
  requirePlayer(request: FastifyRequest): Promise<Player>;
  /** False when another site's page sent the request. */
  isOwnOrigin(headers: IncomingHttpHeaders): boolean;
  /** What limits by address count: the client's address behind trusted proxies, or its /64 under IPv6. */
  addressOf(request: IncomingMessage): string;
}

/** Thrown by a route, it is answered as `{ message }`. The message is written for the player. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}
