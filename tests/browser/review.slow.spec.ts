import { expect } from '@playwright/test';
import { shippuden } from '../../src/games/shippuden/game.ts';
import { STANDARD_OPTIONS } from '../../src/games/shippuden/rules/setup-options.ts';
import { after, conceding, dealtFor } from '../analysis/reviewed.ts';
import { hidden } from '../mythos/position-of.ts';
import { button, inHand, standing } from '../tables/controls.ts';
import { laidOut } from '../tables/mythos.ts';
import { expectAccessible, openRecordFile, storedRecord, test } from './support.ts';
import { PHONE, play, sitDown } from './table-support.ts';

const panel = (page) => page.getByRole('complementary', { name: 'Game review' });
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
  const verdict = page.getByRole('region', { name: 'This decision' });
  await expect(verdict).toContainText(/Blunder Round 4 .* Chosen Pass.* 1% Better Play Naruto Uzumaki .* 99%/);
  await expect(standing(page, 'Genin', 'C', 'Hidden Character')).toBeVisible();
  await expectAccessible(page);

  const chart = page.getByRole('slider', { name: 'Your winning chances' });
  await chart.press('ArrowRight');
  await expect(chart).toHaveAttribute('aria-valuetext', 'The end: 0%');
  await expect(button(page, 'Play on from here')).toBeDisabled();
  await page.getByRole('radio', { name: 'Genin' }).click();
  await expect(panel(page).getByRole('status')).toHaveText('There is no decision to judge.');
  await expect(standing(page, 'Genin', 'C', 'Hidden Zabuza')).toBeVisible();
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
