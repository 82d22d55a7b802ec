import { expect, test } from 'vitest';
import { times } from '../shippuden/position-of.ts';
import { button, character, cover, forSale, hand, inHand, player, promptLine, readOut } from '../tables/controls.ts';
import { dealt, FAMILY, FREE_TEXT, KIT, laidOut } from '../tables/shippuden.ts';
import { shownRecord } from './app.ts';
import { eventually, expectCount, expectTexts, page, user } from './page.ts';
import { expectPools, sitDown } from './table.ts';

const lit = ['data-lit', 'true'] as const;
const armed = { hand: ['t-shield', 'punch'] };
const defenses = (page) => page.getByRole('list', { name: 'Defenses' }).getByRole('button');

async function answers() {
  const { entries } = await shownRecord();
  return entries.flatMap((entry) => (entry.kind === 'choice' ? [`${entry.seat} ${entry.choice.kind}`] : []));
}

test('the end screen explains variable VP, Weaknesses, the tiebreak and the ending', async () => {
  const you = { discard: ['t-album', 'kick', 'kick', 'weakness', 'nagato'] };
  const foe = { discard: times(9, 'kick') };
  await sitDown(laidOut({ you, foe, lineUp: [null], mainDeck: [], packs: [KIT] }));
  await button(page, 'End turn').click();
  const sheet = page.getByRole('region', { name: 'Victory' });
  await eventually(sheet).toHaveTextContent('The Line-Up could not be refilled. You won by owning more Archenemies');
  await expectTexts(page.getByRole('region', { name: 'Count for You' }).locator('dl > div'), [
    'Archenemies (1)6',
    'Other cards4',
    'Weaknesses−1',
    'Nagato6',
    'Kick ×22',
    /^AlbumWorth 1 VP for each Kick.*2$/,
    'Weakness−1',
  ]);
  await button(page, 'See the board').click();
  await button(page, 'Take back').click();
  await expectCount(sheet, 0);
});

test('Locations, piles and end-of-turn effects are worked on their cards', async () => {
  const you = { hand: ['t-broom', 't-dusk', 't-dawn'], discard: ['weakness'], locations: ['t-well'] };
  await sitDown(laidOut({ you, foe: { hand: times(5, 'punch') }, packs: [KIT] }));
  const inPlay = (name: string) => page.getByRole('list', { name: 'In play' }).getByRole('button', { name });
  await inPlay('Old Well, Use').click();
  await expectPools(0, 1);
  await inPlay('Old Well, Used').click();
  await eventually(page.getByText('You have already used that ability this turn.')).toBeVisible();

  await inHand(page, 'Broom').click();
  await eventually(inHand(page, 'Dusk, Destroy')).toHaveAttribute(...lit);
  await page.getByRole('region', { name: 'Your discard pile' }).getByRole('button', { name: 'Weakness' }).click();
  await button(page, 'Main deck').click();
  await eventually(page.getByRole('region', { name: 'Destroyed' }).getByRole('button')).toHaveAccessibleName(
    'Weakness',
  );
  await user.keyboard('{Escape}');
  await player(page, 'Genin').click();
  await eventually(page.getByRole('region', { name: 'Deck and hand' })).toHaveTextContent('5 in the deck and 5 unseen');
  await eventually(button(page, 'Punch, 7 copies')).toBeVisible();
  await user.keyboard('{Escape}');

  for (const name of ['Dusk', 'Dawn']) {
    await inHand(page, name).click();
    await eventually(inPlay(name)).toBeVisible();
  }
  await button(page, 'End turn').click();
  await inPlay('Dawn, Resolve').click();
  await eventually(readOut(page)).toHaveTextContent('Dawn: you gained Hand Sign.Dusk: you gained Kick.');
});

test('against a bot, a question with one answer is not asked, and the hit is told at your turn', async () => {
  const you = { hand: ['punch'], deck: ['t-shield'] };
  await sitDown(laidOut({ you, foe: { hand: ['danzo'] }, turn: 1, packs: [KIT] }));
  const recap = page.getByRole('list', { name: 'Since your last turn' });
  await eventually(recap).toHaveTextContent('Danzo: you discarded Punch.');
  await eventually(recap).toHaveTextContent('Danzo: you gained Weakness.');
  await eventually(page.getByRole('list', { name: 'Game log' })).toHaveTextContent('You did not defend.');
});

