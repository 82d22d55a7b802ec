import { expect, type Page } from '@playwright/test';
import { SET_TITLES } from '../../src/games/mythos/limited/booster.ts';
import { API_PREFIX, ROUTES } from '../../src/protocol/routes.ts';
import { guest, MYTHOS, seatAt, start } from '../online/client.ts';
import { test } from './online-support.ts';
import { expectTranslatedAtEachSize, said, speakPseudo } from './pseudo-language.ts';

const NAMES = ['Ana', 'Ben', 'ana', ...Object.values(SET_TITLES)];

const button = (page: Page, english: string) => page.getByRole('button', { name: said(english), exact: true });

async function expectScreen(page: Page, landmark: string, values = {}) {
  await expect(page.getByText(said(landmark, values)).first()).toBeVisible();
  await expectTranslatedAtEachSize(page, NAMES);
}

test('the lobby, a new table and its waiting room', async ({ person }) => {
  const [host, stranger] = [await person('Ana'), await person()];
  for (const page of [host, stranger]) await speakPseudo(page.context());
  for (const path of ['/online/draft', '/online/shippuden', '/online/mythos']) {
    await host.goto(path);
    await expectScreen(host, 'Open the table');
  }
  await button(host, 'Open the table').click();
  await expectScreen(host, 'Choose the bot’s deck');
  await stranger.goto(host.url());
  await expectScreen(stranger, 'What shall we call you?');
  await host.goto('/online');
  await expectScreen(host, 'Your tables');
});

test('the account, the leaderboard, and a game against a player who has since been deleted', async ({
  person,
  server,
}) => {
  const page = await person('Ana');
  await speakPseudo(page.context());
  const cookie = (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join('; ');
  const other = await guest(server.url, 'Ben');
  const rated = { ...MYTHOS, rated: true, terms: { bestOf: 1, takeBacks: 'never' } };
  const clients = await start(await seatAt([server.url], [{ cookie }, other], rated));
  await clients[1].request({ type: 'concede' });
  for (const client of clients) client.close();
  const { method, path } = ROUTES.deleteAccount;
  const headers = { cookie: other.cookie, 'content-type': 'application/json' };
  expect((await fetch(server.url + API_PREFIX + path, { method, headers, body: '{}' })).ok).toBe(true);

  await page.goto('/history');
  await expectScreen(page, 'Deleted player');
  await page.goto('/leaderboard');
  await expectScreen(page, 'Rank // a place on the leaderboard');
  await page.goto('/account');
  await expectScreen(page, 'Keep this account');
  await page.getByLabel(said('Username')).fill('ana');
  await page.locator('[type=password]').fill('twin dragons');
  await button(page, 'Add a password').click();
  await expectScreen(page, 'Keep this recovery code');
});
