import { expect, type Page } from '@playwright/test';
import { times } from '../shippuden/position-of.ts';
import { button, cover, inHand, player, promptLine, standing } from '../tables/controls.ts';
import { FRIENDS, laidOut } from '../tables/mythos.ts';
import * as shippuden from '../tables/shippuden.ts';
import { hurry, playOn } from './autoplay.ts';
import { faults } from './fit.ts';
import { expectAccessible, storedRecord, test } from './support.ts';
import { PHONE, play, sitDown } from './table-support.ts';

const NARUTO = '1-009';
const MATCH = { bestOf: 3, takeBacks: 'free' };

const notices = (page: Page) => page.getByRole('status', { name: 'Notices' });
const timer = (page: Page, name: string) => page.getByRole('timer', { name });

async function concede(page: Page, outcome: string) {
  await button(page, 'Menu').click();
  await button(page, 'Concede').click();
  await expect(page.getByRole('dialog')).toContainText(outcome);
  await button(page, 'Yes, concede').click();
}

test('neither a reload nor leaving the table gives back the time spent on a move', async ({ page }) => {
  await page.clock.install();
  const terms = { bestOf: 1, takeBacks: 'free', clock: { kind: 'chess', seconds: 600 } };
  await sitDown(page, { ...laidOut({ you: { hand: ['1-009'] } }), terms });
  const own = timer(page, 'Clock (You)');
  await page.clock.fastForward('03:00');
  await page.reload();
  await expect(own).toHaveText(/^(7:00|6:\d\d)$/);

  await page.clock.fastForward('02:00');
  await button(page, 'Menu').click();
  await page.getByRole('link', { name: 'Leave the table' }).click();
  await expect(page.getByRole('link', { name: 'Continue' })).toBeVisible();
  await page.clock.fastForward('30:00');
  await page.goBack();
  await expect(own).toHaveText(/^(5:00|4:\d\d)$/);
});

test('a match on a chess clock survives reloads, and its rematch keeps the terms', async ({ page }) => {
  await page.clock.install();
  await hurry(page);
  await page.goto('/mythos/setup');
  await page.getByRole('radio', { name: 'Player', exact: true }).click();
  await page.getByRole('radio', { name: 'Chess clock' }).click();
  await page.getByRole('radio', { name: '10', exact: true }).click();
  await page.getByRole('switch', { name: 'Best of three' }).click();
  await button(page, 'Start game').click();
  const own = timer(page, 'Clock (Player)');
  await expect(button(page, 'Keep hand')).toBeVisible();
  await page.clock.fastForward('02:00');
  await expect(own).toHaveText('10:00');
  await button(page, 'Keep hand').click();
  await expect(button(page, /^Pass/)).toBeVisible();
  await page.clock.fastForward('09:01');
  await expect(own).toHaveText(/^0:\d\d$/);
  await expect(page.getByText('Clock (Player): under 60 seconds left.')).toBeAttached();
  await expect(timer(page, 'Clock (Genin)')).toHaveText(/^(10:00|9:\d\d)$/);
  await page.clock.fastForward('01:00');
  await expect(notices(page)).toContainText('You ran out of time, and must pass');
  await playOn(page, 'After game 1');
  await expect(page.getByRole('region', { name: 'Defeat' })).toContainText('After game 1: Player 0, Genin 1');
  await expect(page.getByRole('region', { name: 'Defeat' })).toContainText('You ran out of time.');
  await expect(page.getByRole('list', { name: 'Game log' })).toContainText('You had to pass, being out of time.');

  const first = page.url();
  await page.goto('/');
  await page.getByRole('link', { name: 'Continue' }).click();
  await button(page, 'Genin starts').click();
  await expect(button(page, 'Keep hand')).toBeVisible();
  await expect(own).toHaveText('10:00');
  const { seed, setup, wins } = await storedRecord(page);
  expect({ setup, wins }).toMatchObject({ setup: { first: 1 }, wins: [0, 1] });
  await page.goto(first);
  await expect(button(page, 'Keep hand')).toBeVisible();
  expect((await storedRecord(page)).seed).toEqual(seed);

  await concede(page, 'You lose this game at once, and with it the match.');
  await expect(page.getByText('Genin won the match: Player 0, Genin 2')).toBeVisible();
  const last = page.url();
  await page.goto('/');
  await expect(page.getByRole('list', { name: 'Finished' }).getByRole('listitem')).toHaveText([
    /Genin won the match 2–0.*Game 1: .*Player ran out of time.*Game 2: Genin won because Player conceded/,
  ]);
  await page.goto(last);
  await button(page, 'Rematch').click();
  await expect(page.getByRole('img', { name: 'Game 1 of the match: 0 won' })).toHaveCount(2);
  expect(await storedRecord(page)).toMatchObject({
    setup: { first: 0 },
    terms: { ...MATCH, clock: { kind: 'chess', seconds: 600 } },
  });
  await button(page, 'Menu').click();
  await page.getByRole('link', { name: 'Leave the table' }).click();
  await expect(page.getByRole('link', { name: 'Continue' })).toHaveCount(1);
  await expect(page.getByRole('link', { name: 'Replay' })).toHaveCount(1);
});

