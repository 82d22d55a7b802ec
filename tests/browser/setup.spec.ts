import { expect, type Page } from '@playwright/test';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { writeDecklist } from '../../src/games/mythos/decks/write.ts';
import { expectAccessible, storedRecord, test, textFile } from './support.ts';

const DECK = { name: 'My list', cards: READY_MADE[2].cards, missions: READY_MADE[2].missions };
const LIST = writeDecklist(DECK);

const start = (page: Page) => page.getByRole('button', { name: 'Start game' });

async function openListEditor(page: Page) {
  await page.goto('/mythos/setup');
  await page.getByRole('radio', { name: 'Paste a list' }).first().click();
  return page.getByRole('textbox', { name: 'Decklist' });
}

test('a pasted list and every option reach the game, and are remembered', async ({ page }) => {
  const list = await openListEditor(page);
  await expect(start(page)).toBeDisabled();
  await list.fill(LIST);
  await expect(page.getByRole('status')).toContainText('My list is legal');
  await page.getByRole('radio', { name: READY_MADE[3].name }).click();
  await page.getByRole('radio', { name: 'A friend' }).click();
  await page.getByLabel('Your name').fill(' Ana ');
  await page.getByLabel('Your friend’s name').fill('Ana');
  await expect(start(page)).toBeDisabled();
  await page.getByLabel('Your friend’s name').fill('Zoë');
  await page.getByRole('radio', { name: 'Zoë' }).click();
  await page.getByRole('radio', { name: 'Shuffled' }).click();
  await start(page).click();

  await expect(page).toHaveURL(/\/play\//);
  const { seats, setup } = await storedRecord(page);
  expect(seats).toEqual([{ name: 'Ana' }, { name: 'Zoë' }]);
  expect(setup).toMatchObject({
    first: 1,
    layout: 'shuffled',
    decks: [{ name: 'My list' }, { name: READY_MADE[3].name }],
  });
  expect(setup.decks[0].cards.toSorted()).toEqual(DECK.cards.toSorted());

  await page.goto('/mythos/setup');
  await expect(list).toHaveValue(LIST);
  await expect(page.getByRole('radio', { name: 'Zoë' })).toBeChecked();
});

test('a bad list shows every problem with its line, and is never lost', async ({ page }) => {
  const bad = 'Mine\n2x Gara - Sand Cofin\n3x Naruto Uzumaki - Rasengan (1-133/130)';
  const list = await openListEditor(page);
  await list.fill(bad);
  const problems = page.getByRole('alert');
  await expect(problems).toContainText(/Line 2: .*Gaara - Sand Coffin.*Line 3: .*30 cards/);
  await expect(start(page)).toBeDisabled();
  await expectAccessible(page);
  await problems.getByRole('button', { name: /^Line 2/ }).click();
  const selected = await list.evaluate((area: HTMLTextAreaElement) =>
    area.value.slice(area.selectionStart, area.selectionEnd),
  );
  expect(selected).toBe('2x Gara - Sand Cofin');

  await page.getByRole('radio', { name: 'Ready-made' }).first().click();
  await expect(start(page)).toBeEnabled();
  await page.reload();
  await page.getByRole('radio', { name: 'Paste a list' }).first().click();
  await expect(list).toHaveValue(bad);
});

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
