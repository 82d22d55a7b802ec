import type { IncomingHttpHeaders } from 'node:http';
import proxyAddr from '@fastify/proxy-addr';
import { normalizeIP } from '@fastify/rate-limit';
import type { Config } from '../base/config.ts';
import type { Services } from '../base/services.ts';

function isOwnOrigin({ origin, host, ...headers }: IncomingHttpHeaders, publicUrl: string | undefined): boolean {
  // Browsers send the origin with every write and socket. A request without one is from a script, which has no one
  // else's cookies.
  if (origin === undefined) return true;
  if (origin === publicUrl || headers['sec-fetch-site'] === 'same-origin') return true;
  if (publicUrl && new URL(publicUrl).host === host) return false;
  return origin === `http://${host}` || origin === `https://${host}`;
}

export function networkServices({ publicUrl, trustProxy = [] }: Config): Pick<Services, 'isOwnOrigin' | 'addressOf'> {
  const trusted = proxyAddr.compile(trustProxy);
  return {
    isOwnOrigin: (headers) => isOwnOrigin(headers, publicUrl),
    // A socket that has already closed has no address.
    addressOf: (request) => normalizeIP(proxyAddr(request, trusted) ?? 'gone'),
  };
}
