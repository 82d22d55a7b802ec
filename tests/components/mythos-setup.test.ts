import { expect, test } from 'vitest';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { writeDecklist } from '../../src/games/mythos/decks/write.ts';
import { expectAddress, firstVisit, reload, shownRecord } from './app.ts';
import { eventually, page } from './page.ts';

const DECK = { name: 'My list', cards: READY_MADE[2].cards, missions: READY_MADE[2].missions };
const LIST = writeDecklist(DECK);

const start = () => page.getByRole('button', { name: 'Start game' });

async function openListEditor() {
  await firstVisit('/mythos/setup');
  await page.getByRole('radio', { name: 'Paste a list' }).first().click();
  return page.getByRole('textbox', { name: 'Decklist' });
}

test('a pasted list and every option reach the game, and are remembered', async () => {
  const list = await openListEditor();
  await eventually(start()).toBeDisabled();
  await list.fill(LIST);
  await eventually(page.getByRole('status')).toHaveTextContent('My list is legal');
  await page.getByRole('radio', { name: READY_MADE[3].name }).click();
  await page.getByRole('radio', { name: 'A friend' }).click();
  await page.getByLabel('Your name').fill(' Ana ');
  await page.getByLabel('Your friend’s name').fill('Ana');
  await eventually(start()).toBeDisabled();
  await page.getByLabel('Your friend’s name').fill('Zoë');
  await page.getByRole('radio', { name: 'Zoë' }).click();
  await page.getByRole('radio', { name: 'Shuffled' }).click();
  await start().click();

  await expectAddress(/\/play\//);
  const { seats, setup } = await shownRecord();
  expect(seats).toEqual([{ name: 'Ana' }, { name: 'Zoë' }]);
  expect(setup).toMatchObject({
    first: 1,
    layout: 'shuffled',
    decks: [{ name: 'My list' }, { name: READY_MADE[3].name }],
  });
  expect(setup.decks[0].cards.toSorted()).toEqual(DECK.cards.toSorted());

  await reload('/mythos/setup');
  await eventually(list).toHaveValue(LIST);
  await eventually(page.getByRole('radio', { name: 'Zoë' })).toBeChecked();
});

test('a bad list shows every problem with its line, and is never lost', async () => {
  const bad = 'Mine\n2x Gara - Sand Cofin\n3x Naruto Uzumaki - Rasengan (1-133/130)';
  const list = await openListEditor();
  await list.fill(bad);
  const problems = page.getByRole('alert');
  await eventually(problems).toHaveTextContent(/Line 2: .*Gaara - Sand Coffin.*Line 3: .*30 cards/);
  await eventually(start()).toBeDisabled();
  await problems.getByRole('button', { name: /^Line 2/ }).click();
  const { value, selectionStart, selectionEnd } = list.one();
  expect(value.slice(selectionStart, selectionEnd)).toBe('2x Gara - Sand Cofin');

  await page.getByRole('radio', { name: 'Ready-made' }).first().click();
  await eventually(start()).toBeEnabled();
  await reload();
  await page.getByRole('radio', { name: 'Paste a list' }).first().click();
  await eventually(list).toHaveValue(bad);
});
