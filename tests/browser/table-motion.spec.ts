import { expect, type Locator } from '@playwright/test';
import { button, inHand, standing } from '../tables/controls.ts';
import { dealt, laidOut, playedToLastRound } from '../tables/mythos.ts';
import { test } from './support.ts';
import { PHONE, sitDown } from './table-support.ts';

test.use({ viewport: PHONE, reducedMotion: 'no-preference' });

async function middleOf(part: Locator) {
  const { x, y, width, height } = await part.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function expectAt(part: Locator, place: { x: number; y: number }, within: number) {
  const { x, y } = await middleOf(part);
  expect(Math.hypot(x - place.x, y - place.y)).toBeLessThan(within);
}

test('a played card flies from the hand to its place, and the hand closes up', async ({ page }) => {
  // Each animation waits at its start, for the test to wind on.
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...how) {
      const animation = animate.apply(this, how);
      animation.pause();
      return animation;
    };
  });
  const windOn = (share: number) =>
    page.evaluate((part) => {
      for (const animation of document.getAnimations()) {
        if (part === 1) animation.finish();
        else animation.currentTime = Number(animation.effect.getComputedTiming().endTime) * part;
      }
    }, share);
  await sitDown(page, laidOut({ you: { hand: ['1-009', '1-011'], chakra: 9 } }), { speed: 1 });
  const [played, kept, flight] = [inHand(page, 'Naruto'), inHand(page, 'Sakura'), page.locator('[class*=_flight_]')];
  await played.click();
  await windOn(1);
  const [from, keptFrom] = [await middleOf(played), await middleOf(kept)];
  await button(page, 'Play: Mission D').click();
  // A card that has been picked up is lifted a little.
  await expectAt(flight, from, 6);
  await expectAt(kept, keptFrom, 1);

  await windOn(0.999);
  await expectAt(kept, { x: PHONE.width / 2, y: keptFrom.y }, 1);
  // The slots close meanwhile, which gives the tile more room.
  await expectAt(flight, await middleOf(standing(page, 'You', 'D', 'Naruto')), 20);
  await windOn(1);
  await expect(flight).toHaveCount(0);
});

test('a long log opens at its end, and scrolls back to its first line', async ({ page }) => {
  await sitDown(page, playedToLastRound(dealt('long log')));
  await button(page, 'Log').click();
  const lines = page.getByRole('list', { name: 'Game log' }).getByRole('listitem');
  await expect(lines.last()).toBeInViewport();
  await expect(lines.filter({ hasText: 'Round 1' })).toHaveCount(0);
  await expect(async () => {
    await lines.first().scrollIntoViewIfNeeded();
    await expect(lines.filter({ hasText: 'Round 1' }).first()).toBeInViewport({ timeout: 100 });
  }).toPass({ intervals: [0] });
});
