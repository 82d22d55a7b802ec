import { expect, type Page } from '@playwright/test';
import { button, inHand, promptLine, standing } from '../tables/controls.ts';
import { FRIENDS, laidOut } from '../tables/mythos.ts';
import * as shippuden from '../tables/shippuden.ts';
import { faults } from './fit.ts';
import { expectAccessible, test } from './support.ts';
import { expectPools, PHONE, sitDown } from './table-support.ts';

const ask = (page: Page) => page.getByRole('button', { name: 'Hint', exact: true });
const hint = (page: Page) => page.getByRole('region', { name: 'Hint' });

test('a hint names and points at a Mythos move, mid-effect too, only for whoever holds the device', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  // In the last round, only hiding Naruto wins Mission A and the game.
  const layout = {
    round: 4,
    you: { chakra: 5, hand: ['1-108'] },
    foe: { points: 4, A: ['1-009', '1-086'], B: ['1-129'], passed: true },
    missions: { D: '1-M03', C: '1-M04', B: '1-M04', A: '1-M10' },
  };
  await sitDown(page, laidOut(layout, FRIENDS));
  await expect(ask(page)).toBeDisabled();
  await button(page, 'I am Ana').click();
  await ask(page).click();
  await expect(hint(page)).toContainText('Kage suggests: Play Naruto Uzumaki at Mission A for 5.');
  await expect(inHand(page, 'Naruto')).toHaveAttribute('data-pointed', 'move');
  await expect(button(page, /^Mission A/)).toHaveAttribute('data-pointed', 'target');
  await expect.poll(() => faults(page, false)).toEqual([]);
  await expectAccessible(page);

  await button(page, 'Do it').click();
  await expect(promptLine(page)).toContainText('choose a Character to hide');
  await expect(hint(page)).toBeHidden();
  await ask(page).click();
  await expect(hint(page)).toContainText('Hide the enemy Naruto Uzumaki at Mission A.');
  await expect(standing(page, 'Ben', 'A', 'Naruto')).toHaveAttribute('data-pointed', 'move');
  await button(page, 'Close the hint').click();
  await expect(page.locator('[data-pointed]')).toHaveCount(0);
});

test('Kage is given one seat’s view, and its answer is dropped if the player has moved on', async ({ page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      window.asked = message.argumentList[0].value;
      window.answer = () =>
        new Promise((answered) => {
          this.addEventListener('message', () => requestAnimationFrame(() => setTimeout(answered)), { once: true });
          post.call(this, message);
        });
    };
  });
  await sitDown(page, shippuden.laidOut(shippuden.Z1));
  await ask(page).click();
  await expect(hint(page)).toContainText('Kage is thinking');
  const { bot, seat, view } = await page.evaluate(() => window.asked);
  expect([bot, seat, view.viewer, view.players[1].hand]).toEqual(['kage', 0, 0, []]);
  await button(page, 'Play Power').click();
  await expectPools(page, 2, 1);
  await page.evaluate(() => window.answer());
  await expect(hint(page)).toBeHidden();
  await expect(page.locator('[data-pointed]')).toHaveCount(0);

  await ask(page).press('Enter');
  await page.evaluate(() => window.answer());
  await expect(hint(page)).toContainText(/Kage suggests: Play (Danzo|Kakashi|Vulnerability)/);
  await expect(button(page, 'Do it')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Piles' })).toContainText(/Hand\s+2/);
  await expect(hint(page)).toBeHidden();
});

test('with open hands a hint is for whoever decides, from the choice of a Character on', async ({ page }) => {
  await sitDown(page, shippuden.dealt('hints', FRIENDS, { deal: 'dealTwo', openHands: true }));
  for (const name of ['Ana', 'Ben']) {
    const sheet = page.getByRole('region', { name: `${name} – Choose your Character` });
    await sheet.getByRole('button', { name: 'Hint' }).click();
    await expect(sheet.locator('[data-pointed=move]')).toHaveCount(1);
    await button(page, 'Do it').click();
    await expect(sheet).toBeHidden();
  }
  await ask(page).click();
  await expect(hint(page)).toContainText('Kage suggests: Play');
});
