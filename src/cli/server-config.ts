import { fileURLToPath } from 'node:url';
import proxyAddr from '@fastify/proxy-addr';
import { messageOf } from '../core/error-message.ts';
import { WAITS } from '../protocol/online.ts';
import type { Config } from '../server/base/config.ts';
import { listOf, oneOf, wholeNumber } from './options.ts';
import { InputError } from './output.ts';
import { type DataOptions, storageOf, urlIn } from './storage.ts';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];
const seconds = wholeNumber(1, 24 * 60 * 60);

/** An empty variable counts as unset. */
function setting<T>(variable: string, parse: (text: string) => T): T | undefined {
  const text = process.env[variable]?.trim();
  try {
    return text ? parse(text) : undefined;
  } catch (error) {
    throw new InputError(`${variable} cannot be "${text}". ${messageOf(error)}`);
  }
}

function origin(text: string): string {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new Error('Give an address with no path, such as https://table.example.org');
}

function proxy(text: string): string {
  // The library would read a count of proxies, such as 1, as the address 0.0.0.1.
  const isUsable = !/^\d+$/.test(text.trim());
  try {
    if (isUsable && proxyAddr.compile(text.trim()) !== undefined) return text.trim();
  } catch (cause) {
    if (!(cause instanceof TypeError)) throw cause;
  }
  throw new Error("Give the proxies' addresses or ranges, such as loopback or 10.0.0.0/8.");
}

/** The server's settings, from the command line and the environment. */
export function serverConfig(options: DataOptions & { lan?: boolean }): Config {
  return {
    ...storageOf(options),
    webRoot: fileURLToPath(new URL('../web', import.meta.url)),
    botWorker: fileURLToPath(new URL('bot-worker.js', import.meta.url)),
    lan: options.lan,
    redisUrl: urlIn('REDIS_URL', ['redis', 'rediss']),
    publicUrl: setting('PUBLIC_URL', origin),
    trustProxy: setting('TRUST_PROXY', listOf(proxy)),
    metricsToken: setting('METRICS_TOKEN', String),
    waits: {
      away: setting('AWAY_SECONDS', seconds) ?? WAITS.away,
      idle: setting('IDLE_SECONDS', seconds) ?? WAITS.idle,
    },
    // In a terminal, routine lines would scroll the address and its QR code away.
    logLevel:
      setting('LOG_LEVEL', (text) => oneOf(LOG_LEVELS)(text.toLowerCase())) ?? (process.stderr.isTTY ? 'warn' : 'info'),
  };
}
