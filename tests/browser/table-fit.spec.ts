import { expect } from '@playwright/test';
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

/** What a player would have to scroll to, squint at or aim for. Card names within a sentence are not targets. */
function faults(page, mayScroll: boolean) {
  return page.evaluate((listsMayScroll) => {
    const found: string[] = [];
    const { scrollWidth, scrollHeight } = document.querySelector('main');
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) found.push('the table is larger than the window');
    for (const control of document.querySelectorAll('main button:not(p button, aside *)')) {
      const { x, y, width, height } = control.getBoundingClientRect();
      const name = control.ariaLabel ?? control.textContent;
      if (Math.min(width, height) < 43.9) found.push(`${name} is ${width} by ${height}`);
      if (control.closest('[data-overflows=true]')) {
        if (!listsMayScroll) found.push(`${name} is in a list that scrolls`);
        continue;
      }
      if (!control.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
        found.push(`${name} is out of reach`);
    }
    for (const element of document.querySelectorAll('main *')) {
      const hasText = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE);
      const size = Number.parseFloat(getComputedStyle(element).fontSize);
      if (hasText && size < 12) found.push(`${element.textContent} is set at ${size}px`);
    }
    return found;
  }, mayScroll);
}

const WINDOWS = [
  { viewport: { width: 1366, height: 768 }, theme: 'dark', tight: false },
  { viewport: PHONE, theme: 'light', tight: false },
  { viewport: { width: 360, height: 640 }, theme: 'dark', tight: true },
  { viewport: { width: 664, height: 390 }, theme: 'light', tight: true },
];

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
