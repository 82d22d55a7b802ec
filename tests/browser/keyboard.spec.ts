import { expect } from '@playwright/test';
import { OFFICIAL } from '../mythos/decks/lists.ts';
import { test } from './support.ts';

test('the keyboard can skip long runs, and its focus outlasts a page, a dialog and a control', async ({ page }) => {
  const button = (text: string) => page.locator(`button:text-is("${text}"):visible`);
  const labelled = (label: string) => page.locator(`[aria-label="${label}"]:visible`);
  const keys = async (...pressed: string[]) => {
    for (const key of pressed) await page.keyboard.press(key);
  };
  await page.goto('/decks');
  await button('Import').waitFor();
  await keys('Tab');
  await expect(button('Skip to the content')).toBeFocused();
  await keys('Enter', 'Tab');
  await expect(button('New deck')).toBeFocused();

  await keys('Tab', 'Enter');
  await expect(labelled('Decklist')).toBeFocused();
  await page.keyboard.insertText(OFFICIAL.replace('2x Gaara', '3x Gaara'));
  await button('Open in the builder').press('Enter');
  await expect(labelled('Legality')).toContainText('3 copies');
  await expect(page.locator('main')).toBeFocused();

  await button('Skip to the end of the deck list').press('Enter');
  await expect(button('Back to the start of the deck list')).toBeFocused();

  // This dialog has no trigger of its own.
  const look = labelled('Deck').locator('li > button', { hasText: 'Sand Coffin' });
  await look.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('3 in deck');
  await keys('Escape');
  await expect(look).toBeFocused();

  await button('Open the card').press('Enter');
  await button('Remove').press('Enter');
  await keys('Escape');
  await expect(labelled('Legality')).toContainText('Legal in Constructed');
  await expect(labelled('Legality')).toBeFocused();

  const rows = labelled('Deck').locator('li');
  const next = await rows.nth(1).locator('button').first().elementHandle();
  await rows.nth(1).locator('[aria-label^="One fewer"]').focus();
  await keys('ArrowUp', 'Enter', 'Enter');
  await expect.poll(() => next.evaluate((element) => element === document.activeElement)).toBe(true);

  // One Enter too many must press nothing else.
  await page.goto('/scorekeeper');
  await button('Next round').press('Enter');
  await button('Undo').press('Enter');
  await expect(page.locator('footer')).toBeFocused();
});
