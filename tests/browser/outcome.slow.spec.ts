// Whoever leaves a game, every screen must tell the same story of it.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { button, promptLine } from '../tables/controls.ts';
import { playOn } from './autoplay.ts';
import {
  concede,
  DIST,
  getReady,
  link,
  mover,
  notices,
  openTable,
  playClicks,
  radio,
  takeSeat,
  test,
} from './online-support.ts';
import { expectAccessible } from './support.ts';
import { PHONE } from './table-support.ts';

const sheet = (page: Page, name: string) => page.getByRole('region', { name });
const log = (page: Page) => page.getByRole('list', { name: 'Game log' });

/** The game's page, its replay, its review and `shinobi replay` of its saved record. */
async function expectToldAfterwards(page: Page, story: string | RegExp) {
  await expect(sheet(page, 'The result')).toContainText(story);
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save the record').click()]);
  const command = [join(DIST, 'cli/main.js'), 'replay', await download.path(), '--json'];
  const printed = JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8' }));
  expect(printed.log.at(-1)).toMatch(story);
  await link(page, 'Watch the replay').click();
  await button(page, 'Last step').click();
  await expect(page.getByRole('region', { name: /^Final (score|count)/ })).toContainText(story);
  await expect(log(page)).toContainText(story);
  await link(page, 'Review').click();
  await expect(page.getByRole('complementary', { name: 'Game review' })).toContainText(story);
  return printed;
}

test('one of two leaves a rated match, and the other claims the game and then the match', async ({ person }) => {
  const [ana, ben] = await Promise.all([person('Ana'), person('Ben', PHONE)]);
  await ana.goto('/online/mythos');
  await ana.getByRole('switch', { name: 'Best of three' }).click();
  await ana.getByRole('switch', { name: 'Rated' }).click();
  const address = await openTable(ana);
  await takeSeat(ben, address);
  await getReady(ana, ben);
  await playClicks([ana, ben], 6);
  await ben.goto('/');

  await button(ana, 'Claim the win').click();
  const toAna = 'You claimed the win because Ben stayed away too long.';
  await expect(sheet(ana, 'Victory')).toContainText(`After game 1: Ana 1, Ben 0${toAna}`);
  await expect(log(ana)).toContainText(toAna);
  await expect(notices(ana)).toContainText('A claim now takes the whole match.');
  await button(ana, 'Claim the win').click();
  await expect(sheet(ana, 'Victory')).toContainText(`You won the match: Ana 2, Ben 0${toAna}`);

  await ben.goto(address);
  const toBen = 'Ana claimed the win because you stayed away too long.';
  await expect(sheet(ben, 'Defeat')).toContainText(`Ana won the match: Ana 2, Ben 0${toBen}`);
  await expect(promptLine(ben)).toContainText(toBen);
  await ben.goto('/history');
  await expect(link(ben, /^Lost Ana/)).toHaveText(Array(2).fill(/-\d+Ana claimed.*you stayed away too long/));
  const row = link(ben, /^Lost Ana/).first();
  const [sentence, whole] = await Promise.all([row.getByText(toBen).boundingBox(), row.boundingBox()]);
  expect(sentence.width).toBeGreaterThan(whole.width * 0.8);
  const { games } = await (await ben.request.get('/api/account/export')).json();
  expect(games).toMatchObject(Array(2).fill({ you: { place: 2, reason: 'claimed', verdict: 'lost' } }));

  await row.click();
  await link(ben, 'Watch the replay').click();
  await expect(ben.getByRole('region', { name: /^Player: / })).toContainText(['Ana', 'Ben']);
  await link(ben, 'Review').click();
  await expect(radio(ben, 'Ben')).toBeChecked();

  // Neither seat has the name that Ben now goes by, and then the wrong one has.
  for (const name of ['Benjamin', 'Ana']) {
    await expect(await ben.request.put('/api/account/name', { data: { name } })).toBeOK();
    await ben.goto('/history');
    await link(ben, 'Review').last().click();
    await expect(radio(ben, 'Ben')).toBeChecked();
  }

  await ana.goto('/history');
  await expect(link(ana, /^Won Ben/)).toHaveText(Array(2).fill(/\+\d+You claimed the win/));
  await link(ana, /^Won Ben/)
    .last()
    .click();
  const { result } = await expectToldAfterwards(ana, 'Ana claimed the win because Ben stayed away too long.');
  expect(result.winners).toEqual([0]);
});

