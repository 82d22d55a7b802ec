import { expect, type Page } from '@playwright/test';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { writeDecklist } from '../../src/games/mythos/decks/write.ts';
import { DEFAULT_SETTINGS } from '../../src/tournaments/settings.ts';
import { button } from '../tables/controls.ts';
import { alertBar, giveName, link, setHidden, test } from './online-support.ts';
import { expectAccessible } from './support.ts';
import { countWakeLocks } from './wake-lock.ts';

const PHONE = { width: 360, height: 740 };

const panel = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
/** A page asks for news at once when it comes back into view. */
const glance = (page: Page) => page.evaluate(() => dispatchEvent(new Event('visibilitychange')));

async function eventOf(desk: Page, names: string[], settings = {}) {
  const made = await desk.request.post('/api/events', { data: { settings: { ...DEFAULT_SETTINGS, ...settings } } });
  const { code } = await made.json();
  const get = async (part: string) => (await desk.request.get(`/api/events/${code}/${part}`)).json();
  const send = async (data: object, who = desk) =>
    expect(await who.request.post(`/api/events/${code}`, { data })).toBeOK();
  const open = async (round: number) => {
    for (const type of ['pair', 'begin']) await send({ type, round });
    return (await get(`rounds/${round}`)).matches;
  };
  const settle = async (round: number, games: number, seat = 0) => {
    for (const { table, players, stamp } of (await get(`rounds/${round}`)).matches)
      await send({ type: 'result', round, table, games: Array(games).fill(players[seat].id), was: stamp });
  };
  await send({ type: 'addPlayers', players: names.map((name) => ({ name })) });
  return { path: `/e/${code}`, get, send, open, settle };
}

test('the desk seats a late arrival, and the projector times each table and crowns nobody', async ({ person }) => {
  const desk = await person('Iruka', PHONE);
  const names = ['Choji', 'Ino', 'Kiba', 'Shino', 'Tenten'];
  const { path, send, open, settle } = await eventOf(desk, names, { rounds: 1, cut: 4, roundMinutes: 5 });
  const [bye] = (await open(1))[2].players;
  await send({ type: 'addPlayers', players: [{ name: 'Kakashi' }] });
  await desk.goto(path);
  await expect(panel(desk, 'Next')).toContainText('no match in this round: Kakashi.');
  await expectAccessible(desk);
  await button(desk, 'Give them a match').click();
  await button(desk, 'Seat them').click();
  await expect(panel(desk, 'Round 1')).toContainText(`${bye.name} v Kakashi`);
  await expect(panel(desk, 'Next')).not.toContainText('no match');

  const wall = await person(undefined, { width: 1280, height: 720 });
  const locksHeld = await countWakeLocks(wall);
  await send({ type: 'extend', round: 1, table: 3, minutes: 10 });
  await button(desk, '−5 min for all').click();
  await expect(desk.getByRole('timer')).toHaveText('0:00 with −5 min');
  await wall.goto(`${path}/projector`);
  await expect(wall.getByRole('alert')).toContainText('Time is called. Not yet at table 3.');
  await expect(wall.getByRole('list', { name: 'Tables with their own time' })).toHaveText(/^Table 3 \+10 min9:\d\d$/);
  await expectAccessible(wall);
  expect(await locksHeld()).toBe(1);

  await settle(1, 1);
  await open(2);
  await settle(2, 2);
  await settle(1, 1, 1);
  await link(desk, /^Pairings$/).click();
  await expect(desk.getByText(/would be in the cut.*its pairings stay/)).toBeVisible();
  await expectAccessible(desk);
  await link(desk, /^Desk$/).click();
  await button(desk, 'Finish early').click();
  await expect(desk.getByRole('dialog')).toContainText('no champion. The final was not played.');
  await desk.getByRole('dialog').getByRole('button', { name: 'Finish early' }).click();
  await expect(panel(desk, 'Done')).toContainText('There is no champion.');
  await glance(wall);
  await expect(wall.getByRole('main')).toContainText(/There is no champion.*The Top 4 come first/);
  await expect(wall.getByRole('listitem')).toHaveText([
    /Final$/,
    /Final$/,
    /Semi-finals$/,
    /Semi-finals$/,
    /points$/,
    /points$/,
  ]);
  await expectAccessible(wall);
});

test('an entry moves to a new phone, and spent links explain themselves', async ({ person }) => {
  const [desk, old] = [await person('Iruka'), await person('Hinata', PHONE)];
  const { path, send, open } = await eventOf(desk, ['Choji', 'Ino', 'Kiba']);
  await send({ type: 'join' }, old);
  const { table } = (await open(1)).find(({ players }) => players.some(({ name }) => name === 'Hinata'));
  await send({ type: 'extend', round: 1, minutes: -5 });
  await send({ type: 'extend', round: 1, table, minutes: 3 });
  await desk.goto(`${path}?tab=players`);
  await button(desk, 'Open Hinata').click();
  await button(desk, 'Move to another phone').click();
  await button(desk, 'Make a new link').click();
  const address = await desk.getByRole('textbox', { name: 'The link for their new phone' }).inputValue();
  await expectAccessible(desk);

  const phone = await person(undefined, PHONE);
  await phone.goto(address);
  await giveName(phone, 'Hina');
  await expect(panel(phone, 'Your entry')).toContainText('This moves the entry of Hinata here');
  await button(phone, 'Take up my entry').click();
  await expect(panel(phone, 'Round 1').getByRole('timer')).toHaveText(/^2[78]:\d\d with −2 min$/);
  await expect(link(phone, 'Scorekeeper').first()).toHaveAttribute('href', /game=\w+-1-1/);

  await old.goto(address);
  await expect(panel(old, 'This link cannot be used')).toContainText('An entry link works once');
  await expectAccessible(old);
  await link(old, 'Go to the event').click();
  await expect(old.getByText('Your entry has moved to another phone.')).toBeVisible();
  const visitor = await person();
  await visitor.goto(`${path}?judge=expired`);
  await expect(panel(visitor, 'This link cannot be used')).toContainText('Ask the organiser for the new one.');
  await link(visitor, 'Go to the event').click();
  await expect(panel(visitor, 'Join this event')).toBeVisible();
});

