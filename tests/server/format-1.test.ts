// What a server stored in format 1. The files are never changed: if this fails, a migration is missing.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { readRecord } from '../../src/core/record-file.ts';
import { replaySteps } from '../../src/core/replay.ts';
import { overallStatus, verifyRecord } from '../../src/core/verify.ts';
import { findGame } from '../../src/games/registry.ts';
import { restore } from '../../src/server/operations/backup.ts';
import { connect, sqliteFile } from '../../src/server/storage/database.ts';
import { Client } from '../online/client.ts';
import { temporaryFolder } from './folders.ts';
import { testServer } from './support.ts';

const fixture = (name) => join('tests/fixtures/format-1', name);

test.each([
  ['mythos.json', { winners: [1], scores: [15, 16], by: 'score' }],
  ['mythos-on-time.json', { winners: [1], scores: [0, 3], by: 'score' }],
  ['shippuden.json', { winners: [0], scores: [5, 3], by: 'concession' }],
])('the record %s opens, replays to its result and is not taken for a forgery', async (name, result) => {
  const record = await readRecord(new Blob([readFileSync(fixture(name))]), findGame);
  expect(replaySteps(record).at(-1).result).toEqual(result);
  expect(overallStatus(verifyRecord(await findGame(record.game), record))).not.toBe('failed');
});

const OPENERS = {
  database: (dataFolder) => writeFileSync(sqliteFile(dataFolder), gunzipSync(readFileSync(fixture('shinobi.db.gz')))),
  async backup(dataFolder) {
    const db = connect({ dataFolder }, expect.unreachable);
    await restore(db, fixture('backup.jsonl.gz'));
    await db.destroy();
  },
};

test.each(Object.keys(OPENERS))('the %s opens whole, and its games and its event go on', async (kind) => {
  const dataFolder = temporaryFolder();
  await OPENERS[kind](dataFolder);
  const site = await testServer({ dataFolder });
  onTestFinished(() => site.close().then(() => rmSync(dataFolder, { recursive: true })));
  writeFileSync(site.config.botWorker, 'module.exports = ({ decision }) => decision.options[0];');
  const origin = await site.server.listen({ port: 0, host: '127.0.0.1' });
  const signIn = (username) => site.api('/account/sign-in', 'POST', { username, password: 'fixture password' });
  const players = await Promise.all(['north', 'south'].map(signIn));
  const north = async (...asked) => (await site.caller(players[0].cookie)(...asked)).body;

  expect((await north('/account')).account.lacksRecoveryCode).toBe(true);
  expect((await north('/account/recovery-code', 'POST', { password: 'fixture password' })).recoveryCode).toHaveLength(
    24,
  );

  const { games } = await north('/history/mythos');
  expect(games).toHaveLength(2);
  expect(await north(`/games/${games[1].id}`)).toMatchObject(JSON.parse(readFileSync(fixture('mythos.json'), 'utf8')));
  expect(await north('/account/export')).toMatchObject({
    ratings: [{ games: 1 }],
    decks: [{}],
    chat: [{ text: 'Good luck' }],
  });

  const [sealed, ...running] = await north('/tables/mine');
  expect((await Client.join(origin, players[0], sealed.code)).info.you.pool).toHaveLength(60);
  expect(running.map(({ game }) => game)).toEqual(['mythos-draft', 'shippuden', 'mythos']);
  for (const { code } of running) {
    const seats = await Promise.all(players.map((player) => Client.join(origin, player, code)));
    const mover = seats.find(({ status }) => status.decision);
    expect(mover.status.seq).toBeGreaterThanOrEqual(14);
    expect((await mover.choose(mover.status.decision.options[0])).type).toBe('update');
  }

  const [{ code, startsAt }] = (await north('/events')).events;
  expect(startsAt).toBeGreaterThan(Date.UTC(2025, 0));
  await north(`/events/${code}`, 'POST', { type: 'pair', round: 2 });
  const { matches } = await north(`/events/${code}/rounds/2`);
  expect(matches).toMatchObject([{ players: [{ name: 'East' }, { name: 'South' }] }]);
});
