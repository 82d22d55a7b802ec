import { expect } from '@playwright/test';
import { faults, WINDOWS } from './fit.ts';
import { crowded } from './shippuden-table-support.ts';
import { expectAccessible, test } from './support.ts';
import { hand, sitDown } from './table-support.ts';

for (const { viewport, theme, tight } of WINDOWS) {
  test(`five players, a hand of twelve and a full field fit ${viewport.width}×${viewport.height}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await sitDown(page, crowded({ openHands: true }), { theme });
    await expect(hand(page).getByRole('button')).toHaveCount(12);
    await expect(page.getByRole('list', { name: 'In play' }).getByRole('button')).toHaveCount(11);
    await expect.poll(() => faults(page, tight)).toEqual([]);
    if (!tight) await expectAccessible(page);
  });
}
