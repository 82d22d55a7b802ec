// What ordinary hands do by accident: tap twice, hold a key, click beside a dialog, follow an old link.
import { expect, type Locator, type Page } from '@playwright/test';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { writeDecklist } from '../../src/games/mythos/decks/write.ts';
import { tap, test } from './support.ts';

const SMALL_PHONE = { width: 375, height: 553 };

const button = (page: Page | Locator, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const myDecks = (page: Page) => page.getByRole('list', { name: 'My decks' }).getByRole('listitem');
const counter = (page: Page, name: string) => page.getByRole('spinbutton', { name, exact: true });

async function centreOf(control: Locator) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Touches stamped 150 ms apart, so that a busy machine cannot turn them into separate taps. */
async function tapQuickly(page: Page, ...points: { x: number; y: number }[]) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [index, point] of points.entries()) {
    const timestamp = start + index * 0.15;
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.03 });
    await page.waitForTimeout(150);
  }
  // The stamps must not run ahead of the next tap's.
  await page.waitForTimeout(400);
}

async function doubleTap(control: Locator) {
  const { x, y } = await centreOf(control);
  await tapQuickly(control.page(), { x, y }, { x: x + 4, y: y + 3 });
}

async function doubleClick(control: Locator) {
  const { x, y } = await centreOf(control);
  await control.page().mouse.dblclick(x, y, { delay: 40 });
}

async function holdEnter(control: Locator) {
  const page = control.page();
  await control.focus();
  for (let repeat = 0; repeat < 4; repeat++) {
    await page.keyboard.down('Enter');
    await page.waitForTimeout(60);
  }
  await page.keyboard.up('Enter');
}

