import { expect } from '@playwright/test';
import { hidden, stack, withTokens } from '../mythos/position-of.ts';
import { button, hand, inHand, promptLine, readOut, standing } from '../tables/controls.ts';
import { dealt, FRIENDS, laidOut } from '../tables/mythos.ts';
import { playOn } from './autoplay.ts';
import { expectAccessible, storedRecord, tap, test } from './support.ts';
import { drag, PHONE, play, sitDown, tapToEnd } from './table-support.ts';

const NARUTO = '1-009';

test('two people share a screen: the hand is covered between turns, and the mover can still take back', async ({
  page,
}) => {
  const layout = { round: 4, you: { hand: [NARUTO, '1-086'] }, foe: { passed: false, hand: ['1-013'] } };
  await sitDown(page, laidOut(layout, FRIENDS));
  const main = page.getByRole('main');
  await expect(promptLine(page)).toContainText('Pass the device to Ana');
  await expect(main).not.toContainText(/Naruto|Zabuza|Sasuke/);
  await expectAccessible(page);

  await button(page, 'I am Ana').click();
  await play(page, 'Zabuza', 'Hidden: Mission D');
  await expect(button(page, 'I am Ben')).toBeVisible();
  await expect(main).not.toContainText(/Naruto|Zabuza|Sasuke/);

  await button(page, 'Take back (casual)').click();
  await button(page, 'I am Ana').click();
  await play(page, 'Zabuza', 'Hidden: Mission C');
  await button(page, 'I am Ben').click();
  await expect(inHand(page, 'Sasuke')).toBeVisible();
  await expect(standing(page, 'Ana', 'C', 'Hidden Character')).toBeVisible();
  await expect(main).not.toContainText(/Naruto|Zabuza/);

  await playOn(page);
  await expect(page.getByRole('heading', { name: /^(Ana|Ben) wins$/ })).toBeVisible();
});

test('a play shows its real price, can be cancelled, and can be taken back', async ({ page }) => {
  // Kurenai makes Team 8 cheaper at her own Mission.
  await sitDown(page, laidOut({ you: { hand: ['1-025'], D: ['1-034'] } }));
  await inHand(page, 'Kiba').click();
  await expect(button(page, 'Play: Mission D for 1 Chakra')).toBeVisible();
  await expect(button(page, 'Play: Mission C for 2 Chakra')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Cancel').dblclick();
  await expect(button(page, 'Play: Mission')).toHaveCount(0);
  expect((await storedRecord(page)).entries).toEqual([]);

  await play(page, 'Kiba', 'Play: Mission D');
  await expect(readOut(page)).toContainText('You played Kiba Inuzuka at Mission D for 1 Chakra.');
  await button(page, 'Take back (casual)').click();
  await expect(inHand(page, 'Kiba')).toBeVisible();
  await expect(standing(page, 'You', 'D', 'Kiba')).toHaveCount(0);
});

test('an illegal try says why and changes nothing', async ({ page }) => {
  await sitDown(page, laidOut({ you: { chakra: 2, hand: ['1-086', NARUTO], D: [NARUTO] } }));
  await inHand(page, 'Zabuza').click();
  await button(page, 'Play: Mission D, not allowed').click();
  await expect(page.getByText('That costs 3 Chakra, and you have 2.')).toBeVisible();
  await standing(page, 'You', 'D', 'Naruto').click();
  await expect(page.getByText('An Upgrade must have the same name')).toBeVisible();
  await inHand(page, 'Naruto').click();
  await button(page, 'Play: Mission D, not allowed').click();
  await expect(page.getByText('You already have Naruto Uzumaki face-up at Mission D')).toBeVisible();
  expect((await storedRecord(page)).entries).toEqual([]);
});

test('cards are played, hidden, upgraded and revealed by dragging, and a miss cancels', async ({ page }) => {
  // The other tests do without movement, for speed.
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await sitDown(page, laidOut({ you: { hand: [NARUTO, '1-010', '1-086'] } }), { speed: 4 });
  await drag(page, inHand(page, 'Zabuza'), button(page, 'Menu'));
  await expect(hand(page).getByRole('button')).toHaveCount(3);

  await drag(page, inHand(page, 'cost 2'), button(page, /^Mission C/));
  await drag(page, inHand(page, 'Naruto'), standing(page, 'You', 'C', 'Naruto'));
  await drag(page, inHand(page, 'Zabuza'), button(page, 'Hidden: Mission D'));
  await drag(page, standing(page, 'You', 'D', 'Hidden Zabuza'), button(page, 'Reveal: Mission D'));
  await expect(readOut(page).locator('p')).toHaveText([
    'You played Naruto Uzumaki at Mission C for 2 Chakra.',
    'You played Naruto Uzumaki as an Upgrade of Naruto Uzumaki at Mission C for 1 Chakra.',
    'You played Zabuza Momochi hidden at Mission D for 1 Chakra.',
    'You revealed Zabuza Momochi at Mission D for 3 Chakra.',
  ]);
});

test('the keyboard alone picks up, cancels, inspects, plays, targets and passes', async ({ page }) => {
  await sitDown(page, laidOut({ round: 4, you: { hand: ['1-108'] }, foe: { C: ['1-011', '1-019'] } }));
  const press = async (key, lands) => {
    await page.keyboard.press(key);
    await expect(lands).toBeFocused();
  };
  await expect(button(page, /^Pass/)).toHaveAttribute('data-lit', 'true');
  await press('ArrowRight', button(page, /^Pass/));
  await press('ArrowRight', inHand(page, 'Naruto'));
  await press('i', button(page, 'Close'));
  await press('Escape', inHand(page, 'Naruto'));
  await press('Enter', button(page, 'Play: Mission D'));
  await press('Escape', inHand(page, 'Naruto'));
  await press('Enter', button(page, 'Play: Mission D'));
  await press('ArrowRight', button(page, 'Hidden: Mission D'));
  await press('ArrowRight', button(page, 'Play: Mission C'));
  await press('Enter', standing(page, 'Genin', 'C', 'Sakura'));
  await press('ArrowRight', standing(page, 'Genin', 'C', 'Ino'));
  await press('Enter', button(page, /^Pass/));
  await expect(readOut(page)).toContainText('Naruto Uzumaki hid Ino Yamanaka.');
  await press('Enter', button(page, 'Rematch'));
});

test('a reload in the middle of an effect returns to the same question', async ({ page }) => {
  await sitDown(page, laidOut({ you: { hand: ['1-108'] }, foe: { D: ['1-011', '1-086'] } }));
  await play(page, 'Naruto', 'Play: Mission D');
  await expect(promptLine(page)).toContainText('choose a Character to hide');
  await page.reload();
  await expect(promptLine(page)).toContainText('choose a Character to hide');
  await standing(page, 'Genin', 'D', 'Zabuza').click();
  await expect(page.getByText(/^Naruto Uzumaki does not allow that: Hide/)).toBeVisible();
  await standing(page, 'Genin', 'D', 'Sakura').click();
  await expect(standing(page, 'Genin', 'D', 'Hidden Sakura')).toBeVisible();
});

test('Pass says what it does to the Edge', async ({ page }) => {
  await sitDown(page, laidOut({ edge: 'foe', foe: { passed: false } }));
  await button(page, 'Pass takes the Edge').click();
  await expect(button(page, 'Pass keeps the Edge')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Player: You' })).toContainText('Edge');
});

test('conceding asks first, then ends the game', async ({ page }) => {
  await sitDown(page, dealt('concede'));
  await button(page, 'Menu').click();
  await button(page, 'Concede').click();
  await button(page, 'Yes, concede').click();
  await expect(page.getByRole('heading', { name: 'Defeat' })).toBeVisible();
  await expect(promptLine(page)).toContainText('Genin won because you conceded.');
});

test('a move that cannot be stored is reported and not shown', async ({ page }) => {
  await sitDown(page, laidOut({ you: { hand: [NARUTO] } }));
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new Error('The disk is full');
    };
  });
  await inHand(page, 'Naruto').click();
  await button(page, 'Play: Mission D').click();
  await expect(page.getByRole('alert')).toContainText('The disk is full');
  await expect(inHand(page, 'Naruto')).toBeVisible();
});

