import { expect } from '@playwright/test';
import { button, inHand, promptLine } from '../tables/controls.ts';
import { laidOut } from '../tables/mythos.ts';
import { expectAccessible, tap, test } from './support.ts';
import { PHONE, sitDown } from './table-support.ts';

const TABLE = laidOut({ you: { chakra: 9, hand: ['2-005'] } });
const results = (page) => page.getByRole('list', { name: 'Results' }).locator('> li');

test('the rules are searched, and a result leads to its marked rule and back', async ({ page }) => {
  await page.goto('/rules');
  await expectAccessible(page);
  await page.getByRole('searchbox').fill('RASHŌMON strongest');
  await expect(page).toHaveURL(/\/rules\?q=RASH/);
  await expect(results(page).first()).toContainText('M19.4 community');
  await expect(results(page).first().locator('mark')).toHaveText(['Rashomon', 'strongest']);
  await page.getByRole('link', { name: '1-067' }).focus();
  await expect(page.getByRole('tooltip')).toContainText('Summon');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'M19.4' }).click();
  const marked = page.locator('section > [aria-current]');
  await expect(marked).toContainText('fixes on the strongest enemy');
  await expect(marked).toBeInViewport({ ratio: 1 });
  await expect(marked).toBeFocused();
  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue('RASHŌMON strongest');

  await page.goto('/rules/events#e7.7');
  await expect(page).toHaveURL('/rules/mythos#E7.7');
  await expect(marked).toContainText('E7.7 our ruling');
  await expect(marked).toBeInViewport({ ratio: 1 });
  await marked.getByRole('link', { name: 'M11.3' }).hover();
  await expect(page.getByRole('tooltip')).toContainText('whoever passes first');
});

test('by keyboard, a card explains its terms and a rule is looked up without leaving the table', async ({ page }) => {
  await sitDown(page, TABLE);
  const table = page.url();
  await inHand(page, 'Naruto').hover();
  await expect(page.getByRole('list', { name: 'Terms' }).first()).toContainText('AMBUSH. Applies only when');

  await inHand(page, 'Naruto').press('i');
  const term = page.getByRole('dialog').getByRole('button', { name: 'AMBUSH' });
  await term.focus();
  await expect(page.getByRole('tooltip')).toContainText('revealed after lying hidden');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'M14.3', exact: true })).toBeFocused();
  await expect(page.getByRole('tooltip')).toContainText('triggers on a reveal only');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expect(term).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(inHand(page, 'Naruto')).toBeFocused();

  await button(page, 'Menu').press('Enter');
  await button(page, 'Look up a rule').press('Enter');
  await expect(page.getByRole('searchbox')).toBeFocused();
  await page.keyboard.type('ties');
  await expect(results(page).first()).toContainText('The Edge holder wins a tie');
  await expect(results(page).first().getByRole('link', { name: 'M10.3' })).toHaveAttribute('target', '_blank');
  await expectAccessible(page);
  expect(page.url()).toBe(table);
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test('a tap explains a term on the card picked up and in the prompt, and the play goes on', async ({ page }) => {
    await sitDown(page, laidOut({ you: { chakra: 9, hand: ['1-108'] }, foe: { D: ['1-009'] } }));
    await tap(inHand(page, 'Naruto'));
    await tap(page.getByText('POWERUP', { exact: true }).first());
    await expect(page.getByRole('dialog', { name: 'POWERUP' })).toContainText('Put that many Power tokens');
    await tap(button(page, 'Play: Mission D'));
    await tap(promptLine(page).getByText('hide', { exact: true }));
    await expect(page.getByRole('dialog')).toContainText('Turn a Character face-down');
    await expectAccessible(page);
  });

  test('a tap opens a term or a rule in place, and still opens a card that is a link', async ({ page }) => {
    await page.goto('/cards/shippuden?q=danzo');
    await tap(page.getByRole('link', { name: 'Danzo' }).getByText('Attack', { exact: true }));
    await expect(page).toHaveURL('/cards/shippuden/danzo');
    await tap(button(page, 'Weakness'));
    await tap(page.getByRole('link', { name: 'S2.9 sister game' }));
    await expect(page.getByRole('dialog', { name: 'Rule S2.9' })).toContainText('Not confirmed for this one');
    await expectAccessible(page);

    await page.goto('/rules/shippuden');
    await expect(page.getByText('Defeat the Archenemies.')).toBeInViewport();
    await tap(button(page, 'Contents'));
    await tap(page.getByRole('link', { name: 'S8 Chakra' }));
    await expect(page.getByRole('heading', { name: 'S8 Chakra' })).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  });
});
