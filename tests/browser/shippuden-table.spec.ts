import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { times } from '../shippuden/position-of.ts';
import { button, character, forSale, hand, inHand, player, promptLine, readOut } from '../tables/controls.ts';
import { laidOut, Z1 } from '../tables/shippuden.ts';
import { storedRecord, tap, test } from './support.ts';
import { expectPools, PHONE, sitDown } from './table-support.ts';

const lit = ['data-lit', 'true'] as const;

test('Z1: the published turn gives 8 Power and 4 Chakra, and defeats Nagato', async ({ page }) => {
  // The other tests do without movement, for speed.
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await sitDown(page, laidOut(Z1), { speed: 4 });
  await expect(forSale(page, 'Nagato')).toHaveAccessibleName('Nagato, price 11, Level 3 · 2 left');
  await inHand(page, 'Punch').click();
  await expectPools(page, 1, 1);
  await inHand(page, 'Punch').click();
  await expectPools(page, 2, 1);
  await inHand(page, 'Danzo').click();
  await expect(readOut(page)).toContainText('Danzo: Genin gained Weakness.');
  await expectPools(page, 4, 2);
  await inHand(page, 'Kakashi').click();
  await button(page, /^Play a card from the Line-Up/).click();
  await expect(forSale(page, 'Dark Naruto')).toHaveAttribute(...lit);
  await forSale(page, 'Dark Naruto').click();
  await expectPools(page, 8, 4);
  await expect(character(page).getByRole('button')).toHaveCount(5);

  await forSale(page, 'Nagato').click();
  await expect(page.getByText('That costs 11 Power, and you have 8.')).toBeVisible();
  await character(page)
    .getByRole('button', { name: /^Naruto/ })
    .click();
  await expectPools(page, 8, 1);
  await expect(forSale(page, 'Nagato, price 8')).toHaveAttribute(...lit);
  await forSale(page, 'Nagato').click();
  await expectPools(page, 0, 1);
  await expect(readOut(page)).toContainText('You defeated Nagato for 8 Power.');

  await button(page, 'End turn').click();
  await expect(readOut(page)).toContainText('Dark Naruto went back to the Line-Up.');
  await expect(readOut(page)).toContainText('Tobi made a Group Attack.');
});

test('one button plays the plain cards as one log line, and ending with Power to spend asks once', async ({ page }) => {
  await sitDown(page, laidOut({ you: { hand: times(5, 'punch') } }));
  await button(page, 'End turn').click();
  await expect(promptLine(page)).toContainText('You can still play Punch.');
  await button(page, 'Keep playing').click();
  await button(page, 'Play Power').click();
  await expectPools(page, 5, 1);
  await expect(page.getByRole('list', { name: 'Game log' }).getByRole('listitem')).toHaveText([
    'You played Punch ×5: +5 Power, +1 Chakra.',
  ]);
  await button(page, 'End turn').dblclick();
  await expect(promptLine(page)).toContainText('You can still buy');
  await button(page, 'End anyway').click();
  await expect(readOut(page)).toContainText('Genin’s turn.');
});

test('a card stays outside a point by the switch, by its enlarged card or by dragging', async ({ page }) => {
  await sitDown(page, laidOut({ you: { hand: times(4, 'punch') } }));
  const drag = async (from, to) => {
    await from.hover();
    await page.mouse.down();
    const { x, y, width, height } = await to.boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2, { steps: 4 });
    await expect(page.locator('[data-drop=over]')).toBeVisible();
    await page.mouse.up();
  };
  await button(page, 'Play outside a point').click();
  await inHand(page, 'Punch').click();
  await expectPools(page, 1, 0);
  await inHand(page, 'Punch').click({ button: 'right' });
  await page.getByRole('dialog').getByRole('button', { name: 'Play outside a point' }).click();
  await expectPools(page, 2, 0);
  await drag(inHand(page, 'Punch'), page.getByRole('list', { name: 'In play' }));
  await expectPools(page, 3, 0);
  await drag(inHand(page, 'Punch'), character(page));
  await expectPools(page, 4, 1);
  await drag(forSale(page, 'Kick'), hand(page));
  await expectPools(page, 1, 1);
});

test('a take-back, a reload in mid-choice, the saved record and the replay', async ({ page }) => {
  await sitDown(page, laidOut(Z1));
  await button(page, 'Play Power').click();
  await expectPools(page, 2, 1);
  await button(page, 'Take back').click();
  await expectPools(page, 0, 0);
  await inHand(page, 'Kakashi').click();
  await expect(promptLine(page)).toContainText('Kakashi: choose one.');
  await page.reload();
  await button(page, '+3 Power.').click();
  await expectPools(page, 3, 1);

  await button(page, 'Menu').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save record').click()]);
  expect(JSON.parse(await readFile(await download.path(), 'utf8'))).toEqual(await storedRecord(page));
  await button(page, 'Concede').click();
  await button(page, 'Yes, concede').click();
  await expect(page.getByRole('region', { name: 'Defeat' })).toContainText('Genin won because you conceded.');
  await button(page, 'Replay').click();
  await button(page, 'Next step').click();
  await expect(promptLine(page)).toContainText('You played Kakashi into an Ally point: +3 Power, +1 Chakra.');
  await expect(player(page, 'Genin')).toContainText('Punch ×5');
  await button(page, 'Menu').click();
  await page.getByRole('radio', { name: 'You' }).click();
  await page.keyboard.press('Escape');
  await expect(player(page, 'Genin')).not.toContainText('Punch');
  await page.keyboard.press('End');
  await expect(page.getByRole('region', { name: 'Final score' })).toBeVisible();
});

test('a turn can be played by keyboard alone', async ({ page }) => {
  await sitDown(page, laidOut({ you: { hand: ['kakashi', 'punch'] }, lineUp: ['dark-naruto'] }));
  const enterOn = async (control, key = 'ArrowRight') => {
    await expect(control).toHaveAttribute(...lit);
    for (let presses = 0; presses < 12; presses++) {
      if (await control.evaluate((element) => element === document.activeElement)) break;
      await page.keyboard.press(key);
    }
    await expect(control).toBeFocused();
    await page.keyboard.press('Enter');
  };
  await enterOn(button(page, 'Play Power'));
  await expect(inHand(page, 'Kakashi')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(button(page, '+3 Power.')).toBeFocused();
  await page.keyboard.press('Enter');
  await expectPools(page, 4, 2);
  await enterOn(button(page, 'End turn'), 'ArrowLeft');
  await expect(button(page, 'End anyway')).toBeFocused();
  await page.keyboard.press('Escape');
  await enterOn(forSale(page, 'Kick'));
  await expectPools(page, 1, 2);
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test('a tap plays from the hand, but opens a card before it is paid for', async ({ page }) => {
    await sitDown(page, laidOut({ ...Z1, power: 4 }));
    await expect(inHand(page, 'Danzo').getByText('+2 Power, Attack')).toBeVisible();
    await tap(forSale(page, 'Dark Naruto'));
    await expect(page.getByRole('dialog')).toContainText('That costs 5 Power, and you have 4.');
    await tap(button(page, 'Close'));
    await tap(inHand(page, 'Punch'));
    await expectPools(page, 5, 1);
    await tap(forSale(page, 'Dark Naruto'));
    await expect(page.getByRole('dialog')).toContainText('for each filled Chakra Point');
    await tap(button(page, 'Buy for 5 Power'));
    await expectPools(page, 0, 1);
  });
});
