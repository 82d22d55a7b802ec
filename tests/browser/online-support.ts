import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type BrowserContext, test as base, expect, type Page } from '@playwright/test';
import { button } from '../tables/controls.ts';
import { hurry, playOn } from './autoplay.ts';

/** Set DIST to test a build in another folder. */
export const DIST = process.env.DIST ?? 'dist';
/** What a browser prints by itself while a server is down. */
const UNREACHABLE = /WebSocket connection to|net::ERR_/;

export async function serve(data: string, port: string, dist = DIST, settings = {}) {
  const env = { ...process.env, DATABASE_URL: '', REDIS_URL: '', AWAY_SECONDS: '4', ...settings };
  const child = spawn(process.execPath, [join(dist, 'cli/main.js'), 'serve', '--port', port, '--data', data], { env });
  const exited = once(child, 'exit');
  let output = '';
  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        output += chunk;
        const address = /is at (http:\S+)/.exec(output);
        if (address) resolve(address[1]);
      });
    }
    exited.then(() => reject(new Error(`The server stopped: ${output}`)));
  });
  return { url, pid: child.pid, kill: () => child.kill('SIGKILL') && exited };
}

/** The number of the packet that carried a page's latest request, until the server acknowledges it. */
const unanswered = new Map<Page, string>();

function watchRequests(page: Page) {
  page.on('websocket', (socket) => {
    socket.on('framesent', ({ payload }) => {
      const number = /^42(\d+)\["request"/.exec(String(payload))?.[1];
      if (number) unanswered.set(page, number);
    });
    socket.on('framereceived', ({ payload }) => {
      if (String(payload).startsWith(`43${unanswered.get(page)}[`)) unanswered.delete(page);
    });
  });
}

interface Fixtures {
  /** More of the server’s environment. */
  serverSettings: Record<string, string>;
  /** The test's own, on a temporary data folder. */
  server: { url: string; pid(): number; kill(): Promise<unknown>; restart(): Promise<void> };
  /** A page in a browser of its own. With a name, that person is a guest already. */
  person(name?: string, viewport?: { width: number; height: number }): Promise<Page>;
}

export const test = base.extend<Fixtures>({
  serverSettings: [{}, { option: true }],
  server: async ({ serverSettings }, use) => {
    const data = await mkdtemp(join(tmpdir(), 'shinobi-online-'));
    let running = await serve(data, '0', DIST, serverSettings);
    const { url } = running;
    const restart = async () => {
      running = await serve(data, new URL(url).port, DIST, serverSettings);
    };
    await use({ url, pid: () => running.pid, kill: async () => running.kill(), restart });
    await running.kill();
    await rm(data, { recursive: true });
  },
  person: async ({ browser, server }, use) => {
    const contexts: BrowserContext[] = [];
    const errors: string[] = [];
    await use(async (name, viewport) => {
      const context = await browser.newContext({ baseURL: server.url, ...(viewport && { viewport }) });
      contexts.push(context);
      context.on('weberror', (error) => errors.push(String(error.error().stack)));
      context.on('console', (message) => {
        if (message.type() === 'error' && !UNREACHABLE.test(message.text())) errors.push(message.text());
      });
      if (name) await expect(await context.request.post('/api/account/guest', { data: { name } })).toBeOK();
      const page = await context.newPage();
      await hurry(page);
      watchRequests(page);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

export const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
export const radio = (page: Page, name: string) => page.getByRole('radio', { name, exact: true });
export const seats = (page: Page) => page.getByRole('list', { name: 'Seats' });
export const notices = (page: Page) => page.getByRole('status', { name: 'Notices' });
export const alertBar = (page: Page) => page.getByRole('region', { name: 'Alert', exact: true });

/** As if the tab had been hidden or shown, and then so long had passed. */
export function setHidden(page: Page, hidden: boolean, minutesAgo = 0) {
  return page.evaluate(
    ([value, minutes]) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      Object.defineProperty(document, 'visibilityState', { value: value ? 'hidden' : 'visible', configurable: true });
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
      const { now } = Date;
      Date.now = () => now() + minutes * 60_000;
    },
    [hidden, minutesAgo] as const,
  );
}

/** Submits the form for a new table, and returns the link that the waiting room shows. */
export async function openTable(page: Page) {
  await button(page, 'Open the table').click();
  return page.getByRole('textbox', { name: 'Link to this table' }).inputValue();
}

export async function giveName(page: Page, name: string) {
  await page.getByRole('textbox', { name: 'Your name' }).fill(name);
  await page.keyboard.press('Enter');
}

export async function takeSeat(page: Page, address: string) {
  await page.goto(address);
  await button(page, 'Take a seat').click();
}

export async function getReady(...pages: Page[]) {
  await Promise.all(pages.map((page) => button(page, 'I’m ready').click()));
}

function moodOnceDrawn(page: Page) {
  return page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return document.querySelector<HTMLElement>('[aria-label=Prompt]')?.dataset.mood;
  });
}

/** Whoever is being asked for a decision, and has not just answered it. */
export async function mover(pages: Page[]) {
  let found: Page | undefined;
  const look = async () => {
    const isQuiet = () => pages.every((page) => !unanswered.has(page));
    if (!isQuiet()) return false;
    const moods = await Promise.all(pages.map(moodOnceDrawn));
    found = pages[moods.indexOf('yours')];
    return found !== undefined && isQuiet();
  };
  await expect.poll(look, { intervals: [30] }).toBe(true);
  return found;
}

export async function playClicks(pages: Page[], clicks: number) {
  for (let made = 0; made < clicks; made++) await playOn(await mover(pages), undefined, 1);
}

export async function concede(page: Page) {
  await button(page, 'Menu').click();
  await button(page, 'Concede').click();
  await button(page, 'Yes, concede').click();
}
