import { expect } from '@playwright/test';
import { button, hand } from '../tables/controls.ts';
import { dealt, playedToLastRound } from '../tables/mythos.ts';
import { crowded, laidOut, Z1 } from '../tables/shippuden.ts';
import { playOn } from './autoplay.ts';
import { test } from './support.ts';
import { sitDown, stopAdviceClock } from './table-support.ts';

test.use({ viewport: { width: 375, height: 553 } });

const LONG_NAMES = [{ name: 'W'.repeat(40) }, { name: 'Wolfgang Maximilian Wilhelm Mustermann W', bot: 'genin' }];

/** Wholly on the screen, with nothing scrolled. */
async function expectInView(parts, count: number) {
  await expect(parts).toHaveCount(count);
  for (const part of await parts.all()) await expect(part).toBeInViewport({ ratio: 0.99 });
}

const scores = (page) => page.getByRole('list', { name: 'Standings' }).locator('b');

async function expectReadableMarket(page) {
  const cards = page.getByRole('region', { name: 'For sale' }).getByRole('button');
  await expectInView(cards, 8);
  for (const card of await cards.all()) {
    expect((await card.boundingBox()).height).toBeGreaterThanOrEqual(48);
    const [, price] = /price (\d+)/.exec(await card.getAttribute('aria-label'));
    await expect(card.getByText(price, { exact: true }).first()).toBeInViewport({ ratio: 0.99 });
  }
  await expect(hand(page)).toBeInViewport({ ratio: 0.99 });
  await expect(button(page, /^Log/)).toBeInViewport({ ratio: 0.99 });
}

test('the cards for sale show their prices under a hint, and in a lesson', async ({ page }) => {
  await stopAdviceClock(page);
  await sitDown(page, crowded({ openHands: true }));
  await expectReadableMarket(page);
  await button(page, 'Hint').click();
  await expect(button(page, 'Do it')).toBeVisible();
  await expectReadableMarket(page);
  await page.goto('/learn/shippuden');
  await expectReadableMarket(page);
});

test('the Mythos score sheet shows both scores and all four rounds, at the end and in the replay', async ({ page }) => {
  const rounds = page.getByRole('table', { name: 'Points from Missions' }).locator('tbody tr');
  await sitDown(page, playedToLastRound(dealt('small phone', LONG_NAMES)));
  await playOn(page);
  await expectInView(scores(page), 2);
  await expectInView(rounds, 4);
  await button(page, /^Replay$/).click();
  await page.getByRole('slider', { name: 'Step' }).press('End');
  await expectInView(scores(page), 2);
  await expectInView(rounds, 4);
});

test('long names leave the Shippuden scores on the end screen', async ({ page }) => {
  await sitDown(page, laidOut(Z1, LONG_NAMES));
  await button(page, 'Menu').click();
  await button(page, 'Concede').click();
  await button(page, 'Yes, concede').click();
  await expectInView(scores(page), 2);
  await expect(button(page, 'Rematch')).toBeInViewport({ ratio: 0.99 });
});
