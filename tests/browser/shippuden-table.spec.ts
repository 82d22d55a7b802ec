import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { times } from '../shippuden/position-of.ts';
import { playOn } from './autoplay.ts';
import { character, dealt, expectPools, forSale, KIT, laidOut, player, SOLO, Z1 } from './shippuden-table-support.ts';
import { expectAccessible, storedRecord, tap, test } from './support.ts';
import { button, hand, inHand, PHONE, promptLine, readOut, sitDown } from './table-support.ts';

const lit = ['data-lit', 'true'] as const;

test('Z1: the published turn gives 8 Power and 4 Chakra, and defeats Nagato', async ({ page }) => {
  // The other tests do without movement, for speed.
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await sitDown(page, laidOut(Z1), { speed: 4 });
  await expect(forSale(page, 'Nagato')).toHaveAccessibleName('Nagato, price 11, Level 3 · 2 left');
  await inHand(page, 'Punch').click();
  await expectPools(page, 1, 1);
  await inHand(page, 'Punch').click();
  await expectPools(page, 2, 1);
  await inHand(page, 'Danzo').click();
  await expect(readOut(page)).toContainText('Danzo: Genin gained Weakness.');
  await expectPools(page, 4, 2);
  await inHand(page, 'Kakashi').click();
  await button(page, /^Play a card from the Line-Up/).click();
  await expect(forSale(page, 'Dark Naruto')).toHaveAttribute(...lit);
  await forSale(page, 'Dark Naruto').click();
  await expectPools(page, 8, 4);
  await expect(character(page).getByRole('button')).toHaveCount(5);

  await forSale(page, 'Nagato').click();
  await expect(page.getByText('That costs 11 Power, and you have 8.')).toBeVisible();
  await character(page)
    .getByRole('button', { name: /^Naruto/ })
    .click();
  await expectPools(page, 8, 1);
  await expect(forSale(page, 'Nagato, price 8')).toHaveAttribute(...lit);
  await forSale(page, 'Nagato').click();
  await expectPools(page, 0, 1);
  await expect(readOut(page)).toContainText('You defeated Nagato for 8 Power.');

  await button(page, 'End turn').click();
  await expect(readOut(page)).toContainText('Dark Naruto went back to the Line-Up.');
  await expect(readOut(page)).toContainText('Tobi made a Group Attack.');
});

test('a game against a bot runs from the choice of Characters to the final count and a rematch', async ({ page }) => {
  test.slow();
  const record = dealt('whole game', SOLO, { deal: 'dealTwo' });
  // A main deck that lasts a few turns each.
  record.opening.position.mainDeck.splice(5);
  await sitDown(page, record);
  await expect(
    page.getByRole('region', { name: 'Choose your Character' }).getByRole('listitem').getByRole('button'),
  ).toHaveCount(2);
  await playOn(page);

  const { result } = (await storedRecord(page)).entries.at(-1) as { result: { scores: number[] } };
  for (const [seat, { name }] of SOLO.entries()) {
    await expect(page.getByRole('list', { name: 'Standings' })).toContainText(`${result.scores[seat]} ${name}`);
    const lists = await page
      .getByRole('region', { name: `Count for ${name}` })
      .locator('dl')
      .all();
    expect(lists).toHaveLength(2);
    for (const list of lists) {
      const figures = await list.locator('dd').allTextContents();
      expect(figures.reduce((sum, text) => sum + Number(text.replace('−', '-')), 0)).toBe(result.scores[seat]);
    }
  }
  const finished = page.url();
  await button(page, 'Rematch').click();
  await expect(page).not.toHaveURL(finished);
  await expect(promptLine(page)).toContainText('Choose your Character');
});

