import { expect } from '@playwright/test';
import { hidden } from '../mythos/position-of.ts';
import { button, inHand, promptLine, standing } from '../tables/controls.ts';
import { FRIENDS, laidOut } from '../tables/mythos.ts';
import { expectAccessible, test } from './support.ts';
import { play, sitDown } from './table-support.ts';

test('a finished game is stepped through, with or without the other side’s secrets', async ({ page }) => {
  await sitDown(page, laidOut({ round: 4, you: { hand: ['1-009'] }, foe: { C: [hidden('1-086')] } }));
  await play(page, 'Naruto', 'Play: Mission D');
  await button(page, /^Pass/).click();
  await button(page, /^Replay$/).click();

  await expect(page.getByRole('slider', { name: 'Step' })).toHaveAttribute('aria-valuemax', '2');
  await expect(inHand(page, 'Naruto')).toBeVisible();
  await button(page, 'Next step').click();
  await expect(promptLine(page)).toHaveText('You played Naruto Uzumaki at Mission D for 2 Chakra.');
  await expect(standing(page, 'You', 'D', 'Naruto')).toBeVisible();
  await expect(standing(page, 'Genin', 'C', 'Hidden Zabuza')).toBeVisible();
  await expectAccessible(page);

  await page.keyboard.press('ArrowLeft');
  await expect(inHand(page, 'Naruto')).toBeVisible();
  await button(page, 'Menu').click();
  await page.getByRole('radio', { name: 'You' }).click();
  await button(page, 'Close').click();
  await expect(standing(page, 'Genin', 'C', 'Hidden Character')).toBeVisible();

  await button(page, 'Next step').click();
  await expect(page).toHaveURL(/step=1&seat=0$/);
  await page.reload();
  await expect(standing(page, 'You', 'D', 'Naruto')).toBeVisible();
  await expect(standing(page, 'Genin', 'C', 'Hidden Character')).toBeVisible();

  await button(page, /^Play$/).click();
  await expect(page.getByRole('region', { name: 'Final score' })).toContainText('You');
  await expect(promptLine(page)).toContainText('You won');

  await button(page, 'First step').click();
  await button(page, 'Menu').click();
  await button(page, 'Open in the sandbox').click();
  await expect(page).toHaveURL(/\/sandbox\/mythos#./);
  await expect(page.getByText('Zabuza').first()).toBeVisible();
});

test('no address or file shows a hand while two people are still playing at one screen', async ({ page }) => {
  await sitDown(page, laidOut({ round: 4, you: { hand: ['1-009'] }, foe: { hand: ['1-013'] } }, FRIENDS));
  const address = page.url();
  await button(page, 'Menu').click();
  await expect(button(page, 'Report a problem')).toBeVisible();
  await expect(button(page, 'Save record')).toHaveCount(0);
  for (const other of ['replay', 'review']) {
    await page.goto(`${address.replace('/play/', `/${other}/`)}?seat=1`);
    await expect(page.getByRole('heading', { name: 'This game is not over' })).toBeVisible();
  }
  await page.getByRole('link', { name: 'Back to the game' }).click();
  await button(page, 'I am Ana').click();
  await button(page, /^Pass/).click();
  await expect(button(page, 'Save record')).toBeVisible();
  await button(page, /^Replay$/).click();
  await expect(page.getByRole('slider', { name: 'Step' })).toBeVisible();
});
