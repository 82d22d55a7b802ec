import { expect, type Page } from '@playwright/test';
import { dayIn } from '../../src/tournaments/schedule.ts';
import { DEFAULT_SETTINGS } from '../../src/tournaments/settings.ts';
import { giveName, link, test } from './online-support.ts';
import { expectAccessible } from './support.ts';

const PHONE = { width: 360, height: 740 };

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const panel = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });
const glance = (page: Page) => page.evaluate(() => dispatchEvent(new Event('visibilitychange')));

test.use({ timezoneId: 'UTC' });

test('a listed event is found, entered early, waited for, paid and checked in to', async ({ person }) => {
  test.slow();
  const desk = await person('Iruka', PHONE);
  await desk.goto('/events/new');
  await field(desk, 'Date').fill('2031-03-30');
  await field(desk, 'Start time').fill('02:30');
  await field(desk, 'Time zone').selectOption('Europe/Paris');
  await expect(desk.getByText(/The clocks go forward.* at 0?3:30/)).toBeVisible();
  await field(desk, 'Start time').fill('19:00');
  const fold = desk.getByText('Venue, fee, seats and listing');
  await fold.click();
  await field(desk, 'Venue').fill('Ichiraku <b>Games</b>');
  await field(desk, 'Entry fee').fill('5 €');
  await field(desk, 'Seats').fill('4');
  await field(desk, 'Description').fill('Bring sleeves.\nDoors open at six.');
  await desk.getByRole('switch', { name: 'List this event' }).click();
  await expectAccessible(desk);
  await link(desk, 'Cards').click();
  await button(desk, 'Stay').click();
  await fold.click();
  await button(desk, 'Create the event').click();
  await expect(field(desk, 'Town')).toBeFocused();
  await field(desk, 'Town').fill('Orléans');
  await button(desk, 'Create the event').click();
  const address = await desk.getByRole('textbox', { name: 'Link to this event' }).inputValue();
  const path = address.replace('/e/', '/api/events/');
  const send = async (data: object) => expect(await desk.request.post(path, { data })).toBeOK();
  await send({ type: 'addPlayers', players: ['Ino', 'Kiba', 'Shino'].map((name) => ({ name })) });

  const [hinata, neji] = [await person(undefined, PHONE), await person(undefined, PHONE)];
  await hinata.goto('/events');
  await link(hinata, 'Find an event').click();
  await field(hinata, 'Town or country').fill('paris');
  await button(hinata, 'Search').click();
  await expect(hinata.getByText('No listed event fits.')).toBeVisible();
  await field(hinata, 'Town or country').fill('ORLEANS');
  await button(hinata, 'Search').click();
  await expect(panel(hinata, 'Coming events')).toContainText('5 € · 1 seat left');
  await expectAccessible(hinata);
  await link(hinata, 'Open Store night').click();
  for (const words of [
    '30 March 2031 at 19:00 CEST (17:00 your time)',
    'Ichiraku <b>Games</b>, Orléans',
    '1 seat left',
    'Everyone can see your name, pairings and results',
  ]) {
    await expect(panel(hinata, 'Join this event')).toContainText(words);
  }
  await expectAccessible(hinata);
  const download = hinata.waitForEvent('download');
  await link(hinata, 'Add to your calendar').click();
  expect((await download).suggestedFilename()).toMatch(/\.ics$/);
  await giveName(hinata, 'Hinata');
  await expect(panel(hinata, 'Hinata')).toContainText('On the day, check in here or at the desk.');
  await expect(button(hinata, 'Check in')).toBeHidden();

  await neji.goto(address);
  await expect(button(neji, 'Join the waiting list')).toBeVisible();
  await giveName(neji, 'Neji');
  await expect(panel(neji, 'Neji')).toContainText('No. 1 on the waiting list');
  await expectAccessible(neji);
  await neji.goto('/events');
  await expect(panel(neji, 'Your events')).toContainText(/30 March 2031.*on the waiting list/);

  await desk.goto(`${address}?tab=players`);
  await expect(panel(desk, 'Waiting list')).toContainText('Neji');
  await desk.getByRole('checkbox', { name: 'Paid: Hinata' }).check();
  await expect(desk.getByText('4 seats · 1 on the waiting list · 1 paid')).toBeVisible();
  await expectAccessible(desk);
  await send({ type: 'status', entrants: [0], status: 'removed' });
  await expect(neji.getByText('You have a seat at Store night').first()).toBeVisible();

  const { settings } = await (await desk.request.get(path)).json();
  await send({ type: 'settings', settings: { ...settings, date: dayIn(settings.zone, Date.now()) } });
  await glance(hinata);
  await button(hinata, 'Check in').click();
  await expect(panel(hinata, 'Hinata')).toContainText(/Checked in.*has you down as paid/);
});

test('the poster is one page of A4 or Letter with its QR code whole, however long its texts', async ({ person }) => {
  const desk = await person('Iruka');
  const long = (length: number) => 'Grand Hall of the Leaf '.repeat(length).slice(0, length);
  const when = { date: '2031-09-24', time: '19:00', zone: 'Europe/Rome', name: long(40), fee: long(60), capacity: 16 };
  const venue = { name: long(120), address: long(120), town: long(120), country: long(120) };
  for (const texts of [{ venue: { name: long(80) } }, { venue, description: long(2000) }]) {
    const settings = { ...DEFAULT_SETTINGS, ...when, ...texts };
    const { code } = await (await desk.request.post('/api/events', { data: { settings } })).json();
    await desk.goto(`/e/${code}/poster`);
    const footer = desk.locator('footer', { has: desk.getByRole('img', { name: 'QR code of the link' }) });
    await expect(footer).toContainText(code.slice(-4));
    const [sheet, foot] = [await desk.getByRole('article').boundingBox(), await footer.boundingBox()];
    expect(foot.y + foot.height).toBeLessThan(sheet.y + sheet.height);
    expect(await desk.locator('dl').evaluate((list) => list.scrollHeight - list.clientHeight)).toBeLessThan(2);
    for (const format of ['A4', 'Letter']) {
      expect((await desk.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
    }
  }
  await expectAccessible(desk);
});
