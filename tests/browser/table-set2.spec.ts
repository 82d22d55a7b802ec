import { expect } from '@playwright/test';
import { carrying, hidden, hostile } from '../mythos/position-of.ts';
import { button, inHand, promptLine, readOut, standing } from '../tables/controls.ts';
import { laidOut } from '../tables/mythos.ts';
import { tap, test } from './support.ts';
import { drag, PHONE, play, sitDown } from './table-support.ts';

const [NARUTO, SAKURA, ZABUZA] = ['1-009', '1-011', '1-086'];
const [SENBON, KUNAI, FLASH_BOMB, NEEDLES, RANK_CHANGE] = ['2-079', '2-080', '2-083', '2-084', '2-103'];
const sheet = (page, name) => page.getByRole('region', { name });
const options = (page) => page.getByRole('list', { name: 'Options' });

test('Attachments are dragged to hosts on either side and to a Mission, and are itemised there', async ({ page }) => {
  const you = { hand: [KUNAI, FLASH_BOMB, RANK_CHANGE], D: [NARUTO] };
  await sitDown(page, laidOut({ missions: { D: '2-M04' }, you, foe: { C: [SAKURA] } }));
  const mission = button(page, /^Mission D/);
  await drag(page, inHand(page, 'Flash Bomb'), standing(page, 'Genin', 'C', 'Sakura'));
  await expect(standing(page, 'Genin', 'C', 'text blanked, with Flash Bomb (You)')).toBeVisible();
  await drag(page, inHand(page, 'Change of Mission Rank'), mission);
  await expect(standing(page, 'You', 'D', 'Change of Mission Rank, attached to Mission D')).toBeVisible();

  await inHand(page, 'Kunai').click();
  await standing(page, 'Genin', 'C', 'Sakura').click();
  await expect(page.getByText(/needs a host.*Goes on a face-up friendly Character/)).toBeVisible();
  await standing(page, 'You', 'D', 'Attach for 1 Chakra').click();
  await standing(page, 'You', 'D', 'Naruto Uzumaki, Power 6, with Kunai Knife (You)').click({ button: 'right' });
  await expect(page.getByRole('dialog').locator('dl > div')).toHaveText(['Printed3', 'Kunai Knife+3', 'Power6']);
  await button(page, 'Close').click();

  await mission.click();
  await expect(page.getByRole('dialog').locator('dl > div')).toHaveText([
    'Printed0',
    'Rank D+1',
    'Change of Mission Rank+1',
    'Paid twice×2',
    'Points to its winner4',
    'Characters6',
    'Change of Mission Rank+1',
    'Total (You)7',
  ]);
  await expect(page.getByRole('dialog').getByRole('list', { name: 'Unofficial rulings' })).toContainText('paid twice');
});

test('the keyboard hides an Attachment, reveals it onto a host, and is warned of the one it replaces', async ({
  page,
}) => {
  await sitDown(page, laidOut({ you: { hand: [KUNAI], D: [carrying(NARUTO, SENBON)] } }));
  const press = async (key, lands) => {
    await page.keyboard.press(key);
    await expect(lands).toBeFocused();
  };
  const host = standing(page, 'You', 'D', 'Naruto');
  await inHand(page, 'Kunai').focus();
  await press('Enter', host);
  await expect(button(page, 'Hidden: Mission C, not allowed')).toBeVisible();
  await press('ArrowRight', button(page, 'Hidden: Mission D for 1 Chakra'));
  await press('Enter', standing(page, 'You', 'D', 'Hidden Kunai'));
  await press('Enter', host);
  await press('Enter', button(page, 'Play anyway'));
  await expect(promptLine(page)).toContainText('will discard your Senbon');
  await press('Escape', host);
  await press('Enter', button(page, 'Play anyway'));
  await page.keyboard.press('Enter');
  await expect(readOut(page).locator('p')).toHaveText([
    'You played Kunai Knife hidden at Mission D for 1 Chakra.',
    'You revealed Kunai Knife on Naruto Uzumaki at Mission D for 1 Chakra.',
    'Your Senbon was discarded from Naruto Uzumaki.',
  ]);
});

test.describe('by touch on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test('one of a host’s two Attachments is picked, and given a new host', async ({ page }) => {
    const you = { D: [hidden('2-073'), carrying(NARUTO, KUNAI, hostile(NEEDLES))], C: [ZABUZA] };
    await sitDown(page, laidOut({ you }));
    await tap(standing(page, 'You', 'D', 'Hidden Ryugan'));
    await tap(button(page, 'Reveal: Mission D'));
    await tap(options(page).getByRole('button', { name: 'Poison Needles (Genin) on Naruto Uzumaki at Mission D' }));
    await expect(promptLine(page)).toContainText('choose a new host for Poison Needles');
    await tap(standing(page, 'You', 'C', 'Zabuza'));
    await expect(standing(page, 'You', 'C', 'with Poison Needles (Genin)')).toBeVisible();
  });

  test('the opponent’s top card and cards shown from a deck stay until they are read', async ({ page }) => {
    const you = { hand: ['2-028', '2-046'], deck: [NARUTO, '2-048'] };
    await sitDown(page, laidOut({ you, foe: { deck: [ZABUZA, SAKURA] } }));
    await play(page, 'Ibiki', 'Play: Mission D');
    await expect(sheet(page, 'The top of your opponent’s deck').getByRole('listitem')).toHaveText([/Zabuza/]);
    await tap(button(page, 'To bottom'));
    await expect(readOut(page)).toContainText('put a card on the bottom of Genin’s deck');
    await play(page, 'Gaara', 'Play: Mission D');
    await expect(sheet(page, 'Shown from the deck').getByRole('listitem')).toHaveText([/Naruto/, /Kankuro/]);
    await tap(button(page, 'Done looking'));
    await expect(inHand(page, 'Kankuro')).toBeVisible();
  });
});
