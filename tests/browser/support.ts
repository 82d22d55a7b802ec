import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import type { Rule } from 'axe-core';
import type { GameRecord } from '../../src/core/record.ts';
import { DOUBLE_TAP_MS, FINGER_PX } from '../../src/web/ui/kit/stray-presses.ts';

/** Fails on an uncaught error or a console error in any tab. A breach of the Content-Security-Policy is one. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const errors: string[] = [];
    context.on('weberror', (error) => errors.push(error.error().stack ?? error.error().message));
    context.on('console', (message) => {
      if (message.type() === 'error') errors.push(message.text());
    });
    await context.addInitScript(() =>
      addEventListener('securitypolicyviolation', (event) => console.error(`The policy blocked ${event.blockedURI}`)),
    );
    await use(context);
    expect(errors).toEqual([]);
  },
});

const lastTaps = new WeakMap<Page, { x: number; y: number }>();

/** Taps as a person who has read the screen does: not so soon after a tap nearby as to make a double tap. */
export async function tap(control: Locator) {
  const page = control.page();
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  const [last, point] = [lastTaps.get(page), { x: x + width / 2, y: y + height / 2 }];
  if (last && Math.hypot(point.x - last.x, point.y - last.y) < 2 * FINGER_PX) await page.waitForTimeout(DOUBLE_TAP_MS);
  await control.tap();
  lastTaps.set(page, point);
}

export function textFile(name: string, text: string) {
  return { name, mimeType: 'text/plain', buffer: Buffer.from(text) };
}

/** Opens a record as a player does, from the front page. */
export async function openRecordFile(page: Page, text: string) {
  await page.goto('/');
  await page.locator('main input[type=file]').setInputFiles(textFile('game.json', text));
}

/** Stores a record in the browser and opens its table. Returns the game's id. */
export async function openGame(page: Page, record: GameRecord) {
  await openRecordFile(page, JSON.stringify(record));
  await expect(page).toHaveURL(/\/(play|replay)\//);
  const id = page.url().replace(/.*\//, '');
  if (page.url().includes('/replay/')) await page.goto(`/play/${id}`);
  return id;
}

/** Opens a record's table in one page load, by storing it as the first release did, before the page's code runs. */
export async function openStoredGame(page: Page, record: GameRecord) {
  const id = randomUUID();
  await page.addInitScript(
    ([key, text]) => {
      if (sessionStorage.getItem(key)) return;
      sessionStorage.setItem(key, 'stored');
      const request = indexedDB.open('shinobi-table:games:1');
      request.onupgradeneeded = () => request.result.createObjectStore('games');
      request.onsuccess = () =>
        request.result.transaction('games', 'readwrite').objectStore('games').put(JSON.parse(text), key);
    },
    [`record:${id}`, JSON.stringify(record)],
  );
  await page.goto(`/play/${id}`);
}

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** axe is loaded once for each document, and skips the rules whose findings are never serious. */
export async function expectAccessible(page: Page) {
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(AXE);
  const findings = await page.evaluate(async () => {
    const { axe } = window as unknown as { axe: typeof import('axe-core') & { _audit: { rules: Rule[] } } };
    const slight = axe._audit.rules.filter(({ impact }) => impact === 'minor' || impact === 'moderate');
    const rules = Object.fromEntries(slight.map(({ id }) => [id, { enabled: false }]));
    const { violations } = await axe.run({ rules, resultTypes: ['violations'], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
  expect(findings).toEqual([]);
}

/** Every row of one of the database's tables. */
export function storedRows(page: Page, table: string) {
  return page.evaluate(async (table) => {
    const answer = (request) =>
      new Promise<never>((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database: IDBDatabase = await answer(indexedDB.open('shinobi-table'));
    const rows: Record<string, never>[] = await answer(database.transaction(table).objectStore(table).getAll());
    database.close();
    return rows;
  }, table);
}

/** The stored record of the game that the page is showing. */
export async function storedRecord(page: Page): Promise<GameRecord> {
  const id = new URL(page.url()).pathname.split('/').at(-1);
  const [records, entries] = await Promise.all([storedRows(page, 'records'), storedRows(page, 'entries')]);
  const head: GameRecord = records.find((row) => row.id === id).record;
  const later = entries.filter((row) => row.id === id).map(({ entry }) => entry);
  return { ...head, entries: [...head.entries, ...later] };
}
