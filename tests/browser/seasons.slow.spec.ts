import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { giveName, link, radio, test } from './online-support.ts';
import { expectTranslatedAtEachSize, said, speakPseudo } from './pseudo-language.ts';
import { expectAccessible } from './support.ts';

const PHONE = { width: 360, height: 740 };
/** Best first: whoever is earlier here always wins. Hinata has a phone. */
const PLAYERS = ['Hinata', 'Neji', 'Temari', 'Zoë', '=1+1', 'Kiba', 'Shino', 'Choji', 'Sai', 'Lee'];

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const panel = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const tab = (page: Page, name: string) =>
  page.getByRole('main').getByRole('navigation').getByRole('link', { name, exact: true });
const rows = (page: Page) => page.locator('tbody tr');

async function look(page: Page, name: string) {
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  const fullPage = (await page.getByRole('dialog').count()) === 0;
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${name}.png`, fullPage });
}

/** The rounds themselves are the events' own tests' affair, so they go by the desk's requests. */
async function playRounds(desk: Page) {
  const path = new URL(desk.url()).pathname.replace('/e/', '/api/events/');
  const get = async (part: string) => (await desk.request.get(path + part)).json();
  const send = async (data: object) => expect(await desk.request.post(path, { data })).toBeOK();
  await send({ type: 'status', entrants: (await get('/desk')).entrants.map(({ id }) => id), status: 'checkedIn' });
  for (let { next } = await get(''); next.do === 'pair'; { next } = await get('')) {
    const { round, top } = next;
    await send({ type: 'pair', round });
    await send({ type: 'begin', round });
    for (const { table, players, stamp } of (await get(`/rounds/${round}`)).matches) {
      const [winner] = players.toSorted((one, other) => PLAYERS.indexOf(one.name) - PLAYERS.indexOf(other.name));
      await send({ type: 'result', round, table, games: Array(top ? 2 : 1).fill(winner.id), was: stamp });
    }
  }
}

async function runEvent(desk: Page) {
  await playRounds(desk);
  await tab(desk, 'Desk').click();
  await button(desk, 'Finish the event').click();
  await expect(panel(desk, 'Done')).toContainText('Hinata');
}

async function newClub(desk: Page) {
  const data = { name: 'Leaf Games', kind: 'store', place: '', description: '', listed: false };
  return `/c/${(await (await desk.request.post('/api/clubs', { data })).json()).code}`;
}

async function saved(page: Page, label: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  return readFile(await download.path(), 'utf8');
}

test('a store sets up a weekly league, runs three nights, shows its table and seeds its championship', async ({
  person,
}) => {
  test.slow();
  const desk = await person('Teuchi');
  await desk.goto(await newClub(desk));
  await link(desk, 'New season').click();
  await desk.getByLabel('Name of the season').fill('Winter League');
  await desk.getByLabel('Start time').fill('19:00');
  await desk.getByLabel('Best nights that count').fill('2');
  // Every place is worth something, so that only a rare tie is left on the line.
  await desk.getByLabel('For the first places').fill('10, 9, 8, 7, 6, 5, 4, 3, 2, 1');
  await desk.getByLabel('Swiss rounds').selectOption('4');
  await look(desk, 'new');
  await button(desk, 'Create the season').click();
  await expect(desk.getByText('0 of 12 nights played')).toBeVisible();
  const season = new URL(desk.url()).pathname;

  await link(desk, 'Go to this night').click();
  await tab(desk, 'Players').click();
  const hinata = await person(undefined, PHONE);
  await hinata.goto(desk.url().replace(/\?.*/, ''));
  await expect(panel(hinata, 'What will be public')).toContainText('go into the table of Winter League');
  await look(hinata, 'join');
  await giveName(hinata, 'Hinata');
  await desk.getByRole('textbox', { name: 'Names, one a line' }).fill(PLAYERS.slice(1).join('\n'));
  await button(desk, 'Add').click();
  await expect(panel(desk, '10 players')).toBeVisible();
  await runEvent(desk);
  for (const night of [2, 3]) {
    await link(desk, 'Season table').click();
    await expect(desk.getByText(`Next: night ${night}`)).toBeVisible();
    await button(desk, 'Open this night').click();
    await tab(desk, 'Players').click();
    await button(desk, 'Tick all 10 from last time').click();
    await button(desk, 'Enter 10 regulars').click();
    await expect(panel(desk, '10 players')).toBeVisible();
    await runEvent(desk);
  }

  const visitor = await person(undefined, PHONE);
  expect((await visitor.request.get(`/api${season}/table`)).status()).toBe(403);
  await link(desk, 'Winter League').click();
  await desk.getByRole('switch', { name: 'The table is public' }).click();
  await expect(desk.getByText('Anyone can open it without signing in')).toBeVisible();
  await look(desk, 'table-wide');
  await visitor.goto(season);
  await expect(rows(visitor)).toHaveCount(10);
  await expect(rows(visitor).first().locator('td, th')).toHaveText(['1', 'Hinata', '46', '3', '12', '3']);
  await expect(visitor.getByText('It is not an official ranking.')).toBeVisible();
  await look(visitor, 'table');
  expect(await saved(visitor, 'Table as CSV')).toMatch(
    /^.rank,name,points,.*\n1,Hinata,46,3,12,3,23,23,23,23\n[\s\S]*,'=1\+1,/,
  );
  expect((await saved(visitor, 'Nights as CSV')).trim().split('\n')).toHaveLength(31);
  const { shinobiSeason, table } = JSON.parse(await saved(visitor, 'Everything as JSON'));
  expect(shinobiSeason).toBe(1);
  await link(visitor, 'Print').click();
  await expect(visitor.getByRole('heading', { name: 'Winter League' })).toBeVisible();
  await expect(rows(visitor)).toHaveCount(10);
  await look(visitor, 'print');
  await hinata.goto(season);
  await button(hinata, 'Your nights').click();
  await expect(hinata.getByRole('dialog').getByRole('listitem')).toHaveCount(3);
  await expect(hinata.getByRole('dialog').locator('s').getByRole('link')).toContainText('Night 3');
  await look(hinata, 'explanation');
  await hinata.keyboard.press('Escape');

  await link(desk, 'New championship').click();
  await desk.getByRole('switch', { name: 'Decklists are required' }).click();
  await button(desk, 'Create the event').click();
  await radio(desk, 'A bracket').click();
  await look(desk, 'invite');
  const invite = button(desk, /^(Invite (these \d+ players|this player)|Draw lots and invite)$/);
  await invite.click();
  const invited = panel(desk, 'Invitations').getByRole('listitem');
  await expect(invited.filter({ hasText: 'Invited' })).toHaveCount(8);
  await expect(hinata.getByText('You are invited to Store Championship').first()).toBeVisible();
  await button(hinata, 'Open').click();
  await expect(panel(hinata, 'From the season’s table')).toContainText('You are invited, with rank 1.');
  await expect(panel(hinata, 'From the season’s table')).toContainText('the organiser’s own rule');
  await look(hinata, 'invited');
  await expect(link(desk, 'Check players in')).toBeVisible();
  await expect(button(desk, 'Cancel for lack of players')).toBeHidden();

  const api = new URL(desk.url()).pathname.replace('/e/', '/api/events/');
  await expect(await desk.request.post(api, { data: { type: 'status', entrants: [3], status: 'removed' } })).toBeOK();
  await expect(invited.filter({ hasText: 'Declined' })).toContainText(table[3].name);
  await desk.setViewportSize(PHONE);
  await look(desk, 'declined');
  await invite.click();
  await expect(invited).toHaveCount(9);
  await expect(invited.filter({ hasText: 'Invited' })).toHaveCount(8);
  await runEvent(desk);
  const { matches, top } = await (await desk.request.get(`${api}/rounds/1`)).json();
  const rankOf = ({ name }) => table.find((row) => row.name === name).rank;
  const ranks = table.map(({ rank }) => rank).toSpliced(3, 1);
  expect(top).toBe(8);
  expect(matches.flatMap(({ players }) => players.map(rankOf))).toEqual(
    [0, 7, 3, 4, 1, 6, 2, 5].map((at) => ranks[at]),
  );
  await tab(desk, 'Standings').click();
  await expect(rows(desk)).toHaveCount(8);
  await look(desk, 'championship');
  await tab(desk, 'Log').click();
  await expect(desk.getByText('by the organiser’s own rule: Hinata (1)').first()).toBeVisible();
});

test('on a phone, an organiser rearranges the nights, and duplicates an event and counts it in', async ({ person }) => {
  const desk = await person('Teuchi', PHONE);
  const club = await newClub(desk);
  await desk.goto(club);
  await link(desk, 'New season').click();
  await desk.getByLabel('First night').fill('2100-01-01');
  await desk.getByLabel('Repeats').selectOption({ label: 'Every 2 weeks' });
  await desk.getByLabel('Number of nights').fill('3');
  await look(desk, 'new-phone');
  await button(desk, 'Create the season').click();
  await tab(desk, 'Nights').click();
  const season = desk.url();
  const nights = panel(desk, 'Nights').getByRole('listitem');
  await button(desk, /^Change Night 1,/).click();
  await look(desk, 'change');
  await button(desk, 'Skip this night').click();
  await button(desk, /^Change Night 2,.* 29 Jan/).click();
  await desk.getByLabel('Date').fill('2100-01-30');
  await desk.getByLabel('Start time').fill('14:00');
  await button(desk, 'Move').click();
  await expect(nights).toContainText(['Skipped', '15 Jan', '30 Jan 2100, 14:00']);

  await button(desk, /^Change Night 1,/).click();
  await button(desk, 'Open this night').click();
  await tab(desk, 'Players').click();
  await desk.getByRole('textbox', { name: 'Names, one a line' }).fill('Ino\nSai');
  await button(desk, 'Add').click();
  await expect(panel(desk, '2 players')).toBeVisible();
  await tab(desk, 'Desk').click();
  await link(desk, 'Duplicate').click();
  await expect(desk.getByLabel('Date')).toHaveValue('2100-01-22');
  await desk.getByRole('switch', { name: 'Enter the same players' }).click();
  await look(desk, 'duplicate');
  await button(desk, 'Create the event').click();
  await expect(desk.getByText('2 players have entered.')).toBeVisible();

  await desk.goto(season);
  await button(desk, 'Count an event in').click();
  await look(desk, 'count-in');
  await button(desk, 'Count League night in').click();
  await expect(button(desk, 'Count League night in')).toBeHidden();
  await desk.keyboard.press('Escape');
  await button(desk, /^Change Night 1,/).click();
  await button(desk, 'Call it off').click();
  await desk.getByRole('dialog', { name: 'Call it off?' }).getByRole('button', { name: 'Call it off' }).click();
  await expect(nights).toContainText(['Skipped', 'Cancelled', 'Night 1 · Taking entries', 'Night 2']);
  await look(desk, 'nights');
  await desk.goto(club);
  await expect(panel(desk, 'Seasons')).toContainText('Next: night 1');
  await look(desk, 'club');

  await desk.goto(season);
  await tab(desk, 'Settings').click();
  await desk.getByLabel('For a win', { exact: true }).fill('5');
  await button(desk, 'Save').click();
  await expect(panel(desk, 'How it is counted')).toContainText('5 for each win');
  await tab(desk, 'Settings').click();
  await button(desk, 'Delete the season').click();
  await desk.getByRole('dialog').getByRole('button', { name: 'Delete the season' }).click();
  await expect(panel(desk, 'Seasons')).toContainText('Set a weekly league up once.');
});

test('a season’s pages are translated, up to a tie for the one invitation', async ({ person }) => {
  test.slow();
  const page = await person('Teuchi');
  await speakPseudo(page.context());
  const names = PLAYERS.slice(0, 4);
  const check = () => expectTranslatedAtEachSize(page, ['Leaf Games', 'UTC', ...names]);
  const press = (english: string) => button(page, said(english)).click();
  await page.goto((await newClub(page)).replace('/c/', '/seasons/new?club='));
  await page.getByLabel(said('For the first places')).fill('');
  await page.getByLabel(said('Swiss rounds')).selectOption('1');
  await page.getByText(said('Season tiebreakers')).click();
  await page.getByRole('switch', { name: said('Nights won') }).click();
  await check();
  await press('Create the season');
  await tab(page, said('Nights')).click();
  const season = page.url().replace(/\?.*/, '');
  await panel(page, said('Nights')).getByRole('link').click();
  await expect(link(page, said('Duplicate'))).toBeVisible();
  const send = async (data: object) =>
    expect(await page.request.post(page.url().replace('/e/', '/api/events/'), { data })).toBeOK();
  await send({ type: 'addPlayers', players: names.map((name) => ({ name })) });
  await playRounds(page);
  await send({ type: 'finish' });

  await page.goto(season);
  await button(page, 'Hinata').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toBeVisible();
  await check();
  await page.keyboard.press('Escape');
  await link(page, said('New championship')).click();
  await press('Create the event');
  await page.getByLabel(said('Places to fill')).fill('1');
  await page.getByRole('checkbox', { name: 'Hinata' }).check();
  await look(page, 'tie');
  await press('Invite with those ticked');
  await expect(panel(page, said('Invitations')).getByRole('listitem')).toContainText(['Hinata']);
});
