import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { BrowserContext } from '@playwright/test';

/**
 * `{localStorage, indexedDB: [{name, version, stores: [{name, rows: [key, value][]}]}]}`, as the first release wrote it.
 * `{$blob}` and `{$undefined}` stand for the two kinds of value that JSON lacks.
 */
const FORMAT_1 = gunzipSync(readFileSync('tests/fixtures/format-1/browser-storage.json.gz')).toString();

/** The ids of its unfinished games. */
export const UNFINISHED = {
  inAnEffect: 'ff382999466e7288',
  inAMatch: '6bc159caaf4a1055-next',
  atOneScreen: 'ec9bea03d2d28824',
  withAPack: '62a7b6da669491b3',
};

/** Fills a new context's storage once, from a page that runs none of the app's code. */
export async function loadFormat1Storage(context: BrowserContext) {
  const page = await context.newPage();
  await page.goto('/healthz');
  await page.evaluate(async (text) => {
    const revived = (value) => {
      if (value === null || typeof value !== 'object') return value;
      if (Array.isArray(value)) return value.map(revived);
      if (value.$undefined) return undefined;
      if (!value.$blob) return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, revived(each)]));
      const bytes = Uint8Array.from(atob(value.$blob.base64), (letter) => letter.charCodeAt(0));
      return new Blob([bytes], { type: value.$blob.type });
    };
    const frozen = JSON.parse(text);
    for (const [key, value] of Object.entries<string>(frozen.localStorage)) localStorage.setItem(key, value);
    for (const { name, version, stores } of frozen.indexedDB) {
      await new Promise((resolve, reject) => {
        const request = indexedDB.open(name, version);
        request.onupgradeneeded = () => {
          for (const { name, rows } of stores) {
            const store = request.result.createObjectStore(name);
            for (const [key, value] of rows) store.put(revived(value), key);
          }
        };
        request.onsuccess = () => resolve(request.result.close());
        request.onerror = () => reject(request.error);
      });
    }
  }, FORMAT_1);
  await page.close();
}
