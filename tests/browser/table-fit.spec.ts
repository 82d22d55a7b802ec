import { expect } from '@playwright/test';
import { faults, WINDOWS } from './fit.ts';
import { expectAccessible, test } from './support.ts';
import {
  button,
  CROWDED,
  CROWDED_WITH_ATTACHMENTS,
  hand,
  inHand,
  laidOut,
  PHONE,
  side,
  sitDown,
  standing,
} from './table-support.ts';

for (const { viewport, theme, tight } of WINDOWS) {
  test(`eight Characters a side and a hand of twelve fit ${viewport.width}×${viewport.height}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await sitDown(page, laidOut(CROWDED), { theme });
    await expect(side(page, 'You', 'D').getByRole('button')).toHaveCount(8);
    await expect(hand(page).getByRole('button')).toHaveCount(12);
    await expect.poll(() => faults(page, tight)).toEqual([]);
    if (!tight) await expectAccessible(page);

    await inHand(page, 'Hinata').click();
    await expect.poll(() => faults(page, viewport.width < 1000)).toEqual([]);
    await button(page, 'Hidden: Mission D').click();
    await expect(standing(page, 'You', 'D', 'Hidden Hinata')).toBeVisible();
  });
}

test('crowded sides with Attachments fit a phone, and each host can be reached', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await sitDown(page, laidOut(CROWDED_WITH_ATTACHMENTS));
  await expect.poll(() => faults(page, false)).toEqual([]);
  await inHand(page, 'Poison Needles').click();
  await expect.poll(() => faults(page, true)).toEqual([]);
  await standing(page, 'Genin', 'D', 'Seimei').click();
  await expect(standing(page, 'Genin', 'D', 'Seimei')).toHaveAccessibleName(/with Poison Needles \(You\)/);
});
