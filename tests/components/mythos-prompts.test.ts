import { test } from 'vitest';
import { hidden, withTokens } from '../mythos/position-of.ts';
import { button, inHand, promptLine, readOut, standing } from '../tables/controls.ts';
import { dealt, FRIENDS, laidOut } from '../tables/mythos.ts';
import { eventually, expectCount, expectTexts, page } from './page.ts';
import { play, sitDown } from './table.ts';

const [NARUTO, SAKURA, SASUKE, ZABUZA] = ['1-009', '1-011', '1-013', '1-086'];
const sheet = (page, name) => page.getByRole('region', { name });
const options = (page) => page.getByRole('list', { name: 'Options' });

test('mulligan: the hand is laid out in full', async () => {
  await sitDown(dealt('mulligan'));
  await expectCount(sheet(page, 'Your opening hand').getByRole('listitem'), 5);
  await button(page, 'Mulligan').click();
  await eventually(readOut(page)).toHaveTextContent('You took a mulligan.');
});

for (const acceptBoons of [true, false]) {
  test(`use: a plain benefit is ${acceptBoons ? 'accepted unasked' : 'asked about'}`, async () => {
    await sitDown(laidOut({ you: { hand: ['1-017'] } }), { acceptBoons });
    await play('Choji', 'Play: Mission D');
    if (!acceptBoons) await button(page, 'Use effect').click();
    await eventually(standing(page, 'You', 'D', 'Choji Akimichi, Power 4')).toBeVisible();
  });
}

test('target and destination: a Character is moved', async () => {
  await sitDown(laidOut({ round: 3, you: { hand: ['1-006'] }, foe: { D: [SAKURA, ZABUZA] } }));
  await play('Shizune', 'Play: Mission D');
  await eventually(standing(page, 'Genin', 'D', 'Sakura')).toHaveAttribute('data-lit', 'true');
  await eventually(standing(page, 'Genin', 'D', 'Zabuza')).toHaveAttribute('data-lit', 'false');
  await standing(page, 'Genin', 'D', 'Sakura').click();
  await button(page, 'Move here: Mission B').click();
  await eventually(standing(page, 'Genin', 'B', 'Sakura')).toBeVisible();
});

test('mission: a hidden card is put where the player says', async () => {
  await sitDown(laidOut({ you: { D: [hidden('1-052')] }, foe: { deck: [ZABUZA] } }));
  await standing(page, 'You', 'D', 'Hidden Kabuto').click();
  await button(page, 'Reveal: Mission D for 3 Chakra').click();
  await button(page, 'Choose: Mission C').click();
  await eventually(standing(page, 'You', 'C', 'Hidden Zabuza')).toBeVisible();
});

test('card: a discard from hand is confirmed', async () => {
  await sitDown(laidOut({ you: { hand: ['1-112', NARUTO, ZABUZA] } }));
  await play('Choji', 'Play: Mission D');
  await eventually(promptLine(page)).toHaveTextContent('to discard');
  await inHand(page, 'Zabuza').click();
  await button(page, /^Discard$/).click();
  await eventually(standing(page, 'You', 'D', 'Choji Akimichi, Power 7')).toBeVisible();
});

test('card: the opponent’s hand stays on show until read, is chosen from, and is remembered', async () => {
  await sitDown(laidOut({ you: { hand: ['1-091'], D: ['1-090'] }, foe: { hand: [NARUTO, ZABUZA] } }));
  await play('Itachi', 'Upgrade: Mission D for 2 Chakra');
  await button(page, 'Use effect').click();
  await eventually(sheet(page, 'You take a look')).toHaveTextContent('Zabuza Momochi');
  await button(page, 'Done looking').click();
  await button(page, 'Use UPGRADE').click();
  await sheet(page, 'Your opponent’s hand').getByRole('button', { name: 'Zabuza' }).click();
  await button(page, 'Hand (Genin): 1 card').click();
  await eventually(page.getByRole('dialog')).toHaveTextContent('Naruto Uzumaki');
});

