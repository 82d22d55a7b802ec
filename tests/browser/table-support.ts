import { expect, type Locator, type Page } from '@playwright/test';
import { fastRandom, seedFrom } from '../../src/core/random.ts';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { mythos } from '../../src/games/mythos/game.ts';
import { ROUNDS } from '../../src/games/mythos/rules/basics.ts';
import { hostStateOf, step } from '../../src/host/host-state.ts';
import { openRecord } from '../../src/host/live-game.ts';
import { carrying, hidden, hostile, type Layout, positionOf, stack, withTokens } from '../mythos/position-of.ts';
import { hurry } from './autoplay.ts';
import { openStoredGame, tap } from './support.ts';

const SOLO = [{ name: 'You' }, { name: 'Genin', bot: 'genin' }];
export const FRIENDS = [{ name: 'Ana' }, { name: 'Ben' }];
export const PHONE = { width: 390, height: 664 };

export function dealt(seed: string, seats = SOLO, decks = READY_MADE.slice(0, 2)) {
  const setup = mythos.schemas.setup.parse({ decks, first: 0, layout: 'slots' });
  return openRecord(mythos, setup, seats, seedFrom(fastRandom(seed)));
}

/** Genin plays both sides of the first three rounds. */
export function playedToLastRound(record) {
  const random = fastRandom('early rounds');
  let { hostState } = hostStateOf(mythos, record);
  while (hostState.live.state.round < ROUNDS) {
    const { state } = hostState.live;
    const [seat] = hostState.waitingOn;
    const view = () => mythos.rules.view(state, seat);
    const choice = mythos.genin.choose({ seat, decision: mythos.rules.decision(state, seat), view, random });
    ({ hostState } = step(hostState, { kind: 'choice', seat, choice }, 0, () => {}));
  }
  return hostState.record;
}

/** Unless the layout says otherwise the opponent has passed, so the board changes only by the test's own moves. */
export function laidOut(layout: Layout, seats = SOLO) {
  const position = positionOf({ ...layout, foe: { passed: true, ...layout.foe } });
  const { figures } = mythos.rules.view(mythos.rules.fromPosition(position), 'referee');
  return { ...dealt('laid out', seats), opening: { position, figures, events: [] } };
}

export async function sitDown(page: Page, record, settings = {}) {
  await hurry(page, settings);
  await openStoredGame(page, record);
  await expect(promptLine(page)).toBeVisible();
}

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
export const promptLine = (page: Page) => page.getByRole('region', { name: 'Prompt' });
export const hand = (page: Page) => page.getByRole('list', { name: 'Hand', exact: true });
export const inHand = (page: Page, name: string) => hand(page).getByRole('button', { name }).first();
export const side = (page: Page, player: string, rank: string) =>
  page.getByRole('list', { name: `${player} at Mission ${rank}` });
export const standing = (page: Page, player: string, rank: string, name: string) =>
  side(page, player, rank).getByRole('button', { name });
export const readOut = (page: Page) => page.getByRole('log', { name: 'Latest events' });

/** Plays from hand, and waits until the table asks for something again. */
export async function play(page: Page, name: string, slot: string) {
  await inHand(page, name).click();
  await button(page, slot).click();
  await expect(button(page, slot)).toBeHidden();
  await page.locator('[data-lit=true]').first().waitFor();
}

export async function drag(page: Page, card: Locator, target: Locator) {
  await card.hover();
  const { x, y } = await card.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x, y - 20, { steps: 3 });
  const to = await target.boundingBox();
  await page.mouse.move(to.x + to.width / 2, to.y + to.height / 2, { steps: 3 });
  // What is under the card is worked out when it is next drawn.
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  await page.mouse.up();
  await expect(promptLine(page)).toContainText('Your turn');
}

/** Taps whatever is lit, favouring face-up plays, until the end screen. */
export async function tapToEnd(page: Page) {
  const wanted = ['[data-lead=true]', '[data-light=legal]', '[data-light=faint]', ''];
  const lit = (kind: string) => page.locator(`[data-lit=true]${kind}`);
  for (;;) {
    await lit('').first().waitFor();
    if (await button(page, 'Rematch').isVisible()) return;
    const best = await page.evaluate(
      (kinds) => kinds.find((kind) => document.querySelector(`[data-lit=true]${kind}`)),
      wanted,
    );
    const before = await page.evaluate(() => document.querySelector('main').textContent);
    await tap(lit(best).first());
    await page.waitForFunction((text) => document.querySelector('main').textContent !== text, before);
  }
}

const EIGHT = [
  '1-009',
  withTokens(3, '1-011'),
  stack('1-016', '1-015'),
  '1-021',
  hidden('1-050'),
  '1-047',
  '1-129',
  hidden('1-086'),
];

export const CROWDED: Layout = {
  round: 4,
  missions: { D: '1-M02', C: '1-M05', B: '1-M09', A: '1-M04' },
  you: {
    chakra: 14,
    points: 17,
    hand: ['1-133', '1-136', '1-001', '1-003', '1-007', '1-018', '1-030', '1-039', '1-075', '1-091', '1-100', '1-125'],
    D: EIGHT,
    C: ['1-013', '1-074'],
    B: ['1-057'],
    discard: ['1-005', '1-019'],
  },
  foe: { points: 21, hand: ['1-009'], D: EIGHT, C: ['1-128', hidden('1-009'), '1-079'], A: ['1-092'] },
};

const LADEN = [
  carrying('1-009', '2-080', hostile('2-084')),
  carrying(withTokens(3, '1-011'), hostile('2-083')),
  carrying(stack('1-016', '1-015'), hostile('2-038', -5)),
  carrying('2-065', '2-081', '2-096', '2-099'),
  carrying(hidden('1-050'), '2-079'),
  hidden('2-080'),
];

export const CROWDED_WITH_ATTACHMENTS: Layout = {
  round: 4,
  missions: { D: '2-M04', C: '2-M08', B: '2-M01', A: '2-M07' },
  you: {
    chakra: 14,
    hand: ['2-079', '2-084', '2-103', '2-130', '2-148', '2-032', '2-088', '2-095', '2-109', '2-031', '2-147', '2-091'],
    D: [...LADEN, '1-047', '1-129'],
    C: [carrying('1-013', '2-098', hostile('2-083')), hidden('2-014')],
    onMission: { C: '2-106', B: '2-103' },
  },
  foe: { D: LADEN, C: [carrying(hidden('1-009'), '2-086'), '2-001'], onMission: { D: '2-105', C: '2-110' } },
};
