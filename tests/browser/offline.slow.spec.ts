import { join } from 'node:path';
import { expect, type Page, type Request } from '@playwright/test';
import { bundleClient } from '../../scripts/bundle.js';
import { CODE } from '../mythos/decks/lists.ts';
import { button } from '../tables/controls.ts';
import { hurry } from './autoplay.ts';
import { dumbHost, installed, keepAndAwaitBot, quickPlay, releaseOf, upgradableServer } from './offline-support.ts';
import { concede, link } from './online-support.ts';
import { expectAccessible, test, textFile } from './support.ts';

/** Found only in each game's cards. */
const CARD_OF = { Mythos: 'Sand Coffin', Shippuden: 'character-naruto' };

const press = (page: Page, text: string) => page.locator(`:is(a, button):text-is("${text}"):visible`).first().click();

async function importDeck(page: Page, name: string) {
  await press(page, 'Import');
  await page.locator('input[type=file]').setInputFiles(textFile('deck.txt', `${CODE}|${name}`));
  await press(page, 'Open in the builder');
  await expect(page.getByLabel('Deck name')).toHaveValue(name);
}

for (const [game, firstButton] of Object.entries({ Mythos: /^Keep/, Shippuden: /^End turn/ })) {
  test(`the front page takes under 200 KB of script, and Quick play adds only ${game}`, async ({ page }) => {
    const scripts: Request[] = [];
    page.on('request', (request) => request.url().endsWith('.js') && scripts.push(request));
    const gamesLoaded = async () => {
      const texts = await Promise.all(scripts.map(async (script) => (await page.request.get(script.url())).text()));
      return Object.keys(CARD_OF).filter((each) => texts.some((text) => text.includes(CARD_OF[each])));
    };
    await page.goto('/');
    await expect(button(page, 'Quick play')).toHaveCount(2);
    await page.waitForLoadState('networkidle');
    const worker = Number((await page.request.get('/sw.js')).headers()['content-length']);
    const sizes = await Promise.all(scripts.map((script) => script.sizes()));
    const total = sizes.reduce((sum, { responseBodySize }) => sum + responseBodySize, worker);
    test.info().annotations.push({ type: 'bytes of script', description: String(total) });
    expect(total).toBeGreaterThan(100_000);
    expect(total).toBeLessThan(200_000);
    expect(await gamesLoaded()).toEqual([]);
    await quickPlay(page, game);
    await expect(button(page, firstButton)).toBeVisible();
    expect(await gamesLoaded()).toEqual([game]);
  });
}

