// The queue, and tables whose people come and go.
import { expect, type Page } from '@playwright/test';
import { button, promptLine } from '../tables/controls.ts';
import {
  alertBar,
  concede,
  getReady,
  giveName,
  link,
  openTable,
  seats,
  setHidden,
  takeSeat,
  test,
} from './online-support.ts';
import { expectAccessible } from './support.ts';

const SMALL_PHONE = { width: 375, height: 553 };
const LONG = { timeout: 45_000 };

const heading = (page: Page, name: string) => page.getByRole('heading', { name });
const looking = (page: Page) => heading(page, 'Looking for an opponent');

async function search(page: Page) {
  await page.goto('/online');
  await link(page, 'Quick match').click();
  await button(page, 'Search').click();
}

test('a search outlasts a double tap and a reload, shows in a second tab, and is cancelled from any page', async ({
  person,
}) => {
  const ana = await person('Ana', SMALL_PHONE);
  await ana.goto('/online');
  await link(ana, 'Quick match').click();
  await expect(button(ana, 'Search')).toBeEnabled();
  await expectAccessible(ana);
  await button(ana, 'Search').dblclick({ delay: 80 });
  await expect(looking(ana)).toBeVisible();
  await ana.reload();
  await expect(looking(ana)).toBeVisible();
  await expectAccessible(ana);

  const tab = await ana.context().newPage();
  await tab.goto('/online/quick');
  await button(tab, 'Cancel').click();
  await expect(button(tab, 'Search')).toBeEnabled();
  await expect(ana.getByText('cancelled in another tab')).toBeVisible();
  await tab.close();

  await search(ana);
  await expect(looking(ana)).toBeVisible();
  await ana.goBack();
  await expect(alertBar(ana)).toContainText('Looking for an opponent… Nobody else is about');
  await expectAccessible(ana);
  await button(ana, 'Cancel').click();
  await expect(alertBar(ana)).toBeHidden();
  await link(ana, 'Quick match').click();
  await button(ana, 'Search').click();

  // Nothing of those searches leads back to this game once it is over.
  const ben = await person('Ben');
  await search(ben);
  await concede(ben);
  await link(ana, 'Lobby').click();
  await link(ana, 'Quick match').click();
  await expect(button(ana, 'Search')).toBeEnabled();
});

test('an idle stranger loses their place, and the other goes on to a game whose deal can be checked', async ({
  person,
}) => {
  test.slow();
  const [ana, idle, ben] = await Promise.all([person('Ana'), person('Idle', SMALL_PHONE), person('Ben')]);
  await search(idle);
  await expect(looking(idle)).toBeVisible();
  await setHidden(idle, true, 1);
  await search(ana);
  await expect(ana.getByText('Waiting for Idle.')).toBeVisible();
  await expect(button(idle, 'Play')).toBeVisible();
  await expect(idle).toHaveTitle(/● Opponent found/);
  await expectAccessible(idle);
  await expect(ana.getByText('You have kept your place')).toBeVisible(LONG);
  await expect(idle.getByText('you were not there to confirm')).toBeVisible();
  await expect(idle.getByRole('main').getByRole('button', { name: 'Search again' })).toBeEnabled();

  await setHidden(ana, false, 1);
  await search(ben);
  await button(ana, 'Play').click();
  await expect(promptLine(ana)).toBeVisible();
  await expect(promptLine(ben)).toBeVisible();
  await ben.goto('/online/quick');
  await link(ben, 'Return to your game').click();
  await concede(ben);
  await link(ana, 'Check the deal').click();
  await expect(ana.getByText('hash is the one shown before the deal')).toBeVisible();
  await expect(ana.getByText('Your own random number is among')).toBeVisible();
});

test('Back from a pairing frees the other searcher at once', async ({ person }) => {
  const [ana, ben] = await Promise.all([person('Ana', SMALL_PHONE), person('Ben')]);
  await search(ben);
  await expect(looking(ben)).toBeVisible();
  await setHidden(ben, false, 1);
  await search(ana);
  await expect(ana.getByText('Waiting for Ben.')).toBeVisible();
  await expect(button(ben, 'Play')).toBeVisible();
  await ana.goBack();
  // Well before the pairing would lapse.
  await expect(ben.getByText('You have kept your place')).toBeVisible({ timeout: 8000 });
  await link(ana, 'Quick match').click();
  await expect(button(ana, 'Search')).toBeEnabled();
});

