import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { expectAccessible, test, textFile } from './support.ts';
import { PHONE } from './table-support.ts';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const prompt = (page: Page) => page.getByRole('region', { name: 'Prompt' });

/** By keyboard. A leading `?` lays the card hidden. */
async function add(page: Page, place: string, ...cards: string[]) {
  await button(page, place).press('Enter');
  for (const card of cards) {
    await page.keyboard.insertText(card.replace('?', ''));
    await page.keyboard.press(card.startsWith('?') ? 'Shift+Enter' : 'Enter');
  }
  await page.keyboard.press('Escape');
  await expect(button(page, place)).toBeFocused();
}

/** Waits until the address has caught up with the link that Share gives. */
async function reload(page: Page) {
  await button(page, 'Share').click();
  await expect(page.getByLabel('Link')).toHaveValue(/#/);
  await expect(page).toHaveURL(await page.getByLabel('Link').inputValue());
  await page.reload();
}

test('a judge lays out a Mythos board, plays both sides and reads why', async ({ page }) => {
  await page.goto('/sandbox/mythos#cut-short');
  await expect(page.getByRole('alert')).toContainText('damaged');
  await add(page, 'Add for P2 at Mission D', '1-009', '?hiruzen');
  await add(page, 'Add to P1’s hand', 'ino mind transfer');

  // An impossible layout is refused, outlasts a reload, and is mended.
  await page.getByRole('switch', { name: 'Has passed' }).first().click();
  await reload(page);
  await expect(page.getByRole('alert')).toContainText('P1 has passed');
  await expect(button(page, 'Play')).toBeDisabled();
  await expectAccessible(page);
  await page.getByRole('switch', { name: 'Has passed' }).first().click();

  await button(page, 'Play').click();
  await button(page, /^Ino Yamanaka,/).click();
  await button(page, /^Play: Mission D/).click();
  await expect(prompt(page)).toContainText('P1 – Ino Yamanaka');
  await button(page, /^Hidden Hiruzen/).click();
  await expect(prompt(page)).toContainText('P2 – Your turn');
  const explanation = page.getByRole('complementary', { name: 'Explanation' });
  await expect(explanation).toContainText('under P1’s control');
  await explanation.getByRole('link', { name: /^M6\./ }).first().hover();
  await expect(page.getByRole('link', { name: /^Read M6\./ })).toHaveAttribute('href', /\/rules\/mythos#M6\./);

  // Back into the middle of the effect, which a reload keeps.
  await page.keyboard.press('Control+z');
  await reload(page);
  await expect(prompt(page)).toContainText('P1 – Ino Yamanaka');
  await button(page, /^Naruto Uzumaki,/).click();
  await expectAccessible(page);
  await button(page, 'Lay out from here').click();
  await expect(button(page, /^Naruto Uzumaki, P2’s/)).toBeVisible();
  await button(page, 'Undo').click();
  await expect(page.getByText('before the 2 moves')).toBeVisible();

  // A bad file changes nothing.
  await page.locator('input[type=file]').setInputFiles(textFile('bad.yaml', 'game: mythos\nround: 9'));
  await expect(page.getByRole('dialog')).toContainText('round');
  await button(page, 'Close').click();
  await button(page, 'Share').click();
  await page.getByLabel('Title').fill('Ino at table 4');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save as YAML').click()]);
  expect(download.suggestedFilename()).toBe('ino-at-table-4.yaml');
  expect(await readFile(await download.path(), 'utf8')).toMatch(/title: Ino at table 4.*P1 chooses .*Naruto/s);
  await button(page, 'Close').click();

  // By default a player's table accepts this effect unasked.
  await page.locator('input[type=file]').setInputFiles('examples/positions/mythos-x7-triggers.yaml');
  await button(page, 'Undo the move').click();
  await expect(prompt(page)).toContainText('use this effect?');
  await expect(button(page, 'Redo the move')).toBeEnabled();
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Ino at table 4' })).toBeVisible();
});

test('Back returns from the table to the layout, and then leaves the sandbox', async ({ page }) => {
  await page.goto('/sandbox');
  await page.getByRole('link', { name: 'Lay out a Mythos position' }).click();
  await add(page, 'Add to P1’s hand', 'ino mind transfer');
  await button(page, 'Play').click();
  await expect(prompt(page)).toContainText('P1');
  await page.waitForFunction(() => history.state.usr?.playing);
  await page.goBack();
  await expect(button(page, 'Add to P1’s hand')).toBeVisible();
  await expect(page.getByRole('main')).toContainText('Mind Transfer Jutsu');
  await page.goForward();
  await expect(prompt(page)).toContainText('P1');
  await page.goBack();
  await expect(button(page, 'Add to P1’s hand')).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(/\/sandbox$/);
});

test('on a phone, a Shippuden example is read, changed and played on with three players', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('/sandbox');
  await button(page, /^Z1\./).click();
  await button(page, 'Explain').click();
  await expect(page.getByRole('dialog').getByRole('link', { name: /^S8\./ }).first()).toBeVisible();
  await button(page, /The position as laid out/).click();
  await expect(button(page, 'Undo the move')).toBeDisabled();

  await button(page, 'Layout').click();
  await page.getByRole('radiogroup', { name: 'Players' }).getByRole('radio', { name: '3' }).click();
  await page.getByRole('radiogroup', { name: 'Turn' }).getByRole('radio', { name: 'P3' }).click();
  await add(page, 'Add to Cards played', 'kick');
  await page.getByRole('spinbutton', { name: 'Power' }).fill('2');
  await expectAccessible(page);
  await button(page, 'Edit YAML').click();
  const text = await page.getByLabel('YAML', { exact: true }).inputValue();
  await page.getByLabel('YAML', { exact: true }).fill(`${text}moves: [P1 ends the turn]`);
  await button(page, 'Apply').click();
  await expect(page.getByRole('alert')).toContainText('Move 1');
  await page.getByLabel('YAML', { exact: true }).fill(`${text}moves: [P3 buys Hand Sign]`);
  await button(page, 'Apply').click();

  await expect(prompt(page)).toContainText('P3 – Your turn');
  await button(page, 'End turn').click();
  await button(page, /^End (turn )?anyway/).click();
  await expect(prompt(page)).toContainText('P1 – Your turn');
  await button(page, 'Explain').click();
  await expect(page.getByRole('dialog')).toContainText('P3 buys Hand Sign');
});

test('a file from the first release opens as far as it still goes, and can take today’s cards', async ({ page }) => {
  await page.goto('/sandbox/mythos');
  await page.locator('input[type=file]').setInputFiles('tests/fixtures/format-1/mythos-position.yaml');
  const explanation = page.getByRole('complementary', { name: 'Explanation' });
  await expect(explanation).toContainText(/cards of revision 1.*The rules have changed.*Move 11.*M9\.10/s);
  await page.getByRole('button', { name: 'Layout' }).click();
  await page.getByRole('button', { name: 'Use today’s cards' }).click();
  await expect(page.getByRole('main')).not.toContainText('cards of revision');
});
