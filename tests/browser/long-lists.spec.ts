import { expect, type Page } from '@playwright/test';
import { CARDS } from '../../src/games/mythos/cards/catalogue.ts';
import { expectAccessible, test } from './support.ts';
import { PHONE } from './table-support.ts';

const list = (page: Page) => page.locator('ul[aria-label=Cards]');
const items = (page: Page) => list(page).locator('> li');
const drawn = (page: Page) => list(page).locator('a');
const fire = (page: Page, type: string) => page.evaluate((name) => dispatchEvent(new Event(name)), type);

test.use({ viewport: PHONE });

test.beforeEach(async ({ page }) => {
  await page.goto('/cards');
  await expect(items(page)).toHaveCount(CARDS.length);
});

test('a long list names every item, draws those near the screen, and prints them all', async ({ page }) => {
  await expect(items(page).last()).toContainText(CARDS.findLast(({ type }) => type === 'mission').name);
  expect(await drawn(page).count()).toBeLessThan(20);
  await expectAccessible(page);
  await fire(page, 'beforeprint');
  expect(await drawn(page).count()).toBe(CARDS.length);
  await fire(page, 'afterprint');
  await expect.poll(() => drawn(page).count()).toBeLessThan(20);
});

test('Tab goes through a long list in order, and a search leaves it whole', async ({ page }) => {
  await drawn(page).first().focus();
  for (let place = 1; place <= 24; place++) {
    const next = items(page).nth(place).locator('a');
    await next.waitFor();
    await page.keyboard.press('Tab');
    await expect(next).toBeFocused();
  }
  await page.getByRole('searchbox').fill('1-120');
  await expect(items(page)).toHaveCount(1);
  await page.getByRole('button', { name: 'Show all' }).click();
  await expect(items(page)).toHaveCount(CARDS.length);
});

test('Back returns to the same place in a long list', async ({ page }) => {
  const link = (place: number) => items(page).nth(place).locator('a');
  for (const place of [6, 12, 200]) {
    await items(page)
      .nth(place)
      .evaluate((item) => item.scrollIntoView());
    await link(place + 4).waitFor();
  }
  await link(196).waitFor();
  await page.waitForTimeout(300);
  const { y } = await link(202).boundingBox();
  await link(202).dispatchEvent('click');
  await page.getByRole('button', { name: 'Back to the cards' }).click();
  await expect.poll(async () => Math.abs((await link(202).boundingBox()).y - y)).toBeLessThan(2);
});
