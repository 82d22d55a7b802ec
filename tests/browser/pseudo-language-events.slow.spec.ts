import { expect, type Page } from '@playwright/test';
import { DEFAULT_SETTINGS } from '../../src/tournaments/settings.ts';
import { test } from './online-support.ts';
import { expectTranslatedAtEachSize, said, speakPseudo } from './pseudo-language.ts';

const PLAYERS = ['Ino', 'Kiba', 'Shino'];
const LATE = ['Kakashi', 'Obito'];
const TYPED = ['Iruka', 'Cup', ...LATE, ...PLAYERS];

const button = (page: Page, english: string, values = {}) =>
  page.getByRole('button', { name: said(english, values), exact: true });
const heading = (page: Page, english: string) => page.getByRole('heading', { name: said(english), exact: true });

async function check(page: Page) {
  await expectTranslatedAtEachSize(page, TYPED);
}

test('an event is translated from its form to its log', async ({ person }) => {
  test.slow();
  const page = await person('Iruka');
  await speakPseudo(page.context());
  await page.goto('/events/new');
  await page.getByText(said('Points, tiebreakers and pairing')).click();
  await check(page);
  await button(page, 'Create the event').click();
  const address = await page.getByRole('textbox', { name: said('Link to this event') }).inputValue();
  const send = async (data: object) =>
    expect(await page.request.post(address.replace('/e/', '/api/events/'), { data })).toBeOK();
  await check(page);

  await send({ type: 'join', name: 'Iruka' });
  await page.goto(`${address}?tab=players`);
  await page.getByRole('textbox', { name: said('Names, one a line') }).fill([...PLAYERS, 'Ino'].join('\n'));
  await button(page, 'Add').click();
  await expect(button(page, 'Open {name}', { name: 'Kiba' })).toBeVisible();
  await check(page);

  await page.goto(`${address}?tab=settings`);
  await page.getByRole('textbox', { name: said('Name') }).fill('Cup');
  await button(page, 'Save').click();
  await expect(page.getByText(said('Saved.'))).toBeVisible();
  await send({ type: 'pair', round: 1 });
  await send({ type: 'begin', round: 1 });
  await send({ type: 'addPlayers', players: LATE.map((name) => ({ name })) });
  await send({ type: 'extend', round: 1, table: 2, minutes: -30 });
  await page.goto(address);
  await expect(button(page, 'Result: table {table}', { table: 1 })).toBeVisible();
  await check(page);
  await button(page, 'Result: table {table}', { table: 1 }).click();
  await expect(button(page, 'Both lose')).toBeVisible();
  await check(page);

  const screens = {
    '?tab=you': heading(page, 'Who won?'),
    '?tab=judging': heading(page, 'Materials'),
    '?tab=standings': heading(page, 'How players are ranked'),
    '?tab=log': heading(page, 'Who did what'),
    '/print/slips': page.getByRole('table').first(),
    '/projector': page.getByRole('listitem').first(),
  };
  for (const [path, landmark] of Object.entries(screens)) {
    await page.goto(address + path);
    await expect(landmark).toBeVisible();
    await check(page);
  }
});

test('a listed event is translated from the list to its waiting list and poster', async ({ person }) => {
  test.slow();
  const page = await person('Iruka');
  await speakPseudo(page.context());
  const given = { name: 'Cup', date: '2031-09-24', listed: true, venue: { town: 'Ino' }, fee: '5 €', capacity: 4 };
  const data = { settings: { ...DEFAULT_SETTINGS, ...given } };
  const { code } = await (await page.request.post('/api/events', { data })).json();
  const players = [...PLAYERS, 'Cup', 'Ino Kiba'].map((name) => ({ name }));
  await page.request.post(`/api/events/${code}`, { data: { type: 'addPlayers', players } });
  const screens = {
    '/events/find': heading(page, 'Coming events'),
    [`/e/${code}/poster`]: heading(page, 'Scan to enter'),
    [`/e/${code}?tab=players`]: heading(page, 'Waiting list'),
    [`/e/${code}?tab=you`]: button(page, 'Join the waiting list'),
  };
  for (const [path, landmark] of Object.entries(screens)) {
    await page.goto(path);
    await expect(landmark).toBeVisible();
    await check(page);
  }
});

test('the scorekeeper is translated, and its first change can be undone', async ({ person }) => {
  const page = await person();
  await speakPseudo(page.context());
  await page.goto('/scorekeeper');
  await expect(button(page, 'Undo')).toBeDisabled();
  await button(page, 'Next round').click();
  await check(page);
  await button(page, 'Undo').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    said('Round {round} of {rounds}', { round: 1, rounds: 4 }),
  );
  await button(page, 'Time // a button: time is called').click();
  await check(page);
});