test('play and pileOrder: one of the top three cards is played, and the rest are put in order', async () => {
  await sitDown(laidOut({ you: { hand: ['1-135'], deck: [NARUTO, ZABUZA, SASUKE, SAKURA] } }));
  await play('Sakura', 'Play: Mission D');
  await button(page, 'Use effect').click();
  const top = sheet(page, 'The top of your deck');
  await expectTexts(top.getByRole('listitem'), [/Naruto/, /Zabuza/, /Sasuke/]);
  await top.getByRole('button', { name: 'Zabuza' }).click();
  await button(page, 'Play: Mission C for 3 Chakra').click();
  const pile = sheet(page, 'The discard pile');
  await expectTexts(pile.getByRole('listitem'), [/Naruto/, /Sasuke/]);
  await pile.getByRole('button', { name: 'Sasuke' }).click();
  await eventually(promptLine(page)).toHaveTextContent('Your turn');
  await button(page, 'Discard (You)').click();
  await expectTexts(page.getByRole('dialog').getByRole('listitem'), [/Sasuke/, /Naruto/]);
});

test('play: the only card that can come from the discard pile is already picked up', async () => {
  await sitDown(laidOut({ you: { hand: ['1-109'], discard: [ZABUZA, NARUTO] } }));
  // Not `play`, which waits for the slot to go: the next card has the same one.
  await inHand(page, 'Sakura').click();
  await button(page, 'Play: Mission D').click();
  await eventually(promptLine(page)).toHaveTextContent('Choose where Naruto Uzumaki goes');
  await button(page, 'Play: Mission C for 2 Chakra').click();
  await eventually(readOut(page)).toHaveTextContent('played Naruto Uzumaki from the discard pile');
});

test('putHidden: a Mission’s SCORE line puts a card from hand anywhere', async () => {
  await sitDown(laidOut({ missions: { D: '1-M08' }, you: { hand: [ZABUZA], D: [NARUTO] } }));
  await button(page, /^Pass/).click();
  await eventually(promptLine(page)).toHaveTextContent('put hidden');
  await play('Zabuza', 'Hidden: Mission C for 0 Chakra');
  await eventually(standing(page, 'You', 'C', 'Hidden Zabuza')).toBeVisible();
});

test('revealOrDefeat: the other player answers behind the cover', async () => {
  await sitDown(laidOut({ you: { hand: ['1-069'] }, foe: { C: [hidden(NARUTO)] } }, FRIENDS));
  await button(page, 'I am Ana').click();
  await play('Dosu', 'Play: Mission D');
  await standing(page, 'Ben', 'C', 'Hidden').click();
  await button(page, 'I am Ben').click();
  await eventually(button(page, 'Let it be defeated')).toBeVisible();
  await button(page, 'Reveal: Mission C for 4 Chakra').click();
  await eventually(standing(page, 'Ben', 'C', 'Naruto Uzumaki, Power 3')).toBeVisible();
});

test('alter: a DUEL that would defeat is offered, and declining it only hides', async () => {
  await sitDown(laidOut({ you: { hand: ['2-114', '1-120'] }, foe: { D: ['2-020'] } }));
  await play('Well, is that all', 'Play: Mission D');
  await button(page, /^Discard$/).click();
  await eventually(promptLine(page)).toHaveTextContent('Gaara: use the DUEL effect, to defeat instead of hiding?');
  await button(page, 'MAIN only').click();
  await eventually(standing(page, 'Genin', 'D', 'Hidden')).toBeVisible();
});

test('alter: one that only adds Power is a plain benefit, and is used unasked', async () => {
  await sitDown(laidOut({ you: { hand: ['1-108'], D: [NARUTO] }, foe: { D: [SAKURA] } }));
  await play('Naruto', 'Upgrade: Mission D for 3 Chakra');
  await standing(page, 'Genin', 'D', 'Sakura').click();
  await eventually(standing(page, 'You', 'D', 'Naruto Uzumaki, Power 7')).toBeVisible();
});

test('amount: tokens are counted out', async () => {
  await sitDown(laidOut({ you: { hand: ['1-030'] }, foe: { D: [withTokens(3, ZABUZA)] } }));
  await play('Hinata', 'Play: Mission D');
  await standing(page, 'Genin', 'D', 'Zabuza').click();
  await options(page).getByRole('button', { name: '2' }).click();
  await eventually(standing(page, 'Genin', 'D', 'Zabuza Momochi, Power 6')).toBeVisible();
});

test('copy: the line is taken from the Character on the board', async () => {
  await sitDown(laidOut({ you: { hand: ['1-016'] }, foe: { C: ['1-017', '1-032'] } }));
  await play('Kakashi', 'Play: Mission D');
  await eventually(options(page)).toHaveTextContent('POWERUP 3');
  await standing(page, 'Genin', 'C', 'Choji').click();
  await eventually(standing(page, 'You', 'D', 'Kakashi Hatake, Power 7')).toBeVisible();
});

