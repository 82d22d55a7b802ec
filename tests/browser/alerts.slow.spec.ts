// Alerts reach a signed-in person on any page.
import { expect, type Page } from '@playwright/test';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { writeDecklist } from '../../src/games/mythos/decks/write.ts';
import { DEFAULT_SETTINGS } from '../../src/tournaments/settings.ts';
import { REACH_MS } from '../../src/web/ui/kit/stray-presses.ts';
import { button, hand, promptLine } from '../tables/controls.ts';
import { installed } from './offline-support.ts';
import { alertBar, concede, link, setHidden, test } from './online-support.ts';
import { expectAccessible } from './support.ts';

const PHONE = { width: 360, height: 740 };

/** An event that these people have entered, and whose page they have open. */
async function eventWith(desk: Page, players: Page[], settings: { play: string }) {
  const data = { settings: { ...DEFAULT_SETTINGS, rounds: 2, ...settings } };
  const { code } = await (await desk.request.post('/api/events', { data })).json();
  const send = async (who: Page, data: object) =>
    expect(await who.request.post(`/api/events/${code}`, { data })).toBeOK();
  for (const [entrant, player] of players.entries()) {
    await send(player, { type: 'join' });
    await send(player, { type: 'decklist', entrant, text: writeDecklist(READY_MADE[entrant]) });
    await player.goto(`/e/${code}`);
    await expect(player.getByText('Your decklist')).toBeVisible();
  }
  const bot = settings.play === 'online' ? 'genin' : undefined;
  await send(desk, { type: 'addPlayers', players: ['Cy', 'Di'].map((name) => ({ name, bot })) });
  const get = async (part: string) => (await desk.request.get(`/api/events/${code}${part}`)).json();
  /** The first two meet in round 1, whatever the draw. */
  const open = async (round: number) => {
    await send(desk, { type: 'pair', round });
    const { matches } = await get('/rounds/1');
    const rivals = matches.map(({ players }) => players.map(({ id }) => id)).find((ids) => ids.includes(0));
    if (!rivals.includes(1)) await send(desk, { type: 'swap', round, entrants: [Math.max(...rivals), 1] });
    await send(desk, { type: 'begin', round });
  };
  return { open, get };
}

test('a paper round is told above a solo game, outlasts a restart, and is seen once for all tabs', async ({
  person,
  server,
}) => {
  const [desk, ana, ben] = await Promise.all([person('Iruka'), person('Ana', PHONE), person('Ben')]);
  const { open } = await eventWith(desk, [ana, ben], { play: 'paper' });
  await ana.goto('/mythos/setup');
  await button(ana, 'Start game').click();
  await expect(promptLine(ana)).toBeVisible();
  // He leaves the event's own page in the background.
  await setHidden(ben, true);
  await server.kill();
  await server.restart();
  await open(1);

  await expect(alertBar(ana)).toContainText(/Round 1: play has begun Table . against Ben/);
  await expect(ben).toHaveTitle(/● Round 1: play has begun/);
  const bar = await alertBar(ana).boundingBox();
  await expect.poll(async () => (await ana.getByRole('main').boundingBox()).y).toBeGreaterThanOrEqual(bar.height - 1);
  await expect(hand(ana)).toBeInViewport({ ratio: 0.99 });
  await expectAccessible(ana);
  await ana.reload();
  await button(ana, 'Menu').click();
  const tab = await ana.context().newPage();
  await tab.goto('/rules');
  await expect(alertBar(tab)).toBeVisible();
  await alertBar(ana).getByRole('button', { name: 'Open' }).click();
  await expect(ana.getByText('Who won?')).toBeVisible();
  for (const page of [ana, tab]) await expect(alertBar(page)).toBeHidden();
});

test('the next online round reaches the last game’s result screen, where a touch counts as showing up', async ({
  person,
}) => {
  const [desk, ana, ben] = await Promise.all([person('Iruka'), person('Ana', PHONE), person('Ben')]);
  const { open, get } = await eventWith(desk, [ana, ben], { play: 'online' });
  await open(1);
  for (const page of [ana, ben]) await link(page, 'Go to your game').click();
  await concede(ben);
  await expect(ana.getByRole('navigation', { name: 'After the game' })).toBeVisible();
  await expect.poll(async () => (await get('')).next.do, { timeout: 60_000 }).toBe('pair');
  await open(2);

  for (const page of [ana, ben]) await expect(alertBar(page)).toContainText('Round 2: your game is ready');
  await expect(alertBar(ana).getByRole('timer')).toHaveText(/\d:\d\d/);
  await expectAccessible(ana);
  const missing = async () => (await get('/desk')).noShows.flatMap(({ missing }) => missing).sort();
  expect(await missing()).toEqual([0, 1]);
  await ben.keyboard.press('Shift');
  await expect.poll(missing).toEqual([0]);
  for (const page of [ana, ben]) await button(page, /^Go$/).click();
  for (const page of [ana, ben]) await expect(promptLine(page)).toBeVisible();
  await expect(alertBar(ana)).toBeHidden();
});

test('a visitor’s pages ask the server nothing, and signing out closes every tab’s socket', async ({ person }) => {
  const [visitor, ana] = await Promise.all([person(), person('Ana')]);
  const asked = [];
  visitor.on('request', (request) => request.url().includes('/api/') && asked.push(request.url()));
  visitor.on('websocket', (socket) => asked.push(socket.url()));
  await visitor.goto('/');
  await link(visitor, 'Rules').first().click();

  const opening = ana.waitForEvent('websocket');
  await ana.goto('/rules');
  const tab = await ana.context().newPage();
  await tab.goto('/account');
  const socket = await opening;
  await tab.request.post('/api/account/sign-out');
  await tab.reload();
  await expect.poll(() => socket.isClosed()).toBe(true);
  expect(asked).toEqual([]);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('a tap on its way when an alert comes does not press what slides under it', async ({ person }) => {
    const [desk, ana, ben] = await Promise.all([person('Iruka'), person('Ana', PHONE), person('Ben')]);
    const { open } = await eventWith(desk, [ana, ben], { play: 'paper' });
    await ana.goto('/friends');
    await expect(button(ana, 'Make my friend link')).toBeVisible();
    const decks = link(ana, 'Decks');
    const before = await decks.boundingBox();
    // The tap carries its own time, so that a slow machine cannot make it late.
    const timestamp = Date.now() / 1000;
    await open(1);
    await expect.poll(async () => (await decks.boundingBox()).y).toBeGreaterThan(before.y + before.height / 2);
    const { x, y, width, height } = await decks.boundingBox();
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    const device = await ana.context().newCDPSession(ana);
    await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.03 });
    await ana.waitForTimeout(2 * REACH_MS);
    await expect(ana).toHaveURL(/friends$/);
    await decks.tap();
    await expect(ana).toHaveURL(/decks$/);
  });
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('an offline page opens no socket, and catches up when the network returns', async ({ person }) => {
    const [desk, ana, ben] = await Promise.all([person('Iruka'), person('Ana'), person('Ben')]);
    const { open } = await eventWith(desk, [ana, ben], { play: 'paper' });
    await ana.goto('/rules');
    await installed(ana);
    await ana.context().setOffline(true);
    const sockets = [];
    ana.on('websocket', (socket) => sockets.push(socket));
    await ana.reload();
    await open(1);
    await ana.waitForTimeout(2000);
    expect(sockets).toEqual([]);
    await ana.context().setOffline(false);
    await expect(alertBar(ana)).toContainText('Round 1');
  });
});
