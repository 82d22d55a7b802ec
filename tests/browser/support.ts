import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import type { GameRecord } from '../../src/core/record.ts';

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

export async function expectAccessible(page: Page) {
  // The default mode opens a second tab for the sake of frames, and these pages have none.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

/** The stored record of the game that the page is showing. */
export function storedRecord(page: Page) {
  return page.evaluate(
    () =>
      new Promise<GameRecord>((resolve) => {
        const request = indexedDB.open('shinobi-table:games:1');
        request.onsuccess = () => {
          const key = `record:${location.pathname.split('/').at(-1)}`;
          const read = request.result.transaction('games').objectStore('games').get(key);
          read.onsuccess = () => resolve(read.result);
        };
      }),
  );
}