test('five people with closed hands: the cover goes before each private decision and between turns', async () => {
  const others = [{ hand: ['punch'], deck: ['t-shield'] }, { hand: ['kick'] }, armed];
  await sitDown(laidOut({ you: { hand: ['t-curse'] }, foe: armed, others, packs: [KIT] }, FAMILY));
  await expectCount(hand(page), 0);
  await cover(page, 'Ana').click();
  await inHand(page, 'Small Curse').click();

  await eventually(cover(page, 'Ben')).toBeVisible();
  await eventually(page.getByRole('region', { name: 'Attack' })).toHaveTextContent('Each foe gains a Weakness.');
  await eventually(page.locator('main')).not.toHaveTextContent('Paper Shield');
  await cover(page, 'Ben').click();
  await inHand(page, 'Paper Shield, Defend').click();
  // Cy holds no Defense, but owns one, so is asked all the same. Di owns none.
  await cover(page, 'Cy').click();
  await eventually(promptLine(page)).toHaveTextContent('You hold no Defense against Small Curse.');
  await button(page, 'Continue').click();
  await cover(page, 'Ed').click();
  await button(page, 'Take the hit').click();

  await cover(page, 'Ana').click();
  await eventually(player(page, 'Ben')).toHaveAccessibleName(/ 1 VP/);
  await eventually(player(page, 'Ed')).toHaveAccessibleName(/ 0 VP/);
  await button(page, 'End turn').click();
  await eventually(cover(page, 'Ben')).toBeVisible();
  await expectCount(hand(page), 0);
});

test('open hands need no cover, and an Attack asks everyone at once', async () => {
  const layout = { you: { hand: times(2, 't-curse') }, foe: armed, others: [{ hand: ['kick'] }, armed, armed] };
  await sitDown(laidOut({ ...layout, packs: [KIT], options: { openHands: true } }, FAMILY));
  await eventually(player(page, 'Di')).toHaveTextContent('Paper Shield and Punch');
  await inHand(page, 'Small Curse').click();
  await eventually(promptLine(page)).toHaveTextContent('Anyone defend against Small Curse?');
  await expectTexts(defenses(page), [/Ben$/, /Di$/, /Ed$/]);
  await defenses(page).nth(1).click();
  await expectTexts(defenses(page), [/Ed$/]);
  await button(page, 'Nobody').click();

  await inHand(page, 'Small Curse, +1 Chakra').click();
  await expectTexts(defenses(page), [/Ben$/, /Ed$/]);
  await button(page, 'Nobody').click();
  await button(page, 'End turn').click();
  await eventually(inHand(page, 'Paper Shield')).toBeVisible();
  expect(await answers()).toEqual([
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
  await eventually(page.getByRole('dialog')).toHaveTextContent('Ben comes last. A bot takes the seat for good');
  await button(page, 'Yes, concede').click();
  await eventually(promptLine(page)).toHaveTextContent('Cy – ');
  expect((await shownRecord()).entries).toContainEqual(expect.objectContaining({ kind: 'standIn', seat: 1 }));
});

test('a stopped Positive Attack and a face-down Character look it', async () => {
  const you = { hand: ['t-gamble'], faceDown: 'turnEnd' as const };
  await sitDown(laidOut({ you, foe: armed, packs: [KIT], options: { openHands: true } }, FAMILY.slice(0, 2)));
  await eventually(character(page)).toHaveTextContent('Face down');
  await expectCount(character(page).getByRole('img', { name: /^Closed/ }), 4);
  await inHand(page, 'Gamble').click();
  await eventually(page.getByRole('region', { name: 'Positive Attack' })).toHaveTextContent('+5 Power');
  await defenses(page).click();
  await eventually(button(page, 'Gamble, Stopped')).toBeVisible();
  await expectPools(0, 0);
});

test('people choose Characters in turn without a cover', async () => {
  await sitDown(dealt('choosing', FAMILY.slice(0, 2), { deal: 'choose' }));
  await page
    .getByRole('region', { name: 'Ana – Choose your Character' })
    .getByRole('button', { name: 'Sakura' })
    .click();
  await page
    .getByRole('region', { name: 'Ben – Choose your Character' })
    .getByRole('button', { name: 'Jiraiya' })
    .click();
  await eventually(cover(page, 'Ana')).toBeVisible();
  await eventually(player(page, 'Ben')).toHaveAccessibleName(/^Ben, Jiraiya/);
});

test('a free-text card is carried out with the manual controls', async () => {
  const layout = { you: { hand: ['t-riddle', 'vulnerability'] }, lineUp: ['danzo'], packs: [FREE_TEXT] };
  await sitDown(laidOut(layout, FAMILY.slice(0, 2)));
  await cover(page, 'Ana').click();
  await inHand(page, 'Riddle').click();
  await expectTexts(page.getByRole('blockquote'), ['Guess a card, then take <b>2</b> Power.']);
  const control = (name: string) =>
    page.getByRole('region', { name: 'Manual controls' }).getByRole('button', { name, exact: true }).click();
  const told = (text: string) => eventually(readOut(page)).toHaveTextContent(text);
  await control('+1 Power');
  await expectPools(1, 1);
  await control('+1 Chakra');
  await expectPools(1, 2);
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
  await eventually(button(page, 'End turn')).toBeVisible();
});
