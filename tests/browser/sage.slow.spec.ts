import { type BrowserContext, expect, type Page, test } from '@playwright/test';
import { button } from '../tables/controls.ts';
import { hurry } from './autoplay.ts';
import { installed, keepAndAwaitBot, quickPlay, releaseOf, upgradableServer } from './offline-support.ts';
import { radio } from './online-support.ts';
import { expectAccessible } from './support.ts';

test.use({ viewport: { width: 360, height: 740 } });
test.slow();

const WEIGHTS = /networks-/;

async function startAgainstSage(page: Page, origin = '') {
  await page.goto(`${origin}/mythos/setup`);
  await page.getByRole('radiogroup', { name: 'Bot level' }).getByRole('radio', { name: 'Sage' }).click();
  await expect(radio(page, 'Pilot')).toHaveCount(0);
  await button(page, /^Start/).click();
}

/** Sage's first decision comes before or after the player's own. */
async function expectNoWeights(page: Page) {
  const [keep, failure] = [button(page, /^Keep/), page.getByText('could not be downloaded')];
  await expect(keep.or(failure)).toBeVisible();
  if (await keep.isVisible()) await keep.click();
  await expect(failure).toBeVisible();
}

async function expectToPlayOn(page: Page) {
  const [keep, pass] = [button(page, /^Keep/), button(page, /^Pass/)];
  await expect(keep.or(pass)).toBeVisible();
  if (await keep.isVisible()) await keep.click();
  await expect(pass).toBeEnabled();
}

function keptWeights(page: Page) {
  return page.evaluate(async () => {
    const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return kept.flat().flatMap(({ url }) => /networks-[a-z]+/.exec(url) ?? []);
  });
}

function weightsFetched(context: BrowserContext) {
  const urls = new Set<string>();
  context.on('request', (request) => WEIGHTS.test(request.url()) && urls.add(request.url()));
  return urls;
}

test('the weights are fetched only for sage and its pilot, as one file, and a failure can be tried again', async ({
  page,
  context,
}) => {
  const fetched = weightsFetched(context);
  await hurry(page);
  await page.goto('/');
  await quickPlay(page, 'Mythos');
  await keepAndAwaitBot(page);
  expect(fetched.size).toBe(0);

  await context.route(WEIGHTS, (route) => route.abort());
  await startAgainstSage(page);
  await expectNoWeights(page);
  await expectAccessible(page);
  await context.unroute(WEIGHTS);
  await button(page, 'Reload').click();
  await expectToPlayOn(page);

  await context.route(WEIGHTS, (route) => route.abort());
  await page.goto('/mythos/matchups');
  await expect(radio(page, 'Pilot')).toBeChecked();
  await radio(page, '100').click();
  await button(page, /^Run$/).click();
  await expect(page.getByText('could not be downloaded')).toBeVisible();
  await context.unroute(WEIGHTS);
  await button(page, /^Run$/).click();
  await page.getByText(/Played \d+ games. The pilot bot played both sides./).waitFor();
  expect(fetched.size).toBe(1);
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('sage works offline once it has been played, and after an upgrade too', async ({ page }) => {
    const server = await upgradableServer(test.info().outputPath());
    try {
      await hurry(page);
      await page.goto(server.url);
      await installed(page);
      expect(await keptWeights(page)).toEqual([]);
      await startAgainstSage(page, server.url);
      await keepAndAwaitBot(page);
      expect(await keptWeights(page)).toEqual(['networks-mythos']);

      await server.upgrade();
      await page.evaluate(async () => {
        const { serviceWorker } = navigator;
        const replaced = new Promise((resolve) => serviceWorker.addEventListener('controllerchange', resolve));
        await (await serviceWorker.ready).update();
        await replaced;
      });
      await server.kill();
      await startAgainstSage(page, server.url);
      expect(await releaseOf(page)).toBe('next');
      await keepAndAwaitBot(page);
    } finally {
      await server.kill();
    }
  });
});
