import { expect } from '@playwright/test';
import { expectAccessible, test, textFile } from './support.ts';

const SCREENS = [
  { colorScheme: 'light', viewport: { width: 1366, height: 768 } },
  { colorScheme: 'dark', viewport: { width: 360, height: 640 } },
] as const;

for (const { colorScheme, viewport } of SCREENS) {
  test(`pages are accessible and fit ${viewport.width} px across in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    const pages = {
      '/': 'Your games',
      '/mythos/setup': 'Start game',
      '/shippuden/setup': 'Start game',
      '/nowhere': 'No such page',
    };
    for (const [path, text] of Object.entries(pages)) {
      await page.goto(path);
      await expect(page.getByText(text)).toBeVisible();
      await expectAccessible(page);
      const reach = await page
        .locator('button, h1')
        .evaluateAll((all) => Math.max(...all.map((one) => one.getBoundingClientRect().right)));
      expect(reach).toBeLessThanOrEqual(viewport.width);
    }
    await page.getByRole('button', { name: 'Settings' }).click();
    await expectAccessible(page);
  });
}

test('settings apply at once and are kept, and unreadable ones give way to the defaults', async ({ page }) => {
  const boons = page.getByRole('switch', { name: 'Accept plain benefits' });
  const settings = page.getByRole('button', { name: 'Settings' });
  await page.goto('/');
  await settings.click();
  await page.getByRole('radio', { name: 'Dark' }).click();
  await boons.click();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(20, 22, 29)');
  await page.reload();
  await settings.click();
  await expect(boons).not.toBeChecked();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(20, 22, 29)');

  await page.evaluate(() => localStorage.setItem('shinobi-table:settings:1', '{"speed":'));
  await page.reload();
  await settings.click();
  await expect(boons).toBeChecked();
});

test('own pictures show on their cards, survive a reload and can be removed', async ({ page }) => {
  await page.goto('/cards/mythos/1-120');
  const png = await page.screenshot({ clip: { x: 0, y: 0, width: 8, height: 8 } });
  const picture = (name: string, buffer = png) => ({ name, mimeType: 'image/png', buffer });
  const onCards = page.locator('[data-faction] img');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page
    .getByRole('dialog')
    .locator('input[type=file]')
    .setInputFiles([
      picture('1-120.PNG'),
      picture('1-m4.png'),
      picture('1-M04.png'),
      picture('my cat.png'),
      picture('1-999.png'),
      picture('1-001.png', Buffer.alloc(5 * 2 ** 20 + 1)),
      textFile('1-002.png', 'no picture'),
      textFile('1-003.svg', '<svg/>'),
    ]);
  await expect(page.getByRole('status')).toHaveText('Added 2 pictures.');
  await expect(page.getByRole('alert').getByRole('listitem')).toContainText([
    '1-M04.png: 1-m4.png is for the same card',
    'my cat.png: its name is not a card id',
    '1-999.png: its name is not a card id',
    '1-001.png: larger than 5 MB',
    '1-002.png: this browser cannot read it',
    '1-003.svg: not a PNG',
  ]);
  await expect(onCards).toHaveJSProperty('naturalWidth', 8);

  await page.reload();
  await expect(onCards).toHaveJSProperty('naturalWidth', 8);
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('button', { name: 'Remove 1-120' }).click();
  await page.getByRole('button', { name: 'Remove', exact: true }).click();
  await expect(onCards).toHaveCount(0);
  await page.reload();
  await page.getByRole('button', { name: 'Settings' }).click();
  await expect(page.getByRole('button', { name: /^Remove/ })).toHaveText(['Remove 1-M04']);
});
