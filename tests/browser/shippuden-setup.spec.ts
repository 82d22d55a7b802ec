import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { expectAccessible, openRecordFile, storedRecord, test, textFile } from './support.ts';

const EXAMPLE = readFileSync('examples/river-country.yaml', 'utf8');

const start = (page: Page) => page.getByRole('button', { name: 'Start game' });
const choose = (page: Page, group: string, name: string) =>
  page.getByRole('radiogroup', { name: group, exact: true }).getByRole('radio', { name, exact: true });
const load = (page: Page, text: string) =>
  page.locator('main input[type=file]').setInputFiles(textFile('pack.yaml', text));

async function download(page: Page, name: string) {
  const saving = page.waitForEvent('download');
  await page.getByRole('dialog').getByText(name, { exact: true }).click();
  return readFileSync(await (await saving).path(), 'utf8');
}

test('quick play starts from the front page, and the game is listed there', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('region', { name: 'Shippuden' }).getByRole('button', { name: 'Quick play' }).click();
  await expect(page.getByRole('button', { name: /^End turn/ })).toBeEnabled();
  await page.goto('/');
  await expect(page.getByRole('list', { name: 'Unfinished' })).toContainText(
    'Player vs GeninShippuden · 8 Archenemies',
  );
});

test('a dropped pack is kept, a bad one changes nothing, and a record carries its pack', async ({ page, browser }) => {
  const count = page.getByText(/^Main deck:/);
  await page.goto('/shippuden/setup');
  await expect(count).toHaveText('Main deck: 111 cards');
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'river.yaml'));
    return transfer;
  }, EXAMPLE);
  await page.dispatchEvent('h1', 'drop', { dataTransfer });
  await expect(count).toHaveText('Main deck: 118 cards');
  await load(page, EXAMPLE.replace('copies: 2', 'copies: many'));
  await expect(page.getByRole('alert')).toContainText('Line 10 · Ferry Guard · copies: This must be a whole number');
  await expectAccessible(page);
  await page.reload();
  await page.getByRole('switch', { name: 'River Country' }).click();
  await expect(count).toHaveText('Main deck: 111 cards');
  await page.getByRole('switch', { name: 'River Country' }).click();
  await choose(page, 'Characters', 'Free choice').click();
  await start(page).click();
  await expect(page).toHaveURL(/\/play\//);

  const elsewhere = await browser.newPage();
  await openRecordFile(elsewhere, JSON.stringify(await storedRecord(page)));
  await expect(elsewhere.getByRole('button', { name: /The Ferrywoman/ })).toBeVisible();
  await elsewhere.close();
});

test('the exported box loads again, and its cards show their standing and pictures', async ({ page }) => {
  await page.goto('/shippuden/setup');
  await page.getByRole('button', { name: 'Write a pack' }).click();
  expect(JSON.parse(await download(page, 'JSON Schema'))).toHaveProperty('properties.cards');
  const box = await download(page, 'Export the box');
  await page.keyboard.press('Escape');
  await load(page, box.replace('name: Danzo', 'name: Nagato’s Rival'));
  await page.getByRole('button', { name: 'Settings' }).click();
  const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 8, height: 8 } });
  await page
    .getByRole('dialog')
    .locator('input[type=file]')
    .setInputFiles({ name: 'Nagato.png', mimeType: 'image/png', buffer });
  await expect(page.getByText('Added 1 picture.')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Look through the cards' }).click();
  await page.getByRole('searchbox').fill('nagato');
  const shown = page.getByRole('list', { name: 'Cards', exact: true }).getByRole('listitem');
  await expect(shown).toContainText(['From the pack “My box”.', 'As published.']);
  await expect(shown.last().locator('img')).toHaveJSProperty('naturalWidth', 8);
  await expectAccessible(page);
});
