import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { createServer } from '../../src/server/server.ts';

const folder = mkdtempSync(join(tmpdir(), 'shinobi-server-'));
mkdirSync(join(folder, 'web/assets'), { recursive: true });
writeFileSync(join(folder, 'web/index.html'), 'the page');
writeFileSync(join(folder, 'web/assets/app-1a2b.js'), 'the script');
writeFileSync(join(folder, 'private.txt'), 'outside the root');
const server = await createServer(join(folder, 'web'));

afterAll(async () => {
  await server.close();
  rmSync(folder, { recursive: true });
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
