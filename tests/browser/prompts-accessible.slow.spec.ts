// tests/components has what these screens do. Contrast and the like need a browser that draws them.
import { expect } from '@playwright/test';
import { hidden } from '../mythos/position-of.ts';
import { times } from '../shippuden/position-of.ts';
import { button, inHand, promptLine } from '../tables/controls.ts';
import { dealt, laidOut } from '../tables/mythos.ts';
import * as shippuden from '../tables/shippuden.ts';
import { expectAccessible, test, textFile } from './support.ts';
import { play, sitDown } from './table-support.ts';

const sheet = (page, name) => page.getByRole('region', { name });
const packs = [shippuden.KIT];

const SCREENS = {
  async 'the mulligan'(page) {
    await sitDown(page, dealt('mulligan'));
    return sheet(page, 'Your opening hand');
  },
  async 'a choice among the top cards of a deck'(page) {
    await sitDown(page, laidOut({ you: { hand: ['1-135'], deck: ['1-009', '1-086', '1-013', '1-011'] } }));
    await play(page, 'Sakura', 'Play: Mission D');
    await button(page, 'Use effect').click();
    return sheet(page, 'The top of your deck');
  },
  async 'a choice of a line to copy'(page) {
    await sitDown(page, laidOut({ you: { hand: ['1-016'] }, foe: { C: ['1-017', '1-032'] } }));
    await play(page, 'Kakashi', 'Play: Mission D');
    return page.getByRole('list', { name: 'Options' });
  },
  async 'the marks of FIRST STRIKE and DUEL'(page) {
    await sitDown(page, laidOut({ you: { hand: ['2-148', '2-036'], D: [hidden('2-032')] }, foe: { C: ['1-009'] } }));
    await inHand(page, 'DUEL live').click();
    return button(page, /^Play: .*live/);
  },
  async 'an Attack on open hands'(page) {
    const armed = { hand: ['t-shield', 'punch'] };
    const layout = { you: { hand: times(2, 't-curse') }, foe: armed, others: [armed, armed, armed] };
    await sitDown(page, shippuden.laidOut({ ...layout, packs, options: { openHands: true } }, shippuden.FAMILY));
    await inHand(page, 'Small Curse').click();
    return promptLine(page).getByText('Anyone defend');
  },
  async 'Shippuden’s final count'(page) {
    const you = { discard: ['t-album', 'kick', 'kick', 'weakness', 'nagato'] };
    const foe = { discard: times(9, 'kick') };
    await sitDown(page, shippuden.laidOut({ you, foe, lineUp: [null], mainDeck: [], packs }));
    await button(page, 'End turn').click();
    return sheet(page, 'Victory');
  },
  async 'the problems of a decklist'(page) {
    await page.goto('/mythos/setup');
    await page.getByRole('radio', { name: 'Paste a list' }).first().click();
    await page.getByRole('textbox', { name: 'Decklist' }).fill('Mine\n2x Gara - Sand Cofin');
    return page.getByRole('alert').getByRole('button', { name: /^Line 2/ });
  },
  async 'a shortage of cards, on a dark phone'(page) {
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto('/shippuden/setup');
    const pack = textFile('pack.yaml', '{format: 1, name: Guests, dropStandIns: true, cards: []}');
    await page.locator('main input[type=file]').setInputFiles(pack);
    return page.getByRole('alert');
  },
};

for (const [name, reach] of Object.entries(SCREENS)) {
  test(`accessible: ${name}`, async ({ page }) => {
    await expect(await reach(page)).toBeVisible();
    await expectAccessible(page);
  });
}