test('a setting that cannot be stored lasts for the visit, and the player is told', async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await page.goto('/');
  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: 'Dark' }).click();
  await page.keyboard.press('Escape');
  await expect(page.locator('meta[name=theme-color]')).toHaveAttribute('content', 'rgb(20, 22, 29)');
  await expect(page.getByRole('alert')).toContainText('storage is full or blocked');
  await button(page, 'Dismiss').click();
  await expect(page.getByRole('alert')).toBeHidden();
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });
  // Each fetches the whole app at least once.
  test.slow();

  test('after one visit all that needs no server works offline, and decks catch up later', async ({
    page,
    context,
  }) => {
    await hurry(page);
    const { account } = await (await context.request.post('/api/account/guest', { data: { name: 'Ann' } })).json();
    await page.goto('/');
    await button(page, 'Settings').click();
    await installed(page);
    await expect(page.getByText('works offline')).toBeVisible();
    const { errors, manifest } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
    expect([errors, manifest.display]).toEqual([[], 'kStandalone']);
    for (const path of ['/api/account', '/healthz', '/readyz', '/metrics']) {
      expect([path, (await page.goto(path)).fromServiceWorker()]).toEqual([path, false]);
    }
    // A review needs sage's weights, which are kept once they have been used.
    await page.goto('/mythos/matchups');
    await button(page, /^Run$/).click();
    await expect(page.getByRole('region', { name: 'Win rate', exact: true })).toContainText(/ of [1-9]/);
    await page.goto('/decks');
    await expect(page.getByText('with Ann’s account')).toBeVisible();

    await context.setOffline(true);
    const front = await page.goto('/');
    expect(front.headers()['content-security-policy']).toContain("script-src 'self'");
    await quickPlay(page, 'Mythos');
    await keepAndAwaitBot(page);
    await page.reload();
    await expect(button(page, /^Pass/)).toBeEnabled();
    await concede(page);
    await button(page, /^Review$/).click();
    await expect(page.getByText(/decisions? (judged|to judge)/)).toBeVisible();
    await page.goto('/rules/mythos#M10.3');
    await expect(page.locator('[id="M10.3"]')).toBeInViewport();
    await page.goto('/learn/shippuden');
    await expect(page.getByRole('region', { name: /^Coach/ })).toBeVisible();
    await page.goto('/');
    await quickPlay(page, 'Shippuden');
    await expect(button(page, /^End turn/)).toBeEnabled();
    await page.goto('/mythos/draft');
    await press(page, 'Start the draft');
    await expect(page.getByRole('list', { name: 'Your pack' })).toBeVisible();

    await page.goto('/online');
    await expect(page.getByText('needs a connection')).toBeVisible();
    await link(page, 'Decks').click();
    await importDeck(page, 'On the train');
    await expect(page.getByText('may not have your latest changes')).toBeVisible();
    await context.setOffline(false);
    // Chromium's emulation forgets to tell a page that the worker opened.
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(page.getByText('Saved to your account')).toBeVisible();
    const sync = await context.request.post('/api/decks/sync', { data: { player: account.id, changes: [] } });
    expect((await sync.json()).decks).toMatchObject([{ content: { name: 'On the train' } }]);
  });

  test('an upgrade leaves a table alone, and reaches every other tab', async ({ page: table, context, browser }) => {
    const server = await upgradableServer(test.info().outputPath());
    const releases = (page: Page) => page.evaluate(async () => (await caches.keys()).length);
    try {
      await hurry(table);
      await table.goto(server.url);
      await installed(table);
      const [other, online] = [await context.newPage(), await context.newPage()];
      await other.goto(server.url);
      const plain = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
      await plain.goto(server.url);
      await table.goto(`${server.url}/mythos/draft`);
      await table.evaluate(() => Object.assign(window, { sameDocument: true }));
      await server.upgrade();

      await test.step('an outdated online page gets the new release in one reload', async () => {
        let loads = 0;
        online.on('domcontentloaded', () => loads++);
        await online.routeWebSocket(/socket/, (client) => {
          const protocol = (message) => (loads > 1 ? message : message.replace(/"protocol":\d+/, '"protocol":0'));
          const socket = client.connectToServer();
          client.onMessage((message) => socket.send(protocol(String(message))));
        });
        await online.goto(`${server.url}/decks`);
        expect(await releaseOf(online)).toBe('first');
        await online.evaluate(() => {
          history.pushState(null, '', '/t/ABCD2345');
          dispatchEvent(new PopStateEvent('popstate'));
        });
        await expect(online.getByRole('heading', { name: 'No such table' })).toBeVisible();
        expect([loads, await releaseOf(online)]).toEqual([2, 'next']);
        await online.close();
      });

      await test.step('a page at rest offers the update', async () => {
        await expect(other.getByText('A new version is ready.')).toBeVisible();
        await expectAccessible(other);
        await Promise.all([other.waitForEvent('load'), button(other, 'Update').click()]);
        expect(await releaseOf(other)).toBe('next');
      });

      await test.step('without a service worker, a script that has vanished brings the new release', async () => {
        await link(plain, 'Set up a game').first().click();
        await expect(button(plain, /^Start/)).toBeVisible();
        expect(await releaseOf(plain)).toBe('next');
        await plain.context().close();
      });

      await test.step('the old tab plays on, with scripts that only its cache has', async () => {
        await other.evaluate(() => navigator.serviceWorker.controller.postMessage('tidy'));
        await press(table, 'Start the draft');
        const cards = table.getByRole('list', { name: 'Your pack' }).getByRole('button');
        await cards.first().dblclick();
        await expect(table.getByRole('heading', { name: /pick 2$/ })).toBeVisible();
        await expect(table.getByText('A new version')).toBeHidden();
        await table.goBack();
        await link(table, 'Shinobi Table').click();
        await quickPlay(table, 'Mythos');
        await keepAndAwaitBot(table);
        expect(await table.evaluate(() => 'sameDocument' in window)).toBe(true);
        expect(await releases(table)).toBe(2);
      });

      await table.close();
      await other.reload();
      await expect.poll(() => releases(other)).toBe(1);
    } finally {
      await server.kill();
    }
  });

  test('the static site works from a sub-path of a plain file server, and offline', async ({ page, context }) => {
    const folder = join(test.info().outputPath(), 'site');
    await bundleClient({ mode: 'static', build: { outDir: folder } });
    const host = await dumbHost(folder);
    try {
      await hurry(page);
      await page.goto(host.url);
      await expect(link(page, 'Scorekeeper')).toBeVisible();
      await expect(link(page, /Online|Events|account/)).toHaveCount(0);
      await link(page, 'Decks').click();
      await expect(page.getByText('Kept in this browser.', { exact: true })).toBeVisible();
      await importDeck(page, 'Passed round');
      await press(page, 'Export');
      await press(page, 'Share link');
      const shared = await page.getByRole('textbox', { name: 'Share link' }).inputValue();
      await installed(page);

      await context.setOffline(true);
      const tab = await context.newPage();
      await tab.goto(shared);
      await expect(tab.getByLabel('Deck name')).toHaveValue('Passed round');
      await press(tab, 'Play');
      await keepAndAwaitBot(tab);
      await tab.reload();
      await expect(button(tab, /^Pass/)).toBeEnabled();
      // Here the route has a fragment of its own.
      await tab.goto(`${host.url}#/sandbox`);
      await button(tab, /^Z1\./).click();
      await expect(tab).toHaveURL(/table\/#\/sandbox\/shippuden#./);
      await tab.reload();
      await expect(tab.getByRole('complementary', { name: 'Explanation' })).toContainText('P1 played Punch');
      await tab.goto(`${host.url}#/online`);
      await expect(tab.getByRole('heading', { name: 'No such page' })).toBeVisible();
      expect(host.missed).toEqual([]);
    } finally {
      host.close();
    }
  });
});
