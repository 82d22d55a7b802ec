import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { SAVED_LIMITS } from '../../src/games/mythos/decks/saved.ts';
import { exportDecks, syncDecks } from '../../src/server/games/mythos/deck-store.ts';
import { serverLegality } from '../../src/server/games/mythos/legality.ts';
import { temporaryFolder } from './folders.ts';
import { testServer } from './support.ts';

const folder = temporaryFolder();

function nameLegalityFile(name, text) {
  writeFileSync(join(folder, name), text);
  vi.stubEnv('LEGALITY_FILE', join(folder, name));
}

nameLegalityFile('legality.yaml', 'version: 1\nbans: { card: 1-120, from: 1 Jan 2027 }');
const { db, api, guest, close } = await testServer();
afterAll(async () => {
  await close();
  rmSync(folder, { recursive: true });
});

const deck = (name) => ({ name, format: 'draft', cards: ['1-120'], missions: [] });
const change = (number, content, base = 0) => ({ id: String(number).padStart(16, '0'), base, content });
const sync = (player, ...changes) => player.api('/decks/sync', 'POST', { player: player.id, changes });

test("the page is given the operator's legality, and a faulty file is not passed over", async () => {
  expect((await api('/legality')).body).toMatchObject({ bans: [{ card: '1-120', from: '2027-01-01' }] });
  nameLegalityFile('faulty.yaml', 'version: 1\nbans: { card: 1-999, from: 2027-01-01 }');
  expect(serverLegality).toThrow(/faulty.yaml.\nLine 2.*no card 1-999/);
});

test('a change is stored only on top of the revision that it names', async () => {
  const ann = await guest('Ann');
  const [{ revision }] = (await sync(ann, change(1, deck('First')))).body.decks;
  const [won] = (await sync(ann, change(1, deck('Second'), revision))).body.decks;
  expect(won).toMatchObject({ content: deck('Second') });
  for (const late of [change(1, deck('Third'), revision), change(1, null, revision), change(1, deck('Fourth'))]) {
    expect((await sync(ann, late)).body.decks).toEqual([won]);
  }
  expect(await exportDecks(db, ann.id)).toEqual([
    { ...deck('Second'), list: expect.stringContaining('Format: Draft') },
  ]);
  expect((await sync(ann, change(1, null, won.revision))).body.decks).toMatchObject([{ content: null }]);
  expect(await exportDecks(db, ann.id)).toEqual([]);
});

test("decks are their player's alone, and go with the account", async () => {
  const [ann, bo] = [await guest('Ann'), await guest('Bo')];
  await sync(ann, change(1, deck('Ann’s')));
  expect((await sync(bo, change(1, deck('Bo’s')))).body.decks).toMatchObject([{ content: { name: 'Bo’s' } }]);
  expect((await bo.api('/decks/sync', 'POST', { player: ann.id, changes: [] })).status).toBe(409);
  expect((await api('/decks/sync', 'POST', { player: ann.id, changes: [] })).status).toBe(401);
  expect((await sync(bo, change(2, { ...deck('Bad'), cards: ['1-M01'] }))).status).toBe(400);
  await db.deleteFrom('players').where('id', '=', bo.id).execute();
  expect([await exportDecks(db, bo.id), await exportDecks(db, ann.id)]).toMatchObject([[], [{ name: 'Ann’s' }]]);
});

test('a full account turns a new deck away until one is deleted', async () => {
  const ann = await guest('Ann');
  const many = Array.from({ length: SAVED_LIMITS.decks }, (_, number) => change(number, deck('Many')));
  const [{ id, revision }] = (await syncDecks(db, ann.id, many)).decks;
  const extra = change(999, deck('Extra'));
  expect((await sync(ann, extra)).body).toMatchObject({ full: true, decks: { length: SAVED_LIMITS.decks } });
  expect((await sync(ann, { id, base: revision, content: null }, extra)).body.full).toBe(false);
  expect(await exportDecks(db, ann.id)).toContainEqual(expect.objectContaining({ name: 'Extra' }));
});
