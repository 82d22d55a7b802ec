import { expect, type Page } from '@playwright/test';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { writeDecklist } from '../../src/games/mythos/decks/write.ts';
import { expectAccessible, test, textFile } from './support.ts';

const DECK = { name: 'My list', cards: READY_MADE[2].cards, missions: READY_MADE[2].missions };
const LIST = writeDecklist(DECK);

async function openListEditor(page: Page) {
  await page.goto('/mythos/setup');
  await page.getByRole('radio', { name: 'Paste a list' }).first().click();
  return page.getByRole('textbox', { name: 'Decklist' });
}

test('a list file can be dropped or opened, and the list that it displaces comes back', async ({ page }) => {
  const list = await openListEditor(page);
  const picker = page.locator('input[type=file]');
  await list.fill('half a list');
  await picker.setInputFiles(textFile('huge.txt', 'x'.repeat(64 * 1024 + 1)));
  await expect(page.getByText('at most 64 KB; this one is larger')).toBeVisible();
  await picker.setInputFiles(textFile('deck.zip', 'PK\0\0'));
  await expect(page.getByText('This is not a text file')).toBeVisible();
  await expect(list).toHaveValue('half a list');

  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'deck.txt'));
      return transfer;
    },
    `\ufeff${LIST.replaceAll('\n', '\r\n')}`,
  );
  await list.dispatchEvent('drop', { dataTransfer });
  await expect(list).toHaveValue(LIST);
  await page.getByRole('button', { name: 'Previous list' }).click();
  await expect(list).toHaveValue('half a list');

  await picker.setInputFiles({ ...textFile('notepad.txt', ''), buffer: Buffer.from(`\ufeff${LIST}`, 'utf16le') });
  await expect(list).toHaveValue(LIST);
});

test('a ready-made deck previews its cards and copies out as the official list', async ({ page }) => {
  await page.goto('/mythos/setup');
  await page.getByRole('button', { name: 'See cards' }).first().click();
  await page.getByRole('button', { name: /Naruto Uzumaki Rasengan/ }).hover();
  await expect(page.getByRole('dialog').getByText('1-133')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Copy list' }).first().click();
  await page.getByRole('button', { name: 'Copy', exact: true }).click();
  await expect(page.getByText('Copied.')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.getByRole('radio', { name: 'Paste a list' }).first().click();
  const list = page.getByRole('textbox', { name: 'Decklist' });
  await list.press('ControlOrMeta+v');
  await expect(list).toHaveValue(writeDecklist(READY_MADE[0]));
});

test("a deck's Attachments are listed, and an enlarged card shows its rulings as unofficial", async ({ page }) => {
  await page.goto('/mythos/setup');
  await page.getByRole('radio', { name: 'Tenten’s Armoury' }).first().click();
  await page.getByRole('button', { name: 'See cards' }).first().click();
  await page.getByRole('button', { name: /2× Weights Attachment/ }).hover();
  const enlarged = page.getByRole('region', { name: 'Enlarged card' });
  await expect(enlarged.getByRole('img', { name: 'Power −1' })).toBeVisible();
  await expect(enlarged).toContainText('Goes on a Rock Lee');
  await expect(enlarged.getByRole('list', { name: 'Unofficial rulings' })).toContainText('Our ruling: The host may be');
  await expectAccessible(page);
});
