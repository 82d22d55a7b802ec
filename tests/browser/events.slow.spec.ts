import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { writeDecklist } from '../../src/games/mythos/decks/write.ts';
import { playOn } from './autoplay.ts';
import { concede, giveName, link, radio, test } from './online-support.ts';
import { expectAccessible, textFile } from './support.ts';
import { countWakeLocks } from './wake-lock.ts';

const PHONE = { width: 390, height: 664 };

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const panel = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const dialog = (page: Page) => page.getByRole('dialog');
const openTab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'This event' }).getByRole('link', { name, exact: true }).click();

/** A page asks for news every few seconds, and at once when it comes back into view. */
const glance = (page: Page) => page.evaluate(() => dispatchEvent(new Event('visibilitychange')));

/** Submits the form for a new event. Gives its link, and the desk's way to it without a page. */
async function createEvent(desk: Page) {
  await button(desk, 'Create the event').click();
  const address = await desk.getByRole('textbox', { name: 'Link to this event' }).inputValue();
  const path = address.replace('/e/', '/api/events/');
  const get = async (part: string) => (await desk.request.get(`${path}/${part}`)).json();
  const send = async (data: object) => expect(await desk.request.post(path, { data })).toBeOK();
  return { address, get, send };
}

test('an eight-player paper event runs from its form to final standings, through a cut', async ({ person }) => {
  test.slow();
  const desk = await person('Iruka');
  await desk.goto('/events');
  await link(desk, 'New event').click();
  await desk.getByRole('textbox', { name: 'Name' }).fill('Friday night');
  await desk.getByLabel('Top Cut').selectOption({ label: 'Top 4' });
  await expectAccessible(desk);
  const { address, get, send } = await createEvent(desk);

  await openTab(desk, 'Players');
  const sheet =
    'Sign-ups\r\n\r\nFirst name;Last name;Paid\r\nZoë;Abe;yes\r\nChoji;Akimichi;no\r\n;;\r\nIno;Yamanaka;yes\r\n';
  await desk.locator('input[type=file]').setInputFiles(textFile('players.csv', sheet));
  await expect(desk.getByText('3 names to add')).toBeVisible();
  await button(desk, 'Add').click();
  await expect(panel(desk, '3 players')).toContainText('Zoë Abe');
  await desk.getByRole('textbox', { name: 'Names, one a line' }).fill('=1+1\nKiba\nShino');
  await button(desk, 'Add').click();
  await expect(panel(desk, '6 players')).toBeVisible();

  const [hinata, neji] = [await person(undefined, PHONE), await person(undefined, PHONE)];
  await Promise.all([hinata.goto(address), neji.goto(address)]);
  await Promise.all([giveName(hinata, 'Hinata'), giveName(neji, 'Neji')]);
  await button(hinata, 'Hand one in').click();
  await panel(hinata, 'Your decklist').getByRole('textbox').fill(writeDecklist(READY_MADE[0]));
  await button(hinata, 'Hand in this list').click();
  await expect(hinata.getByText('is handed in, and legal')).toBeVisible();
  await glance(desk);
  await button(desk, 'Open Hinata').click();
  await radio(desk, 'Deck check').click();
  await button(desk, 'Open the decklist').click();
  await desk.getByRole('dialog', { name: 'Open the decklist?' }).getByRole('button', { name: 'Open' }).click();
  await expect(dialog(desk)).toContainText('30 cards and 3 Missions');
  await expect(hinata.getByText('Opened at the desk by Iruka.')).toBeVisible();
  await desk.keyboard.press('Escape');
  const wall = await desk.context().newPage();
  await wall.goto(`${address}/projector`);
  await expect(wall.getByText('8 checked in')).toBeVisible();

  // The two with phones are made to meet, whatever the draw.
  await openTab(desk, 'Desk');
  await button(desk, 'Pair: Round 1').click();
  await expect(button(desk, 'Begin: Round 1')).toBeVisible();
  const tableOf = async (name: string) =>
    (await get('rounds/1')).matches.find(({ players }) => players.some((player) => player.name === name));
  const { table, players } = await tableOf('Hinata');
  const opponent = players.find(({ name }) => name !== 'Hinata').name;
  if (opponent !== 'Neji') {
    await button(desk, 'Swap two players').click();
    await desk.getByLabel('This player').selectOption({ label: `${opponent} (table ${table})` });
    await desk
      .getByLabel('changes places with')
      .selectOption({ label: `Neji (table ${(await tableOf('Neji')).table})` });
    await button(desk, 'Swap').click();
  }
  await button(desk, 'Begin: Round 1').click();
  await expect(desk.getByRole('timer')).toHaveText(/^(30|29):/);
  await Promise.all([hinata, neji, wall].map(glance));
  await expect(panel(hinata, 'Round 1')).toContainText(`Table ${table} against Neji`);
  await expect(hinata.getByText('It is locked for the event.')).toBeVisible();

  await button(hinata, 'I won').click();
  await expect(hinata.getByText('You said that you won.')).toBeVisible();
  await glance(neji);
  await expect(neji.getByText('Hinata says that Hinata won.')).toBeVisible();
  await button(neji, 'I won').click();
  await expect(neji.getByText('You two disagree')).toBeVisible();
  await button(neji, 'Call a judge').click();
  await dialog(neji).getByRole('textbox').fill('Who had the Edge?');
  await button(neji, 'Call').click();
  await expect(neji.getByText('A judge has been called.')).toBeVisible();
  await expectAccessible(neji);
  await glance(desk);
  await expect(panel(desk, 'Judge calls')).toContainText('Who had the Edge?');
  await expect(panel(desk, 'Round 1').getByRole('listitem').first()).toContainText('Disputed');
  await expectAccessible(desk);
  await button(desk, 'Answered').click();
  await button(neji, 'Hinata won').click();
  await expect(panel(neji, 'Neji')).toContainText('Round 1 v Hinata: You lost');

  await send({ type: 'extend', round: 1, minutes: -30 });
  await glance(wall);
  await expect(wall.getByRole('alert')).toContainText('Time is called');
  await expect(wall.getByRole('listitem').filter({ hasText: 'Hinata v Neji' })).toHaveText(`${table}Hinata v Neji`);
  await expectAccessible(wall);
  await wall.goto(`${address}/print/slips`);
  await expect(wall.getByRole('table')).toHaveCount(4);
  await expectAccessible(wall);
  await wall.emulateMedia({ media: 'print' });
  await expect(button(wall, 'Print')).toBeHidden();
  await wall.close();

  await glance(desk);
  await button(desk, `Correct: table ${table}`).click();
  await button(desk, 'Neji won').click();
  await expect(panel(desk, 'Round 1')).toContainText('Neji won');

  // From here Neji wins every match, and at other tables the first named does.
  const settle = async (round: number, games: number) => {
    for (const match of (await get(`rounds/${round}`)).matches.filter(({ outcome }) => !outcome)) {
      const { id } = match.players.find(({ name }) => name === 'Neji') ?? match.players[0];
      await send({ type: 'result', round, table: match.table, games: Array(games).fill(id), was: match.stamp });
    }
    await glance(desk);
  };
  for (const [index, name] of ['Round 2', 'Round 3', 'Semi-finals', 'Final'].entries()) {
    await settle(index + 1, name === 'Final' ? 2 : 1);
    await button(desk, `Pair: ${name}`).click();
    await button(desk, `Begin: ${name}`).click();
    await expect(panel(desk, 'Next')).toContainText('Waiting for');
  }
  await glance(neji);
  await expect(panel(neji, 'Final')).toContainText('Who won game 1?');
  await button(desk, 'Result: table 1').click();
  await button(desk, 'Neji won 2–1').click();
  await button(desk, 'Finish the event').click();
  await expect(panel(desk, 'Done')).toContainText('Neji won');
  await link(desk, 'Final standings').click();
  await expect(panel(desk, 'Final standings').getByRole('row').nth(1)).toContainText('1NejiWon the final93–0');
  await expectAccessible(desk);
  const [download] = await Promise.all([desk.waitForEvent('download'), button(desk, 'Standings as CSV').click()]);
  const csv = await readFile(await download.path(), 'utf8');
  expect(csv).toContain('\n1,Neji,9,3,0,');
  expect(csv).toContain(",'=1+1,");
  await openTab(desk, 'Log');
  await expect(desk.getByRole('listitem').filter({ hasText: 'corrected from' })).toContainText('Iruka');
  await expect(desk.getByText(/^Final, table 1: Neji won/)).toBeVisible();

  await glance(neji);
  await expect(panel(neji, 'Neji')).toContainText(/Final v .*: You won 2–1/);
  await openTab(neji, 'Pairings');
  await expect(panel(neji, 'Bracket').getByRole('listitem')).toHaveText([/Neji 2/, /2.* 0$/, /Neji 2.* 1$/]);
  await openTab(neji, 'Standings');
  await expect(panel(neji, 'Final standings')).toContainText('You are number 1 of 8.');
});