async function importDeck(page: Page, list: string, action = 'Open in the builder') {
  await button(page, 'Import').click();
  await page.getByRole('textbox', { name: 'Decklist' }).fill(list);
  await button(page, action).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

async function openBuilder(page: Page, deck = READY_MADE[0]) {
  await page.goto('/decks');
  await importDeck(page, writeDecklist(deck));
  await expect(button(page, 'Improve')).toBeVisible();
}

async function openDesk(page: Page) {
  await page.request.post('/api/account/guest', { data: { name: 'Iruka' } });
  await page.goto('/events/new');
  await page.getByRole('textbox', { name: 'Name' }).fill('Friday night');
  await button(page, 'Create the event').click();
  await openTab(page, 'Players');
  await page.getByRole('textbox', { name: 'Names, one a line' }).fill('Ino\nLee\nSai\nKiba');
  await openTab(page, 'Log');
  await openTab(page, 'Players');
  await page.reload();
  await button(page, 'Add').click();
  await expect(page.getByRole('region', { name: '4 players' })).toBeVisible();
}

function openTab(page: Page, name: string) {
  return page.getByRole('navigation', { name: 'This event' }).getByRole('link', { name }).click();
}

test.use({ viewport: SMALL_PHONE, hasTouch: true });

for (const [habit, press] of Object.entries({
  'double tap': doubleTap,
  'double click': doubleClick,
  'held key': holdEnter,
})) {
  test(`a ${habit} copies one deck and deletes one, and Undo brings back each that was deleted`, async ({ page }) => {
    await openBuilder(page);
    await page.getByRole('link', { name: 'My decks' }).click();
    await press(button(page, /^Copy /));
    await expect(myDecks(page)).toHaveCount(2);
    await press(button(page, /^Delete /).first());
    await expect(page.getByText('(copy) was deleted.')).toBeVisible();
    await expect(myDecks(page)).toHaveCount(1);
    await button(page, /^Delete /).click();
    await expect(myDecks(page)).toHaveCount(0);
    await button(page, 'Undo').click();
    await expect(myDecks(page)).toHaveCount(1);
    await button(page, 'Undo').click();
    await expect(myDecks(page)).toHaveCount(2);
    await expect(button(page, 'Undo')).toBeHidden();
  });

  test(`a ${habit} takes back one step, but a stepper counts every press`, async ({ page }) => {
    await page.goto('/scorekeeper');
    await press(button(page, 'Left’s Chakra: one more'));
    const chakra = habit === 'held key' ? 9 : 7;
    await expect(counter(page, 'Left’s Chakra')).toHaveValue(String(chakra));
    await press(button(page, 'Undo'));
    await expect(counter(page, 'Left’s Chakra')).toHaveValue(String(chakra - 1));
  });

  test(`a ${habit} on Run does not cancel the run`, async ({ page }) => {
    await page.goto('/mythos/matchups');
    await page.getByRole('radio', { name: '10,000' }).click();
    await press(button(page, 'Run'));
    await expect(page.getByRole('progressbar')).not.toHaveAttribute('value', '0');
    await button(page, 'Cancel').click();
    await expect(page.getByText(/^Stopped after/)).toBeVisible();
  });
}

test('a quick tap on the next control counts, since that control was already there', async ({ page }) => {
  await page.goto('/scorekeeper');
  const { x, y, height } = await button(page, 'Left’s points: one more').boundingBox();
  await tapQuickly(page, { x: x + 20, y: y + height - 10 }, { x: x + 20, y: y + height + 16 });
  await expect(counter(page, 'Left’s points')).toHaveValue('1');
  await expect(counter(page, 'Left’s Chakra')).toHaveValue('6');
});

test('a double tap adds five minutes once, and a later tap five more', async ({ page }) => {
  await openDesk(page);
  await openTab(page, 'Desk');
  await doubleTap(button(page, /^Pair: /));
  await tap(button(page, /^Begin: /));
  await page.waitForTimeout(400);
  await doubleTap(button(page, '+5 min for all'));
  await expect(page.getByRole('timer')).toContainText('+5 min');
  await tap(button(page, '+5 min for all'));
  await expect(page.getByRole('timer')).toContainText('+10 min');
});

test('a double tap that confirms one game of a Top Cut does not report the next', async ({
  page,
  playwright,
  baseURL,
}) => {
  await page.request.post('/api/account/guest', { data: { name: 'Hinata' } });
  await page.goto('/events/new');
  await page.getByText('Rounds', { exact: true }).click();
  await page.getByLabel('Swiss rounds').selectOption({ label: '1' });
  await page.getByLabel('Top Cut').selectOption({ label: 'Top 4' });
  await button(page, 'Create the event').click();
  await page.waitForURL(/\/e\//);
  const path = new URL(page.url()).pathname.replace('/e/', '/api/events/');
  const send = async (data: object, as = page.request) => expect(await as.post(path, { data })).toBeOK();
  const matchesOf = async (round: number) => (await (await page.request.get(`${path}/rounds/${round}`)).json()).matches;
  const phones = { Hinata: page.request };
  for (const name of ['Ino', 'Lee', 'Sai']) {
    phones[name] = await playwright.request.newContext({ baseURL });
    await phones[name].post('/api/account/guest', { data: { name } });
  }
  for (const [name, phone] of Object.entries(phones)) await send({ type: 'join', name }, phone);
  for (const type of ['pair', 'begin']) await send({ type, round: 1 });
  for (const { table, players, stamp } of await matchesOf(1)) {
    await send({ type: 'result', round: 1, table, games: [players[0].id], was: stamp });
  }
  for (const type of ['pair', 'begin']) await send({ type, round: 2 });
  const isHinata = ({ name }) => name === 'Hinata';
  const { table, players } = (await matchesOf(2)).find((match) => match.players.some(isHinata));
  const opponent = phones[players.find((player) => !isHinata(player)).name];
  await send({ type: 'report', round: 2, table, game: 1, winner: players.find(isHinata).id }, opponent);

  await page.goto(`${page.url()}?tab=you`);
  await expect(page.getByText('Choose the same to confirm it.')).toBeVisible();
  // The bar of alerts has then just loaded. It is empty on this page, and must cost no tap.
  await page.waitForLoadState('networkidle');
  const first = await centreOf(button(page, 'I won'));
  // The buttons move up when the opponent's claim goes, and the top of this one stays within a finger's width.
  await tapQuickly(page, { ...first, y: first.y - 20 }, { ...first, y: first.y - 50 });
  await expect(page.getByText('Who won game 2?')).toBeVisible();
  expect((await matchesOf(2)).find((match) => match.table === table).reports ?? []).toEqual([]);
});

test('the desk is asked before a typed list is lost, and its ticks outlast a change of tab and a reload', async ({
  page,
}) => {
  const part = (name: string) => page.getByRole('radio', { name }).click();
  await openDesk(page);
  await button(page, 'Open Ino').click();
  await part('Deck check');
  await page.getByRole('textbox', { name: 'Decklist' }).fill(writeDecklist(READY_MADE[0]));
  await page.keyboard.press('Escape');
  await button(page, 'Keep it').click();
  await button(page, 'Hand in this list').click();
  await button(page, 'Open the decklist').click();
  await button(page.getByRole('dialog', { name: 'Open the decklist?' }), 'Open the decklist').click();
  await page.getByRole('checkbox').nth(1).check();
  await part('Rulings');
  await button(page, 'Close').click();
  await openTab(page, 'Log');
  await page.reload();
  await openTab(page, 'Players');
  await button(page, 'Open Ino').click();
  await part('Deck check');
  await expect(page.getByRole('checkbox').nth(1)).toBeChecked();
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(1);
});

test('Improve ignores a click outside, and asks before it forgets its locks', async ({ page }) => {
  const improve = page.getByRole('dialog', { name: 'Improve this deck' });
  await openBuilder(page);
  await doubleClick(button(page, 'Improve'));
  await improve.getByText('Lock cards').click();
  await improve.getByRole('checkbox').first().check();
  await page.mouse.click(2, 2);
  await button(improve, 'Close').click();
  await button(page, 'Keep it').click();
  await expect(improve.getByRole('checkbox').first()).toBeChecked();
  await page.keyboard.press('Escape');
  await button(page, 'Discard').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('Back asks before it takes Improve’s locks away', async ({ page }) => {
  const lock = page.getByRole('dialog', { name: 'Improve this deck' }).getByRole('checkbox').first();
  // The router takes a guard up a few tasks after it is drawn, which only a script is quick enough to beat.
  const goBack = () => page.evaluate(() => void setTimeout(() => history.back(), 250));
  await openBuilder(page);
  await button(page, 'Improve').click();
  await page.getByText('Lock cards').click();
  await lock.check();
  await goBack();
  await button(page, 'Stay').click();
  await expect(lock).toBeChecked();
  await goBack();
  await button(page, 'Leave').click();
  await expect(myDecks(page)).toHaveCount(1);
});

test('a click outside closes a dialog that holds no work, but not the click that opened it', async ({ page }) => {
  await page.goto('/scorekeeper');
  await doubleClick(button(page, 'Time'));
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.mouse.click(2, 2);
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('Undo of an import brings back the format with the cards', async ({ page }) => {
  await openBuilder(page);
  await importDeck(page, writeDecklist(READY_MADE[1], 'sealed'), 'Replace this deck’s cards');
  await expect(button(page, 'Sealed')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(button(page, 'Constructed')).toBeVisible();
  await button(page, 'Redo').click();
  await expect(button(page, 'Sealed')).toBeVisible();
});

test('a scorekeeper link with other names asks before it replaces a game under way', async ({ page }) => {
  await page.goto('/scorekeeper?a=Hinata&b=Neji');
  await button(page, 'Hinata’s points: one more').click();
  await expect(counter(page, 'Hinata’s points')).toHaveValue('1');
  await page.goto('/scorekeeper?a=Ino&b=Sakura');
  await button(page, 'Keep this game').click();
  await expect(counter(page, 'Hinata’s points')).toHaveValue('1');
  await page.goto('/scorekeeper?a=Ino&b=Sakura');
  await button(page, 'Start the new game').click();
  await expect(counter(page, 'Ino’s points')).toHaveValue('0');
});

test('the scorekeeper’s New game says what it would lose', async ({ page }) => {
  await page.goto('/scorekeeper?a=Hinata&b=Neji');
  await button(page, 'Hinata’s points: one more').click();
  await button(page, 'New game').click();
  await expect(page.getByRole('dialog')).toContainText('The game between Hinata and Neji is not over.');
  await button(page, 'Start afresh').click();
  await expect(counter(page, 'Hinata’s points')).toHaveValue('0');
  await button(page, 'New game').click();
  await expect(page.getByRole('dialog')).not.toContainText('is not over');
});

test('long names keep their own sides in the scorekeeper’s choice of a winner', async ({ page }) => {
  await page.goto('/scorekeeper?a=Shikamaru Nara of the Leaf&b=Temari of the Sand');
  const left = await centreOf(page.getByRole('radio', { name: 'Shikamaru' }));
  const right = await centreOf(page.getByRole('radio', { name: 'Temari' }));
  expect(right.y).toBe(left.y);
  expect(right.x).toBeGreaterThan(SMALL_PHONE.width / 2);
});

test('the companion’s quick VP buttons each take one line', async ({ page }) => {
  await page.goto('/shippuden/companion');
  await page.getByRole('radio', { name: 'Score' }).click();
  const lines = await button(page, '+6 VP')
    .first()
    .evaluate((control) => {
      const range = new Range();
      range.selectNodeContents(control);
      return new Set([...range.getClientRects()].map(({ top }) => top)).size;
    });
  expect(lines).toBe(1);
});

test('on a phone, the desk’s placeholder wraps and the log’s times stand under their lines', async ({ page }) => {
  await openDesk(page);
  const wrapping = await page
    .getByRole('textbox', { name: 'Names, one a line' })
    .evaluate((area) => getComputedStyle(area, '::placeholder').whiteSpace);
  expect(wrapping).toBe('pre-wrap');
  await openTab(page, 'Log');
  const line = page.getByRole('listitem').filter({ hasText: 'Ino entered' });
  const [row, time] = [await line.boundingBox(), await line.getByText(/^Iruka, /).boundingBox()];
  expect(time.x).toBeLessThan(row.x + 20);
  expect(time.y).toBeGreaterThan(row.y + 16);
});

for (const size of ['100%', '150%', '200%']) {
  test(`with text at ${size}, the header’s links stand apart and the scorekeeper’s buttons hold their words`, async ({
    page,
  }) => {
    const enlarge = () =>
      page.locator('html').evaluate((root, fontSize) => Object.assign(root.style, { fontSize }), size);
    await page.goto('/rules');
    await enlarge();
    const links = page.getByRole('navigation', { name: 'Site' }).getByRole('link');
    await expect(links).toHaveCount(5);
    const words = await links.evaluateAll((all) =>
      all.map((link) => {
        const range = new Range();
        range.selectNodeContents(link);
        return range.getBoundingClientRect().toJSON();
      }),
    );
    for (const [index, { left, right, top }] of words.entries()) {
      expect(right).toBeLessThanOrEqual(SMALL_PHONE.width);
      if (words[index - 1]?.top === top) expect(left - words[index - 1].right).toBeGreaterThanOrEqual(6);
    }

    await page.goto('/scorekeeper?a=Shikamaru Nara of the Leaf&b=Temari of the Sand&clock=12');
    await expect(page.getByRole('radio', { name: 'Temari of the Sand' })).toBeVisible();
    await enlarge();
    const spilling = await page
      .locator('main button')
      .evaluateAll((all) =>
        all
          .filter(
            (each) =>
              each.scrollWidth > each.clientWidth || each.getBoundingClientRect().right > document.body.clientWidth,
          )
          .map((each) => each.textContent),
      );
    expect(spilling).toEqual([]);
  });
}

test('text typed in a dialog outlasts a reload', async ({ page }) => {
  for (const [path, opener, field] of [
    ['/decks', 'Import', 'Decklist'],
    ['/sandbox', 'Paste YAML', 'YAML'],
  ]) {
    const box = page.getByRole('textbox', { name: field, exact: true });
    await page.goto(path);
    await button(page, opener).click();
    await box.fill('half done');
    await page.reload();
    await button(page, opener).click();
    await expect(box).toHaveValue('half done');
  }
});
