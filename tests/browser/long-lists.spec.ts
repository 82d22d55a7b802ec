import { expect, type Page } from '@playwright/test';
import { CARDS } from '../../src/games/mythos/cards/catalogue.ts';
import { expectAccessible, storedRows, test } from './support.ts';
import { PHONE } from './table-support.ts';

const list = (page: Page) => page.locator('ul[aria-label=Cards]');
const items = (page: Page) => list(page).locator('> li');
const drawn = (page: Page) => list(page).locator('a');
const fire = (page: Page, type: string) => page.evaluate((name) => dispatchEvent(new Event(name)), type);

test.use({ viewport: PHONE });

async function openCards(page: Page) {
  await page.goto('/cards');
  await expect(items(page)).toHaveCount(CARDS.length);
}

test('a long list names every item, draws those near the screen, and prints them all', async ({ page }) => {
  await openCards(page);
  await expect(items(page).last()).toContainText(CARDS.findLast(({ type }) => type === 'mission').name);
  expect(await drawn(page).count()).toBeLessThan(20);
  await expectAccessible(page);
  await fire(page, 'beforeprint');
  expect(await drawn(page).count()).toBe(CARDS.length);
  await fire(page, 'afterprint');
  await expect.poll(() => drawn(page).count()).toBeLessThan(20);
});

test('Tab goes through a long list in order, and a search leaves it whole', async ({ page }) => {
  await openCards(page);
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

test('Tab stays in a long list when it outruns the frames', async ({ page }) => {
  await openCards(page);
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
  });
  await drawn(page).first().focus();
  for (let presses = 0; presses < 30; presses++) await page.keyboard.press('Tab');
  await expect(items(page).nth(30).locator('a')).toBeFocused();
});

test('Back returns to the same place in a long list', async ({ page }) => {
  await openCards(page);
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

test('many decks to choose among come in pages, which a search narrows and Back returns to', async ({ page }) => {
  await page.goto('/decks');
  await page.getByRole('button', { name: 'New deck' }).click();
  await page.getByLabel('Deck name').fill('Leaf');
  await page.getByRole('link', { name: 'My decks' }).click();
  await page.getByLabel('Copy Leaf', { exact: true }).evaluate((copy: HTMLElement) => {
    for (let count = 0; count < 39; count++) copy.click();
  });
  await page.getByRole('link', { name: 'Leaf (copy)' }).first().waitFor();
  await expect
    .poll(async () => (await storedRows(page, 'values')).find(({ name }) => name === 'decks').value)
    .toHaveProperty('entries.length', 40);
  await page.goto('/mythos/setup');
  await page.getByRole('radio', { name: 'My decks' }).first().click();
  const decks = page.getByRole('radiogroup', { name: 'My decks' }).getByRole('radio');
  await expect(decks).toHaveCount(16);
  await page.getByLabel('Find a deck').fill('COPY');
  await decks.last().scrollIntoViewIfNeeded();
  await page.getByRole('button', { name: 'Next' }).click();
  await expect(decks.first()).toBeInViewport();
  await page.getByRole('button', { name: 'Next' }).click();
  await expect(decks).toHaveCount(7);
  await page.getByRole('link', { name: 'Edit this deck' }).click();
  await page.getByLabel('Deck name').waitFor();
  await page.goBack();
  await expect(decks).toHaveCount(7);
  await fire(page, 'beforeprint');
  await expect(decks).toHaveCount(39);
});