test('an online event with bots opens its games, and takes a player to their table and back', async ({ person }) => {
  test.slow();
  const desk = await person('Iruka');
  await desk.goto('/events/new');
  await radio(desk, 'On this site').click();
  await desk.getByLabel('Swiss rounds').selectOption({ label: '2' });
  const { address } = await createEvent(desk);
  await openTab(desk, 'Players');
  await desk.getByRole('combobox', { name: 'Bot' }).selectOption({ index: 0 });
  for (const count of ['1 player', '2 players', '3 players']) {
    await button(desk, 'Add a bot').click();
    await expect(panel(desk, count)).toBeVisible();
  }

  const player = await person();
  await player.goto('/events');
  await player.getByLabel('Event code').fill(address);
  await player.keyboard.press('Enter');
  await giveName(player, 'Hinata');
  await button(player, 'Hand in this list').click();
  await expect(player.getByText('is handed in, and legal')).toBeVisible();
  await openTab(desk, 'Desk');

  for (const round of ['Round 1', 'Round 2']) {
    await glance(desk);
    await button(desk, `Pair: ${round}`).click();
    await button(desk, `Begin: ${round}`).click();
    await expect(link(desk, 'Watch').first()).toBeVisible();
    await glance(player);
    await link(player, 'Go to your game').click();
    if (round === 'Round 1') await playOn(player, 'See the board.*Back to the event');
    else await concede(player);
    await expect(player.getByRole('navigation', { name: 'After the game' }).getByRole('link')).toHaveCount(1);
    await expect(player.getByRole('button', { name: /Rematch|Replay/ })).toHaveCount(0);
    await link(player, 'Back to the event').click();
    await expect(panel(player, 'Hinata')).toContainText(new RegExp(`${round} v .*: You (won|lost)`));
  }
  await glance(desk);
  await button(desk, 'Finish the event').click();
  await link(desk, 'Final standings').click();
  await expect(panel(desk, 'Final standings').getByRole('row')).toHaveCount(5);
});

