import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { text } from 'node:stream/consumers';

/** Runs in the page before its own scripts, which WebKit's driver has no way to arrange. */
function reportErrors() {
  const report = (message) => {
    sessionStorage.errors = `${sessionStorage.errors ?? ''}${message}\n`;
  };
  addEventListener('error', ({ message, error }) => report(`${message} ${error?.stack}`));
  addEventListener('unhandledrejection', ({ reason }) => report(`${reason} ${reason?.stack}`));
  addEventListener('securitypolicyviolation', ({ blockedURI }) => report(`The policy blocked ${blockedURI}`));
  console.error = (...parts) => report(parts.join(' '));
}

/**
 * The test's server, with a script in each page that keeps its errors in `sessionStorage.errors`. It is also the
 * browser's proxy, and refuses every other host, so no request leaves the machine.
 */
export async function watchedSite(baseURL: string) {
  const refused = new Set<string>();
  const server = createServer((incoming, outgoing) => {
    const { method, headers } = incoming;
    const { host, pathname, search } = new URL(incoming.url, url);
    if (host !== url.host) {
      refused.add(host);
      return outgoing.writeHead(403).end();
    }
    if (pathname === '/report-errors.js') {
      return outgoing.writeHead(200, { 'content-type': 'text/javascript' }).end(`(${reportErrors})()`);
    }
    const options = { method, path: pathname + search, headers: { ...headers, 'accept-encoding': 'identity' } };
    const forwarded = request(baseURL, options, async (answer) => {
      if (!answer.headers['content-type']?.includes('html')) {
        return answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
      }
      const page = (await text(answer)).replace('<script', '<script src="/report-errors.js"></script><script');
      outgoing.writeHead(answer.statusCode, { ...answer.headers, 'content-length': Buffer.byteLength(page) }).end(page);
    });
    incoming.pipe(forwarded).on('error', (error) => outgoing.destroy(error));
  });
  server.on('connect', (incoming, socket) => {
    refused.add(incoming.url);
    socket.destroy();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = new URL(`http://127.0.0.1:${server.address().port}`);
  return { url, refused, close: () => server.close().closeAllConnections() };
}
