import { gunzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { ASK_EVERY_MS } from '../../src/protocol/following.ts';
import { createServer } from '../../src/server/server.ts';
import { DEFAULT_SETTINGS, MOST_PLAYERS } from '../../src/tournaments/settings.ts';
import { testServer } from './support.ts';

const GZIP = { 'accept-encoding': 'gzip' };

const site = await testServer();
/** A second node on the same database. */
const other = await createServer(site.config);
afterAll(async () => {
  await other.close();
  await site.close();
});

/** Sixteen players in round 1, of whom Ann and Bob have phones. Commands go to one node, and reads to the other. */
async function hall() {
  const [desk, ann, bob] = await Promise.all(['Desk', 'Ann', 'Bob'].map((name) => site.guest(name)));
  const { code } = (await desk.api('/events', 'POST', { settings: DEFAULT_SETTINGS })).body;
  const must = async (who, type, rest = {}) => {
    const { status, body } = await who.api(`/events/${code}`, 'POST', { type, ...rest });
    expect(status).toBe(200);
    return body;
  };
  const ask = (who, path = '', since = undefined, headers = {}) =>
    other.inject({
      url: `/api/events/${code}${path}`,
      query: since && { since },
      headers: { cookie: who?.cookie ?? '', ...headers },
    });
  for (const player of [ann, bob]) await must(player, 'join');
  await must(desk, 'addPlayers', { players: Array.from({ length: 14 }, (_, id) => ({ name: `Player ${id}` })) });
  await must(desk, 'pair', { round: 1 });
  await must(desk, 'begin', { round: 1 });
  const get = async (...asked) => (await ask(...asked)).json();
  const { matches } = await get(undefined, '/rounds/1');
  return { desk, ann, bob, must, ask, get, matches };
}

test('a judge call and a result send other people only what changed', async () => {
  const { desk, ann, bob, must, get, matches } = await hall();
  const [view, round, atDesk] = await Promise.all([get(ann), get(ann, '/rounds/1'), get(desk, '/desk')]);
  const { table, players, stamp } = matches.find((match) => match.players.every(({ id }) => id > 1));
  await must(bob, 'callJudge', { note: 'Help' });
  await must(desk, 'result', { round: 1, table, games: [players[0].id], was: stamp });

  const tally = await get(ann, '', view.mark);
  expect(tally).toMatchObject({ seq: view.seq + 2, revisions: view.revisions, round: { open: 7 } });
  expect([tally.you, tally.settings]).toEqual([undefined, undefined]);
  expect(await get(ann, '/rounds/1', round.mark)).toMatchObject({ isPartial: true, matches: [{ table }] });
  expect(await get(desk, '/desk', atDesk.mark)).toMatchObject({ entrants: [], calls: [{ note: 'Help' }] });
});

test('a public list is compressed, and is not sent again until it changes', async () => {
  const { desk, ann, bob, must, ask } = await hall();
  for (const path of ['/standings', '/rounds/1']) {
    const [plain, packed] = [await ask(undefined, path), await ask(ann, path, undefined, GZIP)];
    expect(gunzipSync(packed.rawPayload).toString()).toBe(plain.body);
    expect((await ask(ann, path, undefined, { 'accept-encoding': 'gzip;q=0' })).body).toBe(plain.body);
    const again = () => ask(ann, path, undefined, { 'if-none-match': packed.headers.etag });
    await must(bob, 'callJudge', { note: '' });
    expect(await again()).toMatchObject({ statusCode: 304, body: '' });
    await must(desk, 'rename', { entrant: 5, name: `Renamed for ${path}` });
    expect((await again()).body).toContain(`Renamed for ${path}`);
  }
});

test('what is private is never stored, and a mark or an ETag opens nothing to anyone else', async () => {
  const { desk, ann, bob, must, ask, get } = await hall();
  const { you } = await get(ann);
  await must(ann, 'report', { round: 1, table: you.matches[0].table, game: 1, winner: you.id });
  const { etag } = (await ask(undefined, '/rounds/1')).headers;
  for (const [who, path] of [
    [ann, ''],
    [desk, '/rounds/1'],
    [desk, '/desk'],
  ]) {
    const { statusCode, headers } = await ask(who, path, undefined, { 'if-none-match': etag });
    expect([statusCode, headers['cache-control'], headers.etag]).toEqual([200, 'no-store', undefined]);
  }
  const [own, privy] = [await get(ann), await get(desk, '/rounds/1')];
  expect(JSON.stringify(privy)).toContain('"reports":[{');
  expect((await ask(bob, '/rounds/1', privy.mark)).body).not.toContain('reports');
  expect((await get(bob, '', own.mark)).you.name).toBe('Bob');

  await ann.api('/account/sign-out', 'POST', {});
  const signedOut = await get(ann, '', own.mark);
  expect([signedOut.code, signedOut.you]).toEqual([own.code, undefined]);
});

test('a mark from before an account was deleted, or one made up, gets the whole list', async () => {
  const { ann, get } = await hall();
  const { mark } = await get(undefined, '/standings');
  await ann.api('/account', 'DELETE', {});
  for (const since of [mark, 'x', '-1', '99999.undefined.1.']) {
    const { rows } = await get(undefined, '/standings', since);
    expect([rows.length, rows.find(({ id }) => id === 0).name]).toEqual([16, 'Deleted player']);
  }
});

test('the largest hall of visitors can poll from one address', async () => {
  const { ask } = await hall();
  for (const path of ['', '/rounds/1', '/standings', '/pods']) {
    const allowed = Number((await ask(undefined, path)).headers['x-ratelimit-limit']);
    expect(allowed).toBeGreaterThan((MOST_PLAYERS * 60_000) / ASK_EVERY_MS);
  }
});
