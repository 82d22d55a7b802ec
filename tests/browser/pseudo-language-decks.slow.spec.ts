import { expect, type Page } from '@playwright/test';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { deckCode } from '../../src/games/mythos/decks/write.ts';
import { SET_TITLES } from '../../src/games/mythos/limited/booster.ts';
import { expectTranslatedAtEachSize, said, speakPseudo } from './pseudo-language.ts';
import { test } from './support.ts';

test.beforeEach(({ context }) => speakPseudo(context));

const control = (page: Page, role, english: string, values = {}) =>
  page.getByRole(role, { name: said(english, values), exact: true }).first();
const press = (page: Page, english: string, values = {}) => control(page, 'button', english, values).click();
const choose = (page: Page, english: string) => control(page, 'radio', english).click();
const linkTo = (path: string, deck) => `${path}?deck=${encodeURIComponent(deckCode(deck))}`;

/** A set's title, and the mark in a Mission's number. */
const CODES = [...Object.values(SET_TITLES), 'MSS'];
const check = (page: Page, names: string[] = []) => expectTranslatedAtEachSize(page, [...CODES, ...names]);

test('the deck builder, its dialogs and its sheet', async ({ page }) => {
  const [deck] = READY_MADE;
  await page.goto(linkTo('/decks/shared', { ...deck, name: '', cards: [...deck.cards, deck.cards[0]] }));
  await press(page, 'Save to my decks');
  await expect(page).not.toHaveURL(/shared/);
  await check(page);
  for (const view of ['Figures // statistics', 'Sample hand']) {
    await choose(page, view);
    await check(page);
  }

  await press(page, 'Event: casual');
  await page.getByLabel(said('Country or continent')).fill('Europe');
  await check(page);
  await press(page, 'Done');
  await press(page, 'Import');
  await page.getByLabel(said('Decklist'), { exact: true }).fill('2x Gaara\n3x Assassination (1-MSS04)');
  await check(page);
  await page.keyboard.press('Escape');
  await press(page, 'Export');
  await check(page);
  await control(page, 'link', 'Registration sheet').click();
  await expect(control(page, 'button', 'Print // a verb')).toBeVisible();
  await check(page);

  await page.goto('/decks');
  await expect(control(page, 'heading', 'Untitled deck')).toBeVisible();
  await check(page);
});

test('the card browser, whose address stays English', async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await page.goto('/cards?q=gaara');
  await press(page, 'Faction');
  await control(page, 'menuitemcheckbox', 'Sand Village // a faction').click();
  await expect(page).toHaveURL(/faction=Sand\+Village/);
  await page.keyboard.press('Escape');
  await check(page);

  await page.goto('/cards/mythos/1-120');
  await expect(control(page, 'heading', 'Upgrades from')).toBeVisible();
  await check(page);
});

test('setting up a game, and match-ups', async ({ page }) => {
  await page.goto('/mythos/setup');
  await choose(page, 'Chess clock');
  await check(page);

  await page.goto('/mythos/matchups');
  await choose(page, 'Round robin');
  await choose(page, 'Random // a bot that plays at random');
  await page.getByRole('radio', { name: '100', exact: true }).click();
  await press(page, 'Run // a verb: start the simulation');
  await expect(control(page, 'button', 'Export CSV')).toBeEnabled({ timeout: 30_000 });
  await check(page);

  await control(page, 'link', 'Improve it').click();
  await expect(control(page, 'button', 'Look for swaps')).toBeVisible();
  await check(page);
});

/** So that every run opens the same boosters. */
function fixRandomness(page: Page) {
  return page.addInitScript(() => {
    crypto.getRandomValues = (bytes) => {
      const draw = Number(sessionStorage.draws ?? 0) + 1;
      sessionStorage.draws = draw;
      return bytes.fill(draw);
    };
  });
}

test('Sealed', async ({ page }) => {
  await fixRandomness(page);
  await page.goto('/mythos/sealed');
  await expect(control(page, 'button', 'Open boosters')).toBeVisible();
  await check(page);
  await press(page, 'Open boosters');
  await press(page, 'Open it');
  await expect(control(page, 'button', 'Next booster')).toBeVisible();
  await check(page);
  await press(page, 'Skip to building');
  await expect(control(page, 'button', 'Use this deck')).toBeVisible();
  await check(page);
  await press(page, 'Use this deck');
  await expect(control(page, 'link', 'Start another')).toBeVisible();
  await check(page);
});

test('a draft, with each card of a pack selected', async ({ page }) => {
  await fixRandomness(page);
  await page.goto('/mythos/draft');
  await press(page, 'Start the draft');
  const pack = control(page, 'list', 'Your pack').getByRole('button');
  await expect(pack).toHaveCount(9);
  for (const card of await pack.all()) {
    await card.click();
    await check(page);
  }
});
