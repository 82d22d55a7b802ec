import { expect, type Page } from '@playwright/test';
import { readDecklist } from '../../src/games/mythos/decks/read.ts';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { CODE, CONTENTS, OFFICIAL } from '../mythos/decks/lists.ts';
import { expectAccessible, tap, test, textFile } from './support.ts';

// Roles are slow to work out among a thousand buttons, so these go by label and text.
const labelled = (page: Page, label: string) => page.locator(`[aria-label="${label}"]:visible`);
const press = (page: Page, text: string) => page.locator(`:is(a, button):text-is("${text}"):visible`).first().click();
const verdict = (page: Page) => page.locator('[aria-label=Legality]');
const expectNoOverflow = async (page: Page) =>
  expect(await page.evaluate(() => document.querySelector('main').scrollWidth - innerWidth)).toBeLessThanOrEqual(0);

async function paste(page: Page, text: string) {
  await page.locator('button:text-is("Import")').waitFor();
  await page.evaluate((list) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', list);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

test('cards are searched and filtered in the address, and each has a page', async ({ page }) => {
  await page.goto('/cards');
  await labelled(page, 'Search cards').pressSequentially('gaara');
  await page.locator('search').getByRole('button', { name: 'Cost' }).click();
  await page.getByRole('menuitemcheckbox', { name: '4' }).click();
  await page.keyboard.press('Escape');
  await expect(page).toHaveURL(/\/cards\?q=gaara&cost=4$/);
  await expectAccessible(page);
  await labelled(page, 'Gaara - Sand Coffin').click();
  await expect(labelled(page, 'Unofficial rulings')).toContainText('Our ruling');
  await expect(labelled(page, 'Upgrades from')).toContainText('Sand Shield');
  await expect(labelled(page, 'Upgrades into')).toContainText('One-Tail');
  await press(page, 'Back to the cards');
  await expect(labelled(page, 'Search cards')).toHaveValue('gaara');

  await page.getByRole('radio', { name: 'Shippuden' }).click();
  await expect(labelled(page, 'Search cards')).toHaveValue('');
  await labelled(page, 'Search cards').fill('konohamaru');
  await labelled(page, 'Konohamaru').click();
  await expect(page.getByRole('definition').first()).toHaveText('Our stand-in, not a published card.');
});

test('a deck is imported, mended, exported and played', async ({ page }) => {
  await page.goto('/decks');
  await paste(page, `Name: Mine\n${OFFICIAL.replace('2x Gaara', '1x Gaara')}`);
  await press(page, 'Open in the builder');
  await expect(verdict(page)).toContainText('this one has 29. M3.1');

  await labelled(page, 'Search cards').fill('sand coffin');
  await expect(labelled(page, 'All cards').locator('li')).toHaveCount(1);
  const gaara = labelled(page, 'All cards').locator('label');
  await gaara.dragTo(labelled(page, 'Deck'));
  await expect(verdict(page)).toContainText('Legal in Constructed');
  await gaara.click();
  await expect(verdict(page)).toContainText(/3 copies of Gaara.*M3.3/);
  await expectAccessible(page);
  await page.keyboard.press('Control+z');
  await expect(verdict(page)).toContainText('Legal in Constructed');

  await press(page, 'Figures');
  await expect(page.locator('tbody td')).toHaveText(['31.0', '41.8', '51.7', '60.7', '68.7']);
  await expect(labelled(page, 'Deck')).toContainText('One-Tail at cost 6 goes over Gaara');
  await press(page, 'Sample hand');
  await press(page, 'Mulligan');
  await expect(labelled(page, 'Opening hand, after a mulligan').locator('li')).toHaveCount(5);

  await press(page, 'Event: casual');
  await page.getByLabel('Date', { exact: true }).fill('12/3/2026');
  await expect(page.getByRole('dialog')).toContainText('ambiguous');
  await page.getByLabel('Date', { exact: true }).fill('12 March 2026');
  await expect(verdict(page)).toContainText('not legal until 13 March 2026');
  await press(page, 'Casual play');
  await page.keyboard.press('Escape');

  const whole = { legal: true, deck: { name: 'Mine', ...CONTENTS } };
  await press(page, 'Export');
  await press(page, 'Share link');
  const link = await labelled(page, 'Share link').inputValue();
  await press(page, 'Registration sheet');
  expect(readDecklist(await page.locator('article').innerText())).toMatchObject(whole);
  await page.goto(link);
  await expect(labelled(page, 'Deck name')).toHaveValue('Mine');
  await press(page, 'Play');
  await expect(page).toHaveURL(/\/play\//);

  await page.goto('/mythos/setup');
  await press(page, 'My decks');
  await expect(page.getByText(`Mine against ${READY_MADE[1].name}`)).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });

  test('a deck is built from nothing by tapping, and survives a reload', async ({ page }) => {
    await page.goto('/decks');
    await press(page, 'New deck');
    await labelled(page, 'Deck name').fill('Thumbs');
    await labelled(page, 'Search cards').fill('sound four');
    const cards = labelled(page, 'All cards').locator('label');
    await expect(page.locator('search [role=status]')).toHaveText(/^\d\d cards/);
    const { x, y } = await cards.first().boundingBox();
    for (let copy = 0; copy < 2; copy++) await page.touchscreen.tap(x + 60, y + 60);
    await expect(cards.first()).toContainText('2 in deck');
    for (let copy = 2; copy < 30; copy++) await tap(cards.nth(copy >> 1));
    await expectNoOverflow(page);
    await press(page, 'Deck');
    await expect(verdict(page)).toContainText('exactly 3 Missions; this one has 0. M3.7');
    await press(page, 'Choose Missions');
    await expect(page.getByRole('list', { name: 'All cards' }).getByRole('listitem')).toHaveCount(20);
    for (const mission of [0, 1, 2]) await tap(cards.nth(mission));
    await press(page, 'Deck');
    await expectAccessible(page);
    await page.reload();
    await expect(page.getByText('Legal in Constructed').first()).toBeVisible();
    await expect(labelled(page, 'Deck name')).toHaveValue('Thumbs');
    await expectNoOverflow(page);
  });
});

test('a deck that two devices change apart is kept twice, and hidden from the next person', async ({
  page,
  context,
}) => {
  const { account } = await (await context.request.post('/api/account/guest', { data: { name: 'Ann' } })).json();
  const otherDevice = async (...changes) =>
    (await (await context.request.post('/api/decks/sync', { data: { player: account.id, changes } })).json()).decks;
  await page.goto('/decks');
  await press(page, 'Import');
  await page.locator('input[type=file]').setInputFiles(textFile('deck.txt', `${CODE}|Shared`));
  await press(page, 'Open in the builder');
  await expect(page.getByText('Saved to your account')).toBeVisible();

  let reconnect: (value?: unknown) => void;
  const reconnected = new Promise((resolve) => {
    reconnect = resolve;
  });
  await page.route('**/decks/sync', (route) => reconnected.then(() => route.continue()));
  const [{ id, revision, content }] = await otherDevice();
  await otherDevice({ id, base: revision, content: { ...content, name: 'From the phone' } });
  await labelled(page, 'One fewer Gaara - Sand Coffin').click();
  reconnect();
  await expect(page.getByText('both versions were kept')).toBeVisible();
  const sizes = async () => (await otherDevice()).map((deck) => `${deck.content.name} ${deck.content.cards.length}`);
  await expect.poll(sizes).toEqual(['Shared (other version) 29', 'From the phone 30']);

  const tab = await context.newPage();
  await tab.goto('/decks');
  await labelled(page, 'Deck name').fill('Renamed');
  await labelled(tab, 'Delete Renamed').click();
  await expect(page.getByRole('heading', { name: 'No such deck' })).toBeVisible();
  await page.close();
  await press(tab, 'Undo');
  await expect(labelled(tab, 'Renamed')).toContainText('Saved to your account');

  const username = `ann-${account.id.slice(0, 12)}`;
  await context.request.post('/api/account/password', { data: { username, password: 'long enough' } });
  await tab.reload();
  await expect(labelled(tab, 'Renamed')).toBeVisible();
  // Away first, or a sync that is under way would be refused.
  await tab.goto('about:blank');
  await context.clearCookies();
  await context.request.post('/api/account/guest', { data: { name: 'Bo' } });
  await tab.goto('/decks');
  await expect(tab.getByText('No Mythos decks yet')).toBeVisible();
});