test('order: two SCORE lines are resolved in the order chosen', async () => {
  await sitDown(laidOut({ you: { D: ['1-099', '1-085'] } }));
  await button(page, /^Pass/).click();
  await options(page).getByRole('button', { name: 'Pakkun' }).click();
  await eventually(promptLine(page)).toHaveTextContent('Pakkun: ');
});

test('replace: a bodyguard steps in', async () => {
  await sitDown(laidOut({ you: { hand: ['1-108'] }, foe: { D: [SAKURA, '1-049'] } }, FRIENDS));
  await button(page, 'I am Ana').click();
  await play('Naruto', 'Play: Mission D');
  await standing(page, 'Ben', 'D', 'Sakura').click();
  await button(page, 'I am Ben').click();
  await eventually(promptLine(page)).toHaveTextContent('Sakura Haruno would be hidden');
  await standing(page, 'Ben', 'D', 'Genma').click();
  await eventually(button(page, 'Discard (Ben): 1 card')).toBeVisible();
});

// Jiraiya plays a Summon from hand. Skipping the question would show that the hand holds none.
const NO_SUMMON = { you: { hand: ['1-007', NARUTO] } };

test('a question with nothing to choose is declined at once against a bot, with a word on why', async () => {
  await sitDown(laidOut(NO_SUMMON));
  await play('Jiraiya', 'Play: Mission D');
  await eventually(page.getByText('Jiraiya: you have no Summon Character that you can play or reveal.')).toBeVisible();
  await eventually(promptLine(page)).toHaveTextContent('Your turn');
});

test('the same question is asked when another person is at the screen', async () => {
  await sitDown(laidOut(NO_SUMMON, FRIENDS));
  await button(page, 'I am Ana').click();
  await play('Jiraiya', 'Play: Mission D');
  await eventually(promptLine(page)).toHaveTextContent('you have no Summon Character');
  await button(page, 'Continue').click();
  await eventually(promptLine(page)).toHaveTextContent('Your turn');
});

test('FIRST STRIKE and DUEL are marked where they would be live, and only there', async () => {
  await sitDown(laidOut({ you: { hand: ['2-148', '2-036', ZABUZA], D: [hidden('2-032')] }, foe: { C: [NARUTO] } }));
  await eventually(inHand(page, 'Sakon')).toHaveTextContent('Firststrike');
  await eventually(standing(page, 'You', 'D', 'Jirobo')).toHaveAccessibleName(/FIRST STRIKE live/);
  await inHand(page, 'DUEL live').click();
  await eventually(button(page, /^Play: .*live/)).toHaveAccessibleName('Play: Mission C for 7 Chakra, DUEL live');
  await play('Zabuza', 'Hidden: Mission D');
  await expectCount(button(page, 'DUEL live'), 1);
  await expectCount(button(page, 'FIRST STRIKE live'), 0);
});

test('a card that wants any of four names offers all that fit together', async () => {
  await sitDown(laidOut({ you: { hand: ['2-031', '2-032', '2-036'], deck: [NARUTO, SAKURA] } }));
  await play('Kimimaro', 'Play: Mission D');
  await eventually(promptLine(page)).toHaveTextContent('choose a Jirobo, Tayuya, Kidomaru or Sakon');
  await inHand(page, 'Jirobo').click();
  await button(page, /^Discard$/).click();
  await eventually(promptLine(page)).toHaveTextContent('Kimimaro: discard Sakon?');
  await button(page, /^Done$/).click();
  await eventually(promptLine(page)).toHaveTextContent('Your turn');
  await eventually(standing(page, 'You', 'D', 'Kimimaro, Power 8')).toBeVisible();
  await expectCount(page.getByText('there is no'), 0);
});

test('a search at the end of the game is played out, and the score sheet counts a Mission paid twice', async () => {
  const you = { D: ['2-132', NARUTO], deck: [SAKURA, '2-098'] };
  await sitDown(laidOut({ round: 4, missions: { D: '2-M04' }, you }));
  await button(page, /^Pass/).click();
  await eventually(promptLine(page)).toHaveTextContent('Choose a host for Adamantine Nyoi');
  await standing(page, 'You', 'D', 'Naruto').click();
  await eventually(sheet(page, 'Victory').getByRole('cell').first()).toHaveTextContent(/^\+2 You.*paid twice/);
});
