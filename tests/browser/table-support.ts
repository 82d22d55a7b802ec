import { expect, type Locator, type Page } from '@playwright/test';
import { button, inHand, promptLine } from '../tables/controls.ts';
import { hurry } from './autoplay.ts';
import { openStoredGame, tap } from './support.ts';

export const PHONE = { width: 390, height: 664 };

/** The worker's clock stands still, so that a busy machine never cuts a search short and gets other advice. */
export function stopAdviceClock(page: Page) {
  return page.context().route(/advice-worker/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `performance.now = () => 0;${await response.text()}` });
  });
}

export async function sitDown(page: Page, record, settings = {}) {
  await hurry(page, settings);
  await openStoredGame(page, record);
  await expect(promptLine(page)).toBeVisible();
}

/** Plays from hand, and waits until the table asks for something again. */
export async function play(page: Page, name: string, slot: string) {
  await inHand(page, name).click();
  await button(page, slot).click();
  await expect(button(page, slot)).toBeHidden();
  await page.locator('[data-lit=true]').first().waitFor();
}

export async function drag(page: Page, card: Locator, target: Locator) {
  await card.hover();
  const { x, y } = await card.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x, y - 20, { steps: 3 });
  const to = await target.boundingBox();
  await page.mouse.move(to.x + to.width / 2, to.y + to.height / 2, { steps: 3 });
  // What is under the card is worked out when it is next drawn.
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  await page.mouse.up();
  await expect(promptLine(page)).toContainText('Your turn');
}

/** Taps whatever is lit, favouring face-up plays, until the end screen. */
export async function tapToEnd(page: Page) {
  const wanted = ['[data-lead=true]', '[data-light=legal]', '[data-light=faint]', ''];
  const lit = (kind: string) => page.locator(`[data-lit=true]${kind}`);
  for (;;) {
    await lit('').first().waitFor();
    if (await button(page, 'Rematch').isVisible()) return;
    const best = await page.evaluate(
      (kinds) => kinds.find((kind) => document.querySelector(`[data-lit=true]${kind}`)),
      wanted,
    );
    const before = await page.evaluate(() => document.querySelector('main').textContent);
    await tap(lit(best).first());
    await page.waitForFunction((text) => document.querySelector('main').textContent !== text, before);
  }
}

export async function expectPools(page: Page, power: number, chakra: number) {
  await expect(page.getByRole('img', { name: `${power} Power`, exact: true })).toBeVisible();
  await expect(page.getByRole('img', { name: `${chakra} Chakra`, exact: true })).toBeVisible();
  await expect(promptLine(page)).toHaveAttribute('data-mood', 'yours');
}
