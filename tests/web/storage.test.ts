import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { Dexie } from 'dexie';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { storageFailed } from '../../src/web/platform/storage/failure.ts';
import { copyFirstRelease } from '../../src/web/platform/storage/first-release.ts';
import { Database } from '../../src/web/platform/storage/tables.ts';
import { emptyBrowser } from './fake-browser.ts';

const FROZEN = JSON.parse(
  gunzipSync(readFileSync('tests/fixtures/format-1/browser-storage.json.gz')).toString(),
  (_key, value) => {
    if (value?.$blob) return new Blob([Buffer.from(value.$blob.base64, 'base64')], { type: value.$blob.type });
    return value?.$undefined ? undefined : value;
  },
);
const GAME = 'ec9bea03d2d28824';
const RUN = '60d1d057ae59aa6a';
const PACKS = 'shinobi-table:shippuden-packs:1';

const frozenRows = (kind) => FROZEN.indexedDB.find(({ name }) => name === `shinobi-table:${kind}:1`).stores[0].rows;

let window: EventTarget;

beforeEach(() => {
  window = emptyBrowser();
  storageFailed.set(false);
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  return () => vi.restoreAllMocks();
});

describe('the first release’s storage', () => {
  /** Its stores, by name, as a tab of that release would write to them. */
  const old = {} as Record<string, Dexie.Table>;
  let db: Database;
  const value = async (name) => (await db.values.get(name)).value as never;
  const deckNames = async () => ((await value('decks')) as { entries }).entries.map(({ content }) => content.name);
  const renamed = (shelf, at, name) => ({
    ...shelf,
    entries: shelf.entries.with(at, { ...shelf.entries[at], content: { ...shelf.entries[at].content, name } }),
  });

  async function expectWhole() {
    const games = [
      ...(await db.records.toArray()).map(({ id, record }) => [`record:${id}`, record]),
      ...(await db.summaries.toArray()).map(({ id, summary }) => [`summary:${id}`, summary]),
      ...(await db.entries.toArray()).map(({ id, seq, entry }) => [[id, seq], entry]),
    ];
    expect(games).toEqual(frozenRows('games'));
    expect((await db.runs.toArray()).map(({ id, run }) => [id, run])).toEqual(frozenRows('limited'));
    const pictures = await db.pictures.toArray();
    expect(pictures).toHaveLength(3);
    for (const [at, [card, blob]] of frozenRows('pictures').entries()) {
      expect([pictures[at].card, await pictures[at].picture.text()]).toEqual([card, await blob.text()]);
    }
    expect(await value('decks')).toEqual(frozenRows('decks')[0][1]);
    for (const [key, text] of Object.entries<string>(FROZEN.localStorage)) {
      const [, name] = key.split(':');
      if (name.startsWith('shippuden-pack')) {
        const entries = expect.arrayContaining(JSON.parse(text).map((each) => expect.objectContaining(each)));
        expect(await value('shippuden-packs')).toMatchObject({ entries });
      } else if (name !== 'settings') expect(await value(name)).toEqual(JSON.parse(text));
    }
    expect(await db.setAside.toArray()).toEqual([]);
  }

  beforeEach(async () => {
    Object.assign(localStorage, FROZEN.localStorage);
    for (const { name, stores } of FROZEN.indexedDB) {
      const [{ name: store, rows }] = stores;
      const database = new Dexie(name);
      // Dexie multiplies its version by ten.
      database.version(0.1).stores({ [store]: '' });
      old[store] = database.table(store);
      await old[store].bulkPut(
        rows.map(([, each]) => each),
        rows.map(([key]) => key),
      );
    }
    db = new Database();
  });

  test('is copied whole, by two tabs at once, and only once', async () => {
    await Promise.all([copyFirstRelease(db), copyFirstRelease(new Database())]);
    await copyFirstRelease(db);
    await expectWhole();
    expect(new Set((await db.values.toArray()).map(({ revision }) => revision))).toEqual(new Set([1]));
    expect(storageFailed.get()).toBe(false);
  });

  test('leaves no half game when the copy is interrupted, says so, and is finished the next time', async () => {
    const full = (_key, { id, seq }) => {
      if (id === GAME && seq === 3) throw new Error('The disk is full');
    };
    db.entries.hook('creating', full);
    await copyFirstRelease(db);
    expect(storageFailed.get()).toBe(true);
    expect([await db.records.get(GAME), await db.entriesOf(GAME).count()]).toEqual([undefined, 0]);
    db.entries.hook('creating').unsubscribe(full);
    await copyFirstRelease(db);
    await expectWhole();
  });

  test('keeps what cannot be parsed', async () => {
    localStorage.setItem(PACKS, '[{"id":"cut sh');
    await old.games.put('nonsense', 'record:damaged');
    await copyFirstRelease(db);
    await copyFirstRelease(db);
    expect(await db.setAside.toArray()).toMatchObject([{ name: 'shippuden-packs', value: '[{"id":"cut sh' }]);
    expect(await value('shippuden-packs')).toMatchObject({ entries: [{ draft: { name: 'My cards' } }] });
    expect(await db.records.get('damaged')).toEqual({ id: 'damaged', record: 'nonsense' });
  });

  test('does not bring back what was deleted here', async () => {
    await copyFirstRelease(db);
    await Promise.all([db.records.delete(GAME), db.runs.delete(RUN), db.pictures.delete('nagato')]);
    await copyFirstRelease(db);
    expect([await db.records.count(), await db.runs.count(), await db.pictures.count()]).toEqual([7, 2, 2]);
  });

  test('follows an old tab’s moves, and keeps both games if they part', async () => {
    const oldMove = async (seq, entry) => {
      await old.games.bulkPut([entry, { savedAt: seq }], [[GAME, seq], `summary:${GAME}`]);
      await copyFirstRelease(db);
    };
    const latest = async (id) => (await db.entriesOf(id, 5).toArray()).map(({ entry }) => entry);
    await copyFirstRelease(db);
    await oldMove(5, 'shared');
    await db.entries.put({ id: GAME, seq: 6, entry: 'here' });
    await oldMove(6, 'there');
    await oldMove(7, 'there again');
    expect(await latest(GAME)).toEqual(['shared', 'here']);
    expect(await latest(`${GAME}-other`)).toEqual(['shared', 'there', 'there again']);
    expect(await db.records.count()).toBe(9);
  });

  test('follows an old tab’s run, and keeps both if it changed here too', async () => {
    const oldChange = (run) => old.runs.put(run, RUN).then(() => copyFirstRelease(db));
    await copyFirstRelease(db);
    await oldChange('second');
    expect(await db.runs.get(RUN)).toMatchObject({ run: 'second' });
    await db.runs.put({ id: RUN, run: 'here' });
    await oldChange('third');
    await oldChange('fourth');
    expect(await db.runs.where('id').startsWith(RUN).toArray()).toMatchObject([{ run: 'here' }, { run: 'fourth' }]);
  });

  test('joins an old tab’s deck edits to those made here, and keeps both versions of one deck', async () => {
    const oldRename = async (at, name) => {
      await old.decks.put(renamed(await old.decks.get('shelf'), at, name), 'shelf');
      await copyFirstRelease(db);
    };
    await copyFirstRelease(db);
    const [, , third] = await deckNames();
    await db.values.put({ name: 'decks', value: renamed(await value('decks'), 0, 'Here'), revision: 2 });
    await oldRename(1, 'There');
    expect(await deckNames()).toEqual(['Here', 'There', third]);
    await oldRename(0, 'Clash');
    await oldRename(0, 'Clash again');
    expect(await deckNames()).toEqual(['Clash again', 'Here (other version)', 'There', third]);
  });

  test('sets aside a value that loses to an old tab’s', async () => {
    await copyFirstRelease(db);
    await db.values.put({ name: 'shippuden-checklist', value: { kicks: 15 }, revision: 2 });
    localStorage.setItem('shinobi-table:shippuden-checklist:1', '{"kicks":16}');
    await copyFirstRelease(db);
    expect(await value('shippuden-checklist')).toEqual({ kicks: 16 });
    expect(await db.setAside.toArray()).toMatchObject([{ value: { kicks: 15 } }]);
  });

  test('is removed after thirty days without a change, and the copy stays', async () => {
    const start = Date.now();
    const onDay = (day) => {
      vi.spyOn(Date, 'now').mockReturnValue(start + day * 86_400_000);
      return copyFirstRelease(db);
    };
    const left = () => Promise.all(Object.values(old).map((store) => store.count()));
    await onDay(0);
    await onDay(29);
    expect(await left()).not.toContain(0);
    await onDay(31);
    await onDay(32);
    expect(await left()).toEqual([0, 0, 0, 0]);
    expect(Object.keys(localStorage)).toEqual(['shinobi-table:settings:1']);
    await expectWhole();
  });

  test('does not include this release’s clock readings, which are neither copied nor removed', async () => {
    const readings = JSON.stringify([{ id: GAME, at: 5000 }]);
    localStorage.setItem('shinobi-table:clocks:1', readings);
    await copyFirstRelease(db);
    vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 31 * 86_400_000);
    await copyFirstRelease(db);
    expect(localStorage.getItem('shinobi-table:clocks:1')).toBe(readings);
    expect(await db.values.get('clocks')).toBeUndefined();
  });
});

