import { execFileSync, spawnSync } from 'node:child_process';
import { expect } from '@playwright/test';
import { DEFAULT_SETTINGS } from '../../src/tournaments/settings.ts';
import { button } from '../tables/controls.ts';
import { playOn } from './autoplay.ts';
import { getReady, link, mover, openTable, takeSeat, test } from './online-support.ts';

const PHONE = { width: 375, height: 553 };

test('a move that the server cannot write is held, over a reload too, and then counts once', async ({
  person,
  server,
}) => {
  // biome-ignore lint/suspicious/noSkippedTests: only Linux can limit the files of a running process
  test.skip(spawnSync('prlimit', ['--version']).status !== 0, 'It needs prlimit');
  const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${server.pid()}`, `--fsize=${bytes}:`]);
  const stored = async () =>
    /^shinobi_entries_total (\d+)/m.exec(await (await fetch(`${server.url}/metrics`)).text())[1];
  const both = await Promise.all([person('Ana', PHONE), person('Ben', PHONE)]);
  await both[0].goto('/online');
  await link(both[0], 'Mythos').click();
  await takeSeat(both[1], await openTable(both[0]));
  await getReady(...both);
  const page = await mover(both);
  const banner = page.getByText('The server cannot save your move just now');

  limitFiles(0);
  await playOn(page, undefined, 1);
  await expect(banner).toBeVisible();
  await page.reload();
  await expect(banner).toBeVisible();
  expect(await stored()).toBe('0');
  limitFiles('unlimited');
  await expect(banner).toBeHidden();
  await expect.poll(stored).toBe('1');
});

test('an extension whose answer is lost counts once, whether the page or the judge tries again', async ({ person }) => {
  const desk = await person('Iruka', PHONE);
  const post = async (path, data) => (await desk.request.post(`/api${path}`, { data })).json();
  const path = `/events/${(await post('/events', { settings: DEFAULT_SETTINGS })).code}`;
  await post(path, { type: 'addPlayers', players: ['A', 'B', 'C', 'D'].map((name) => ({ name })) });
  for (const type of ['pair', 'begin']) await post(path, { type, round: 1 });
  const extra = async () => (await (await desk.request.get(`/api${path}`)).json()).rounds[0].extraMinutes;
  let answersToLose = 1;
  await desk.route(`**/api${path}`, async (route) => {
    const response = await route.fetch();
    await (route.request().method() === 'POST' && answersToLose-- > 0 ? route.abort() : route.fulfill({ response }));
  });
  await desk.goto(path.replace('/events/', '/e/'));
  const extend = button(desk, '+5 min for all');

  await extend.dblclick();
  await expect.poll(() => answersToLose).toBeLessThan(0);
  await expect(desk.getByRole('timer')).toContainText('+5 min');
  expect(await extra()).toBe(5);

  answersToLose = Infinity;
  await extend.click();
  await expect(desk.getByRole('dialog', { name: 'That did not work' })).toBeVisible({ timeout: 30_000 });
  await desk.keyboard.press('Escape');
  answersToLose = 0;
  await extend.click();
  await expect(desk.getByRole('dialog', { name: 'That was already done' })).toBeVisible();
  expect(await extra()).toBe(10);
  await desk.keyboard.press('Escape');
  await extend.click();
  await expect.poll(extra).toBe(15);
  await desk.unrouteAll({ behavior: 'wait' });
});
