// Every value here is what the first release showed for the same storage.
import { expect, type Page } from '@playwright/test';
import { button, hand, promptLine, standing } from '../tables/controls.ts';
import { playOn } from './autoplay.ts';
import { loadFormat1Storage, UNFINISHED } from './frozen-storage.ts';
import { test } from './support.ts';

const radio = (page: Page, name: string) => page.getByRole('radio', { name, exact: true });
const heading = (page: Page, name: string) => page.getByRole('heading', { name });

let unread: string[];

test.beforeEach(async ({ context, page }) => {
  await loadFormat1Storage(context);
  unread = [];
  page.on('console', (message) => {
    if (message.text().startsWith('Could not read')) unread.push(message.text());
  });
});

test.afterEach(() => expect(unread).toEqual([]));

test('every game is listed, and the finished ones keep their results and replay to the end', async ({ page }) => {
  await page.goto('/');
  await expect(page.getByRole('list', { name: 'Unfinished' }).getByRole('listitem')).toContainText([
    'Aya vs Genin 2 vs Genin 3',
    'Ana vs Zoë',
    'Matcher vs Genin',
    'Midway vs Genin',
  ]);
  const finished = page.getByRole('list', { name: 'Finished', exact: true });
  for (const result of ['Fire Genin won 31 to 6', 'Genin won 71 to 8', 'Genin won 26 to 9']) {
    await expect(finished).toContainText(result);
  }
  await page.goto('/replay/8c17075b732cae15');
  await button(page, 'Last step').click();
  await expect(page.getByRole('region', { name: 'Player: Genin' })).toContainText(/26\s*Points/);
  await page.goto('/replay/57739974840a8fde');
  await button(page, 'Last step').click();
  await expect(button(page, 'Genin, Hinata, 71 VP')).toBeVisible();
});

test('a Mythos game goes on from the middle of an effect', async ({ page }) => {
  await page.goto(`/play/${UNFINISHED.inAnEffect}`);
  await expect(promptLine(page)).toContainText('Set a Trap');
  await expect(page.getByRole('status', { name: 'Notices' })).toContainText('Some rules were corrected');
  await button(page, 'Got it').click();
  await expect(hand(page).getByRole('button')).toContainText(['Genma', 'Blade']);
  await expect(standing(page, 'Midway', 'D', 'Tenten, Power 5, with Curry of Life')).toBeVisible();
  await playOn(page, /2\/4\s*Round/);
  await page.reload();
  await expect(page.getByRole('region', { name: 'Player: Midway' })).toContainText(/2\/4\s*Round/);
});

test('a match goes on from its second game', async ({ page }) => {
  await page.goto(`/play/${UNFINISHED.inAMatch}`);
  await expect(page.getByRole('region', { name: 'Your opening hand' })).toContainText(/Anko.*Neji.*Guy.*Lee.*Blade/);
  await expect(page.getByRole('img', { name: 'Game 2 of the match: 1 won' })).toBeVisible();
  await button(page, 'Keep hand').click();
  await expect(button(page, /^Pass/)).toBeEnabled();
  await expect(page.getByRole('timer', { name: 'Clock (Matcher)' })).toHaveText(/^1[45]:/);
});

test('a game at one screen goes on behind its cover', async ({ page }) => {
  await page.goto(`/play/${UNFINISHED.atOneScreen}`);
  await expect(standing(page, 'Zoë', 'D', 'Temari, Power 4')).toBeVisible();
  await button(page, 'I am Zoë').click();
  await playOn(page, /2\/4\s*Round/);
  await expect(page.getByRole('region', { name: 'Mission C' })).toBeVisible();
});

test('a Shippuden game goes on with its pack', async ({ page }) => {
  await page.goto(`/play/${UNFINISHED.withAPack}`);
  await expect(button(page, 'Aya, The Ferrywoman, 4 VP, hand 1, deck 9, discard pile 1')).toBeVisible();
  await expect(button(page, 'Sage Mode, price 7')).toBeVisible();
  await playOn(page, undefined, 3);
  await expect(button(page, /^Aya, The Ferrywoman, \d+ VP, hand [2-9]/)).toBeVisible();
});

