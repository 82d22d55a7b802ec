import { expect, type Locator, type Page } from '@playwright/test';
import { button, hand, inHand, promptLine, side, standing } from '../tables/controls.ts';
import { FRIENDS, laidOut } from '../tables/mythos.ts';
import * as shippuden from '../tables/shippuden.ts';
import { faults } from './fit.ts';
import { expectAccessible, storedRecord, test } from './support.ts';
import { expectPools, play, sitDown, stopAdviceClock } from './table-support.ts';

const SMALL_PHONE = { width: 375, height: 553 };

/** In the last round, only hiding Naruto wins Mission A and the game. */
const LAST_PLAY = {
  round: 4,
  you: { chakra: 5, hand: ['1-108'] },
  foe: { points: 4, A: ['1-009', '1-086'], B: ['1-129'], passed: true },
  missions: { D: '1-M03', C: '1-M04', B: '1-M04', A: '1-M10' },
};

const ask = (page: Page) => page.getByRole('button', { name: 'Hint', exact: true });
const hint = (page: Page) => page.getByRole('region', { name: 'Hint' });
const moves = (page: Page) => page.getByRole('list', { name: 'Moves, best first' }).getByRole('button');
const marks = (page: Page) => page.locator('[data-pointed], [data-advised]');

test.beforeEach(({ page }) => stopAdviceClock(page));

/** Keeps each request from its worker until the test calls `answer`. */
function holdRequests(page: Page) {
  return page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      window.asked = message.argumentList[0].value.request;
      window.answer = () =>
        new Promise((answered) => {
          window.asked = undefined;
          this.addEventListener('message', () => requestAnimationFrame(() => setTimeout(answered)), { once: true });
          post.call(this, message);
        });
    };
  });
}

async function heldRequest(page: Page) {
  return (await page.waitForFunction(() => window.asked)).jsonValue();
}

test('a hint numbers Mythos moves on the board, mid-effect too, only for whoever holds the device', async ({
  page,
}) => {
  await page.setViewportSize(SMALL_PHONE);
  await sitDown(page, laidOut(LAST_PLAY, FRIENDS));
  await expect(ask(page)).toBeDisabled();
  await button(page, 'I am Ana').click();
  await ask(page).click();
  await expect(moves(page).first()).toHaveAccessibleName(
    /^1 \d+% chance to win. Play Naruto Uzumaki at Mission A for 5. \w/,
  );
  await expect(inHand(page, 'Naruto')).toHaveAttribute('data-pointed', 'move');
  await expect(inHand(page, 'Naruto')).toHaveCSS('outline-style', 'solid');
  await expect(inHand(page, 'Naruto')).toHaveAttribute('data-advised', /^1/);
  await expect(button(page, /^Mission A/)).toHaveAttribute('data-pointed', 'target');
  await expect(button(page, /^Mission A/)).toHaveAccessibleDescription(/^Moves? 1/);
  await expect.poll(() => faults(page, false)).toEqual([]);
  await expectAccessible(page);

  await moves(page).nth(1).click();
  await expect(page.locator('[data-pointed=move]')).toHaveAttribute('data-advised', /2/);
  await moves(page).first().click();
  await button(page, 'Do it').dblclick();
  await expect(promptLine(page)).toContainText('choose a Character to hide');
  await expect(hint(page)).toBeHidden();
  await ask(page).click();
  await expect(moves(page).first()).toContainText('Hide the enemy Naruto Uzumaki at Mission A.');
  await expect(standing(page, 'Ben', 'A', 'Naruto')).toHaveAttribute('data-advised', '1');
  await button(page, 'Close the advice').click();
  await expect(marks(page)).toHaveCount(0);
});

/** Whether the number on a marked part lies over any of its words. */
function coversWords(part: Locator) {
  return part.evaluate((element) => {
    const sign = getComputedStyle(element, '::after');
    const top = element.getBoundingClientRect().top + element.clientTop + Number.parseFloat(sign.top);
    const words = document.createRange();
    words.selectNodeContents(element);
    return top + Number.parseFloat(sign.height) > words.getBoundingClientRect().top;
  });
}

test('a move’s number leaves the words of its button clear', async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE);
  await sitDown(page, laidOut({ ...LAST_PLAY, you: { chakra: 0, hand: ['1-108'] } }));
  await ask(page).click();
  const pass = promptLine(page).getByRole('button', { name: /^Pass/ });
  await expect(pass).toHaveAttribute('data-advised', '1');
  expect(await coversWords(pass)).toBe(false);
});

test('a line is stepped through by keyboard, and leaves the game as it was', async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE);
  await sitDown(page, laidOut(LAST_PLAY));
  await ask(page).click();
  await button(page, 'Show line').press('Enter');
  await expect(button(page, 'Next step')).toBeFocused();
  await expect(promptLine(page)).toContainText(/^Imagined: You play/);
  await expect(standing(page, 'You', 'A', 'Naruto')).toBeVisible();
  await expect(page.locator('[data-lit=true]')).toHaveCount(0);
  await expect.poll(() => faults(page, false)).toEqual([]);
  await expectAccessible(page);
  await page.keyboard.press('ArrowRight');
  await expect(hint(page)).toContainText('Step 2 of');
  await button(page, 'Previous step').click();
  await expect(hint(page)).toContainText('Step 1 of');

  await page.keyboard.press('Escape');
  await expect(button(page, 'Show line')).toBeFocused();
  await expect(inHand(page, 'Naruto')).toBeVisible();
  await expect(side(page, 'You', 'A').getByRole('button')).toHaveCount(0);
  expect((await storedRecord(page)).entries).toEqual([]);
});

