import { expect } from '@playwright/test';
import { button, hand, inHand, side, standing } from '../tables/controls.ts';
import { CROWDED, CROWDED_WITH_ATTACHMENTS, laidOut } from '../tables/mythos.ts';
import { faults, inEachWindow } from './fit.ts';
import { expectAccessible, test } from './support.ts';
import { PHONE, sitDown } from './table-support.ts';

test('eight Characters a side, a hand of twelve, clocks and a match score fit every window', async ({ page }) => {
  const terms = { bestOf: 3, takeBacks: 'free', clock: { kind: 'chess', seconds: 900 } };
  await sitDown(page, { ...laidOut(CROWDED), terms });
  await inEachWindow(page, async ({ viewport, tight }) => {
    await expect(side(page, 'You', 'D').getByRole('button')).toHaveCount(8);
    await expect(hand(page).getByRole('button')).toHaveCount(12);
    await expect.poll(() => faults(page, tight)).toEqual([]);
    if (!tight) await expectAccessible(page);

    await inHand(page, 'Hinata').click();
    await expect.poll(() => faults(page, viewport.width < 1000)).toEqual([]);
    await button(page, 'Hidden: Mission D').click();
    await expect(standing(page, 'You', 'D', 'Hidden Hinata')).toBeVisible();
    await button(page, 'Take back').click();
  });
});

test('crowded sides with Attachments fit a phone, and each host can be reached', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await sitDown(page, laidOut(CROWDED_WITH_ATTACHMENTS));
  await expect.poll(() => faults(page, false)).toEqual([]);
  await inHand(page, 'Poison Needles').click();
  await expect.poll(() => faults(page, true)).toEqual([]);
  await standing(page, 'Genin', 'D', 'Seimei').click();
  await expect(standing(page, 'Genin', 'D', 'Seimei')).toHaveAccessibleName(/with Poison Needles \(You\)/);
});