test('one of two leaves Shippuden, and comes last although their bot scores most', async ({ person }) => {
  const [ana, ben] = await Promise.all([person('Ana'), person('Ben', PHONE)]);
  await ana.goto('/online/shippuden');
  await radio(ana, '2').click();
  const address = await openTable(ana);
  await takeSeat(ben, address);
  await getReady(ana, ben);
  await expect(promptLine(ben)).toBeVisible();
  await ben.goto('/');
  await button(ana, 'Seat a bot').click();
  await button(ana, 'Menu').click();
  await button(ana, 'Concede').click();
  await expect(ana.getByRole('dialog')).toContainText('You lose at once, and the game ends. Nobody wins it');
  await ana.keyboard.press('Escape');

  // With nothing lit for sale, Ana buys nothing and is sure to be outscored.
  await ana.evaluate(() => {
    const unlight = () => {
      for (const ware of document.querySelectorAll('[aria-label="For sale"] [data-lit=true]')) {
        ware.removeAttribute('data-lit');
      }
    };
    new MutationObserver(unlight).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  await playOn(ana);
  await expect(sheet(ana, 'Victory')).toContainText('You won because Ben left the game.');
  await ben.goto(address);
  await expect(sheet(ben, 'Defeat')).toContainText('Ana won because you left the game.');
  await expect(ben.getByRole('list', { name: 'Standings' }).getByRole('listitem')).toHaveText([/Ana$/, /Ben left$/]);

  await ana.goto('/history?game=shippuden');
  await link(ana, /^Won Ben unrated You won because Ben left the game/).click();
  const { result } = await expectToldAfterwards(ana, 'Ana won because Ben left the game');
  expect(result.winners).toEqual([0]);
  expect(result.scores[1]).toBeGreaterThan(result.scores[0]);
});

test('a Sealed game keeps its run when resumed from the front page, and its result when deleted', async ({
  person,
}) => {
  const page = await person();
  await page.goto('/mythos/sealed');
  await button(page, 'Open boosters').click();
  await button(page, 'Skip to building').click();
  await button(page, 'Use this deck').click();
  await button(page, 'Play').first().click();
  await expect(promptLine(page)).toBeVisible();
  await page.goto('/');
  await link(page, 'Resume').click();
  await playOn(page);
  const table = page.url();
  await link(page, 'Continue').click();
  const games = sheet(page, 'Games');
  await expect(games).toContainText(/(1 won, 0|0 won, 1) lost/);
  const run = page.url();

  await page.goto(table);
  await button(page, 'Take back').click();
  await expect(button(page, 'See the board')).toBeHidden();
  await page.goto(run);
  await expect(games).toContainText(/No games finished yet.*Under way/);

  await button(page, 'Continue').click();
  await concede(page);
  await expect(sheet(page, 'Defeat')).toBeVisible();
  await page.goto('/');
  await button(page, /^Delete/).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('None yet.')).toBeVisible();
  await page.goto(run);
  await expect(games).toContainText(/0 won, 1 lost.*won because you conceded/);
});

test.describe('with a short wait for a move', () => {
  test.use({ serverSettings: { IDLE_SECONDS: '6' } });

  test('a player who is awaited can still claim against one who has gone', async ({ person }) => {
    const pages = await Promise.all([person('Ana', PHONE), person('Ben', PHONE)]);
    await pages[0].goto('/online/mythos');
    await takeSeat(pages[1], await openTable(pages[0]));
    await getReady(...pages);
    const stayer = await mover(pages);
    await expect(notices(stayer)).toContainText('The game is waiting for you.');
    await pages.find((page) => page !== stayer).goto('/');

    await expect(button(stayer, 'Claim the win')).toBeVisible();
    await expect(notices(stayer)).toContainText(/The game is waiting for you\..*is away\./);
    await button(stayer, 'Claim the win').click();
    await expect(sheet(stayer, 'Victory')).toContainText('stayed away too long');
  });
});
