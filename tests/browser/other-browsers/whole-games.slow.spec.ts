import { writeFile } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import { test as base, expect } from '@playwright/test';
import { DOUBLE_TAP_MS } from '../../../src/web/ui/kit/stray-presses.ts';
import { installed } from '../../programs.ts';
import { playOn, quickSettings } from '../autoplay.ts';
import { faults } from '../fit.ts';
import type { Driver, Point } from './driver.ts';
import { FIREFOX, openFirefox } from './firefox.ts';
import { watchedSite } from './watched-site.ts';
import { openWebKit, WEBKIT } from './webkit.ts';

const BROWSERS = [
  { name: 'Firefox', programs: [FIREFOX], open: openFirefox },
  { name: 'WebKit', programs: WEBKIT, open: openWebKit },
];
const SIZES = { desktop: { width: 1366, height: 768 }, phone: { width: 375, height: 553 } };

const textOf = (driver: Driver, selector: string) =>
  driver.evaluate((selector) => document.querySelector(selector)?.textContent ?? '', selector);

/** The names of the cards and piles on the table. */
const cardsShown = (driver: Driver) =>
  driver.evaluate(() => [...document.querySelectorAll('main li button')].map((card) => card.ariaLabel));

const drawn = (driver: Driver) =>
  driver.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

async function resize(driver: Driver, size) {
  await driver.resize(size);
  await expect.poll(() => driver.evaluate(() => ({ width: innerWidth, height: innerHeight }))).toEqual(size);
  await drawn(driver);
}

async function press(driver: Driver, within: string, words: string, times = 1) {
  const centre = () =>
    driver.evaluate(
      ([within, words]) => {
        const buttons = [...document.querySelectorAll(`${within} button:enabled`)];
        const button = buttons.find(({ textContent }) => textContent.startsWith(words));
        if (!button) return null;
        button.scrollIntoView({ block: 'nearest' });
        const { x, y, width, height } = button.getBoundingClientRect();
        return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
      },
      [within, words],
    );
  let point: Point;
  const isSteady = async () => {
    point = await centre();
    await drawn(driver);
    return point !== null && isDeepStrictEqual(point, await centre());
  };
  await expect.poll(isSteady, `a button “${words}” that has stopped moving`).toBe(true);
  await driver.press(point, times);
}

/** A busy machine can leave too long between the taps, and then the table is reloaded for another try. */
async function doubleTap(driver: Driver, words: string) {
  for (;;) {
    await driver.evaluate(() => {
      window.taps = [];
      addEventListener('pointerdown', ({ timeStamp }) => window.taps.push(timeStamp), { capture: true });
    });
    await press(driver, 'main', words, 2);
    await expect.poll(() => driver.evaluate(() => window.taps)).toHaveLength(2);
    const [first, second] = await driver.evaluate(() => window.taps);
    if (second - first < DOUBLE_TAP_MS) return;
    await driver.reload();
  }
}

/** Keeps a picture at each size in test-results, and ends at the phone's. */
async function expectFit(driver: Driver, screen: string) {
  for (const [name, size] of Object.entries(SIZES)) {
    await resize(driver, size);
    const overflow = () => document.documentElement.scrollWidth - document.documentElement.clientWidth;
    await expect.poll(() => driver.evaluate(overflow), `${screen} is no wider than a ${name}`).toBe(0);
    if (screen === 'table') await expect.poll(() => faults(driver, true)).toEqual([]);
    await writeFile(base.info().outputPath(`${screen}-${name}.png`), await driver.screenshot());
  }
}

async function expectReloadToKeep(driver: Driver) {
  const cards = await cardsShown(driver);
  expect(cards).not.toEqual([]);
  await driver.reload();
  await expect.poll(() => cardsShown(driver)).toEqual(cards);
}

for (const { name, programs, open } of BROWSERS) {
  if (!installed(...programs)) continue;
  const test = base.extend<{ driver: Driver }>({
    driver: async ({ baseURL }, use) => {
      const site = await watchedSite(baseURL);
      const driver = await open(site.url);
      try {
        await driver.goto(site.url.href);
        await driver.evaluate(([key, value]) => localStorage.setItem(key, value), quickSettings());
        await driver.reload();
        await use(driver);
        await driver.evaluate(() => console.error('The last line'));
        expect(await driver.evaluate(() => sessionStorage.errors)).toBe('The last line\n');
        expect([...site.refused]).toEqual([]);
      } finally {
        await driver.close();
        site.close();
      }
    },
  });

  test.describe(name, () => {
    test.describe.configure({ timeout: 400_000 });

    test('a whole game of Mythos, with a reload in the middle', async ({ driver }) => {
      await expectFit(driver, 'front');
      await press(driver, '[aria-label=Mythos]', 'Quick play');
      await press(driver, 'main', 'Keep hand');
      await playOn(driver, 'Your turn.*3/4');
      await expectReloadToKeep(driver);
      await expectFit(driver, 'table');
      await playOn(driver);
      await expectFit(driver, 'end');
      await driver.reload();
      await expect.poll(() => textOf(driver, 'main')).toMatch(/Victory|Defeat/);
    });

    test('a whole game of Shippuden, with a double tap and a reload', async ({ driver }) => {
      await resize(driver, SIZES.phone);
      await press(driver, '[aria-label=Shippuden]', 'Quick play');
      await doubleTap(driver, 'End turn');
      await expect.poll(() => textOf(driver, '[aria-label=Prompt]')).toContain('You can still');
      await expectFit(driver, 'question');
      await playOn(driver, undefined, 30);
      await playOn(driver, 'Your turn: play cards');
      await expectReloadToKeep(driver);
      await expectFit(driver, 'table');
      await playOn(driver);
      await expectFit(driver, 'end');
      await driver.reload();
      await expect.poll(() => textOf(driver, 'main')).toMatch(/Victory|Defeat/);
    });
  });
}
