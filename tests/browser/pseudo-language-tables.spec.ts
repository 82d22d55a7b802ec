import { expect } from '@playwright/test';
import { hidden } from '../mythos/position-of.ts';
import { button } from '../tables/controls.ts';
import { laidOut } from '../tables/mythos.ts';
import { crowded, FAMILY, KIT } from '../tables/shippuden.ts';
import { expectTranslatedAtEachSize, said, speakPseudo } from './pseudo-language.ts';
import { openStoredGame, test } from './support.ts';
import { stopAdviceClock } from './table-support.ts';

const NAMES = ['You', 'Genin', ...[...FAMILY, ...KIT.cards].map(({ name }) => name)];
const hand = (page) => page.getByRole('list', { name: said('Hand'), exact: true });
const exactly = (page, english: string) => page.getByRole('button', { name: said(english), exact: true });

test.beforeEach(({ context }) => speakPseudo(context));

test('a Mythos game is translated and fits, from a picked-up card to its review', async ({ page }) => {
  const you = { hand: ['1-009', '2-085'], chakra: 6, D: ['1-026'] };
  await openStoredGame(page, laidOut({ round: 4, you, foe: { points: 9, C: [hidden('1-086')] } }));
  await expect(hand(page)).toBeVisible();
  await expectTranslatedAtEachSize(page, NAMES);

  await hand(page).getByRole('button', { name: 'Naruto' }).click();
  await expectTranslatedAtEachSize(page, NAMES);
  await page.keyboard.press('Escape');

  await exactly(page, 'Menu').click();
  await expectTranslatedAtEachSize(page, NAMES);
  await page.keyboard.press('Escape');

  await button(page, new RegExp(`^${said('Pass')}`)).click();
  await expect(exactly(page, 'Review')).toBeVisible();
  await expectTranslatedAtEachSize(page, NAMES);

  await exactly(page, 'Review').click();
  await expect(exactly(page, 'Play on from here')).toBeVisible();
  await expectTranslatedAtEachSize(page, NAMES);
});

test('so are a hint and its line', async ({ page }) => {
  await stopAdviceClock(page);
  await openStoredGame(page, laidOut({ round: 4, you: { hand: ['1-009', '1-026'], chakra: 6 }, foe: { points: 3 } }));
  await exactly(page, 'Hint').click();
  await expect(exactly(page, 'Do it')).toBeVisible();
  await expectTranslatedAtEachSize(page, NAMES);
  await exactly(page, 'Show line').click();
  await expectTranslatedAtEachSize(page, NAMES);
});

test('so is a full Shippuden table', async ({ page }) => {
  await openStoredGame(page, crowded({ openHands: true }));
  await expect(hand(page)).toBeVisible();

  await expectTranslatedAtEachSize(page, NAMES);
});

for (const game of ['mythos', 'shippuden']) {
  test(`so is the ${game} lesson`, async ({ page }) => {
    await page.goto(`/learn/${game}`);
    await expect(exactly(page, 'Next')).toBeVisible();

    await expectTranslatedAtEachSize(page);
  });
}
