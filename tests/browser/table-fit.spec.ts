import { expect } from '@playwright/test';
import { faults, WINDOWS } from './fit.ts';
import { expectAccessible, test } from './support.ts';
import { button, CROWDED, hand, inHand, laidOut, side, sitDown, standing } from './table-support.ts';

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
