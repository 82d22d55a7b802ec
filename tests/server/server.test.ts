import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { request as httpRequest } from 'node:http';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { REFUSALS, sayRefusal } from '../../src/protocol/refusals.ts';
import { API_PREFIX, ROUTES } from '../../src/protocol/routes.ts';
import { LIMITS } from '../../src/server/base/limits.ts';
import { lanOrigins } from '../../src/server/operations/lan.ts';
import { serverForTest } from './databases.ts';
import { testServer } from './support.ts';

const { server, folder, guest, api, close } = await testServer();
writeFileSync(join(folder, 'web/assets/app-1a2b.js'), 'the script');
writeFileSync(join(folder, 'private.txt'), 'outside the root');

afterAll(close);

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

test('a script is sent compressed only to a client that takes it so', async () => {
  writeFileSync(join(folder, 'web/assets/app-1a2b.js.gz'), 'squeezed');
  const ask = (encoding) => server.inject({ url: '/assets/app-1a2b.js', headers: { 'accept-encoding': encoding } });
  expect(await ask('gzip, deflate, br')).toMatchObject({
    body: 'squeezed',
    headers: {
      'content-encoding': 'gzip',
      'content-type': expect.stringContaining('javascript'),
      'cache-control': expect.stringContaining('immutable'),
      vary: 'accept-encoding',
    },
  });
  expect((await ask('identity')).body).toBe('the script');
  expect((await server.inject({ url: '/decks', headers: { 'accept-encoding': 'br, gzip' } })).body).toBe('the page');
});

test.each(['sw.js', 'manifest.webmanifest', 'index.html'])('%s is checked on every visit', async (name) => {
  if (name !== 'index.html') writeFileSync(join(folder, 'web', name), '');
  expect(await server.inject(`/${name}`)).toMatchObject({ statusCode: 200, headers: { 'cache-control': 'no-cache' } });
});

