import { expect, type Page } from '@playwright/test';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { writeDecklist } from '../../src/games/mythos/decks/write.ts';
import { DEFAULT_SETTINGS } from '../../src/tournaments/settings.ts';
import { link, radio, test } from './online-support.ts';
import { expectAccessible } from './support.ts';

const PHONE = { width: 360, height: 740 };

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const panel = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const agree = (page: Page, name: string) =>
  page
    .getByRole('dialog', { name: `${name}?` })
    .getByRole('button', { name, exact: true })
    .click();
const glance = (page: Page) => page.evaluate(() => dispatchEvent(new Event('visibilitychange')));

/** A final between Hinata and Neji, who are entrants 0 and 1. */
async function final(desk: Page, players: Page[], play: string) {
  const settings = { ...DEFAULT_SETTINGS, play, rounds: 1, cut: 2 };
  const { code } = await (await desk.request.post('/api/events', { data: { settings } })).json();
  const send = async (data: object, page = desk) =>
    expect(await page.request.post(`/api/events/${code}`, { data })).toBeOK();
  const matches = async (round: number) =>
    (await (await desk.request.get(`/api/events/${code}/rounds/${round}`)).json()).matches;
  for (const page of players) await send({ type: 'join' }, page);
  await send({ type: 'addPlayers', players: [{ name: 'Kiba' }, { name: 'Shino' }] });
  for (const entrant of [0, 1, 2, 3]) await send({ type: 'decklist', entrant, text: writeDecklist(READY_MADE[0]) });
  await send({ type: 'status', entrants: [0, 1, 2, 3], status: 'checkedIn' });
  await send({ type: 'pair', round: 1 });
  for (const { table, players: pair, stamp } of await matches(1))
    await send({ type: 'result', round: 1, table, games: [pair[0].id], was: stamp });
  await send({ type: 'status', entrants: [2, 3], status: 'dropped' });
  for (const type of ['pair', 'begin']) await send({ type, round: 2 });
  return { path: `/e/${code}`, send, matches };
}

test('the desk gives, sees and withdraws rulings, and the player’s page follows', async ({ person }) => {
  const [desk, hinata, neji] = [await person('Iruka', PHONE), await person('Hinata', PHONE), await person('Neji')];
  const { path, send } = await final(desk, [hinata, neji], 'paper');
  const openTab = (name: string) =>
    desk.getByRole('navigation', { name: 'This event' }).getByRole('link', { name, exact: true }).click();
  await desk.goto(path);
  await openTab('Players');
  await button(desk, 'Open Hinata').click();
  await radio(desk, 'Rulings').click();
  await desk.getByRole('textbox', { name: 'Reason' }).fill('Marked sleeves');
  await button(desk, 'Game loss').click();
  await agree(desk, 'Game loss');
  await expect(desk.getByRole('dialog')).toContainText('Final, served in that match · Marked sleeves');
  await expectAccessible(desk);
  await desk.keyboard.press('Escape');

  await hinata.goto(path);
  await expect(panel(hinata, 'Final')).toContainText('Game 1 was awarded to Neji, by a game loss for Hinata');
  await expect(panel(hinata, 'Final')).toContainText('Who won game 2?');

  await openTab('Desk');
  await button(desk, 'Result: table 1').click();
  await expect(button(desk, 'Neji won 2–0')).toBeEnabled();
  await expect(button(desk, 'Hinata won 2–0')).toBeDisabled();
  await expectAccessible(desk);
  await button(desk, 'Withdraw: Hinata, Game loss').click();
  await agree(desk, 'Withdraw');
  await glance(hinata);
  await expect(panel(hinata, 'Hinata')).toContainText('Withdrawn by the desk: Game loss.');
  await expect(panel(hinata, 'Final')).toContainText('Who won game 1?');

  await send({ type: 'status', entrants: [1], status: 'dropped' }, neji);
  await openTab('Judging');
  await expect(button(desk, 'Withdraw: Neji, Drop')).toBeVisible();
  await expectAccessible(desk);
  await openTab('Players');
  await button(desk, 'Open Neji').click();
  await expect(desk.getByRole('checkbox', { name: 'Leave their result as it is: Final' })).toBeVisible();
  await button(desk, 'Bring back').click();
  await agree(desk, 'Bring back');
  await expect(desk.getByRole('dialog')).toContainText('Checked in.');
  await desk.keyboard.press('Escape');
  await openTab('Log');
  await expect(desk.getByText('Withdrew “Neji dropped” · Final, table 1: no result · Neji is back')).toBeVisible();

  for (const entrant of [0, 1]) await send({ type: 'penalise', entrant, penalty: 'gameLoss', note: '' });
  await openTab('Judging');
  await expect(desk.getByText('Final: both players have one, so the two cancel')).toHaveCount(2);
});

test('an online table tells its players what was ruled, and the event’s score', async ({ person }) => {
  const [desk, hinata, neji] = [await person('Iruka'), await person('Hinata', PHONE), await person('Neji')];
  const { path, send } = await final(desk, [hinata, neji], 'online');
  await hinata.goto(path);
  await link(hinata, 'Go to your game').click();
  await send({ type: 'extend', round: 2, table: 1, minutes: 3 });
  await expect(hinata.getByText('A judge changed the clock: +3 min.')).toBeVisible();
  await neji.goto(path);
  await link(neji, 'Go to your game').click();
  await expect(button(hinata, 'OK')).toBeVisible();
  await button(hinata, 'OK').click();

  const gameLoss = { type: 'penalise', entrant: 0, penalty: 'gameLoss', note: '' };
  await send(gameLoss);
  await expect(hinata.getByText('A judge gave Hinata a game loss.')).toBeVisible();
  await expect(hinata.getByText(/After game 1:/)).toContainText('Neji 1');
  await expectAccessible(hinata);
  // After the two drops and the extension.
  await send({ type: 'withdraw', ruling: 3 });
  for (const page of [hinata, neji]) await expect(page.getByText('The result has changed')).toBeVisible();
  await expect(hinata.getByText(/The match starts again/)).toBeVisible();
  await send(gameLoss);
  await send(gameLoss);
  await expect(hinata.getByText(/Neji won the match/)).toBeVisible();

  await send({ type: 'withdraw', ruling: 5 });
  await expect(hinata.getByText('The match was reopened, at a new table.')).toBeVisible();
  await expect(hinata.getByText(/Neji won the match/)).toBeHidden();
  await hinata.goto(path);
  await link(hinata, 'Go to your game').click();
  await expect(hinata.getByText(/The match starts from:.*Neji 1/)).toBeVisible();
});