const STACKED = {
  you: { hand: [NARUTO], D: [withTokens(2, stack('1-010', NARUTO)), '1-015'] },
  foe: { D: [hidden('1-086')], discard: ['1-011'] },
};

test('hovering itemises Power and the stack, and piles open', async ({ page }) => {
  await sitDown(page, laidOut(STACKED));
  await standing(page, 'You', 'D', 'Naruto').hover();
  await expect(page.getByRole('tooltip')).toContainText(
    /Printed3Power tokens\+2Kakashi Hatake\+1Power6Stacked on Naruto/,
  );
  await button(page, 'Discard (Genin)').click();
  await expect(page.getByRole('dialog')).toContainText('Sakura Haruno');
  await expectAccessible(page);
  await expect(page.locator('body')).not.toContainText('Zabuza');
});

test.describe('by touch', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test('a last round is played by tapping', async ({ page }) => {
    await sitDown(
      page,
      laidOut({ round: 4, you: { hand: [NARUTO, '1-108'] }, foe: { passed: false, hand: ['1-011'] } }),
    );
    await tapToEnd(page);
    await expect(page.getByRole('table')).toBeInViewport();
    await expect(button(page, 'Rematch')).toBeInViewport({ ratio: 1 });
  });

  test('a long press opens a card without picking it up, and a finger can drag it', async ({ page, context }) => {
    await sitDown(page, laidOut(STACKED));
    const device = await context.newCDPSession(page);
    const touch = async (type, on?) => {
      const box = await on?.boundingBox();
      const touchPoints = box ? [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }] : [];
      await device.send('Input.dispatchTouchEvent', { type, touchPoints });
    };
    await touch('touchStart', inHand(page, 'Naruto'));
    await expect(page.getByRole('dialog', { name: 'Naruto Uzumaki' })).toBeVisible();
    await touch('touchEnd');
    await tap(button(page, 'Close'));
    await expect(promptLine(page)).toContainText('Your turn');

    await touch('touchStart', inHand(page, 'Naruto'));
    await touch('touchMove', promptLine(page));
    await touch('touchMove', button(page, 'Hidden: Mission C'));
    await expect(button(page, 'Hidden: Mission C')).toHaveAttribute('data-over', 'true');
    await touch('touchEnd');
    await expect(standing(page, 'You', 'C', 'Hidden Naruto')).toBeVisible();
  });
});
