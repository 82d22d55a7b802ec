import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import type { FastifyRequest } from 'fastify';
import type { Kysely } from 'kysely';
import type { Logger } from 'pino';
import type { Registry } from 'prom-client';
import type { ApiRefusal } from '../../protocol/refusals.ts';
import { codedOf, type OrBare } from '../../words/coded.ts';
import type { Database } from '../storage/database.ts';
import type { Uptime } from '../storage/uptime.ts';
import type { Alerts } from './alerts.ts';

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
  alerts: Alerts;
  redisUrl?: string;
  /** Whom the session cookie names. A banned account is no player. */
  playerOf(headers: IncomingHttpHeaders): Promise<Player | undefined>;
  sessionOf(headers: IncomingHttpHeaders): Promise<Session | undefined>;
  /** Looked up once for each request, as it arrives. */
  askerOf(request: FastifyRequest): Promise<Player | undefined>;
  /** Refuses a visitor with 401. */
  requirePlayer(request: FastifyRequest): Promise<Player>;
  /** False when another site's page sent the request. */
  isOwnOrigin(headers: IncomingHttpHeaders): boolean;
  /** The key for limits by address: the client's address behind trusted proxies, or its /64 under IPv6. */
  addressOf(request: IncomingMessage): string;
}

/** Thrown by a route or by an action at a table, it is answered with its reason. */
export class Refusal extends Error {
  readonly status: number;
  readonly reason: ApiRefusal;

  constructor(status: number, given: OrBare<ApiRefusal>) {
    const reason = codedOf<ApiRefusal>(given);
    super(reason.code);
    this.status = status;
    this.reason = reason;
  }
}
