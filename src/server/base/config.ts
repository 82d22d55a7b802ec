import type { WAITS } from '../../protocol/online.ts';
import type { Storage } from '../storage/database.ts';

/** See docs/hosting.md. */
export interface Config extends Storage {
  /** The built client. */
  webRoot: string;
  /** The built bot worker. */
  botWorker: string;
  redisUrl?: string;
  /** The origin that players type, when a proxy stands in front. */
  publicUrl?: string;
  /** The addresses and ranges of proxies whose `X-Forwarded-` headers are believed. */
  trustProxy?: string[];
  /** Listening for other devices in the room. */
  lan?: boolean;
  metricsToken?: string;
  waits?: typeof WAITS;
  logLevel: string;
  /** Standard error by default. */
  logTo?: { write(line: string): void };
}
