import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { fastRandom, seedFrom } from '../../src/core/random.ts';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { mythos } from '../../src/games/mythos/game.ts';
import { advance, openRecord, restore } from '../../src/host/live-game.ts';
import { expectAccessible, openGame, openRecordFile, storedRecord, test, textFile } from './support.ts';

function newRecord() {
  const setup = mythos.schemas.setup.parse({ decks: READY_MADE.slice(0, 2), first: 0, layout: 'slots' });
  const seats = [{ name: '<b>Ana</b>' }, { name: 'Genin', bot: 'genin' }];
  return openRecord(mythos, setup, seats, seedFrom(fastRandom('saved games')));
}

function concededRecord() {
  const record = newRecord();
  const call = { kind: 'concede', seat: 0 } as const;
  const { live } = restore(mythos.rules, record, []);
  const { consequences } = advance(mythos.rules, live, { kind: 'call', call }, () => {});
  record.entries.push({ kind: 'call', call, ...consequences });
  return record;
}

const keep = (page: Page) => page.getByRole('button', { name: 'Keep hand' });
const pass = (page: Page) => page.getByRole('button', { name: /^Pass/ });

async function savedText(page: Page, button: RegExp) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: button }).click();
  return readFile(await (await download).path(), 'utf8');
}

test('Quick play reaches a decision against Genin in one click, and Genin answers', async ({ page }) => {
  await page.addInitScript(() => {
    // As on a plain-HTTP address.
    for (const name of ['randomUUID', 'subtle']) Reflect.deleteProperty(Crypto.prototype, name);
  });
  await page.goto('/');
  await page.getByRole('region', { name: 'Mythos' }).getByRole('button', { name: 'Quick play' }).click();
  await keep(page).click();
  await expect(pass(page)).toBeEnabled();
  const { seats, entries } = await storedRecord(page);
  expect(seats[1].bot).toBe('genin');
  expect(entries).toContainEqual(expect.objectContaining({ kind: 'choice', seat: 1 }));
});

test('a game survives a reload, continues from the front page, and is deleted only once confirmed', async ({
  page,
}) => {
  const id = await openGame(page, newRecord());
  await keep(page).click();
  await expect(pass(page)).toBeEnabled();
  const before = await storedRecord(page);
  await page.reload();
  await expect(pass(page)).toBeEnabled();

  await page.goto('/');
  await expect(page.getByRole('list', { name: 'Unfinished' })).toContainText('<b>Ana</b> vs Genin');
  await page.getByRole('button', { name: /^Delete/ }).click();
  await page.getByRole('button', { name: 'Keep it' }).click();
  await page.getByRole('link', { name: 'Continue' }).click();
  await expect(pass(page)).toBeEnabled();
  expect(await storedRecord(page)).toEqual(before);

  await page.goBack();
  await page.getByRole('button', { name: /^Delete/ }).click();
  await page.getByRole('button', { name: 'Delete', exact: true }).click();
  await expect(page.getByText('None yet.')).toBeVisible();
  await page.goto(`/play/${id}`);
  await expect(page.getByRole('heading', { name: 'No such game' })).toBeVisible();
});

test('a second tab follows the game, and catches up rather than overwrite it if it missed a move', async ({
  page,
  context,
}) => {
  await openGame(page, newRecord());
  const [following, behind] = [await context.newPage(), await context.newPage()];
  await behind.addInitScript(() => {
    Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} });
  });
  for (const tab of [following, behind]) {
    await tab.goto(page.url());
    await expect(keep(tab)).toBeEnabled();
  }
  await keep(page).click();
  await expect(pass(page)).toBeEnabled();
  await expect(pass(following)).toBeEnabled();
  const before = await storedRecord(page);

  await behind.getByRole('button', { name: 'Mulligan' }).click();
  await expect(pass(behind)).toBeEnabled();
  expect(await storedRecord(page)).toEqual(before);
});

test('a saved record opens again as the same game, and a rematch deals a new one', async ({ page }) => {
  const record = concededRecord();
  await openGame(page, record);
  const saved = await savedText(page, /^Save/);
  expect(JSON.parse(saved)).toEqual(record);

  await page.getByRole('button', { name: 'Rematch' }).click();
  await expect(keep(page)).toBeEnabled();
  const rematch = await storedRecord(page);
  expect(rematch).toMatchObject({ setup: record.setup, seats: record.seats, entries: [], seed: { kind: 'chacha20' } });

  await openRecordFile(page, `\ufeff${saved}\r\n`);
  await expect(page).toHaveURL(/\/replay\//);
  expect(await storedRecord(page)).toEqual(record);
  await page.goto('/');
  await expect(page.getByText(`Genin won because ${record.seats[0].name} conceded`)).toHaveCount(2);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Replay' }).first().click();
  await expect(page).toHaveURL(/\/replay\//);
});

test('a file that is no record is refused with its cause, and nothing is stored', async ({ page }) => {
  const record = newRecord();
  const files = [
    [JSON.stringify(record).slice(0, 500), 'not JSON'],
    ['[1, 2]', 'not a Shinobi Table game record'],
    [JSON.stringify({ ...record, format: 99 }), 'newer release'],
    [JSON.stringify({ ...record, seats: [] }), 'damaged (seats'],
    [' '.repeat(8 * 2 ** 20 + 1), 'at most 8 MB'],
  ];
  await page.goto('/');
  for (const [text, cause] of files) {
    await page.locator('input[type=file]').setInputFiles(textFile('game.json', text));
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  await page.reload();
  await expect(page.getByText('None yet.')).toBeVisible();
});

test('a damaged stored game is reported, kept, and can be saved', async ({ page }) => {
  const id = await openGame(page, newRecord());
  const damaged = { ...newRecord(), opening: 'lost' };
  await page.evaluate(
    ([id, record]) =>
      new Promise((resolve) => {
        const request = indexedDB.open('shinobi-table');
        request.onsuccess = () => {
          const transaction = request.result.transaction('records', 'readwrite');
          transaction.objectStore('records').put({ id, record });
          transaction.oncomplete = () => resolve(null);
        };
      }),
    [id, damaged] as const,
  );
  await page.reload();
  await expect(page.getByText('This record is damaged (opening')).toBeVisible();
  expect(JSON.parse(await savedText(page, /^Save it/))).toEqual(damaged);
  expect(await storedRecord(page)).toEqual(damaged);
});
