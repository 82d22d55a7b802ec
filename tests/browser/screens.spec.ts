// The screens whose own tests pass through them without running axe.
import { expect } from '@playwright/test';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { deckCode } from '../../src/games/mythos/decks/write.ts';
import { expectAccessible, test } from './support.ts';

const deck = encodeURIComponent(deckCode(READY_MADE[0]));

/** Each with words that show once it has loaded. */
const SCREENS = {
  '/cards/mythos/1-120': 'Upgrades into',
  '/cards/shippuden?q=naruto': 'Partly published',
  '/cards/shippuden/konohamaru': 'Id in a pack',
  '/decks': 'No Mythos decks yet',
  [`/decks/sheet?deck=${deck}`]: 'Checked by',
  '/mythos/sealed': 'Boosters each',
  '/mythos/draft': 'Pod size',
  '/shippuden/packs': 'Start a pack',
  '/online': 'Being played',
  '/online/mythos': 'Mission layout',
  '/online/draft': 'Pick timer',
  '/online/shippuden': 'Turn timer',
  '/leaderboard': 'Rated games on this server',
  '/events': 'Play in one',
};

test('the remaining screens are accessible in both themes, and fit a phone', async ({ page }) => {
  test.slow();
  await page.setViewportSize({ width: 390, height: 664 });
  await page.request.post('/api/account/guest', { data: { name: 'Shino' } });
  await page.goto('/nowhere');
  await expect(page.getByText('No such page')).toBeVisible();
  for (const [path, words] of Object.entries(SCREENS)) {
    await test.step(path, async () => {
      await page.emulateMedia({ colorScheme: 'light' });
      // As the Back button does, which spares a load of the whole client.
      await page.evaluate((to) => {
        history.pushState(null, '', to);
        dispatchEvent(new PopStateEvent('popstate'));
      }, path);
      await expect(page.getByText(words).first()).toBeVisible();
      expect(await page.evaluate(() => document.querySelector('main').scrollWidth)).toBeLessThanOrEqual(390);
      await expectAccessible(page);
      // Only colours change with the theme, and axe is in the page by now.
      await page.emulateMedia({ colorScheme: 'dark' });
      const faults = await page.evaluate(
        async () => (await window.axe.run({ runOnly: ['color-contrast'] })).violations,
      );
      expect(faults).toEqual([]);
    });
  }
});
