import { expect } from '@playwright/test';
import type { Choice } from '../../src/games/shippuden/rules/choices.ts';
import { times } from '../shippuden/position-of.ts';
import { playOn } from './autoplay.ts';
import {
  character,
  cover,
  dealt,
  expectPools,
  FAMILY,
  FREE_TEXT,
  forSale,
  KIT,
  laidOut,
  player,
} from './shippuden-table-support.ts';
import { expectAccessible, storedRecord, test } from './support.ts';
import { button, hand, inHand, promptLine, readOut, sitDown } from './table-support.ts';

const armed = { hand: ['t-shield', 'punch'] };
const defenses = (page) => page.getByRole('list', { name: 'Defenses' }).getByRole('button');

async function answers(page) {
  const { entries } = await storedRecord(page);
  return entries.flatMap((entry) =>
    entry.kind === 'choice' ? [`${entry.seat} ${(entry.choice as Choice).kind}`] : [],
  );
}

test('five people with closed hands: the cover goes before each private decision and between turns', async ({
  page,
}) => {
  const others = [{ hand: ['punch'], deck: ['t-shield'] }, { hand: ['kick'] }, armed];
  await sitDown(page, laidOut({ you: { hand: ['t-curse'] }, foe: armed, others, packs: [KIT] }, FAMILY));
  await expect(hand(page)).toBeHidden();
  await cover(page, 'Ana').click();
  await inHand(page, 'Small Curse').click();

  await expect(cover(page, 'Ben')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Attack' })).toContainText('Each foe gains a Weakness.');
  await expect(page.locator('main')).not.toContainText('Paper Shield');
  await cover(page, 'Ben').click();
  await inHand(page, 'Paper Shield, Defend').click();
  // Cy holds no Defense, but owns one, so is asked all the same. Di owns none.
  await cover(page, 'Cy').click();
  await expect(promptLine(page)).toContainText('You hold no Defense against Small Curse.');
  await button(page, 'Continue').click();
  await cover(page, 'Ed').click();
  await button(page, 'Take the hit').click();

  await cover(page, 'Ana').click();
  await expect(player(page, 'Ben')).toHaveAccessibleName(/ 1 VP/);
  await expect(player(page, 'Ed')).toHaveAccessibleName(/ 0 VP/);
  await button(page, 'End turn').click();
  await expect(cover(page, 'Ben')).toBeVisible();
  await expect(hand(page)).toBeHidden();
});

for (const openHands of [false, true]) {
  test(`five people play to the final count with ${openHands ? 'open' : 'closed'} hands`, async ({ page }) => {
    const rich = { hand: ['kick', 'kick', 'punch'] };
    const lineUp = times(5, 't-album');
    const layout = { you: rich, foe: rich, others: [rich, rich, rich], lineUp, mainDeck: times(4, 't-dusk') };
    await sitDown(page, laidOut({ ...layout, packs: [KIT], options: { openHands } }, FAMILY));
    await playOn(page);
    await expect(page.getByRole('list', { name: 'Standings' }).getByRole('listitem')).toHaveCount(5);
    expect((await answers(page)).filter((answer) => answer.endsWith('buy'))).toEqual(
      FAMILY.map((_, seat) => `${seat} buy`),
    );
  });
}

test('open hands need no cover, and an Attack asks everyone at once', async ({ page }) => {
  const layout = { you: { hand: times(2, 't-curse') }, foe: armed, others: [{ hand: ['kick'] }, armed, armed] };
  await sitDown(page, laidOut({ ...layout, packs: [KIT], options: { openHands: true } }, FAMILY));
  await expect(player(page, 'Di')).toContainText('Paper Shield and Punch');
  await inHand(page, 'Small Curse').click();
  await expect(promptLine(page)).toContainText('Anyone defend against Small Curse?');
  await expect(defenses(page)).toHaveText([/Ben$/, /Di$/, /Ed$/]);
  await expectAccessible(page);
  await defenses(page).nth(1).click();
  await expect(defenses(page)).toHaveText([/Ed$/]);
  await button(page, 'Nobody').click();

  await inHand(page, 'Small Curse, +1 Chakra').click();
  await expect(defenses(page)).toHaveText([/Ben$/, /Ed$/]);
  await button(page, 'Nobody').click();
  await button(page, 'End turn').click();
  await expect(inHand(page, 'Paper Shield')).toBeVisible();
  expect(await answers(page)).toEqual([
    '0 play',
    '1 decline',
    '3 card',
    '4 decline',
    '0 play',
    '1 decline',
    '4 decline',
    '0 endTurn',
  ]);
  await button(page, 'Menu').click();
  await button(page, 'Concede').click();
  await expect(page.getByRole('dialog')).toContainText('A bot takes Ben’s seat');
  await button(page, 'Yes, concede').click();
  await expect(promptLine(page)).toContainText('Cy – ');
  expect((await storedRecord(page)).entries).toContainEqual(expect.objectContaining({ kind: 'standIn', seat: 1 }));
});

test('a stopped Positive Attack and a face-down Character look it', async ({ page }) => {
  const you = { hand: ['t-gamble'], faceDown: 'turnEnd' as const };
  await sitDown(page, laidOut({ you, foe: armed, packs: [KIT], options: { openHands: true } }, FAMILY.slice(0, 2)));
  await expect(character(page)).toContainText('Face down');
  await expect(character(page).getByRole('img', { name: /^Closed/ })).toHaveCount(4);
  await inHand(page, 'Gamble').click();
  await expect(page.getByRole('region', { name: 'Positive Attack' })).toContainText('+5 Power');
  await defenses(page).click();
  await expect(button(page, 'Gamble, Stopped')).toBeVisible();
  await expectPools(page, 0, 0);
});

test('people choose Characters in turn without a cover', async ({ page }) => {
  await sitDown(page, dealt('choosing', FAMILY.slice(0, 2), { deal: 'choose' }));
  await page
    .getByRole('region', { name: 'Ana – Choose your Character' })
    .getByRole('button', { name: 'Sakura' })
    .click();
  await page
    .getByRole('region', { name: 'Ben – Choose your Character' })
    .getByRole('button', { name: 'Jiraiya' })
    .click();
  await expect(cover(page, 'Ana')).toBeVisible();
  await expect(player(page, 'Ben')).toHaveAccessibleName(/^Ben, Jiraiya/);
});

test('a free-text card is carried out with the manual controls', async ({ page }) => {
  const layout = { you: { hand: ['t-riddle', 'vulnerability'] }, lineUp: ['danzo'], packs: [FREE_TEXT] };
  await sitDown(page, laidOut(layout, FAMILY.slice(0, 2)));
  await cover(page, 'Ana').click();
  await inHand(page, 'Riddle').click();
  await expect(page.getByRole('blockquote')).toHaveText('Guess a card, then take <b>2</b> Power.');
  const control = (name: string) =>
    page.getByRole('region', { name: 'Manual controls' }).getByRole('button', { name, exact: true }).click();
  const told = (text: string) => expect(readOut(page)).toContainText(text);
  await control('+1 Power');
  await expectPools(page, 1, 1);
  await control('+1 Chakra');
  await expectPools(page, 1, 2);
  await control('Draw');
  await told('Riddle: Ana drew Punch.');
  await control('Destroy');
  await inHand(page, 'Vulnerability').click();
  await told('Riddle: Ana destroyed Vulnerability from hand.');
  await control('Gain from Line-Up');
  await forSale(page, /^Danzo.*Gain/).click();
  await told('Riddle: Ana gained Danzo from the Line-Up.');
  await control('Discard');
  await inHand(page, 'Punch').click();
  await told('Riddle: Ana discarded Punch.');
  await button(page, 'Done').click();
  await expect(button(page, 'End turn')).toBeVisible();
});