test('the scorekeeper counts a paper game, and keeps it over a reload', async ({ person }) => {
  const page = await person(undefined, PHONE);
  await page.goto('/scorekeeper?a=Hinata&b=Neji&clock=12');
  await button(page, 'Value of Mission D: one more').click();
  await radio(page, 'Neji').click();
  await button(page, 'Next round').click();
  await button(page, 'Hinata’s Chakra: one less').click();
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Round 2 of 4');
  await expect(page.getByRole('spinbutton', { name: 'Neji’s points' })).toHaveValue('3');
  await button(page, 'Undo').click();
  await expect(page.getByRole('spinbutton', { name: 'Hinata’s Chakra' })).toHaveValue('5');
  await page.getByRole('button', { name: '12:00' }).first().click();
  await expect(page.getByRole('button', { name: /11:/ })).toHaveCount(1);
  await button(page, 'Next round').click();
  await button(page, 'Next round').click();
  await expectAccessible(page);
  await button(page, 'Time').click();
  const end = dialog(page).getByRole('button', { name: 'End the game' });
  for (const [rank, name] of Object.entries({ D: 'Nobody', C: 'Hinata', B: 'Nobody', A: 'Hinata' })) {
    await expect(end).toBeDisabled();
    await dialog(page)
      .getByRole('radiogroup', { name: `Mission ${rank}` })
      .getByRole('radio', { name })
      .click();
  }
  await expectAccessible(page);
  await end.click();
  await expect(dialog(page)).toBeHidden();
  await expect(page.getByText('Hinata wins, 8 to 3.')).toBeVisible();
});

test('the scorekeeper tells one game of a pair from the next, fills in names, and keeps the screen on', async ({
  person,
}) => {
  const page = await person(undefined, PHONE);
  const locksHeld = await countWakeLocks(page);
  const points = page.getByRole('spinbutton', { name: 'Hinata’s points' });
  const clocks = page.getByRole('button', { name: '12:00' });
  const follow = (query: string) => page.goto(`/scorekeeper?a=Hinata&b=Neji&${query}`);
  await follow('game=X-1-1');
  for (const query of ['game=X-4-1&clock=12', 'game=X-4-2&clock=12']) {
    await button(page, 'Hinata’s points: one more').click();
    await expect(points).toHaveValue('1');
    await follow(query);
    await button(page, 'Start the new game').click();
    await expect(points).toHaveValue('0');
    await expect(clocks).toHaveCount(2);
    await button(page, 'New game').click();
    await expect(page.getByLabel('Chess clock').locator(':checked')).toHaveText('12 minutes each');
    await page.keyboard.press('Escape');
  }
  await button(page, 'Hinata’s points: one more').click();
  await expect(points).toHaveValue('1');
  await follow('game=X-4-2&clock=12');
  await expect(points).toHaveValue('1');

  await button(page, 'New game').click();
  await page.getByLabel('On the left').fill('  ');
  await button(page, 'Start afresh').click();
  await expect(page.getByRole('spinbutton', { name: 'Left’s points' })).toHaveValue('0');
  await expect.poll(locksHeld).toBe(1);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect.poll(locksHeld).toBe(1);
});
