import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { guest, MYTHOS, seatAt, start } from '../online/client.ts';
import { expectAccessible, test } from './support.ts';

const RATED = { ...MYTHOS, rated: true, terms: { bestOf: 1, takeBacks: 'never' } };

async function downloaded(page, button) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: button }).click(),
  ]);
  return JSON.parse(await readFile(await download.path(), 'utf8'));
}

test('a guest wins a game, adds a password, finds it all again, and leaves for good', async ({
  page,
  context,
  baseURL,
}) => {
  const name = '<i>Hinata</i>';
  // A server may outlive one run of this test.
  const username = `hinata${Date.now()}`;
  const go = (link) => page.getByRole('link', { name: link, exact: true }).click();
  const press = (button) => page.getByRole('button', { name: button, exact: true }).click();

  await page.goto('/history');
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
  await expect(page.getByText('You have finished no online game of Mythos')).toBeVisible();

  const cookie = (await context.cookies()).map((each) => `${each.name}=${each.value}`).join('; ');
  const clients = await start(await seatAt([baseURL], [{ cookie }, await guest(baseURL, 'Neji')], RATED));
  await clients[1].request({ type: 'concede' });
  for (const client of clients) client.close();

  await go('Account');
  await page.getByLabel('Username').fill(username);
  await page.getByLabel('New password').fill('gentle fist');
  await press('Add a password');
  await page.getByRole('switch').click();
  await press('Continue');
  await expect(page.getByText(`Signed in as ${username}`)).toBeVisible();
  await expectAccessible(page);
  await press('Sign out');
  await press('I have a password');
  await page.getByLabel('Username').fill(username);
  await page.getByLabel('Password').fill('gentle fist');
  await press('Sign in');
  expect((await downloaded(page, 'Save a copy')).games).toMatchObject([{ you: { name, verdict: 'won' } }]);

  await go('Leaderboard');
  await expect(page.getByRole('row', { name: `${name} you 1138 1 1` })).toBeVisible();
  await go('History');
  await expect(page.getByRole('row', { name: /^against .* 1 0 0 100%/ })).toBeVisible();
  await expectAccessible(page);
  await go('Review');
  await expect(page.getByRole('slider', { name: `${name}’s winning chances` })).toBeVisible();
  await page.goBack();
  await page.getByRole('link', { name: /Won Neji.*\+138/ }).click();

  // This browser was not at the table, so it has no hash of its own to compare.
  const deal = page.getByRole('region', { name: 'The deal' });
  await expect(deal.getByRole('img', { name: 'passed' })).toHaveCount(4);
  await expect(deal.getByRole('img', { name: 'unchecked' })).toHaveCount(1);
  await expectAccessible(page);
  expect((await downloaded(page, 'Save the record')).deal.commitment).toBe(clients[0].info.commitments[0]);

  // Had it been there and sent a number that the record lacks, it would say so.
  const seen = {
    table: '',
    index: 0,
    hash: clients[0].info.commitments[0],
    game: clients[0].gameId,
    nonce: '0'.repeat(64),
  };
  await page.evaluate((text) => localStorage.setItem('shinobi-table:seen-commitments:1', text), JSON.stringify([seen]));
  await page.reload();
  await expect(deal.getByRole('img', { name: 'passed' })).toHaveCount(5);
  await expect(deal).toContainText('Your own random number was left out.');
  const link = await page.getByLabel('Anyone with this link').inputValue();

  await go('Account');
  await press('Delete account');
  await page.getByRole('dialog').getByLabel('Password').fill('gentle fist');
  await press('Delete for good');
  await expect(page.getByText('What shall we call you?')).toBeVisible();
  await expect(page.getByText('Your account is deleted.')).toBeVisible();
  await page.getByLabel('Your name').fill('Hanabi');
  await press('Continue');
  await expect(page.getByText('Your account is deleted.')).toBeHidden();

  await page.goto(link);
  await expect(page.getByText('Deleted player won because Neji conceded.')).toBeVisible();
  await go('Watch the replay');
  await press('Last step');
  await expect(page.getByText('Final score')).toBeVisible();
});

test('a new recovery code is not lost to a reload or a link without a warning', async ({ page }) => {
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const history = page.getByRole('link', { name: 'History', exact: true });
  const code = page.getByText(/^\w{4}(-\w{4}){4}$/);
  await page.request.post('/api/account/guest', { data: { name: 'Tenten' } });
  await page.goto('/account');
  await page.getByLabel('Username').fill(`tenten${Date.now()}`);
  await page.getByLabel('New password').fill('twin dragons');
  await press('Add a password');
  const shown = await code.innerText();
  await expect(page.getByRole('button', { name: 'Sign out' })).toHaveCount(0);

  const warned = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  expect((await warned).type()).toBe('beforeunload');
  await (await warned).dismiss();
  await history.click();
  await press('Stay');
  await expect(code).toHaveText(shown);

  await page.getByRole('switch').click();
  await history.click();
  await expect(page.getByRole('heading', { name: 'Your history' })).toBeVisible();
});