test('a line ends by itself when the game moves on in another tab', async ({ page, context }) => {
  await sitDown(page, shippuden.laidOut(shippuden.Z1));
  await ask(page).click();
  await button(page, 'Show line').click();
  await expect(hint(page)).toContainText('Imagined line');
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, 'Play Power').click();
  await expectPools(page, 2, 1);
  await expect(hint(page)).toBeHidden();
});

test('Sage is given one seat’s view, and its answer is dropped if the player has moved on', async ({ page }) => {
  await holdRequests(page);
  await sitDown(page, shippuden.laidOut(shippuden.Z1));
  await ask(page).click();
  await expect(hint(page)).toContainText('Sage is thinking');
  const { seat, view } = await heldRequest(page);
  expect([seat, view.viewer, view.players[1].hand]).toEqual([0, 0, []]);
  await button(page, 'Play Power').click();
  await expectPools(page, 2, 1);
  await page.evaluate(() => window.answer());
  await expect(hint(page)).toBeHidden();
  await expect(marks(page)).toHaveCount(0);

  await ask(page).press('Enter');
  await heldRequest(page);
  await page.evaluate(() => window.answer());
  await expect(button(page, 'Do it')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(hint(page)).toBeHidden();
  await expect.poll(async () => (await storedRecord(page)).entries.length).toBeGreaterThan(1);
});

test('a hint whose code cannot be fetched says so, and can be tried again', async ({ page, context }) => {
  await sitDown(page, laidOut(LAST_PLAY));
  const imports = /assets\/(?!advice-worker).*\.js$/;
  await context.route(imports, (route) => route.fulfill({ contentType: 'text/javascript', body: 'throw new Error()' }));
  await ask(page).click();
  await expect(hint(page)).toContainText('Sage could not answer');
  await context.unroute(imports);
  await button(page, 'Try again').click();
  await expect(moves(page).first()).toContainText('Play Naruto');
});

test('with open hands a hint is for whoever decides, from the choice of a Character on', async ({ page }) => {
  await sitDown(page, shippuden.dealt('hints', FRIENDS, { deal: 'dealTwo', openHands: true }));
  for (const name of ['Ana', 'Ben']) {
    const sheet = page.getByRole('region', { name: `${name} – Choose your Character` });
    await sheet.getByRole('button', { name: 'Hint' }).click();
    await expect(sheet.locator('[data-pointed=move]')).toHaveAttribute('data-advised', '1');
    await button(page, 'Do it').click();
    await expect(sheet).toBeHidden();
  }
  await ask(page).click();
  await expect(moves(page).first()).toBeVisible();
});

test('a replay is analysed for the seat to move, keeps an unfinished game’s secrets, and outlasts a reload', async ({
  page,
}) => {
  await page.setViewportSize(SMALL_PHONE);
  await sitDown(page, laidOut({ ...LAST_PLAY, foe: { ...LAST_PLAY.foe, passed: false, hand: ['1-011'] } }));
  await play(page, 'Naruto', 'Hidden: Mission D');
  await page.goto(page.url().replace('/play/', '/replay/'));
  await button(page, 'Analyse').click();
  await expect(page.getByRole('region', { name: 'Analysis for You' })).toBeVisible();
  await expect(moves(page).filter({ hasText: 'Played' })).toContainText(/hidden.* Mission D/);
  await expect(inHand(page, 'Naruto')).toHaveAttribute('data-advised');
  await expect(button(page, /^Mission D/)).toHaveAttribute('data-advised');
  await expect(button(page, 'Log')).toBeInViewport({ ratio: 0.99 });
  await expectAccessible(page);

  await button(page, 'Next step').click();
  await expect(page.getByRole('region', { name: 'Analysis' })).toContainText('would show their cards');
  await expect(hand(page).getByRole('button')).toHaveCount(0);
  await button(page, 'Show them').click();
  await expect(page).toHaveURL(/step=1&seat=referee&analyse/);
  await page.reload();
  await expect(page.getByRole('region', { name: 'Analysis for Genin' })).toContainText('chance to win');
  await expect(hand(page).getByRole('button')).toHaveCount(1);
});

test('the sandbox is analysed from the view of the seat to move, and the move can be played', async ({ page }) => {
  await sitDown(page, laidOut({ ...LAST_PLAY, foe: { ...LAST_PLAY.foe, hand: ['1-011'] } }));
  await holdRequests(page);
  await page.goto(page.url().replace('/play/', '/replay/'));
  await button(page, 'Menu').click();
  await button(page, 'Open in the sandbox').click();
  await page.getByRole('heading', { name: 'Mythos sandbox' }).waitFor();
  await button(page, /^Play$/).click();
  await button(page, 'Analyse').click();
  const { view } = await heldRequest(page);
  expect([view.viewer, view.players[1].hand.map(({ card }) => card)]).toEqual([0, [null]]);
  await page.evaluate(() => window.answer());
  await button(page, 'Do it').click();
  await expect(promptLine(page)).toContainText('choose a Character to hide');
  await expect(page.getByRole('region', { name: 'Analysis' })).toBeHidden();
});