test('decks, packs and pictures are whole', async ({ page }) => {
  await page.goto('/decks');
  await expect(page.getByRole('list', { name: 'My decks' }).getByRole('listitem')).toContainText([
    /Synced deck.*30 cards · Legal/,
    /Short deck.*29 cards · 1 problem/,
    /Whole deck.*30 cards · Legal/,
  ]);
  await expect(page.getByText('Checked for 12 December 2026')).toBeVisible();

  await page.goto('/shippuden/packs');
  await expect(page.getByRole('region', { name: 'Your packs' })).toContainText(/River Country\s*7 designs/);
  await page.goto('/shippuden/packs/d39542439c61?card=1');
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('Toll Bandit');
  await expect(page.getByRole('group', { name: 'Each foe' })).toContainText('does nothing inside an Attack');

  await page.goto('/cards/mythos/1-120');
  await expect(page.locator('[data-faction] img')).toHaveJSProperty('naturalWidth', 8);
  await button(page, 'Settings').click();
  await expect(button(page, /^Remove (1-120|ferry-guard|nagato)$/)).toHaveCount(3);
  for (const name of ['Dark', 'Fastest']) await expect(radio(page, name)).toBeChecked();
  await expect(page.getByRole('switch', { name: 'Chime on your turn' })).not.toBeChecked();
});

test('Sealed runs and a draft go on', async ({ page }) => {
  await page.goto('/mythos/limited/60d1d057ae59aa6a');
  await expect(page.getByRole('status', { name: 'Legality' })).toContainText('29/30 cards');

  await page.goto('/mythos/limited/ca3398c958bfa0b4');
  await expect(heading(page, 'Booster 1/4, pick 4')).toBeVisible();
  await page.getByRole('list', { name: 'Your pack' }).getByRole('button', { name: 'Kunai Knife' }).click();
  await button(page, /^Pick /).click();
  await expect(heading(page, 'Booster 1/4, pick 5')).toBeVisible();

  await page.goto('/mythos/limited/d4c0882ed6f8cf5a');
  const games = page.getByRole('region', { name: 'Games' });
  await expect(games).toContainText(/0 won, 1 lost.*Fire Genin won 31 to 6/);
  await games.getByRole('button', { name: 'Play', exact: true }).first().click();
  await expect(page.getByRole('region', { name: 'Player: Wind Genin' })).toBeVisible();
});

test('the lesson, the companion and the scorekeeper are where they were left', async ({ page }) => {
  await page.goto('/learn/mythos');
  await expect(page.getByRole('region', { name: 'Coach, step 4 of' })).toBeVisible();

  await page.goto('/shippuden/companion');
  await expect(page.getByRole('main')).toContainText(/Ino\s*Kakashi.*Killer Bee.*2nd of the 5.*Player 2 goes first/);
  await radio(page, 'Score').click();
  await expect(page.getByRole('status')).toContainText('Ino wins a tie on 5 VP');
  await radio(page, 'Check a box').click();
  await expect(page.getByLabel('Kick found')).toHaveValue('14');

  await page.goto('/scorekeeper');
  await expect(heading(page, 'Round 2 of 4')).toBeVisible();
  await expect(page.getByRole('spinbutton', { name: 'Neji’s points' })).toHaveValue('3');
});

test('the forms remember their choices', async ({ page }) => {
  await page.goto('/mythos/setup');
  await expect(page.getByLabel('Your friend’s name')).toHaveValue('Zoë');
  await expect(page.getByRole('status')).toContainText('Pasted list is legal');
  await page.goto('/shippuden/setup');
  await expect(page.getByRole('textbox', { name: 'Name in seat 1' })).toHaveValue('Aya');
  await expect(page.getByRole('switch', { name: 'River Country' })).toBeChecked();
  await page.goto('/mythos/matchups');
  await expect(radio(page, 'Sannin and Summons')).toBeChecked();
  await expect(page.getByRole('checkbox', { name: 'Rival list' })).toBeChecked();
  await page.goto('/mythos/draft');
  await expect(radio(page, '2 · Shinobi Shiren')).toBeChecked();
});

test('the choices for online tables are remembered', async ({ page, context }) => {
  await context.request.post('/api/account/guest', { data: { name: 'Ana' } });
  await page.goto('/online/draft');
  await expect(radio(page, 'Set 2')).toBeChecked();
  await page.goto('/online/shippuden');
  await expect(radio(page, '3')).toBeChecked();
  await page.goto('/online/mythos');
  await expect(page.getByRole('switch', { name: 'Best of three' })).toBeChecked();
  await button(page, 'Open the table').click();
  for (const name of ['Chunin', 'Sannin and Summons']) await expect(radio(page, name)).toBeChecked();
  await button(page, 'Choose the bot’s deck').click();
  await expect(page.getByRole('dialog').getByRole('radio', { name: 'Curse Mark March' })).toBeChecked();
});