test.each(['/assets/gone.js', '/assets/gone', '/robots.txt', { method: 'POST', url: '/' }])(
  '%j is not found, which is not to be cached',
  async (request) => {
    const { statusCode, headers } = await server.inject(request);
    expect([statusCode, headers['cache-control']]).toEqual([404, 'no-store']);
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

const newGuest = (app, headers = {}, remoteAddress = undefined) =>
  app.inject({ url: '/api/account/guest', method: 'POST', payload: { name: 'Ino' }, headers, remoteAddress });

test.each([
  ['', 'Give a name.'],
  [' \u200b\u3164 ', 'Give a name.'],
  ['n'.repeat(41), 'at most 40'],
  ['two\nlines', 'control characters'],
  ['a\0b', 'control characters'],
  ['Ino\u202eonI', 'turn text around'],
  [7, 'not valid (name: '],
])('the name %j is refused with a reason', async (name, message) => {
  const { status, body, cookie } = await api('/account/guest', 'POST', { name });
  expect([status, await sayRefusal(body), cookie]).toEqual([400, expect.stringContaining(message), '']);
});

test('every route of the contract has a handler', () => {
  const unserved = Object.values(ROUTES).filter(
    ({ method, path }) => !server.hasRoute({ method, url: API_PREFIX + path }),
  );
  expect(unserved).toEqual([]);
});

test.each(['うずまき ナルト', 'نارو\u200cتو', '👩‍🚀', "Robert'); --", '=1+1'])('%s is a name', async (name) => {
  expect((await (await guest(name)).api('/account')).body.account.name).toBe(name);
});

test.each([
  [{ url: '/api/nothing' }, 404],
  [{ url: '/api/games/%00' }, 404],
  [{ url: '/api/games/%zz' }, 400],
  [{ url: '/api/leaderboard/chess' }, 400],
  [{ url: '/api/account/export' }, 401],
  [{ url: '/api/account/export', headers: { cookie: 'shinobi=%00; é=%' } }, 401],
  [{ url: '/api/account/guest', method: 'POST' }, 400],
  [{ url: '/api/account/guest', method: 'POST', payload: '{', headers: { 'content-type': 'application/json' } }, 400],
  [{ url: '/api/account/guest', method: 'POST', payload: { name: 'n'.repeat(LIMITS.bodyBytes) } }, 413],
])('bad request %# is answered with a code alone', async (request, status) => {
  const response = await server.inject(request);
  const { code, params: _, ...rest } = response.json();
  expect([response.statusCode, code in REFUSALS, rest]).toEqual([status, true, {}]);
});

test.each([
  ['http://192.0.2.5:7420', 200],
  ['http://192.0.2.5:8000', 403],
  ['https://elsewhere.example', 403],
  ['null', 403],
])('a write to 192.0.2.5:7420 from %s is answered %i', async (origin, status) => {
  expect((await newGuest(server, { host: '192.0.2.5:7420', origin })).statusCode).toBe(status);
});

test('over plain HTTP the cookie is not Secure, whatever an untrusted sender claims', async () => {
  const { cookies, headers } = await newGuest(server, { 'x-forwarded-proto': 'https' });
  expect(cookies).toMatchObject([{ httpOnly: true, sameSite: 'Lax' }]);
  expect([cookies[0].secure, headers['cache-control']]).toEqual([undefined, 'no-store']);
});

test('behind TLS the cookie is Secure, links are public, and metrics need their token', async () => {
  const origin = 'https://table.example.org';
  const { server: app, api: call } = await serverForTest({ publicUrl: origin, metricsToken: 'sesame' });
  expect((await newGuest(app, { origin })).cookies).toMatchObject([{ secure: true }]);
  expect((await newGuest(app, { origin: 'http://table.example.org', host: 'table.example.org' })).statusCode).toBe(403);
  expect((await call('/address')).body).toEqual({ origin });
  const read = async (authorization) => (await app.inject({ url: '/metrics', headers: { authorization } })).statusCode;
  expect([await read(''), await read('Bearer guess'), await read('Bearer sesame')]).toEqual([403, 403, 200]);
});

test('only a trusted proxy names the client, and limits by address follow that name', async () => {
  const { server: app } = await serverForTest({ trustProxy: ['loopback'] });
  const used = async (client, sender) =>
    LIMITS.guestsAnHourByAddress -
    (await newGuest(app, { 'x-forwarded-for': client }, sender)).headers['x-ratelimit-remaining'];
  expect([await used('192.0.2.1'), await used('192.0.2.2'), await used('192.0.2.9, 192.0.2.1')]).toEqual([1, 1, 2]);
  expect([await used('192.0.2.3', '198.51.100.1'), await used('192.0.2.4', '198.51.100.1')]).toEqual([1, 2]);
  expect([await used('2001:db8::1'), await used('2001:db8::2')]).toEqual([1, 2]);
  expect((await newGuest(app, { 'x-forwarded-proto': 'https' })).cookies).toMatchObject([{ secure: true }]);
  expect((await app.inject('/metrics')).statusCode).toBe(403);
});

test('one player past a limit does not stop another at the same address', async () => {
  const [eager, calm] = [await guest(), await guest()];
  for (let made = 0; made < LIMITS.exportsAnHour; made++) expect((await eager.api('/account/export')).status).toBe(200);
  expect(await eager.api('/account/export')).toMatchObject({
    status: 429,
    body: { code: 'tooManyRequests', params: { minutes: 60 } },
  });
  expect([(await calm.api('/account/export')).status, (await eager.api('/account')).status]).toEqual([200, 200]);
});

test('without a token, metrics are for this machine alone, and name routes rather than paths', async () => {
  await server.inject('/api/games/ABCDEFGH');
  const { body } = await server.inject('/metrics');
  expect(body).toContain('shinobi_http_request_seconds_count{method="GET",route="/api/games/:id",status="404"}');
  expect(body).not.toContain('ABCDEFGH');
  for (const from of [
    { remoteAddress: '192.0.2.1' },
    { headers: { 'x-forwarded-for': '192.0.2.1' } },
    { headers: { host: 'table.example.org' } },
  ]) {
    expect((await server.inject({ url: '/metrics', ...from })).statusCode).toBe(403);
  }
});

test('metrics count the statements that the database is sent', async () => {
  const { server: app } = await serverForTest();
  const count = async () =>
    Number((await app.inject('/metrics')).body.match(/^shinobi_database_statements_total (\d+)/m)[1]);
  const before = await count();
  await app.inject('/api/tables');
  expect((await count()) - before).toBe(1);
});

test('with a broken database the server is alive but not ready, and logs no path or cookie', async () => {
  const app = await serverForTest({ logLevel: 'debug' });
  const { cookie, api: call } = await app.guest();
  expect((await app.server.inject('/readyz')).statusCode).toBe(200);
  await app.server.inject({ url: '/t/ABCDEFGH', headers: { cookie } });
  await app.db.schema.dropTable('secrets').execute();
  await app.db.schema.dropTable('ratings').execute();
  expect([(await app.server.inject('/healthz')).statusCode, (await app.server.inject('/readyz')).statusCode]).toEqual([
    200, 503,
  ]);
  expect(await call('/leaderboard/mythos?ABCDEFGH')).toMatchObject({
    status: 500,
    body: { code: 'serverFailed' },
  });
  expect(app.logs.find(({ level }) => level === 'error')).toMatchObject({
    req: { route: '/api/leaderboard/:game' },
    err: { message: expect.stringContaining('ratings') },
  });
  expect(JSON.stringify(app.logs)).not.toMatch(new RegExp(`ABCDEFGH|${cookie.split('=')[1].slice(0, 20)}`));
});

test('a request that is under way when the server closes is answered', async () => {
  const { server: app } = await serverForTest();
  const origin = await app.listen({ port: 0, host: '127.0.0.1' });
  const request = httpRequest(`${origin}/api/account/guest`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
  });
  request.write('{"name":');
  await once(app.server, 'request');
  const closed = app.close();
  await expect.poll(async () => (await fetch(`${origin}/readyz`)).status).toBe(503);
  const [response] = await once(request.end('"Late"}'), 'response');
  expect(response.resume().statusCode).toBe(200);
  await closed;
});

test('the address for phones is the likeliest of the adapters', () => {
  const v4 = (address, internal = false) => [{ address, family: 'IPv4', internal }];
  const adapters = {
    lo: v4('127.0.0.1', true),
    docker0: v4('172.17.0.1'),
    'VirtualBox Host-Only Network': v4('192.168.56.1'),
    eth0: v4('169.254.3.4'),
    wlan0: [{ address: 'fe80::1', family: 'IPv6' }, ...v4('10.0.0.7')],
  };
  expect(lanOrigins({ address: '0.0.0.0', port: 80 }, adapters).map((origin) => new URL(origin).host)).toEqual([
    '10.0.0.7',
    '169.254.3.4',
    '192.168.56.1',
    '172.17.0.1',
  ]);
  expect(lanOrigins({ address: '::', port: 80 }, { lo: adapters.lo })).toEqual([]);
  expect(lanOrigins({ address: 'fd00::5', family: 'IPv6', port: 81 }, adapters)).toEqual(['http://[fd00::5]:81']);
});
