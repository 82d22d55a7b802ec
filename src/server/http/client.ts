import { extname, join, sep } from 'node:path';
import staticFiles from '@fastify/static';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import helmet from 'helmet';
import { Refusal } from '../base/services.ts';

// Nothing here asks for HTTPS, which would break play over plain HTTP on a LAN.
const CONTENT_POLICY = {
  defaultSrc: ["'self'"],
  scriptSrc: ["'self'"],
  workerSrc: ["'self'"],
  // The table positions cards with style attributes, and its dialogs add style elements.
  styleSrc: ["'self'", "'unsafe-inline'"],
  imgSrc: ["'self'", 'blob:', 'data:'],
  fontSrc: ["'self'", 'data:'],
  objectSrc: ["'none'"],
  baseUri: ["'none'"],
  formAction: ["'self'"],
  frameAncestors: ["'self'"],
};

// Built once. Fastify's own plugin would do it for every request.
const protectPage = helmet({
  contentSecurityPolicy: { useDefaults: false, directives: CONTENT_POLICY },
  strictTransportSecurity: false,
  // Under `no-referrer`, some browsers send `Origin: null` with a page's own requests.
  referrerPolicy: { policy: 'same-origin' },
});

/** JSON is no page, and a page's headers would be half of each of an event's polls. */
const protectAnswer = helmet({
  contentSecurityPolicy: { useDefaults: false, directives: { defaultSrc: ["'none'"], frameAncestors: ["'none'"] } },
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  referrerPolicy: false,
  strictTransportSecurity: false,
  xDnsPrefetchControl: false,
  xDownloadOptions: false,
  xFrameOptions: false,
  xPermittedCrossDomainPolicies: false,
  xXssProtection: false,
});

/** The client's router owns every path that does not name a file. */
function isPageRequest({ method, url }: FastifyRequest): boolean {
  const [path = ''] = url.split('?');
  return (method === 'GET' || method === 'HEAD') && !path.startsWith('/assets/') && extname(path) === '';
}

/** Serves the built client from `webRoot`. */
export async function registerClient(server: FastifyInstance, webRoot: string): Promise<void> {
  server.addHook('onRequest', ({ raw, url }, reply, done) => {
    const protect = url.startsWith('/api/') ? protectAnswer : protectPage;
    protect(raw, reply.raw, (error) => done(error as Error | undefined));
  });
  const assets = join(webRoot, 'assets') + sep;
  await server.register(staticFiles, {
    root: webRoot,
    preCompressed: true,
    cacheControl: false,
    // An asset's name holds a hash of its content. The page and the worker that name them must be checked on every visit.
    setHeaders: (reply, path) =>
      reply.header('cache-control', path.startsWith(assets) ? 'public, max-age=31536000, immutable' : 'no-cache'),
  });
  server.setNotFoundHandler((request, reply) => {
    if (request.url.startsWith('/api/')) throw new Refusal(404, 'noSuchRoute');
    return isPageRequest(request) ? reply.sendFile('index.html') : reply.code(404).type('text/plain').send('Not found');
  });
}
