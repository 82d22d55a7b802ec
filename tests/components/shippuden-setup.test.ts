import { expect, test } from 'vitest';
import { expectAddress, firstVisit, reload, shownRecord } from './app.ts';
import { eventually, page } from './page.ts';

const start = () => page.getByRole('button', { name: 'Start game' });
const choose = (group, name) =>
  page.getByRole('radiogroup', { name: group, exact: true }).getByRole('radio', { name, exact: true });
const load = (text) => page.locator('main input[type=file]').upload('pack.yaml', text);

test('a set-up is remembered, and leads to the first decision', async () => {
  await firstVisit('/shippuden/setup');
  await eventually(page.getByText('Most of the cards are our own stand-ins')).toBeVisible();
  await choose('Seat 1', 'Bot').click();
  await eventually(start()).toBeDisabled();
  await choose('Seat 1', 'Person').click();
  await choose('Seats', '3').click();
  await page.getByRole('textbox', { name: 'Name in seat 1' }).fill('Aya');
  await choose('Characters', 'Free choice').click();
  await choose('Archenemies', '10').click();
  await choose('Bot level in seat 3', 'Jonin').click();
  await choose('Turn timer', '5 min').click();
  await page.getByRole('switch', { name: 'Promo Characters' }).click();
  await reload();
  await start().click();
  await expectAddress(/\/play\//);
  await eventually(page.getByRole('button', { name: /Mecha-Naruto/ })).toBeVisible();
  expect(await shownRecord()).toMatchObject({
    seats: [{ name: 'Aya' }, { name: 'Genin', bot: 'genin' }, { name: 'Jonin', bot: 'jonin' }],
    terms: { clock: { kind: 'turn', seconds: 300 } },
    setup: { players: 3, options: { deal: 'choose', archenemies: 10, promos: true } },
  });
});

test('the screen explains free text, shortages and an oversized mix', async () => {
  await firstVisit('/shippuden/setup');
  const cards = ['A', 'B', 'C'].map((name) => `{name: ${name}, type: Villain, cost: 2, copies: 40, text: Sing.}`);
  await load(`{format: 1, name: Guests, terms: dc, cards: [${cards}]}`);
  await eventually(page.getByText('Two whole main decks')).toBeVisible();
  await eventually(page.getByRole('alert')).toHaveTextContent('Bots cannot read the free text on A, B and C.');
  await eventually(start()).toBeDisabled();
  await choose('Seat 2', 'Person').click();
  await eventually(start()).toBeEnabled();
  await load('{format: 1, name: Guests, dropStandIns: true, cards: []}');
  await eventually(page.getByRole('alert')).toHaveTextContent('8 Archenemies needs 3 of Level 2, and this box has 0.');
  await eventually(start()).toBeDisabled();
  await page.getByRole('button', { name: 'Remove Guests' }).click();
  await eventually(start()).toBeEnabled();
});
