import type { Page } from '@playwright/test';

/** A browser with no screen grants no wake lock, so this stands in for it. Gives how many the page holds. */
export async function countWakeLocks(page: Page) {
  await page.addInitScript(() => {
    const held = new Set();
    const request = async () => {
      const lock = { release: async () => held.delete(lock) };
      held.add(lock);
      return lock;
    };
    Object.defineProperty(navigator, 'wakeLock', { value: { request, held } });
  });
  return () => page.evaluate(() => navigator.wakeLock.held.size);
}