test('the end screen explains variable VP, Weaknesses, the tiebreak and the ending', async ({ page }) => {
  const you = { discard: ['t-album', 'kick', 'kick', 'weakness', 'nagato'] };
  const foe = { discard: times(9, 'kick') };
  await sitDown(page, laidOut({ you, foe, lineUp: [null], mainDeck: [], packs: [KIT] }));
  await button(page, 'End turn').click();
  const sheet = page.getByRole('region', { name: 'Victory' });
  await expect(sheet).toContainText('The Line-Up could not be refilled. You won by owning more Archenemies');
  await expect(page.getByRole('region', { name: 'Count for You' }).locator('dl > div')).toHaveText([
    'Archenemies (1)6',
    'Other cards4',
    'Weaknesses−1',
    'Nagato6',
    'Kick ×22',
    /^AlbumWorth 1 VP for each Kick.*2$/,
    'Weakness−1',
  ]);
  await expectAccessible(page);
  await button(page, 'See the board').click();
  await button(page, 'Take back').click();
  await expect(sheet).toBeHidden();
});

test('one button plays the plain cards as one log line, and ending with Power to spend asks once', async ({ page }) => {
  await sitDown(page, laidOut({ you: { hand: times(5, 'punch') } }));
  await button(page, 'End turn').click();
  await expect(promptLine(page)).toContainText('You can still play Punch.');
  await button(page, 'Keep playing').click();
  await button(page, 'Play Power').click();
  await expectPools(page, 5, 1);
  await expect(page.getByRole('list', { name: 'Game log' }).getByRole('listitem')).toHaveText([
    'You played Punch ×5: +5 Power, +1 Chakra.',
  ]);
  await button(page, 'End turn').dblclick();
  await expect(promptLine(page)).toContainText('You can still buy');
  await button(page, 'End anyway').click();
  await expect(readOut(page)).toContainText('Genin’s turn.');
});

test('a card stays outside a point by the switch, by its enlarged card or by dragging', async ({ page }) => {
  await sitDown(page, laidOut({ you: { hand: times(4, 'punch') } }));
  const drag = async (from, to) => {
    await from.hover();
    await page.mouse.down();
    const { x, y, width, height } = await to.boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2, { steps: 4 });
    await expect(page.locator('[data-drop=over]')).toBeVisible();
    await page.mouse.up();
  };
  await button(page, 'Play outside a point').click();
  await inHand(page, 'Punch').click();
  await expectPools(page, 1, 0);
  await inHand(page, 'Punch').click({ button: 'right' });
  await page.getByRole('dialog').getByRole('button', { name: 'Play outside a point' }).click();
  await expectPools(page, 2, 0);
  await drag(inHand(page, 'Punch'), page.getByRole('list', { name: 'In play' }));
  await expectPools(page, 3, 0);
  await drag(inHand(page, 'Punch'), character(page));
  await expectPools(page, 4, 1);
  await drag(forSale(page, 'Kick'), hand(page));
  await expectPools(page, 1, 1);
});

test('Locations, piles and end-of-turn effects are worked on their cards', async ({ page }) => {
  const you = { hand: ['t-broom', 't-dusk', 't-dawn'], discard: ['weakness'], locations: ['t-well'] };
  await sitDown(page, laidOut({ you, foe: { hand: times(5, 'punch') }, packs: [KIT] }));
  const inPlay = (name: string) => page.getByRole('list', { name: 'In play' }).getByRole('button', { name });
  await inPlay('Old Well, Use').click();
  await expectPools(page, 0, 1);
  await inPlay('Old Well, Used').click();
  await expect(page.getByText('You have already used that ability this turn.')).toBeVisible();

  await inHand(page, 'Broom').click();
  await expect(inHand(page, 'Dusk, Destroy')).toHaveAttribute(...lit);
  await page.getByRole('region', { name: 'Your discard pile' }).getByRole('button', { name: 'Weakness' }).click();
  await button(page, 'Main deck').click();
  await expect(page.getByRole('region', { name: 'Destroyed' }).getByRole('button')).toHaveAccessibleName('Weakness');
  await page.keyboard.press('Escape');
  await player(page, 'Genin').click();
  await expect(page.getByRole('region', { name: 'Deck and hand' })).toContainText('5 in the deck and 5 unseen');
  await expect(button(page, 'Punch, 7 copies')).toBeVisible();
  await page.keyboard.press('Escape');

  for (const name of ['Dusk', 'Dawn']) {
    await inHand(page, name).click();
    await expect(inPlay(name)).toBeVisible();
  }
  await button(page, 'End turn').click();
  await inPlay('Dawn, Resolve').click();
  await expect(readOut(page)).toContainText('Dawn: you gained Hand Sign.Dusk: you gained Kick.');
});

