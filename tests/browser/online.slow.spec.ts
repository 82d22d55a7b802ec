import { expect, type Page } from '@playwright/test';
import { button, hand, promptLine } from '../tables/controls.ts';
import { playOn } from './autoplay.ts';
import {
  concede,
  getReady,
  giveName,
  link,
  mover,
  notices,
  openTable,
  playClicks,
  radio,
  seats,
  takeSeat,
  test,
} from './online-support.ts';
import { expectAccessible } from './support.ts';
import { PHONE } from './table-support.ts';

/** Every different choice that these pages put on the wire, by the `seq` that it answers. */
function choicesSent(pages: Page[]) {
  const sent = new Map<number, unknown>();
  for (const page of pages) {
    page.on('websocket', (socket) =>
      socket.on('framesent', ({ payload }) => {
        const [event, , request] = JSON.parse(/\[.*/s.exec(String(payload))?.[0] ?? '[]');
        if (event === 'request' && request.type === 'choose') sent.set(request.seq, request.choice);
      }),
    );
  }
  return () => [...sent].sort(([one], [other]) => one - other).map(([, choice]) => choice);
}

async function moveWhileCutOff(page: Page) {
  await expect(notices(page)).toContainText('Reconnecting');
  await playOn(page, 'Your move will be sent');
}

test('a Mythos game by a shared link outlasts a reload, a lost network and a killed server', async ({
  person,
  server,
}) => {
  const [ana, ben] = await Promise.all([person('Ana'), person(undefined, PHONE)]);
  const both = [ana, ben];
  const sent = choicesSent(both);
  await ana.goto('/online');
  await link(ana, 'Mythos').click();
  await ben.goto(await openTable(ana));
  await expect(ben.getByRole('heading', { name: 'Join Ana’s Mythos table' })).toBeVisible();
  await giveName(ben, 'Ben');
  await expect(seats(ana)).toContainText('Ben');
  const hash = await ben.getByText(/^[0-9a-f]{64}$/).textContent();
  await getReady(ana, ben);
  await playClicks(both, 5);

  await mover(both);
  await expect(button(ben, 'Hint')).toHaveCount(0);
  const held = await hand(ben).textContent();
  await ben.reload();
  await expect(hand(ben)).toHaveText(held);

  const cutOff = await mover(both);
  await cutOff.context().setOffline(true);
  await moveWhileCutOff(cutOff);
  await cutOff.context().setOffline(false);
  await expect(notices(cutOff)).not.toContainText('Reconnecting');
  await playClicks(both, 4);

  const next = await mover(both);
  await server.kill();
  await moveWhileCutOff(next);
  // The held move outlasts its page, too.
  const [table, made] = [next.url(), sent().length];
  await next.route('/away', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await next.goto('/away');
  await server.restart();
  await next.goto(table);
  await expect.poll(() => sent().length).toBe(made + 1);
  await Promise.all(both.map((page) => playOn(page)));

  const verdicts = both.map((page) => page.getByRole('heading', { name: /Victory|Defeat/ }).textContent());
  expect((await Promise.all(verdicts)).sort()).toEqual(['Defeat', 'Victory']);
  const address = await link(ben, 'Check the deal').getAttribute('href');
  const record = await (await ben.request.get(`/api${address}`)).json();
  // None lost and none doubled. The record leaves out the price that was on show.
  expect(sent()).toMatchObject(record.entries.map(({ choice }) => choice));
  expect(record.deal.commitment).toBe(hash);

  await button(ana, 'Rematch').click();
  await expect(ben.getByText('Ana offers a rematch.')).toBeVisible();
  await button(ben, 'Rematch').click();
  await expect(seats(ben)).toContainText(/Ana.*Ben \(you\)/);
});

test('at a Shippuden table: a spectator, chat, a take-back, and a bot for someone who has gone', async ({ person }) => {
  const [ana, ben, cy] = await Promise.all([person('Ana'), person('<i>Ben</i>', PHONE), person(undefined, PHONE)]);
  const both = [ana, ben];
  await ana.goto('/online/shippuden');
  await ana.getByRole('radiogroup', { name: 'Seats' }).getByRole('radio', { name: '3' }).click();
  await radio(ana, 'Listed').click();
  const address = await openTable(ana);
  await button(ana, 'Add a bot in seat 2').click();
  await button(ana, 'Remove Genin').click();
  await button(ana, 'Add a bot in seat 3').click();
  await expectAccessible(ana);

  await ben.goto('/online');
  await expect(link(ben, /^Join, Shippuden: Ana/)).toBeVisible();
  const code = address.slice(-8).toLowerCase();
  await ben.getByRole('textbox', { name: 'Table code' }).fill(` ${code.slice(0, 4)} ${code.slice(4)}`);
  await button(ben, 'Join').click();
  const markup = '<img src=x onerror=alert(1)> hi';
  await ben.getByRole('textbox', { name: 'Message' }).fill(markup);
  await button(ben, 'Send').click();
  const messages = ana.getByRole('log', { name: 'Messages' });
  await expect(messages).toHaveText(`<i>Ben</i>: ${markup}`);
  await getReady(ana, ben);

  await cy.goto('/online');
  await link(cy, /^Watch, Shippuden/).click();
  await expect(promptLine(cy)).toBeVisible();
  await expect(hand(cy).getByRole('button')).toHaveCount(0);

  await button(ana, /^Chat/).click();
  await button(ana, 'Mute <i>Ben</i>').click();
  await ana.keyboard.press('Escape');
  await button(ben, /^Chat/).click();
  await ben.getByRole('textbox', { name: 'Message' }).fill('still here');
  await ben.keyboard.press('Enter');
  await ben.keyboard.press('Escape');
  await expect(button(cy, 'Chat, 2 unread')).toBeVisible();
  await button(ana, /^Chat$/).click();
  await expect(messages).toHaveText('No messages.');
  await button(ana, 'Unmute <i>Ben</i>').click();
  await expect(messages).toContainText('still here');
  await ana.keyboard.press('Escape');

  // A bot that starts may attack, so play on to someone's own turn.
  let player = await mover(both);
  while (!(await button(player, 'Play Power').isVisible())) {
    await playClicks(both, 1);
    player = await mover(both);
  }
  const other = both.find((page) => page !== player);
  const held = await hand(player).textContent();
  await button(player, 'Play Power').click();
  await expect(hand(player)).not.toHaveText(held);
  await button(player, 'Ask to take back').click();
  await button(other, 'Allow').click();
  await expect(hand(player)).toHaveText(held);

  const secondTab = await ben.context().newPage();
  await secondTab.goto(address);
  await expect(hand(secondTab)).toHaveText(await hand(ben).textContent());
  await secondTab.close();
  await ben.goto('/online');
  await expect(notices(cy)).toContainText('<i>Ben</i> is away.');
  await button(ana, 'Seat a bot').click();
  await expect(button(ana, 'Seat a bot')).toBeHidden();
  await ben.goto(address);
  await button(ben, 'Take my seat back').click();
  await expect(notices(ben)).not.toContainText('A bot is playing');

  await concede(ben);
  await expect(notices(ben)).toContainText('You left the game');
  await concede(ana);
  await expect(link(cy, 'Check the deal')).toBeVisible();
  await expect(button(cy, 'Rematch')).toBeHidden();
});

test('the host chooses a bot’s deck', async ({ person }) => {
  const ana = await person('Ana');
  await ana.goto('/online/mythos');
  await openTable(ana);
  await button(ana, 'Choose the bot’s deck').click();
  await ana.getByRole('dialog').getByRole('radio', { name: 'The Four Gates' }).click();
  await button(ana, 'Add the bot').click();
  await expect(seats(ana)).toContainText('(bot)');
  await getReady(ana);
  await concede(ana);
  const address = await link(ana, 'Check the deal').getAttribute('href');
  expect((await (await ana.request.get(`/api${address}`)).json()).setup.decks[1].name).toBe('The Four Gates');
});

test('a quick match pairs two people, and is claimed from one who leaves', async ({ person }) => {
  const [ana, ben] = await Promise.all([person('Ana'), person('Ben')]);
  await ana.goto('/online');
  await expect(ana.getByText('Nobody is waiting')).toBeVisible();
  await expectAccessible(ana);

  await link(ana, 'Quick match').click();
  await ben.goto('/online/quick');
  for (const page of [ana, ben]) await button(page, 'Search').click();
  await expect(promptLine(ben)).toBeVisible();
  await ben.close();
  await button(ana, 'Claim the win').click();
  await expect(promptLine(ana)).toContainText('You claimed the win because Ben stayed away too long.');
  await expect(ana.getByRole('heading', { name: 'Victory' })).toBeVisible();
});

test('an outdated page reloads once and no more, and the lobby says when no server answers', async ({ person }) => {
  const page = await person(undefined, PHONE);
  await page.routeWebSocket(/socket/, (client) => {
    const server = client.connectToServer();
    client.onMessage((message) => server.send(String(message).replace(/"protocol":\d+/, '"protocol":0')));
  });
  let loads = 0;
  page.on('request', (request) => {
    if (request.isNavigationRequest()) loads++;
  });
  await page.goto('/t/ABCD2345', { waitUntil: 'commit' });
  await expect.poll(() => loads).toBe(2);
  await expect(page.getByText('different versions')).toBeVisible();

  await page.route('/api/tables', (route) => route.abort());
  await link(page, 'Lobby').click();
  await expect(page.getByRole('heading', { name: 'No server to play on' })).toBeVisible();
  expect(loads).toBe(2);
});

test('Sealed: each builds from a pool that the server opened, and the match goes on to its second game', async ({
  person,
}) => {
  const [ana, ben] = await Promise.all([person('Ana'), person('Ben', PHONE)]);
  await ana.goto('/online/mythos');
  await radio(ana, 'Sealed').click();
  await ana.getByRole('switch', { name: 'Best of three' }).click();
  await takeSeat(ben, await openTable(ana));
  await link(ben, 'See and edit your deck').click();
  await expect(ben.getByRole('heading', { name: 'Build your deck' })).toBeInViewport();
  await getReady(ana, ben);

  await concede(ben);
  await button(ben, 'Ben starts').or(button(ben, 'I start')).click();
  await expect(ana.getByRole('heading', { name: 'Victory' })).toBeVisible();
  await button(ana, 'Go to game 2').click();
  expect(await mover([ana, ben])).toBe(ben);
  await concede(ben);
  await expect(link(ana, /^Game \d: replay/)).toHaveCount(2);
});

/** Takes the first card of each pack, inside the page for speed. */
function pickOn(page: Page, picks: number) {
  return page.evaluate(async (most) => {
    const first = () => document.querySelector<HTMLElement>('[aria-label="Your pack"] button:enabled');
    const pause = () => new Promise((resolve) => setTimeout(resolve, 10));
    for (let made = 0; made < most; made++) {
      while (!first()) await pause();
      const card = first();
      while (card === first()) {
        card.click();
        await pause();
      }
    }
  }, picks);
}

test('Booster Draft: two people and two bots draft through a reload, then the two play', async ({ person }) => {
  const [ana, ben] = await Promise.all([person('Ana'), person('Ben', PHONE)]);
  const both = [ana, ben];
  await ana.goto('/online/draft');
  await takeSeat(ben, await openTable(ana));
  await expect(seats(ana)).toContainText('Ben');
  await button(ana, 'Fill the free seats with bots').click();
  await getReady(ana, ben);

  await Promise.all(both.map((page) => pickOn(page, 3)));
  await expect(button(ben, 'Picks (3)')).toBeVisible();
  await ben.reload();
  await expect(button(ben, 'Picks (3)')).toBeVisible();
  await Promise.all(both.map((page) => pickOn(page, 29)));

  await expect(ben.getByRole('region', { name: 'Build your deck' })).toBeVisible();
  await button(ana, 'Play Ben').click();
  await expect(ben.getByText('Ana has opened a game against you.')).toBeVisible();
  await button(ben, 'Go to it').click();
  await getReady(ana, ben);
  await concede(ben);
  await link(ana, 'Back to the pod').click();
  await expect(ana.getByRole('region', { name: 'Games' })).toContainText('Ana won');
});