test('a closed browser loses its place, and a tab with no timers keeps it through a bot game', async ({ person }) => {
  test.slow();
  const [gone, ana, ben] = await Promise.all([person('Gone'), person('Ana', SMALL_PHONE), person('Ben')]);
  await search(gone);
  await expect(looking(gone)).toBeVisible();
  await gone.close();
  await ana.waitForTimeout(5000);
  await search(ana);
  await link(ana, 'Play a bot while you wait').click();
  await button(ana, 'Start game').click();
  await expect(promptLine(ana)).toBeVisible();
  const botGame = ana.url();
  await setHidden(ana, true, 6);
  const timers = await ana.evaluateHandle(() => {
    const real = { setTimeout, setInterval };
    Object.assign(window, { setTimeout: () => 0, setInterval: () => 0 });
    return real;
  });
  await ana.waitForTimeout(35_000);
  const reopened = await gone.context().newPage();
  await reopened.goto('/');
  await expect(alertBar(reopened)).toContainText('The app was closed or offline');

  await search(ben);
  await expect(ben.getByText('Waiting for Ana.')).toBeVisible();
  await timers.evaluate((real) => void Object.assign(window, real));
  await expect(ana).toHaveTitle(/● Opponent found/);
  await setHidden(ana, false);
  await expectAccessible(ana);
  await alertBar(ana).getByRole('button', { name: 'Play' }).click();
  await concede(ben);
  await link(ana, 'Resume your saved game').click();
  await expect(ana).toHaveURL(botGame);
  await expect(promptLine(ana)).toBeVisible();
});

test('a table waits for someone who got ready and went, tells whom it removes, and keeps the chat open', async ({
  person,
}) => {
  const [ana, ben, cy] = await Promise.all([person('Ana'), person('Ben', SMALL_PHONE), person()]);
  await ana.goto('/online/mythos');
  const address = await openTable(ana);
  await takeSeat(ben, address);
  await button(ana, 'Remove Ben').click();
  await expect(ben.getByText('The host removed you')).toBeVisible();
  await button(ben, 'Stay and watch').click();
  await button(ben, 'Take a seat').click();

  await getReady(ben);
  await expect(button(ben, 'Not ready')).toBeVisible();
  await ben.goto('/online');
  await expect(seats(ana)).toContainText('away');
  await getReady(ana);
  await expect(button(ana, 'Not ready')).toBeVisible();
  await expect(ana.getByText('Waiting for Ben.')).toBeVisible();
  await link(ben, /^Return/).click();
  await expect(promptLine(ana)).toBeVisible();

  await cy.goto(address);
  await button(cy, 'Chat').click();
  await button(cy, 'Give a name to chat').click();
  await giveName(cy, 'Cy');
  await expect(cy.getByRole('textbox', { name: 'Message' })).toBeVisible();

  await concede(ben);
  await button(ben, 'Rematch').click();
  await expect(ana.getByText('Ben offers a rematch.')).toBeVisible();
  await ben.goBack();
  await expect(ana.getByText('Ben offers a rematch.')).toBeHidden();
});

test('a table calls back someone who got ready and has long looked away, and then starts', async ({ person }) => {
  const [ana, ben] = await Promise.all([person('Ana'), person('Ben')]);
  await ana.goto('/online/mythos');
  await takeSeat(ben, await openTable(ana));
  await getReady(ana);
  await expect(button(ana, 'Not ready')).toBeVisible();
  await setHidden(ana, true, 2);
  // Until her own press of the button no longer counts as a word from her.
  await ana.waitForTimeout(7000);
  await getReady(ben);
  await expect(ana).toHaveTitle(/Everyone is waiting for you/);
  await expect(ben.getByText('Waiting for Ana.')).toBeVisible();
  await setHidden(ana, false);
  await expect(promptLine(ben)).toBeVisible();
});