test('against a bot, a question with one answer is not asked, and the hit is told at your turn', async ({ page }) => {
  const you = { hand: ['punch'], deck: ['t-shield'] };
  await sitDown(page, laidOut({ you, foe: { hand: ['danzo'] }, turn: 1, packs: [KIT] }));
  const recap = page.getByRole('list', { name: 'Since your last turn' });
  await expect(recap).toContainText('Danzo: you discarded Punch.');
  await expect(recap).toContainText('Danzo: you gained Weakness.');
  await expect(page.getByRole('list', { name: 'Game log' })).toContainText('You did not defend.');
});

test('a take-back, a reload in mid-choice, the saved record and the replay', async ({ page }) => {
  await sitDown(page, laidOut(Z1));
  await button(page, 'Play Power').click();
  await expectPools(page, 2, 1);
  await button(page, 'Take back').click();
  await expectPools(page, 0, 0);
  await inHand(page, 'Kakashi').click();
  await expect(promptLine(page)).toContainText('Kakashi: choose one.');
  await page.reload();
  await button(page, '+3 Power.').click();
  await expectPools(page, 3, 1);

  await button(page, 'Menu').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save record').click()]);
  expect(JSON.parse(await readFile(await download.path(), 'utf8'))).toEqual(await storedRecord(page));
  await button(page, 'Concede').click();
  await button(page, 'Yes, concede').click();
  await expect(page.getByRole('region', { name: 'Defeat' })).toContainText('Genin won because you conceded.');
  await button(page, 'Replay').click();
  await button(page, 'Next step').click();
  await expect(promptLine(page)).toContainText('You played Kakashi into an Ally point: +3 Power, +1 Chakra.');
  await expect(player(page, 'Genin')).toContainText('Punch ×5');
  await button(page, 'Menu').click();
  await page.getByRole('radio', { name: 'You' }).click();
  await page.keyboard.press('Escape');
  await expect(player(page, 'Genin')).not.toContainText('Punch');
  await page.keyboard.press('End');
  await expect(page.getByRole('region', { name: 'Final score' })).toBeVisible();
});

test('a turn can be played by keyboard alone', async ({ page }) => {
  await sitDown(page, laidOut({ you: { hand: ['kakashi', 'punch'] }, lineUp: ['dark-naruto'] }));
  const enterOn = async (control, key = 'ArrowRight') => {
    await expect(control).toHaveAttribute(...lit);
    for (let presses = 0; presses < 12; presses++) {
      if (await control.evaluate((element) => element === document.activeElement)) break;
      await page.keyboard.press(key);
    }
    await expect(control).toBeFocused();
    await page.keyboard.press('Enter');
  };
  await enterOn(button(page, 'Play Power'));
  await expect(inHand(page, 'Kakashi')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(button(page, '+3 Power.')).toBeFocused();
  await page.keyboard.press('Enter');
  await expectPools(page, 4, 2);
  await enterOn(button(page, 'End turn'), 'ArrowLeft');
  await expect(button(page, 'End anyway')).toBeFocused();
  await page.keyboard.press('Escape');
  await enterOn(forSale(page, 'Kick'));
  await expectPools(page, 1, 2);
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test('a tap plays from the hand, but opens a card before it is paid for', async ({ page }) => {
    await sitDown(page, laidOut({ ...Z1, power: 4 }));
    await expect(inHand(page, 'Danzo').getByText('+2 Power, Attack')).toBeVisible();
    await tap(forSale(page, 'Dark Naruto'));
    await expect(page.getByRole('dialog')).toContainText('That costs 5 Power, and you have 4.');
    await tap(button(page, 'Close'));
    await tap(inHand(page, 'Punch'));
    await expectPools(page, 5, 1);
    await tap(forSale(page, 'Dark Naruto'));
    await expect(page.getByRole('dialog')).toContainText('for each filled Chakra Point');
    await tap(button(page, 'Buy for 5 Power'));
    await expectPools(page, 0, 1);
  });
});
