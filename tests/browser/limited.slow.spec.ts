import { expect, type Page } from '@playwright/test';
import { hurry, playOn } from './autoplay.ts';
import { faults } from './fit.ts';
import { expectAccessible, tap, test } from './support.ts';
import { PHONE } from './table-support.ts';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const radio = (page: Page, name: string) => page.getByRole('radio', { name, exact: true });
const heading = (page: Page, name: string) => page.getByRole('heading', { name });
const pack = (page: Page) => page.getByRole('list', { name: 'Your pack' }).getByRole('button');
const labels = (buttons) => buttons.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
const legality = (page: Page) => page.getByRole('status', { name: 'Legality' });

/** Takes the first card of every pack. It runs inside the page, as `playOn` does. */
function pickToTheEnd(page: Page) {
  return page.evaluate(async () => {
    while (document.querySelector('[aria-label="The pod"]')) {
      document.querySelector<HTMLElement>('[aria-label="Your pack"] button:enabled')?.click();
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  });
}

async function playFirstOpponent(page: Page) {
  await button(page, 'Play').first().click();
  await expect(page.getByRole('region', { name: 'Player: Fire Genin' })).toBeVisible();
}

const firstOpponent = (page: Page) => page.getByRole('region', { name: 'Games' }).getByRole('listitem').first();

test('Sealed: open boosters, build and play a bot, with reloads that lose nothing', async ({ page }) => {
  await hurry(page);
  await page.goto('/mythos/sealed');
  await radio(page, '4').click();
  await button(page, 'Open boosters').click();
  await button(page, 'Open it').click();
  await button(page, 'Next booster').click();
  await expect(heading(page, 'Booster 2 of 4')).toBeVisible();
  const cards = page.getByRole('list', { name: 'This booster’s cards' }).getByRole('button');
  await expect(cards).toHaveCount(10);
  const second = await labels(cards);
  await page.reload();
  await button(page, 'Tear the wrapper').click();
  await expect.poll(() => labels(cards)).toEqual(second);
  await expectAccessible(page);

  await button(page, 'Skip to building').click();
  await expect(legality(page)).toContainText('Legal in Sealed 30/30 cards');
  await page.getByRole('region', { name: 'Deck', exact: true }).getByLabel('One fewer').first().click();
  await page.reload();
  await expect(legality(page)).toContainText('29/30 cards');
  await expect(button(page, 'Use this deck')).toBeDisabled();
  await button(page, 'Auto-build').click();
  await button(page, 'Use this deck').click();
  await playFirstOpponent(page);
  await playOn(page);
  await page.getByRole('link', { name: 'Continue' }).click();
  await expect(firstOpponent(page)).toContainText(/(You|Fire Genin) won /);
  await expect(page.getByText('2 opponents still to play.')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Start another' }).click();
  await expect(page.getByText(/^(1 won, 0|0 won, 1) lost$/)).toBeVisible();
  await button(page, /^Delete Set 1/).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(heading(page, 'In this browser')).toBeHidden();
});

test('a draft by keyboard, whose timer picks for whoever is too slow', async ({ page }) => {
  await page.clock.install();
  await page.goto('/mythos/draft');
  await radio(page, '4').click();
  await radio(page, '60 s').click();
  await button(page, 'Start the draft').click();
  await expect(pack(page)).toHaveCount(9);
  await expect(page.getByRole('list', { name: 'Your pack' })).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(pack(page).first()).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(heading(page, 'Booster 1/4, pick 2')).toBeVisible();

  await page.clock.fastForward(61_000);
  await expect(heading(page, 'Booster 1/4, pick 3')).toBeVisible();
  await expect(page.getByText(/Time ran out, so .* was picked for you/)).toBeVisible();

  // A card that is selected when time runs out is the one taken.
  await pack(page).first().click();
  const name = (await button(page, /^Pick /).textContent()).replace('Pick ', '');
  await expect(page.getByRole('img', { name: 'Has picked:' })).toHaveCount(3);
  // Not in one jump, which would fire the two timers in the order that they were set.
  await page.clock.fastForward(45_000);
  await page.clock.runFor(15_000);
  await expect(page.getByText(`You took ${name}.`)).toBeVisible();
  await expect(page.getByRole('complementary', { name: 'Your picks' })).toContainText('3 of 36');

  // A pick that cannot be stored is reported, and the pack stays.
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new Error('The disk is full');
    };
  });
  await pack(page).first().click();
  await button(page, /^Pick /).click();
  await expect(page.getByRole('alert')).toContainText('The disk is full');
  await expect(pack(page)).toHaveCount(6);
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true, colorScheme: 'dark' });

  test('a whole draft, resumed midway, then a game against the pod', async ({ page }) => {
    await hurry(page);
    await page.goto('/mythos/draft');
    await tap(radio(page, '2 · Shinobi Shiren'));
    await tap(radio(page, '4'));
    await tap(button(page, 'Start the draft'));
    await tap(pack(page).first());
    await tap(pack(page).first());
    await tap(button(page, 'Details'));
    await expect(page.getByRole('dialog')).toContainText(/2-\d{3}/);
    await tap(button(page, 'Close'));
    await expect(button(page, 'Picks (0)')).toBeVisible();
    expect(await faults(page, false)).toEqual([]);
    await expectAccessible(page);
    await tap(button(page, /^Pick /));
    await expect(pack(page)).toHaveCount(8);
    await expect(heading(page, 'Booster 1/4, pick 2')).toBeVisible();
    const passed = await labels(pack(page));

    await tap(page.getByRole('link', { name: 'Leave the draft' }));
    await expect(page).toHaveURL('/mythos/draft');
    await page.reload();
    await expect(page.getByText('1 of 36 cards picked')).toBeVisible();
    await tap(page.getByRole('link', { name: 'Resume' }));
    await expect.poll(() => labels(pack(page))).toEqual(passed);
    await pickToTheEnd(page);
    await expect(page.getByText('20/20 cards · 4/4 Missions').first()).toBeVisible();
    await tap(button(page, 'Use this deck'));
    await playFirstOpponent(page);
    await playOn(page, undefined, 4);
    await page.goBack();
    await expect(firstOpponent(page)).toContainText('Under way');
  });

  test('two people build Sealed decks in turn, unseen by each other', async ({ page }) => {
    await page.goto('/mythos/sealed');
    await tap(radio(page, 'A friend'));
    await page.getByLabel('Your name').fill('North');
    await page.getByLabel('Your friend’s name').fill('South');
    await tap(button(page, 'Open boosters'));
    for (const name of ['North', 'South']) {
      await expect(heading(page, `Pass the screen to ${name}`)).toBeVisible();
      await expect(page.getByRole('main')).not.toContainText('cards ·');
      await tap(button(page, `I am ${name}`));
      await tap(button(page, 'Skip to building'));
      await expect(heading(page, `${name}’s deck`)).toBeVisible();
      await tap(button(page, 'Use this deck'));
    }
    await tap(button(page, 'Play'));
    await expect(button(page, /^I am (North|South)/)).toBeVisible();
  });
});
