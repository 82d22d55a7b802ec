import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { deckCode, writeDecklist } from '../../src/games/mythos/decks/write.ts';
import { expectAccessible, test } from './support.ts';

const [first, second] = READY_MADE;
const mine = { ...first, name: 'Mine', missions: second.missions };

test('a linked deck plays a field and a round robin, which can be cancelled and exported', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await page.goto(`/mythos/matchups?deck=${encodeURIComponent(deckCode(mine))}`);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const choose = (name: string) => page.getByRole('radio', { name, exact: true }).click();
  const chart = (name: string) => page.getByRole('region', { name, exact: true });

  await button('Untick all').click();
  await expect(button('Run')).toBeDisabled();
  await page.getByRole('checkbox', { name: second.name }).check();
  await button('Paste a list').click();
  await page
    .getByRole('dialog')
    .getByLabel('Decklist')
    .fill(writeDecklist({ ...first, name: '=1+1' }));
  await button('Add to the field').click();
  await choose('Random');
  await choose('100');
  await button('Run').click();
  await expect(chart('Results')).toContainText('Played 100 games. The random bot played both sides.');
  await expect(chart('Win rate').getByRole('listitem')).toHaveText([/whole field.* of 100/, / of 50/, / of 50/]);
  await expect(chart('Win rate when drawn').getByRole('listitem')).toHaveCount(15);
  await expect(chart('Points by round').getByRole('row')).toHaveCount(5);
  const [download] = await Promise.all([page.waitForEvent('download'), button('Export CSV').click()]);
  expect(await readFile(await download.path(), 'utf8')).toContain("random,Mine,win rate against,'=1+1,50,");

  await choose('Round robin');
  await choose('Genin');
  await choose('10,000');
  await button('Run').click();
  await expect(chart('Standings')).toContainText(/\d of \d/);
  await button('Cancel').click();
  await expect(chart('Results')).toContainText(/Stopped after [\d,]+ of 10,002 games/);
  await expect.poll(() => page.workers()).toEqual([]);
  await button(`2. ${second.name}`).click();
  await expect(chart('Results').getByRole('heading', { name: second.name })).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await expectAccessible(page);
});

test('match-ups lead back to their deck, saved or not, and to Improve', async ({ page }) => {
  const follow = (name: string) => page.getByRole('link', { name, exact: true }).click();
  await page.goto(`/mythos/matchups?deck=${encodeURIComponent(deckCode(mine))}`);
  await follow('Open the deck');
  await expect(page.getByLabel('Deck name')).toHaveValue('Mine');
  await page.getByRole('button', { name: 'Save to my decks' }).click();
  await expect(page).not.toHaveURL(/shared/);
  const savedAt = page.url();
  await follow('Match-ups');
  await expect(page.getByRole('link', { name: 'Open the deck' })).not.toHaveAttribute('href', /shared/);
  await follow('Improve it');
  await expect(page.getByRole('dialog', { name: 'Improve this deck' })).toBeVisible();
  await expect(page).toHaveURL(`${savedAt}#improve`);
});

test('suggestions can be cancelled, spare a locked card and are applied to the deck', async ({ page }) => {
  const duds = ['2-079', '2-088', '2-100', '2-107', '2-109', '2-110'].flatMap((id) => [id, id]);
  const weak = { ...first, cards: [...duds, ...first.cards.slice(0, 18)] };
  await page.goto(`/decks/shared?deck=${encodeURIComponent(deckCode(weak))}`);
  await page.getByRole('button', { name: 'Improve' }).click();
  const dialog = page.getByRole('dialog', { name: 'Improve this deck' });
  const button = (name: string) => dialog.getByRole('button', { name });

  await button('Look for swaps').click();
  await expect(dialog.getByRole('progressbar')).toBeVisible();
  await button('Cancel').click();
  await dialog.getByText('Lock cards').click();
  await dialog.getByRole('checkbox', { name: 'Ninja Info Cards' }).check();
  await dialog.getByRole('radio', { name: 'Random' }).click();
  await dialog.getByRole('radio', { name: '1,000' }).click();
  await button('Look for swaps').click();
  await expect(dialog).toContainText(/These swaps gain \+[\d.]+ percentage points \(95% interval \+/, {
    timeout: 45_000,
  });
  await expect(dialog.getByRole('list', { name: 'Take out' })).not.toContainText('Ninja Info Cards');
  await expectAccessible(page);
  await button('Make these swaps').click();
  await expect(button('Swaps made')).toBeDisabled();
});