test('time is called on a phone, the beaten bot starts the next game unasked, and the replay tells of it', async ({
  page,
}) => {
  await page.clock.install();
  await page.setViewportSize(PHONE);
  const terms = { ...MATCH, clock: { kind: 'game', seconds: 1800 } };
  await sitDown(page, { ...laidOut({ you: { hand: [NARUTO, '1-086'] } }), terms });
  const first = page.url();
  await page.clock.fastForward('30:00');
  await expect(timer(page, 'Game clock')).toHaveText('0:00');
  await expect(notices(page)).toContainText('Time is called. This is the last action.');
  await expect(button(page, 'Pass ends the game')).toBeVisible();
  await expect.poll(() => faults(page, false)).toEqual([]);
  await expectAccessible(page);
  await play(page, 'Naruto', 'Play: Mission D');
  await expect(page.getByRole('region', { name: 'Victory' })).toContainText('Genin will start game 2.');
  await expect(page.getByRole('region', { name: 'Victory' })).toContainText('Time was called.');
  await page.clock.fastForward('00:15');
  await expect(button(page, 'Keep hand')).toBeVisible();
  await expect(page.getByRole('img', { name: 'Game 2 of the match: 1 won' })).toBeVisible();

  await page.goto(first.replace('/play/', '/replay/'));
  await button(page, 'Next step').click();
  await expect(promptLine(page)).toContainText('Time was called');
  await page.keyboard.press('End');
  await expect(page.getByRole('region', { name: 'Final score' })).toBeVisible();
});

test('a take-back waits for consent, and at one screen the loser chooses who starts', async ({ page }) => {
  const layout = { you: { hand: [NARUTO, '1-086'] }, foe: { passed: false } };
  await sitDown(page, { ...laidOut(layout, FRIENDS), terms: { ...MATCH, takeBacks: 'byConsent' } });
  const hideAndAsk = async (rank: string, answer: string) => {
    await button(page, 'I am Ana').click();
    await play(page, 'Zabuza', `Hidden: Mission ${rank}`);
    await button(page, 'Ask to take back').click();
    await expect(notices(page)).toContainText('Ana asked to take an action back.');
    await button(page, answer).click();
  };
  await hideAndAsk('D', 'Allow');
  await expect(page.getByText('Ana took an action back.')).toBeVisible();
  await hideAndAsk('C', 'Refuse');
  await expect(page.getByText('Ben refused the take-back')).toBeVisible();
  await expect(standing(page, 'Ana', 'C', 'Hidden Character')).toBeVisible();
  await expect(button(page, 'Ask to take back')).toBeDisabled();

  await button(page, 'I am Ben').click();
  await concede(page, 'Ben loses this game at once, and the match goes on.');
  await expect(page.getByText('Ben, choose who starts game 2.')).toBeVisible();
  await button(page, 'Ben starts').click();
  await expect(button(page, 'I am Ben')).toBeVisible();
});

test('a seat is taken back from a bot, a turn runs out of time, and a conceder leaves a bot behind', async ({
  page,
}) => {
  await page.clock.install();
  await page.setViewportSize(PHONE);
  const holding = { hand: times(5, 'punch') };
  const layout = { you: holding, foe: holding, others: [holding, holding, holding] };
  await sitDown(page, {
    ...shippuden.laidOut(layout, shippuden.FAMILY),
    terms: { bestOf: 1, takeBacks: 'free', clock: { kind: 'turn', seconds: 300 } },
    entries: [{ kind: 'standIn', seat: 1, bot: 'genin', left: false }],
  });
  await expect(player(page, 'Ben')).toHaveAccessibleName(/A bot is playing this seat/);
  await expect.poll(() => faults(page, false)).toEqual([]);
  await button(page, 'Take my seat back').click();
  await expect(notices(page)).toBeEmpty();

  await cover(page, 'Ana').click();
  await page.clock.fastForward('05:00');
  await expect(page.getByText('Ana’s time ran out, so a bot played the rest of the turn.')).toBeVisible();
  await cover(page, 'Ben').click();
  await expect(timer(page, 'Turn timer (Ben)')).toHaveText(/^[45]:/);
  await concede(page, 'Ben comes last. A bot takes the seat for good, and the others play on.');
  await expect(cover(page, 'Cy')).toBeVisible();
  await expect(player(page, 'Ben')).toHaveAccessibleName(/A bot is playing this seat/);
});

test('a slow answer is owned up to, and a tab in the background is told of its turn', async ({ page }) => {
  await sitDown(page, laidOut({ you: { hand: [NARUTO] }, foe: { passed: false } }), { turnNotification: true });
  const stage = await page.evaluateHandle(async () => {
    const stage = { slow: true, told: [] };
    Object.assign(window, {
      Notification: class extends EventTarget {
        close = () => stage.told.push('closed');
        constructor(_title, { body }) {
          super();
          stage.told.push(body);
        }
      },
    });
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => {
      if (!stage.told.includes('chime')) stage.told.push('chime');
    };
    // A transaction that is kept busy holds up the move's own.
    const request = indexedDB.open('shinobi-table');
    await new Promise((resolve) => request.addEventListener('success', resolve));
    const games = request.result.transaction('entries').objectStore('entries');
    const keepBusy = () => stage.slow && games.count().addEventListener('success', keepBusy);
    keepBusy();
    return stage;
  });
  const setHidden = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await inHand(page, 'Naruto').click();
  await button(page, 'Play: Mission D').click();
  await expect(promptLine(page)).toContainText('Sending your move');
  await setHidden(true);
  await stage.evaluate((held) => Object.assign(held, { slow: false }));
  await expect(standing(page, 'You', 'D', 'Naruto')).toBeVisible();
  await expect(button(page, /^Pass/)).toBeVisible();
  await expect(page).toHaveTitle('● Your turn · Shinobi Table');
  await setHidden(false);
  await expect(page).toHaveTitle('Shinobi Table');
  expect(await stage.evaluate(({ told }) => told.slice(0, 3))).toEqual(['chime', 'Your turn', 'closed']);
});