describe('a stored value', () => {
  /** Each tab has modules of its own. */
  async function openTab() {
    vi.resetModules();
    const { loadValues, storedValue } = await import('../../src/web/platform/storage/stored-value.ts');
    const { database } = await import('../../src/web/platform/storage/database.ts');
    const { storageFailed } = await import('../../src/web/platform/storage/failure.ts');
    const list = storedValue('list', z.array(z.string()), []);
    const db = await database();
    await loadValues();
    return { db, list, storageFailed, add: (item) => list.update((all) => [...all, item]) };
  }
  const refuseWrites = (db) => vi.spyOn(db.values, 'put').mockRejectedValue(new Error('The disk is full'));

  test('shows a change at once, and loses none when two tabs write together', async () => {
    const [one, other] = [await openTab(), await openTab()];
    const writes = [one.add('a'), other.add('b'), one.add('c'), other.add('d')];
    expect(one.list.get()).toEqual(['a', 'c']);
    await Promise.all(writes);
    for (const tab of [one, other]) await expect.poll(() => tab.list.get().toSorted()).toEqual(['a', 'b', 'c', 'd']);
  });

  test('reports a failed write, and stores it with the next', async () => {
    const tab = await openTab();
    const refusal = refuseWrites(tab.db);
    await tab.add('a');
    expect([tab.list.get(), tab.list.refused.get(), tab.storageFailed.get()]).toEqual([['a'], true, true]);
    refusal.mockRestore();
    await tab.add('b');
    expect([(await openTab()).list.get(), tab.list.refused.get()]).toEqual([['a', 'b'], false]);
  });

  test('outlives a page that closes before it is written', async () => {
    const tab = await openTab();
    await tab.add('a');
    refuseWrites(tab.db);
    await tab.add('b');
    window.dispatchEvent(new Event('pagehide'));
    expect((await openTab()).list.get()).toEqual(['a', 'b']);
    expect(Object.keys(localStorage)).toEqual([]);
  });

  test('is set aside, not overwritten, if it cannot be read', async () => {
    await new Database().values.put({ name: 'list', value: { from: 'a later release' }, revision: 1 });
    const tab = await openTab();
    await tab.add('a');
    expect(tab.list.get()).toEqual(['a']);
    expect(await tab.db.setAside.toArray()).toMatchObject([{ name: 'list', value: { from: 'a later release' } }]);
  });
});
