import { expect } from '@playwright/test';
import { storyOf } from '../../src/analysis/review-moments.ts';
import { shippuden } from '../../src/games/shippuden/game.ts';
import { STANDARD_OPTIONS } from '../../src/games/shippuden/rules/setup-options.ts';
import { after, conceding, dealtFor } from '../analysis/reviewed.ts';
import { hidden } from '../mythos/position-of.ts';
import { button, inHand, promptLine, standing } from '../tables/controls.ts';
import { laidOut } from '../tables/mythos.ts';
import { faults } from './fit.ts';
import { expectAccessible, openRecordFile, storedRecord, test } from './support.ts';
import { PHONE, play, sitDown } from './table-support.ts';

const panel = (page) => page.getByRole('complementary', { name: 'Game review' });
const turningPoints = (page) => page.getByRole('region', { name: 'Turning points' }).getByRole('listitem');
const moves = (page) => page.getByRole('list', { name: 'Moves, best first' }).getByRole('button');
const marks = (page) => page.locator('[data-pointed], [data-advised]');
const shippudenFor = (players: number) => dealtFor(shippuden, { players, options: STANDARD_OPTIONS, packs: [] });

test('a lost game is reviewed, and played on from its blunder to a win', async ({ page }) => {
  const foe = { points: 1, C: [hidden('1-086')] };
  await sitDown(page, laidOut({ round: 4, you: { hand: ['1-009'], chakra: 2 }, foe }));
  const game = page.url();
  await page.goto(game.replace('/play/', '/review/'));
  await expect(page.getByRole('heading', { name: 'This game is not over' })).toBeVisible();
  await page.getByRole('link', { name: 'Back to the game' }).click();
  await button(page, /^Pass/).click();
  await button(page, /^Review$/).click();

  await expect(panel(page).getByRole('status')).toHaveText('1 decision judged.');
  const verdict = page.getByRole('region', { name: 'This moment' });
  await expect(turningPoints(page)).toHaveText([/^1 Blunder Round 4 −9\d% Pass.* (99|100)% → 1%$/]);
  await expect(marks(page)).toHaveCount(0);
  await button(page, 'Best moves').click();
  await expect(moves(page).first()).toHaveAccessibleName(/^1 (99|100)% chance to win. Play Naruto Uzumaki .*\. \w/);
  await expect(moves(page).filter({ hasText: 'Chosen' })).toHaveAccessibleName(/ 1% chance to win. Chosen Pass/);
  await expect(inHand(page, 'Naruto')).toHaveAttribute('data-advised', /^1/);
  await expect(standing(page, 'Genin', 'C', 'Hidden Character')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Show line').click();
  await expect(promptLine(page)).toContainText(/Imagined: .*Naruto/);
  await button(page, 'Leave the line').click();

  const chart = page.getByRole('slider', { name: 'Your winning chances' });
  await chart.press('ArrowRight');
  await expect(chart).toHaveAttribute('aria-valuetext', 'The end: 0%');
  await expect(button(page, 'Play on from here')).toBeDisabled();
  await page.getByRole('radio', { name: 'Genin' }).click();
  await expect(panel(page).getByRole('status')).toHaveText('There is no decision to judge.');
  await expect(standing(page, 'Genin', 'C', 'Hidden Zabuza')).toBeVisible();
  await button(page, '1: Your blunder').click();
  await expect(standing(page, 'Genin', 'C', 'Hidden Character')).toBeVisible();
  await expect(moves(page).first()).toContainText('Play Naruto Uzumaki');
  await page.getByRole('radio', { name: 'You' }).click();
  await button(page, '1: Blunder').click();

  await button(page, 'Play on from here').click();
  await page.getByRole('radio', { name: 'Kage' }).click();
  await button(page, 'Start playing').click();
  await expect(page).toHaveURL(/\/play\//);
  expect(page.url()).not.toBe(game);
  await page.reload();
  await expect(inHand(page, 'Naruto')).toBeVisible();
  expect((await storedRecord(page)).seats).toEqual([{ name: 'You' }, { name: 'Kage', bot: 'kage' }]);
  await play(page, 'Naruto', 'Play: Mission A');
  await button(page, /^Pass/).click();
  await expect(page.getByRole('heading', { name: 'Victory' })).toBeVisible();
  await page.goBack();
  await expect(verdict).toContainText('Blunder');
});

test('a mistake is retried on a small phone with the answer hidden, through reloads and Back', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await sitDown(page, laidOut({ round: 4, you: { hand: ['1-009'], chakra: 2 }, foe: { points: 1 } }));
  await button(page, /^Pass/).click();
  await button(page, /^Review$/).click();
  await button(page, 'Retry my mistakes').dblclick();
  const coach = page.getByRole('region', { name: 'Mistake 1 of 1' });
  const expectFit = async () => {
    await expect.poll(() => faults(page, false)).toEqual([]);
    await expectAccessible(page);
  };
  await expect(coach).toContainText('Find a better move');
  await expect(marks(page)).toHaveCount(0);
  await expect(page.getByRole('main')).not.toContainText('%');
  await expectFit();

  await button(page, /^Pass/).click();
  await expect(coach).toContainText(/The same move as in the game: 1%\. \w/);
  await page.reload();
  await expect(coach).toContainText('The same move as in the game');
  await expect(marks(page)).toHaveCount(0);
  await expectFit();
  await button(page, 'Try again').dblclick();
  await page.goBack();
  await button(page, 'Retry my mistakes').click();

  await inHand(page, 'Naruto').click();
  await button(page, 'Play: Mission B').click();
  await expect(standing(page, 'You', 'B', 'Naruto')).toBeVisible();
  await expect(coach).toContainText(/(The best move|As good as the best): (99|100)%\. \w/);
  await button(page, 'Best moves').click();
  await expect(moves(page).filter({ hasText: 'Tried' })).toContainText('Mission B');
  await expectFit();
  await button(page, /^Next$/).dblclick();
  await expect(page.getByRole('heading', { name: 'You put 1 of 1 right' })).toBeVisible();
  await expect(page.getByRole('main')).toContainText('Found in 2 tries');
  await expectAccessible(page);

  await button(page, 'Start again').click();
  await button(page, 'Show answer').click();
  await expect(inHand(page, 'Naruto')).toHaveAttribute('data-advised', /^1/);
  await button(page, /^Next$/).click();
  await expect(page.getByRole('heading', { name: 'You put 0 of 1 right' })).toBeVisible();

  const otherTab = await page.context().newPage();
  await otherTab.goto(page.url());
  await expect(button(otherTab, 'Retry my mistakes')).toBeVisible();
});

test('a Shippuden retry goes from one mistake to the next, and its table lets nobody concede', async ({ page }) => {
  const record = after(shippuden, shippudenFor(2), 12, conceding(1));
  const exercises = storyOf(shippuden, record, 0)
    .moments.flatMap(({ decided }, at) =>
      decided?.decision.prompt.kind === 'turn' ? [{ at, lost: 9, misses: 0 }] : [],
    )
    .slice(0, 2);
  await openRecordFile(page, JSON.stringify(record));
  const review = await page.getByRole('link', { name: 'Review' }).getAttribute('href');
  // Which moves are mistakes depends on the networks, so the test chooses them.
  const work = JSON.stringify({ [`retry ${review} ${record.entries.length} 0`]: { exercises, index: 0 } });
  await page.evaluate((text) => sessionStorage.setItem('shinobi-table:work:1', text), work);
  await page.goto(`${review}/retry?seat=0`);

  await button(page, 'Menu').click();
  await expect(page.getByRole('link', { name: 'Leave the table' })).toBeVisible();
  await expect(button(page, 'Concede')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await inHand(page, 'Punch').click();
  await expect(promptLine(page)).toContainText(/You tried: .*Punch/);
  await expect(page.getByRole('region', { name: 'Mistake 1 of 2' })).toContainText(/: \d+%\./);
  await expectAccessible(page);
  await button(page, /^(Best moves|Show answer)$/).click();
  await expect(moves(page).first()).toBeVisible();
  await button(page, /^Next$/).click();
  await expect(page.getByRole('region', { name: 'Mistake 2 of 2' })).toContainText('Find a better move');
  await expect(marks(page)).toHaveCount(0);
});

test('on a phone, a record file is reviewed as one of its players saw it, and leaving ends the work', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await openRecordFile(page, JSON.stringify(after(shippuden, shippudenFor(3), 150, conceding(2))));
  await page.getByRole('link', { name: 'Review' }).click();
  await page.getByRole('radio', { name: 'Person 1' }).click();
  const chart = page.getByRole('slider', { name: 'Person 1’s winning chances' });
  await expect(chart).toHaveAttribute('aria-valuetext', /^Turn 1: \d\d%$/);
  await expectAccessible(page);

  await page.mouse.click(200, (await chart.boundingBox()).y + 20);
  await expect(chart).toHaveAttribute('aria-valuetext', /^Turn \d\d/);
  const turn = (await chart.getAttribute('aria-valuetext')).replace(/:.*/, ':');
  await expect(page).toHaveURL(/seat=1&move=/);
  await page.reload();
  await expect(chart).toHaveAttribute('aria-valuetext', new RegExp(`^${turn}`));
  await button(page, 'See the table').click();
  await expect(panel(page)).toBeHidden();
  await expect(button(page, 'Back to the chart')).toBeFocused();
  await page.keyboard.press('Enter');

  await page.getByRole('radio', { name: 'Person 2' }).click();
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  await page.getByRole('link', { name: 'Leave the review' }).click();
  await expect.poll(() => page.workers().length).toBe(0);
});
