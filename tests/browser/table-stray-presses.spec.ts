import { expect, type Locator } from '@playwright/test';
import { DOUBLE_TAP_MS } from '../../src/web/ui/kit/stray-presses.ts';
import { button, cover, hand, inHand, promptLine } from '../tables/controls.ts';
import { dealt, FRIENDS, laidOut } from '../tables/mythos.ts';
import * as shippuden from '../tables/shippuden.ts';
import { storedRecord, tap, test } from './support.ts';
import { PHONE, sitDown } from './table-support.ts';

test.use({ viewport: PHONE, hasTouch: true });

const { KIT } = shippuden;
const moves = async (page) => (await storedRecord(page)).entries.length;

/** The key goes on repeating after `next` has appeared. */
async function holdEnter(control: Locator, next: Locator) {
  const page = control.page();
  await page.keyboard.press('Shift');
  await control.focus();
  await page.keyboard.down('Enter');
  await expect(next).toBeVisible();
  for (let repeat = 0; repeat < 8; repeat++) {
    await page.keyboard.down('Enter');
    await page.waitForTimeout(30);
  }
  await page.keyboard.up('Enter');
}

/** The second tap carries its own time, so that a slow machine cannot stretch the gap. Returns what it landed on. */
async function doubleTap(control: Locator, next: Locator, laterTaps = [0.15], offCentre = 0) {
  const page = control.page();
  await page.waitForTimeout(DOUBLE_TAP_MS);
  const { x, y, width, height } = await control.boundingBox();
  const point = { x: x + width / 2 + offCentre, y: y + height / 2 };
  const device = await page.context().newCDPSession(page);
  const tapAt = async (timestamp: number) => {
    await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp });
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.03 });
  };
  const start = Date.now() / 1000;
  await tapAt(start);
  await expect(next).toBeVisible();
  const under = await page.evaluate(({ x, y }) => document.elementFromPoint(x, y).closest('button')?.ariaLabel, point);
  for (const seconds of laterTaps) await tapAt(start + seconds);
  await page.waitForTimeout(DOUBLE_TAP_MS);
  return under;
}

test('Enter held on Keep hand neither uncovers the other hand nor answers its mulligan', async ({ page }) => {
  await sitDown(page, dealt('held key', FRIENDS));
  await tap(cover(page, 'Ana'));
  await holdEnter(button(page, 'Keep hand'), cover(page, 'Ben'));
  await expect(cover(page, 'Ben')).toBeFocused();
  expect(await moves(page)).toBe(1);
});

test('Enter held on Pass stops at the cover', async ({ page }) => {
  await sitDown(page, laidOut({ you: { hand: ['1-009'] }, foe: { hand: ['1-013'], passed: false } }, FRIENDS));
  await tap(cover(page, 'Ana'));
  await holdEnter(button(page, /^Pass/), cover(page, 'Ben'));
  await expect(cover(page, 'Ben')).toBeFocused();
  expect(await moves(page)).toBe(1);
});

test('a double tap on the cover picks up no Mythos card', async ({ page }) => {
  await sitDown(page, laidOut({ you: { hand: ['1-009'] } }, FRIENDS));
  expect(await doubleTap(cover(page, 'Ana'), hand(page))).toContain('Naruto');
  await expect(inHand(page, 'Naruto')).toHaveAttribute('aria-pressed', 'false');
});

test('a double tap on the cover plays no Shippuden card and spends no Defense', async ({ page }) => {
  const layout = { you: { hand: ['t-curse'] }, foe: { hand: ['t-shield'] }, packs: [KIT] };
  await sitDown(page, shippuden.laidOut(layout, FRIENDS));
  expect(await doubleTap(cover(page, 'Ana'), hand(page))).toContain('Small Curse');
  expect(await moves(page)).toBe(0);
  await tap(inHand(page, 'Small Curse'));
  await expect(cover(page, 'Ben')).toBeVisible();
  expect(await doubleTap(cover(page, 'Ben'), hand(page))).toContain('Paper Shield');
  expect(await moves(page)).toBe(1);
});

test('quick taps play a pile, but neither they nor a held key end a turn with Power unspent', async ({ page }) => {
  await sitDown(page, shippuden.laidOut({ you: { hand: ['kick', 'kick', 'kick'] } }));
  await doubleTap(inHand(page, 'Kick'), inHand(page, 'Kick, 2 copies'));
  await expect.poll(() => moves(page)).toBe(2);
  await doubleTap(button(page, 'End turn'), button(page, 'End anyway'));
  await tap(button(page, 'Keep playing'));
  await holdEnter(button(page, 'End turn'), button(page, 'End anyway'));
  await expect(promptLine(page)).toContainText('You can still');
  expect(await moves(page)).toBe(2);
});

/** All within one task, so that the table can answer none before the next. */
const pressAtOnce = (control: Locator, times: number) =>
  control.evaluate((element: HTMLElement, count) => {
    for (let made = 0; made < count; made++) element.click();
  }, times);

test('taps that outrun the table play a card each, and no more than the pile held', async ({ page }) => {
  await sitDown(page, shippuden.laidOut({ you: { hand: ['kick', 'kick', 'kick', 'punch'] } }));
  await pressAtOnce(inHand(page, 'Kick'), 4);
  await expect(inHand(page, 'Kick')).toBeHidden();
  await pressAtOnce(inHand(page, 'Punch'), 1);
  await expect(inHand(page, 'Punch')).toBeHidden();
  expect(await moves(page)).toBe(4);
});

test('a third quick tap does not play the card that has slid under the finger', async ({ page }) => {
  await sitDown(page, shippuden.laidOut({ you: { hand: ['kick', 'punch', 'vulnerability'] } }));
  const under = await doubleTap(inHand(page, 'Punch'), page.locator('[data-anchor=played-punch]'), [0.3, 0.6], 8);
  expect(under).toContain('Vulnerability');
  expect(await moves(page)).toBe(1);
});

test('steady taps on a control that stays put go on working, though never as a double tap', async ({ page }) => {
  await sitDown(page, shippuden.laidOut({ you: { hand: ['kick', 'kick', 'kick'] } }));
  await pressAtOnce(inHand(page, 'Kick'), 3);
  await expect(inHand(page, 'Kick')).toBeHidden();
  await doubleTap(button(page, 'Take back'), inHand(page, 'Kick'), [0.3, 0.6, 0.9]);
  await expect(inHand(page, 'Kick')).toHaveAccessibleName(/2 copies/);
});

test('in a draft, a held key or a double click takes one card', async ({ page }) => {
  const pack = page.getByRole('list', { name: 'Your pack' }).getByRole('button');
  const pick = (number: number) => page.getByRole('heading', { name: `Booster 1/4, pick ${number}` });
  await page.goto('/mythos/draft');
  await button(page, 'Start the draft').click();
  await holdEnter(pack.first(), pack.first().and(page.locator('[aria-pressed=true]')));
  await expect(pick(1)).toBeVisible();
  await holdEnter(pack.first(), pick(2));
  await expect(pack).toHaveCount(8);
  await pack.first().click({ clickCount: 4, delay: 40 });
  await expect(pick(3)).toBeVisible();
  await expect(pack).toHaveCount(7);
  await expect(button(page, /^Pick$/)).toBeDisabled();
});
