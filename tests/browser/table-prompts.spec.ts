import { expect } from '@playwright/test';
import { hidden, withTokens } from '../mythos/position-of.ts';
import { expectAccessible, test } from './support.ts';
import {
  button,
  dealt,
  FRIENDS,
  inHand,
  laidOut,
  play,
  promptLine,
  readOut,
  sitDown,
  standing,
} from './table-support.ts';

const [NARUTO, SAKURA, SASUKE, ZABUZA] = ['1-009', '1-011', '1-013', '1-086'];
const sheet = (page, name) => page.getByRole('region', { name });
const options = (page) => page.getByRole('list', { name: 'Options' });

test('mulligan: the hand is laid out in full', async ({ page }) => {
  await sitDown(page, dealt('mulligan'));
  await expect(sheet(page, 'Your opening hand').getByRole('listitem')).toHaveCount(5);
  await expectAccessible(page);
  await button(page, 'Mulligan').click();
  await expect(readOut(page)).toContainText('You took a mulligan.');
});

for (const acceptBoons of [true, false]) {
  test(`use: a plain benefit is ${acceptBoons ? 'accepted unasked' : 'asked about'}`, async ({ page }) => {
    await sitDown(page, laidOut({ you: { hand: ['1-017'] } }), { acceptBoons });
    await play(page, 'Choji', 'Play: Mission D');
    if (!acceptBoons) await button(page, 'Use effect').click();
    await expect(standing(page, 'You', 'D', 'Choji Akimichi, Power 4')).toBeVisible();
  });
}

test('target and destination: a Character is moved', async ({ page }) => {
  await sitDown(page, laidOut({ round: 3, you: { hand: ['1-006'] }, foe: { D: [SAKURA, ZABUZA] } }));
  await play(page, 'Shizune', 'Play: Mission D');
  await expect(standing(page, 'Genin', 'D', 'Sakura')).toHaveAttribute('data-lit', 'true');
  await expect(standing(page, 'Genin', 'D', 'Zabuza')).toHaveAttribute('data-lit', 'false');
  await standing(page, 'Genin', 'D', 'Sakura').click();
  await button(page, 'Move here: Mission B').click();
  await expect(standing(page, 'Genin', 'B', 'Sakura')).toBeVisible();
});

test('mission: a hidden card is put where the player says', async ({ page }) => {
  await sitDown(page, laidOut({ you: { D: [hidden('1-052')] }, foe: { deck: [ZABUZA] } }));
  await standing(page, 'You', 'D', 'Hidden Kabuto').click();
  await button(page, 'Reveal: Mission D for 3 Chakra').click();
  await button(page, 'Choose: Mission C').click();
  await expect(standing(page, 'You', 'C', 'Hidden Zabuza')).toBeVisible();
});

test('card: a discard from hand is confirmed', async ({ page }) => {
  await sitDown(page, laidOut({ you: { hand: ['1-112', NARUTO, ZABUZA] } }));
  await play(page, 'Choji', 'Play: Mission D');
  await expect(promptLine(page)).toContainText('to discard');
  await inHand(page, 'Zabuza').click();
  await button(page, /^Discard$/).click();
  await expect(standing(page, 'You', 'D', 'Choji Akimichi, Power 7')).toBeVisible();
});

test('card: the opponent’s hand stays on show until read, is chosen from, and is remembered', async ({ page }) => {
  await sitDown(page, laidOut({ you: { hand: ['1-091'], D: ['1-090'] }, foe: { hand: [NARUTO, ZABUZA] } }));
  await play(page, 'Itachi', 'Upgrade: Mission D for 2 Chakra');
  await button(page, 'Use effect').click();
  await expect(sheet(page, 'You take a look')).toContainText('Zabuza Momochi');
  await button(page, 'Done looking').click();
  await button(page, 'Use UPGRADE').click();
  await sheet(page, 'Your opponent’s hand').getByRole('button', { name: 'Zabuza' }).click();
  await button(page, 'Hand (Genin): 1 card').click();
  await expect(page.getByRole('dialog')).toContainText('Naruto Uzumaki');
});

test('play and pileOrder: one of the top three cards is played, and the rest are put in order', async ({ page }) => {
  await sitDown(page, laidOut({ you: { hand: ['1-135'], deck: [NARUTO, ZABUZA, SASUKE, SAKURA] } }));
  await play(page, 'Sakura', 'Play: Mission D');
  await button(page, 'Use effect').click();
  const top = sheet(page, 'The top of your deck');
  await expect(top.getByRole('listitem')).toHaveText([/Naruto/, /Zabuza/, /Sasuke/]);
  await expectAccessible(page);
  await top.getByRole('button', { name: 'Zabuza' }).click();
  await button(page, 'Play: Mission C for 3 Chakra').click();
  const pile = sheet(page, 'The discard pile');
  await expect(pile.getByRole('listitem')).toHaveText([/Naruto/, /Sasuke/]);
  await pile.getByRole('button', { name: 'Sasuke' }).click();
  await expect(promptLine(page)).toContainText('Your turn');
  await button(page, 'Discard (You)').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/Sasuke/, /Naruto/]);
});

test('play: the only card that can come from the discard pile is already picked up', async ({ page }) => {
  await sitDown(page, laidOut({ you: { hand: ['1-109'], discard: [ZABUZA, NARUTO] } }));
  // Not `play`, which waits for the slot to go: the next card has the same one.
  await inHand(page, 'Sakura').click();
  await button(page, 'Play: Mission D').click();
  await expect(promptLine(page)).toContainText('Choose where Naruto Uzumaki goes');
  await button(page, 'Play: Mission C for 2 Chakra').click();
  await expect(readOut(page)).toContainText('played Naruto Uzumaki from the discard pile');
});

