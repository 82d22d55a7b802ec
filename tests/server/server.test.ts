import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { testServer } from './support.ts';

const { server, folder, guest, api, close } = await testServer();
writeFileSync(join(folder, 'web/assets/app-1a2b.js'), 'the script');
writeFileSync(join(folder, 'private.txt'), 'outside the root');

afterAll(close);

test('a guest needs only a name', async () => {
  expect(await api('/account')).toMatchObject({ status: 200, body: { account: null } });
  const { id, api: call } = await guest(' Hinata ');
  expect((await call('/account')).body).toEqual({ account: { id, name: 'Hinata' } });
});

test('/healthz answers 200', async () => {
  expect((await server.inject('/healthz')).json()).toEqual({ status: 'ok' });
});

test.each(['/', '/mythos/setup', '/game/abc?from=a.b'])('%s is the page, checked on every visit', async (url) => {
  expect(await server.inject(url)).toMatchObject({
    statusCode: 200,
    body: 'the page',
    headers: { 'cache-control': 'no-cache', 'content-type': expect.stringContaining('text/html') },
  });
});

test('a hashed asset is cached for good', async () => {
  expect(await server.inject('/assets/app-1a2b.js')).toMatchObject({
    body: 'the script',
    headers: { 'cache-control': expect.stringContaining('immutable') },
  });
});

test.each(['/assets/gone.js', '/assets/gone', '/robots.txt', { method: 'POST', url: '/' }])(
  '%j is not found',
  async (request) => {
    const { statusCode, headers } = await server.inject(request);
    expect([statusCode, headers['cache-control']]).toEqual([404, undefined]);
  },
);

test('a file beside the web root is not served', async () => {
  expect((await server.inject('/..%2fprivate.txt')).statusCode).toBeOneOf([403, 404]);
});

test('only our own scripts may run, and plain HTTP is not upgraded', async () => {
  const { headers } = await server.inject('/');
  expect(headers['content-security-policy'].split(';')).toContain("script-src 'self'");
  expect(headers['content-security-policy']).not.toContain('upgrade-insecure-requests');
  expect(headers['strict-transport-security']).toBeUndefined();
});
