import { expect, type Page } from '@playwright/test';
import { Client, guest } from '../online/client.ts';
import { button } from '../tables/controls.ts';
import {
  alertBar,
  concede,
  getReady,
  giveName,
  link,
  openTable,
  seats,
  setHidden,
  takeSeat,
  test,
} from './online-support.ts';
import { expectTranslatedAtEachSize, said, speakPseudo } from './pseudo-language.ts';
import { expectAccessible } from './support.ts';

const PHONE = { width: 360, height: 740 };

const section = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const confirm = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true }).click();

async function challenge(page: Page, name: string, game: RegExp) {
  await page.goto('/friends');
  await button(page, `Challenge ${name}`).click();
  await link(page, game).click();
  await expect(page.getByRole('heading', { name: `Challenge ${name} to` })).toBeVisible();
  await button(page, 'Send the challenge').dblclick();
  await expect(seats(page)).toContainText(`Kept for ${name}`);
}

async function friendLinkOf(page: Page) {
  await page.request.put('/api/people/privacy', { data: { link: 'make' } });
  return (await (await page.request.get('/api/people')).json()).link;
}

test('a link makes a friend, who is challenged on another page, declines, and then accepts', async ({ person }) => {
  const [ana, ben] = [await person('Ana'), await person(undefined, PHONE)];
  await ana.goto('/account');
  await link(ana, 'Friends').click();
  await button(ana, 'Make my friend link').click();
  await ben.goto(await ana.getByRole('textbox', { name: 'Your friend link' }).inputValue());
  await giveName(ben, 'Ben');
  await button(ben, 'Add friend: Ana').click();
  await expect(ben.getByText('Your request is sent.')).toBeVisible();
  await expectAccessible(ben);
  await expect(section(ana, 'Friend requests')).toContainText('Opened your friend link');
  await button(ana, 'Accept: Ben').click();
  await expect(section(ana, 'Your friends')).toContainText('Online');
  await button(ana, 'More about Ben').click();
  await ana.getByLabel('Your note').fill('From school');
  await button(ana, 'Save the note').click();
  await expectAccessible(ana);
  await button(ana, 'Close').click();
  await expect(section(ana, 'Your friends')).toContainText('From school');
  await expectAccessible(ana);

  await ben.goto('/rules');
  await challenge(ana, 'Ben', /Shippuden/);
  await expect(ben.getByText('Ana challenges you').first()).toBeVisible();
  await expectAccessible(ana);
  await button(ben, 'Decline').click();
  await expect(ana.getByText('The challenge was declined.')).toBeVisible();

  // A tab that is left on the list rings, and an answer's alert goes with its button.
  await ben.goto('/friends');
  await setHidden(ben, true);
  await challenge(ana, 'Ben', /Shippuden/);
  await link(ana, 'Decks').click();
  await expect(ben).toHaveTitle(/^● Ana challenges you/);
  await setHidden(ben, false);
  await expect(alertBar(ben)).toBeHidden();
  await button(ben, 'Decline: Ana').click();
  await alertBar(ana).getByRole('button', { name: 'Friends' }).click();
  await expect(section(ana, 'Your friends')).toBeVisible();
  await expect(alertBar(ana)).toBeHidden();

  await challenge(ana, 'Ben', /^Mythos/);
  await link(ana, 'Decks').click();
  await ben.goto('/rules');
  await button(ben, 'Accept').click();
  await expect(seats(ben)).toContainText('Ben');
  await expect(ana.getByText('Ben has accepted your challenge').first()).toBeVisible();
  await ana.getByText('Go to the table').click();
  await getReady(ana, ben);
  await expect(button(ben, 'Menu')).toBeVisible();
});

test('a spectator is blocked with their chat, and an opponent is asked and blocked from the end screen', async ({
  person,
  server,
}) => {
  const [ana, ben] = [await person('Ana', PHONE), await person('Ben')];
  await ana.goto('/online/shippuden');
  await takeSeat(ben, await openTable(ana));
  const heckler = await Client.join(server.url, await guest(server.url, 'Cy'), ana.url().split('/').at(-1));
  await heckler.do({ type: 'say', text: 'You will lose' });
  heckler.close();
  await expect(ana.getByRole('log', { name: 'Messages' })).toContainText('You will lose');
  await button(ana, 'Add a friend or block').click();
  await button(ana, 'Block: Cy').click();
  await confirm(ana, 'Block');
  await expect(button(ana, 'Unblock: Cy')).toBeVisible();
  await button(ana, 'Close').click();
  await expect(ana.getByRole('log', { name: 'Messages' })).toHaveText('No messages.');
  await getReady(ana, ben);
  await concede(ana);
  await button(ben, 'Add friend: Ana').click();
  await expect(button(ana, 'Accept: Ben')).toBeVisible();
  await expectAccessible(ana);
  await button(ana, 'Block: Ben').click();
  await confirm(ana, 'Block');
  await expect(button(ana, 'Unblock: Ben')).toBeVisible();

  await ben.goto('/friends');
  await expect(section(ben, 'Recent opponents')).toContainText('Request sent');
  await ana.goto('/friends');
  await ana.getByText('Blocked people (2)').click();
  await button(ana, 'Unblock: Ben').click();
  await button(ana, 'Decline: Ben').click();
  await link(ana, /^Lost · Shippuden/).click();
  await expect(ana).toHaveURL(/\/games\//);
});

test('the list is all in the catalogue, and fits in a longer language', async ({ person }) => {
  const [ana, ben, cy] = [await person('Ana'), await person('Ben'), await person('Cy')];
  const ask = async (from: Page, to: Page) =>
    from.request.post('/api/people/ties', { data: { change: 'ask', target: { link: await friendLinkOf(to) } } });
  await ask(ben, ana);
  await ask(ana, ben);
  await ask(cy, ana);
  await speakPseudo(ana.context());
  await ana.goto('/friends');
  await expect(ana.getByText(said('Opened your friend link'))).toBeVisible();
  await expectTranslatedAtEachSize(ana, ['Ana', 'Ben', 'Cy']);
});