async function onlineEventOf(desk: Page, people: Page[], settings = {}) {
  const event = await eventOf(desk, [], { play: 'online', ...settings });
  for (const [entrant, page] of people.entries()) {
    await event.send({ type: 'join' }, page);
    if (!('format' in settings))
      await event.send({ type: 'decklist', entrant, text: writeDecklist(READY_MADE[0]) }, page);
  }
  const bots = Array.from({ length: 4 - people.length }, (_, bot) => ({ name: `Bot ${bot + 1}`, bot: 'random' }));
  await event.send({ type: 'addPlayers', players: bots });
  return event;
}

test('an online table counts the grace down, and calls a judge who is elsewhere in the app', async ({ person }) => {
  const [desk, early, late] = [await person('Iruka'), await person('Hinata', PHONE), await person('Neji')];
  const { path, get, send } = await onlineEventOf(desk, [early, late]);
  await send({ type: 'pair', round: 1 });
  const ids = (await get('rounds/1')).matches.map(({ players }) => players.map(({ id }) => id));
  const opponent = ids.find((pair) => pair.includes(0)).find((id) => id !== 0);
  if (opponent !== 1) await send({ type: 'swap', round: 1, entrants: [opponent, 1] });
  await send({ type: 'begin', round: 1 });
  const comeToTable = async (page: Page) => {
    await page.goto(path);
    await link(page, 'Go to your game').click();
  };
  const call = async () => {
    await desk.goto('/account');
    await button(early, 'Call a judge').click();
    await button(early, 'Call').click();
    await expect(early.getByText('A judge has been called.')).toBeVisible();
    await expect(alertBar(desk)).toContainText(/Hinata calls a judge to table \d/);
    await setHidden(desk, true);
    await expect(desk).toHaveTitle(/^● Hinata calls a judge/);
    await expectAccessible(early);
    await button(desk, 'See the calls').click();
    await button(desk, 'Answered').click();
    await expect(button(early, 'Call a judge')).toBeVisible();
  };
  await comeToTable(early);
  await expect(panel(early, 'Players').getByRole('timer')).toHaveText(/^[45]:\d\d$/);
  await call();
  await comeToTable(late);
  await button(early, 'Menu').click();
  await call();
  await desk.goto(path);
  await button(desk, '+5 min for all').click();
  await expect.poll(async () => (await get('rounds/1')).extraMinutes).toBe(5);
});

test('a draft’s chat calls a judge', async ({ person }) => {
  const [desk, player] = [await person('Iruka'), await person('Hinata', PHONE)];
  const { path, get, send } = await onlineEventOf(desk, [player], { format: 'draft' });
  await send({ type: 'beginBuilding' });
  await player.goto(path);
  await link(player, 'Go to your draft').click();
  for (const name of ['Chat', 'Call a judge', 'Call']) await button(player, name).click();
  await expect(player.getByText('A judge has been called.')).toBeVisible();
  expect((await get('desk')).calls).toMatchObject([{ by: 0 }]);
});

test('a no-show is told that they were dropped, and comes back', async ({ person }) => {
  const [desk, away] = [await person('Iruka'), await person('Neji', PHONE)];
  const { path, open } = await onlineEventOf(desk, [away], { graceSeconds: 1 });
  await open(1);
  await desk.goto(path);
  await expect(panel(desk, 'Next')).toContainText('Dropped for not showing up: Neji.');
  await away.goto('/account');
  await expect(alertBar(away)).toContainText('You were dropped');
  await button(away, 'Open').click();
  await expect(panel(away, 'You were dropped')).toContainText('round 1');
  await expectAccessible(away);
  await button(away, 'Come back').click();
  await expect(panel(away, 'You were dropped')).toBeHidden();
  await expect(panel(desk, 'Next')).toContainText('still counts as lost: Neji.');
});

test('an open settings form keeps another’s changes, and a player hears of a move and a cancellation', async ({
  person,
}) => {
  const [desk, player] = [await person('Iruka'), await person('Hinata', PHONE)];
  const settings = { ...DEFAULT_SETTINGS, name: 'Friday', date: '2999-01-04' };
  const { path, get, send } = await eventOf(desk, [], settings);
  await send({ type: 'join' }, player);
  await player.goto('/account');
  await desk.goto(`${path}?tab=settings`);
  await desk.getByLabel('Town').fill('Lyon');
  await send({ type: 'settings', settings: { ...settings, fee: '5 €' } });
  await glance(desk);
  await expect(desk.getByLabel('Entry fee')).toHaveValue('5 €');
  await button(desk, 'Save').click();
  await expect(desk.getByText('Saved.')).toBeVisible();
  expect((await get('results')).settings).toMatchObject({ fee: '5 €', venue: { town: 'Lyon' } });

  await expect(alertBar(player)).toContainText(/Friday has a new time or place.*2999 · Lyon/);
  await expectAccessible(player);
  await send({ type: 'cancel' });
  await expect(alertBar(player)).toContainText('Friday is cancelled');
});
