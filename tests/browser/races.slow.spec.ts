// Plain Playwright tests: a server that is down leaves errors in the console.
import { setTimeout } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import { CODE } from '../mythos/decks/lists.ts';
import { textFile } from './support.ts';

test.use({ serviceWorkers: 'block' });

test('the sandbox loses no quick edit on a slow processor', async ({ page, context }) => {
  test.slow();
  const edits = 90;
  await page.goto('/sandbox/mythos');
  // A full hand makes each render slow.
  await page.getByRole('button', { name: 'Add to P1’s hand', exact: true }).press('Enter');
  for (let card = 10; card < 40; card++) {
    await page.keyboard.insertText(`1-0${card}`);
    await page.keyboard.press('Enter');
  }
  await page.keyboard.press('Escape');
  const chakra = page.getByRole('spinbutton', { name: 'P1’s Chakra' });
  const before = Number(await chakra.inputValue());
  await chakra.focus();
  await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  // The pauses vary, so that some edits fall between the writing of the address and its arrival.
  for (let edit = 0; edit < edits; edit++) {
    await page.keyboard.press('ArrowUp');
    await setTimeout(130 + (edit % 15) * 15);
  }
  await page.getByRole('button', { name: 'Share' }).click();
  await expect(page.getByLabel('Link')).toHaveValue(/#/);
  await expect(page).toHaveURL(await page.getByLabel('Link').inputValue());
  await page.reload();
  await expect(chakra).toHaveValue(String(before + edits));
});

test('a deck edited while the server is down is sent after a reload, from any page', async ({ page, context }) => {
  const { account } = await (await context.request.post('/api/account/guest', { data: { name: 'Ann' } })).json();
  const namesOnServer = async () => {
    const answer = await context.request.post('/api/decks/sync', { data: { player: account.id, changes: [] } });
    return (await answer.json()).decks.map(({ content }) => content.name);
  };
  await page.goto('/decks');
  await page.locator('button:text-is("Import")').click();
  await page.locator('input[type=file]').setInputFiles(textFile('deck.txt', `${CODE}|Before`));
  await page.locator('button:text-is("Open in the builder")').click();
  await expect(page.getByText('Saved to your account')).toBeVisible();

  await page.route('**/api/**', (route) => route.abort());
  await page.locator('[aria-label="Deck name"]:visible').fill('After');
  await page.clock.install();
  const refused = page.waitForEvent('requestfailed', (request) => request.url().endsWith('/api/account'));
  await page.goto('/rules');
  await refused;
  await page.clock.runFor(10_000);
  expect(await namesOnServer()).toEqual(['Before']);

  await page.unroute('**/api/**');
  await expect(async () => {
    await page.clock.fastForward(20_000);
    expect(await namesOnServer()).toEqual(['After']);
  }).toPass({ timeout: 20_000 });
});
