import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { button, hand } from '../tables/controls.ts';
import { concede, getReady, link, openTable, takeSeat, test } from './online-support.ts';
import { expectAccessible } from './support.ts';
import { PHONE } from './table-support.ts';

const MEMBER = { username: 'hinata', password: 'gentle fist' };

async function sitTogether(one, other) {
  await one.goto('/online/mythos');
  const address = await openTable(one);
  await takeSeat(other, address);
  await getReady(one, other);
  await Promise.all([one, other].map((page) => expect(hand(page)).toBeVisible()));
  return address;
}

async function keepCode(page) {
  const code = await page.getByText(/^\w{4}(-\w{4}){4}$/).innerText();
  await expect(button(page, 'Continue')).toBeDisabled();
  await page.getByRole('switch').click();
  await button(page, 'Continue').click();
  return code;
}

test('a new password elsewhere hides the hand, and a recovery code leads back to the game', async ({ person }) => {
  const [phone, foe, laptop] = [await person('Hinata', PHONE), await person('Neji'), await person()];
  await expect(await phone.request.post('/api/account/password', { data: MEMBER })).toBeOK();
  await expect(await laptop.request.post('/api/account/sign-in', { data: MEMBER })).toBeOK();
  const address = await sitTogether(phone, foe);
  const otherTab = await laptop.context().newPage();
  await otherTab.goto(address);
  await expect(hand(otherTab)).toBeVisible();

  await laptop.goto('/account');
  await laptop.getByLabel('Current password').fill(MEMBER.password);
  await laptop.getByLabel('New password').fill('soon forgotten');
  await button(laptop, 'Change password').dblclick();
  const [download] = await Promise.all([laptop.waitForEvent('download'), button(laptop, 'Save as a file').click()]);
  await expectAccessible(laptop);
  await laptop.context().grantPermissions(['clipboard-read']);
  await button(laptop, 'Copy').click();
  await expect(button(laptop, 'Copied')).toBeVisible();
  const code = await keepCode(laptop);
  expect((await laptop.evaluate(() => navigator.clipboard.readText())).trim()).toBe(code);
  expect(await readFile(await download.path(), 'utf8')).toContain(`Username: hinata\nCode: ${code}`);

  await expect(phone.getByRole('heading', { name: 'Your password was changed' })).toBeVisible();
  await expect(hand(phone)).toHaveCount(0);
  await expectAccessible(phone);
  // The browser that made the change has a new session.
  await expect(hand(otherTab)).toBeVisible();

  await link(phone, 'Forgotten your password?').click();
  await expect(phone.getByLabel('Recovery code')).toBeVisible();
  await phone.getByLabel('Username').fill('Hinata');
  await phone.getByLabel('Recovery code').fill(code.toLowerCase().replaceAll('-', ' '));
  await phone.getByLabel('New password').fill('twin dragons');
  await button(phone, 'Set the new password').click();
  expect(await keepCode(phone)).not.toBe(code);
  await expect(hand(phone)).toBeVisible();

  await expect(otherTab.getByRole('heading', { name: 'Your password was changed' })).toBeVisible();
  await otherTab.getByLabel('Username').fill('hinata');
  await otherTab.getByLabel('Password').fill('twin dragons');
  await button(otherTab, 'Sign in').click();
  await expect(hand(otherTab)).toBeVisible();
});

test('a deleted player’s name and chat leave the opponent’s screen in mid-game', async ({ person }) => {
  const [zenko, foe] = [await person('Zenko'), await person('Neji')];
  await sitTogether(zenko, foe);
  for (const page of [zenko, foe]) await button(page, /^Chat/).click();
  await zenko.getByRole('textbox').fill('My secret');
  await zenko.keyboard.press('Enter');
  await expect(foe.locator('body')).toContainText('My secret');

  await expect(await zenko.request.delete('/api/account')).toBeOK();
  await expect(zenko.getByRole('heading', { name: 'This account was deleted' })).toBeVisible();
  await expect(foe.locator('body')).toContainText('Deleted player');
  await expect(foe.locator('body')).not.toContainText(/Zenko|My secret/);
  await foe.keyboard.press('Escape');
  await concede(foe);
  await expect(foe.getByRole('main')).toContainText('Deleted player won because you conceded.');
});