test('putHidden: a Mission’s SCORE line puts a card from hand anywhere', async ({ page }) => {
  await sitDown(page, laidOut({ missions: { D: '1-M08' }, you: { hand: [ZABUZA], D: [NARUTO] } }));
  await button(page, /^Pass/).click();
  await expect(promptLine(page)).toContainText('put hidden');
  await play(page, 'Zabuza', 'Hidden: Mission C for 0 Chakra');
  await expect(standing(page, 'You', 'C', 'Hidden Zabuza')).toBeVisible();
});

test('revealOrDefeat: the other player answers behind the cover', async ({ page }) => {
  await sitDown(page, laidOut({ you: { hand: ['1-069'] }, foe: { C: [hidden(NARUTO)] } }, FRIENDS));
  await button(page, 'I am Ana').click();
  await play(page, 'Dosu', 'Play: Mission D');
  await standing(page, 'Ben', 'C', 'Hidden').click();
  await button(page, 'I am Ben').click();
  await expect(button(page, 'Let it be defeated')).toBeVisible();
  await button(page, 'Reveal: Mission C for 4 Chakra').click();
  await expect(standing(page, 'Ben', 'C', 'Naruto Uzumaki, Power 3')).toBeVisible();
});

test('alter: a DUEL that would defeat is offered, and declining it only hides', async ({ page }) => {
  await sitDown(page, laidOut({ you: { hand: ['2-114', '1-120'] }, foe: { D: ['2-020'] } }));
  await play(page, 'Well, is that all', 'Play: Mission D');
  await button(page, /^Discard$/).click();
  await expect(promptLine(page)).toContainText('Gaara: use the DUEL effect, to defeat instead of hiding?');
  await button(page, 'MAIN only').click();
  await expect(standing(page, 'Genin', 'D', 'Hidden')).toBeVisible();
});

test('alter: one that only adds Power is a plain benefit, and is used unasked', async ({ page }) => {
  await sitDown(page, laidOut({ you: { hand: ['1-108'], D: [NARUTO] }, foe: { D: [SAKURA] } }));
  await play(page, 'Naruto', 'Upgrade: Mission D for 3 Chakra');
  await standing(page, 'Genin', 'D', 'Sakura').click();
  await expect(standing(page, 'You', 'D', 'Naruto Uzumaki, Power 7')).toBeVisible();
});

test('amount: tokens are counted out', async ({ page }) => {
  await sitDown(page, laidOut({ you: { hand: ['1-030'] }, foe: { D: [withTokens(3, ZABUZA)] } }));
  await play(page, 'Hinata', 'Play: Mission D');
  await standing(page, 'Genin', 'D', 'Zabuza').click();
  await options(page).getByRole('button', { name: '2' }).click();
  await expect(standing(page, 'Genin', 'D', 'Zabuza Momochi, Power 6')).toBeVisible();
});

test('copy: the line is taken from the Character on the board', async ({ page }) => {
  await sitDown(page, laidOut({ you: { hand: ['1-016'] }, foe: { C: ['1-017', '1-032'] } }));
  await play(page, 'Kakashi', 'Play: Mission D');
  await expect(options(page)).toContainText('POWERUP 3');
  await expectAccessible(page);
  await standing(page, 'Genin', 'C', 'Choji').click();
  await expect(standing(page, 'You', 'D', 'Kakashi Hatake, Power 7')).toBeVisible();
});

test('order: two SCORE lines are resolved in the order chosen', async ({ page }) => {
  await sitDown(page, laidOut({ you: { D: ['1-099', '1-085'] } }));
  await button(page, /^Pass/).click();
  await options(page).getByRole('button', { name: 'Pakkun' }).click();
  await expect(promptLine(page)).toContainText('Pakkun: ');
});

test('replace: a bodyguard steps in', async ({ page }) => {
  await sitDown(page, laidOut({ you: { hand: ['1-108'] }, foe: { D: [SAKURA, '1-049'] } }, FRIENDS));
  await button(page, 'I am Ana').click();
  await play(page, 'Naruto', 'Play: Mission D');
  await standing(page, 'Ben', 'D', 'Sakura').click();
  await button(page, 'I am Ben').click();
  await expect(promptLine(page)).toContainText('Sakura Haruno would be hidden');
  await standing(page, 'Ben', 'D', 'Genma').click();
  await expect(button(page, 'Discard (Ben): 1 card')).toBeVisible();
});

// Jiraiya plays a Summon from hand. Skipping the question would show that the hand holds none.
const NO_SUMMON = { you: { hand: ['1-007', NARUTO] } };

test('a question with nothing to choose is declined at once against a bot, with a word on why', async ({ page }) => {
  await sitDown(page, laidOut(NO_SUMMON));
  await play(page, 'Jiraiya', 'Play: Mission D');
  await expect(page.getByText('Jiraiya: you have no Summon Character that you can play or reveal.')).toBeVisible();
  await expect(promptLine(page)).toContainText('Your turn');
});

test('the same question is asked when another person is at the screen', async ({ page }) => {
  await sitDown(page, laidOut(NO_SUMMON, FRIENDS));
  await button(page, 'I am Ana').click();
  await play(page, 'Jiraiya', 'Play: Mission D');
  await expect(promptLine(page)).toContainText('you have no Summon Character');
  await button(page, 'Continue').click();
  await expect(promptLine(page)).toContainText('Your turn');
});
