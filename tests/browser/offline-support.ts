import { once } from 'node:events';
import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { button } from '../tables/controls.ts';
import { DIST, serve } from './online-support.ts';

/** Resolves once the service worker has the whole app. */
export async function installed(page: Page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

export async function quickPlay(page: Page, game: string) {
  await page.getByRole('region', { name: game }).getByRole('button', { name: 'Quick play' }).click();
}

/** Both players must keep or redraw a hand before anyone can pass, so this proves that the bot has run. */
export async function keepAndAwaitBot(page: Page) {
  await button(page, /^Keep/).click();
  await expect(button(page, /^Pass/)).toBeEnabled();
}

export const releaseOf = (page: Page) =>
  page.evaluate(() => (document.querySelector('script').src.endsWith('.next.js') ? 'next' : 'first'));

/** Makes another release of a built client, in which no script has its old name. */
async function upgrade(web: string) {
  const renamed = (text: string) => text.replace(/(-[\w-]{8})\.js\b/g, '$1.next.js');
  for (const name of await readdir(web, { recursive: true })) {
    const path = join(web, name);
    if (name.endsWith('.gz')) await rm(path);
    if (!/\.(js|html)$/.test(name)) continue;
    const text = renamed(await readFile(path, 'utf8'));
    await rm(path);
    await writeFile(join(web, renamed(name)), name === 'sw.js' ? text.replaceAll('"revision":"', '$&next') : text);
  }
}

/** Our server, on a copy of the build. `folder` must be inside the project, for the server to find its packages. */
export async function upgradableServer(folder: string) {
  await cp(DIST, join(folder, 'dist'), { recursive: true });
  const server = await serve(join(folder, 'data'), '0', join(folder, 'dist'));
  return { ...server, upgrade: () => upgrade(join(folder, 'dist/web')) };
}

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** Serves a folder under /fans/table/ with no rewrite rules, and lists the requests that it could not answer. */
export async function dumbHost(folder: string) {
  const missed: string[] = [];
  const server = createServer(async ({ url }, response) => {
    const name = url.replace(/^\/fans\/table\//, './').replace(/\/$/, '/index.html');
    const body = name.startsWith('./') && (await readFile(join(folder, name)).catch(() => undefined));
    if (!body) missed.push(url);
    response.writeHead(body ? 200 : 404, { 'content-type': TYPES[extname(name)] ?? 'application/octet-stream' });
    response.end(body || '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/fans/table/`;
  return { url, missed, close: () => server.close().closeAllConnections() };
}
