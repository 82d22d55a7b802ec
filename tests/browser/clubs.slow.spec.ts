import { expect, type Page } from '@playwright/test';
import { giveName, link, radio, test } from './online-support.ts';
import { expectAccessible } from './support.ts';

const PHONE = { width: 360, height: 740 };
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const tab = (page: Page, name: string) =>
  page.getByRole('main').getByRole('navigation').getByRole('link', { name, exact: true });
const shownLink = (page: Page) => page.getByRole('dialog').locator('input[readonly]').inputValue();

async function addNames(page: Page, names: string[]) {
  await page.getByRole('textbox', { name: 'Names, one a line' }).fill(names.join('\n'));
  await button(page, 'Add').click();
}

async function newNight(desk: Page, club: string) {
  await desk.goto(club);
  await link(desk, 'New event').click();
  await button(desk, 'Create the event').click();
  await tab(desk, 'Players').click();
  return new URL(desk.url()).pathname;
}

test('a store runs two nights from a roster of 500, and its regulars take up and merge their records', async ({
  person,
}) => {
  test.slow();
  const desk = await person('Teuchi', PHONE);
  await desk.goto('/events');
  await link(desk, 'Start or find a club').click();
  await link(desk, 'New club').click();
  await desk.getByRole('textbox', { name: 'Name' }).fill('Leaf Games');
  await desk.getByRole('textbox', { name: 'Place' }).fill('Orléans');
  await desk.getByRole('textbox', { name: 'Description' }).fill('Fridays at 7. <b>All</b> welcome.');
  await desk.getByRole('switch', { name: 'List the club' }).click();
  await expectAccessible(desk);
  await button(desk, 'Create the club').click();
  await tab(desk, 'Roster').click();
  const club = new URL(desk.url()).pathname;
  await addNames(desk, ['Léa', 'Sai', 'Shino', ...Array.from({ length: 497 }, (_, index) => `Genin ${index}`)]);
  await expect(desk.getByRole('region', { name: '500 regulars' })).toBeVisible();

  const first = await newNight(desk, club);
  await button(desk, 'Tick all 500').click();
  await expect(button(desk, 'Enter 500 regulars')).toBeEnabled();
  await button(desk, 'Untick all').click();
  await addNames(desk, ['Lea', 'sai', 'Shino', 'Temari']);
  await expect(desk.getByRole('dialog', { name: 'Who is “Lea”?' })).toBeVisible();
  await expectAccessible(desk);
  await button(desk, 'This one').click();
  await expect(desk.getByRole('region', { name: '4 players' })).toContainText('Léa');
  await expect(await desk.request.post(`/api/events/${first.slice(3)}`, { data: { type: 'pair', round: 1 } })).toBeOK();

  await desk.goto(`${club}?tab=roster`);
  await desk.getByRole('searchbox', { name: 'Find a regular' }).fill('lea');
  await button(desk, 'Open Léa').click();
  await button(desk, 'Put it on their phone').click();
  const lea = await person(undefined, PHONE);
  await lea.goto(await shownLink(desk));
  await expectAccessible(desk);
  await giveName(lea, 'Flower');
  await expect(lea.getByRole('heading', { name: 'Are you Léa?' })).toBeVisible();
  await expectAccessible(lea);
  await button(lea, 'Take up my record').click();
  await expect(lea.getByRole('region', { name: 'Your nights' })).toContainText('Store night');
  await expectAccessible(lea);
  await expect(desk.getByRole('dialog')).toContainText('has an account');

  const second = await newNight(desk, club);
  const sai = await person(undefined, PHONE);
  await sai.goto(second);
  await expect(sai.getByRole('main')).toContainText('Leaf Games keeps a record');
  await expectAccessible(sai);
  await giveName(sai, 'Sai');
  await link(desk, 'Say who is who').click();
  await expect(button(desk, 'Two people')).toBeVisible();
  await expectAccessible(desk);
  await button(desk, 'One person').click();
  await expect(desk.getByRole('dialog')).toContainText('with 2 nights');
  await expectAccessible(desk);
  await button(desk, 'Merge').click();
  await button(desk, 'Undo').click();
  await button(desk, 'One person').click();
  await button(desk, 'Merge').click();
  await expect(desk.getByRole('region', { name: '501 regulars' })).toBeVisible();

  await desk.goto(`${second}?tab=players`);
  await button(desk, 'Tick all 3 from last time').click();
  await desk.reload();
  await expect(desk.getByRole('checkbox', { name: /^Léa/ })).toBeChecked();
  await expectAccessible(desk);
  await button(desk, 'Enter 3 regulars').click();
  await expect(desk.getByRole('region', { name: '4 players' })).toBeVisible();
  await desk.goto(`${first}?tab=players`);
  await expect(desk.getByRole('heading', { name: '4 players' })).toBeInViewport();
  await lea.goto(second);
  await expect(lea.getByRole('main')).toContainText('Léa');

  await desk.goto(`${club}?tab=officials`);
  await button(desk, 'Appoint an organiser').click();
  const ayame = await person('Ayame');
  await ayame.goto(await shownLink(desk));
  await button(ayame, 'Become an organiser').click();
  await expect(ayame.getByRole('region', { name: 'Coming events' }).getByRole('listitem')).toHaveCount(2);
  await expectAccessible(ayame);
  await ayame.goto(`${first}?tab=players`);
  await expect(ayame.getByRole('region', { name: 'Tick the regulars' })).toBeVisible();
  await expectAccessible(ayame);
  await button(desk, 'Close').click();
  await expectAccessible(desk);
  await button(desk, 'Remove Ayame').click();
  await button(desk, 'Remove').click();
  await expect(tab(ayame, 'Players')).toBeHidden();

  await ayame.goto('/clubs');
  await ayame.getByRole('searchbox', { name: 'Name or place' }).fill('orleans');
  await expectAccessible(ayame);
  await link(ayame, 'Open Leaf Games').click();
  await expect(ayame.getByRole('main')).toContainText('<b>All</b> welcome.');
  await expect(ayame.getByRole('region', { name: 'Coming events' })).toContainText('None is listed.');

  await desk.goto('/events/new');
  await desk.getByRole('textbox', { name: 'Name', exact: true }).fill('On its own');
  await button(desk, 'Create the event').click();
  await expect(tab(desk, 'Players')).toBeVisible();
  await desk.goto(club);
  await button(desk, 'Move an event in').click();
  await button(desk, 'Move in').click();
  await desk.getByRole('dialog', { name: 'Move in?' }).getByRole('button', { name: 'Move in' }).click();
  await expect(desk.getByRole('dialog').getByRole('listitem')).toHaveCount(0);
  await button(desk, 'Close').click();
  await expect(desk.getByRole('region', { name: 'Coming events' })).toContainText('On its own');

  await tab(desk, 'Settings').click();
  await radio(desk, 'Team').click();
  await button(desk, 'Save').click();
  await expect(desk.getByRole('main')).toContainText('Team · Orléans');
  await tab(desk, 'Club').click();
  await expectAccessible(desk);
  await tab(desk, 'Settings').click();
  await button(desk, 'Delete the club').click();
  await desk.getByRole('dialog').getByRole('button', { name: 'Delete the club' }).click();
  await expect(desk.getByRole('region', { name: 'Listed clubs' })).toContainText('No club is listed');
});
