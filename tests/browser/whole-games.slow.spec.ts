import { expect } from '@playwright/test';
import { resultOf } from '../../src/core/record.ts';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import type { Choice } from '../../src/games/shippuden/rules/choices.ts';
import { times } from '../shippuden/position-of.ts';
import { button, promptLine } from '../tables/controls.ts';
import { dealt, playedToLastRound } from '../tables/mythos.ts';
import * as shippuden from '../tables/shippuden.ts';
import { playOn } from './autoplay.ts';
import { expectAccessible, storedRecord, test } from './support.ts';
import { sitDown } from './table-support.ts';

const sheet = (page, name) => page.getByRole('region', { name });

test('a whole game by clicking ends on a score sheet that adds up, and offers a rematch', async ({ page }) => {
  test.slow();
  await sitDown(page, dealt('whole game'));
  await playOn(page);

  const { scores, winners } = resultOf(await storedRecord(page));
  const sheet = page.getByRole('region', { name: winners[0] === 0 ? 'Victory' : 'Defeat' });
  await expect(sheet.locator('td:not(:empty)')).toHaveCount(10);
  const text = await sheet.innerText();
  const awarded = (name) =>
    [...text.matchAll(new RegExp(`\\+(\\d+) ${name}|${name} gained (\\d+) point`, 'gi'))].reduce(
      (sum, [, won, gained]) => sum + Number(won ?? gained),
      0,
    );
  expect([awarded('You'), awarded('Genin')]).toEqual(scores);
  await expectAccessible(page);

  await button(page, 'See the board').click();
  await expect(sheet.getByRole('table')).toBeHidden();
  await button(page, /^Show$/).click();
  await button(page, 'Rematch').click();
  await expect(button(page, 'Keep hand')).toBeVisible();
});

test('the last round of a game with Set 2 decks by clicking, and the whole game’s replay', async ({ page }) => {
  test.slow();
  const decks = ['armoury', 'four-gates'].map((id) => READY_MADE.find((deck) => deck.id === id));
  await sitDown(page, playedToLastRound(dealt('second set', undefined, decks)));
  await playOn(page);
  const { winners } = resultOf(await storedRecord(page));
  await expect(sheet(page, winners[0] === 0 ? 'Victory' : 'Defeat')).toBeVisible();
  const carriers = button(page, /, with |attached to/);
  const count = await carriers.count();
  expect(count).toBeGreaterThan(0);

  await button(page, 'Replay').click();
  await expect(page).toHaveURL(/replay/);
  await page.getByRole('slider').press('End');
  await expect(sheet(page, 'Final score')).toBeVisible();
  await expect(carriers).toHaveCount(count);
});

test('a game against a bot runs from the choice of Characters to the final count and a rematch', async ({ page }) => {
  test.slow();
  const record = shippuden.dealt('whole game', shippuden.SOLO, { deal: 'dealTwo' });
  // A main deck that lasts a few turns each.
  record.opening.position.mainDeck.splice(5);
  await sitDown(page, record);
  await expect(
    page.getByRole('region', { name: 'Choose your Character' }).getByRole('listitem').getByRole('button'),
  ).toHaveCount(2);
  await playOn(page);

  const { result } = (await storedRecord(page)).entries.at(-1) as { result: { scores: number[] } };
  for (const [seat, { name }] of shippuden.SOLO.entries()) {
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

async function answers(page) {
  const { entries } = await storedRecord(page);
  return entries.flatMap((entry) =>
    entry.kind === 'choice' ? [`${entry.seat} ${(entry.choice as Choice).kind}`] : [],
  );
}

for (const openHands of [false, true]) {
  test(`five people play to the final count with ${openHands ? 'open' : 'closed'} hands`, async ({ page }) => {
    const rich = { hand: ['kick', 'kick', 'punch'] };
    const lineUp = times(5, 't-album');
    const layout = { you: rich, foe: rich, others: [rich, rich, rich], lineUp, mainDeck: times(4, 't-dusk') };
    await sitDown(
      page,
      shippuden.laidOut({ ...layout, packs: [shippuden.KIT], options: { openHands } }, shippuden.FAMILY),
    );
    await playOn(page);
    await expect(page.getByRole('list', { name: 'Standings' }).getByRole('listitem')).toHaveCount(5);
    expect((await answers(page)).filter((answer) => answer.endsWith('buy'))).toEqual(
      shippuden.FAMILY.map((_, seat) => `${seat} buy`),
    );
  });
}
