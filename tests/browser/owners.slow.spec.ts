import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { readPack } from '../../src/games/shippuden/packs/read.ts';
import { expectAccessible, test, textFile } from './support.ts';

test('a pack is written in forms, filled from a sheet, saved and offered for play', async ({ page }) => {
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const field = (name: string) => page.getByLabel(name, { exact: true });
  const preview = page.getByRole('region', { name: 'Preview' });
  await page.goto('/shippuden/packs');
  await press('New pack');
  await press('New card');
  await field('Name').fill('Toll Bandit');
  await press('+ When played');
  await field('Amount').fill('2');
  await press('+ Add step');
  await page.getByRole('combobox', { name: 'Step 2' }).selectOption('Attack');
  await expect(preview).toContainText(/\+2 Power.*Attack.*discards/);
  const inner = page.getByRole('group', { name: 'Each foe' }).getByRole('combobox', { name: 'Step 1' });
  await inner.selectOption('+ Chakra');
  await page.reload();
  await expect(inner).toHaveAccessibleDescription(/“\+ Chakra” does nothing inside an Attack/);
  await expectAccessible(page);
  await inner.selectOption('Discard');
  await press('Delete card');
  await press('Undo');

  await press('Spreadsheet');
  const csv = 'My box;;\r\nCARD;Type;Cost;Qty\r\nToll Bandit;Enemy;4;2\r\nDanzo;Enemy;7;1\r\nMist;Ally;lots;1\r\n';
  await page.getByRole('dialog').locator('input[type=file]').setInputFiles(textFile('box.csv', csv));
  await expect(page.getByRole('dialog')).toContainText(/1 to add, 1 to change.*Row 5: Cost.*Cost 1 → 4/);
  await press('Apply 2 changes');
  const [download] = await Promise.all([page.waitForEvent('download'), press('Save the file')]);
  expect(readPack(await readFile(await download.path(), 'utf8')).pack?.cards).toMatchObject([
    { id: 'toll-bandit', type: 'Enemy', cost: 4, copies: 2, play: [{ do: 'power', amount: 2 }, { do: 'attack' }] },
    { id: 'danzo' },
  ]);

  await page.getByRole('link', { name: 'Card packs' }).click();
  await press('Delete My cards');
  await press('Undo');
  await page.getByRole('link', { name: 'Set up a game' }).click();
  await expect(page.getByRole('switch', { name: 'My cards' })).toBeChecked();
  await page.getByRole('link', { name: 'Edit My cards' }).click();
  await expect(field('Pack name')).toHaveValue('My cards');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 664 } });

  test('the companion deals, scores and checks a box, and a reload loses nothing', async ({ page }) => {
    const tab = (name: string) => page.getByRole('radio', { name }).click();
    await page.goto('/shippuden/companion');
    await page.getByLabel('Name of player 1').fill('Ino');
    await tab('One of two');
    await page.getByRole('button', { name: 'Deal' }).click();
    for (const name of ['Ino', 'Player 2']) await page.getByRole('group', { name }).getByRole('button').first().click();
    await page.getByRole('button', { name: 'Turn up the next' }).click();
    await expect(page.getByText('Face down', { exact: true })).toHaveCount(6);
    const deal = await page.getByRole('main').innerText();

    await tab('Score');
    const [ino, other] = [page.getByRole('region', { name: 'Ino' }), page.getByRole('region', { name: 'Player 2' })];
    await ino.getByLabel('VP on cards').fill('7');
    await ino.getByLabel('Weaknesses').fill('2');
    await ino.getByLabel('Archenemies').fill('1');
    await other.getByRole('button', { name: '+5 VP' }).click();
    await tab('Check a box');
    await page.getByLabel('Kick found').fill('14');

    await page.reload();
    await expect(page.getByText('2 missing')).toBeVisible();
    await tab('Score');
    await expect(page.getByRole('status')).toHaveText('Ino wins a tie on 5 VP, with more Archenemies.');
    await expectAccessible(page);
    await tab('Set up');
    await expect(page.getByRole('main')).toHaveText(deal, { useInnerText: true });
  });
});
