// What a person made is kept, and what a screen shows is what is used.
import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { loadFormat1Storage } from './frozen-storage.ts';
import { storedRecord, storedRows, test, textFile } from './support.ts';

const EXAMPLE = readFileSync('examples/river-country.yaml', 'utf8');

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const packSwitch = (page: Page) => page.getByRole('switch', { name: 'River Country' });
const loadPack = (page: Page) => page.locator('main input[type=file]').setInputFiles(textFile('pack.yaml', EXAMPLE));

test('a second tab shows a new game and a new pack without a reload', async ({ page, context }) => {
  await page.goto('/');
  await expect(page.getByText('None yet.')).toBeVisible();
  const other = await context.newPage();
  await other.goto('/shippuden/setup');
  await loadPack(other);
  await button(other, 'Start game').click();
  await expect(page.getByRole('list', { name: 'Unfinished' })).toContainText('River Country');

  await page.goto('/shippuden/setup');
  await other.goto('/shippuden/packs');
  await packSwitch(page).click();
  await expect(other.getByText('Switched off for play')).toBeVisible();
});

test('two tabs copy the first release’s storage at once, and follow a tab that still runs it', async ({ context }) => {
  await loadFormat1Storage(context);
  const [one, other, old] = [await context.newPage(), await context.newPage(), await context.newPage()];
  await Promise.all([one.goto('/shippuden/packs'), other.goto('/shippuden/packs'), old.goto('/healthz')]);
  for (const tab of [one, other]) await expect(tab.getByRole('link', { name: /^Edit / })).toHaveCount(2);
  expect(await storedRows(one, 'records')).toHaveLength(8);
  expect(await storedRows(one, 'setAside')).toEqual([]);

  await old.evaluate(() => {
    const key = 'shinobi-table:shippuden-packs:1';
    localStorage.setItem(key, localStorage.getItem(key).replace('River Country', 'Lake Country'));
  });
  for (const tab of [one, other]) await expect(link(tab, 'Edit Lake Country')).toBeVisible();
});

test('a pack with a problem is off and unused, and “Play with it” turns a pack on', async ({ page }) => {
  await page.goto('/shippuden/setup');
  await loadPack(page);
  await link(page, 'Edit River Country').click();
  await button(page, 'New card').click();
  await page.getByLabel('Name', { exact: true }).fill('');
  await expect(page.getByText('Kept as a draft, which games do not use.')).toBeVisible();
  const editor = page.url();
  await page.goto('/shippuden/setup');
  await expect(packSwitch(page)).not.toBeChecked();
  await expect(packSwitch(page)).toBeDisabled();
  await button(page, 'Start game').click();
  await expect(page).toHaveURL(/\/play\//);
  expect((await storedRecord(page)).setup).toMatchObject({ packs: [] });

  await page.goto(editor);
  await button(page, 'Delete card').click();
  await link(page, 'Play with it').click();
  await packSwitch(page).click();
  await expect(packSwitch(page)).not.toBeChecked();
  await link(page, 'Edit River Country').click();
  await link(page, 'Play with it').click();
  await expect(packSwitch(page)).toBeChecked();
});

test('an edited pack comes back after the bin, and after a file of the same name', async ({ page }) => {
  const packs = page.getByRole('list', { name: 'Card packs' });
  await page.goto('/shippuden/setup');
  await loadPack(page);
  await link(page, 'Edit River Country').click();
  await button(page, 'New card').click();
  await link(page, 'Play with it').click();
  await expect(packs).toContainText('8 designs');

  await button(page, 'Remove River Country').click();
  await expect(packs).toBeHidden();
  await button(page, 'Undo').click();
  await expect(packs).toContainText('8 designs');

  await loadPack(page);
  await expect(packs).toContainText('7 designs');
  await expect(page.getByText('pack.yaml replaced your River Country.')).toBeVisible();
  await button(page, 'Undo').click();
  await page.reload();
  await expect(packs).toContainText('8 designs');
});

test('a Sealed game is dealt with the deck as it was left, and not while that is illegal', async ({ page }) => {
  const deck = page.getByRole('region', { name: 'Deck', exact: true });
  await page.goto('/mythos/sealed');
  await button(page, 'Open boosters').click();
  await button(page, 'Skip to building').click();
  await button(page, 'Use this deck').click();
  await link(page, 'Change').click();
  await deck.getByLabel('One fewer').first().click();
  await button(page, 'Back to the games').click();
  await expect(button(page, 'Play').first()).toBeDisabled();

  await link(page, 'Finish it').click();
  await button(page, 'Auto-build').click();
  await page
    .getByRole('list', { name: 'Your pool' })
    .locator('[aria-label^="Add "][aria-disabled=false]')
    .first()
    .press('Enter');
  await expect(page.getByRole('status', { name: 'Legality' })).toContainText(/Legal in Sealed 31/);
  await button(page, 'Back to the games').click();
  await button(page, 'Play').first().click();
  await expect(page).toHaveURL(/\/play\//);
  expect((await storedRecord(page)).setup).toHaveProperty('decks.0.cards.length', 31);
});

test('“Saved.” goes with the next edit of an event’s settings', async ({ page }) => {
  await page.request.post('/api/account/guest', { data: { name: 'Iruka' } });
  await page.goto('/events/new');
  await page.getByRole('textbox', { name: 'Name' }).fill('Friday night');
  await button(page, 'Create the event').click();
  await page.getByRole('navigation', { name: 'This event' }).getByRole('link', { name: 'Settings' }).click();
  await button(page, 'Save').click();
  await expect(page.getByText('Saved.')).toBeVisible();
  await page.getByRole('radio', { name: 'On this site' }).click();
  await expect(page.getByText('Saved.')).toBeHidden();
});

test('the browser is asked to keep its data once a pack is made, and Settings gives its answer', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persisted = async () => false;
    navigator.storage.persist = async () => true;
  });
  await page.goto('/shippuden/setup');
  await button(page, 'Settings').click();
  await expect(page.getByRole('dialog')).toContainText('has not agreed to keep');
  await page.keyboard.press('Escape');
  await loadPack(page);
  await expect(packSwitch(page)).toBeChecked();
  await button(page, 'Settings').click();
  await expect(page.getByRole('dialog')).toContainText('has agreed to keep');
});

test('a pack that cannot be stored is reported, and is still there after a reload', async ({ page }) => {
  await page.goto('/shippuden/setup');
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await loadPack(page);
  await expect(page.getByRole('alert')).toContainText('storage is full or blocked');
  await page.reload();
  await expect(packSwitch(page)).toBeChecked();
});
