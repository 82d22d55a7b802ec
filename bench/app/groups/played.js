// Games that are well under way, and the ways to sit down at one.
import { fastRandom } from '../../../src/core/random.ts';
import { hostStateOf, step } from '../../../src/host/host-state.ts';

export const PROMPT = '[aria-label=Prompt]';
export const ASKED = `${PROMPT}[data-mood=yours]`;
/** A sheet over the board waits for the player too, as the end screen does. */
export const AWAITED = `${ASKED}, [data-folded]`;

/** The game after each of its moves, with Genin in every seat. */
export function playedOut(game, record) {
  const random = fastRandom('played out');
  const states = [hostStateOf(game, record).hostState];
  for (let now = states[0]; !now.outcome; states.push(now)) {
    const { state } = now.live;
    const [seat] = now.waitingOn;
    const view = () => game.rules.view(state, seat);
    const choice = game.genin.choose({ seat, decision: game.rules.decision(state, seat), view, random });
    now = step(now, { kind: 'choice', seat, choice }, 0, () => {}).hostState;
  }
  return states;
}

/** Stores the record through the front page, as a player does. Returns its table's address. */
export async function keep({ page }, record) {
  await page.goto('/');
  const file = { name: 'game.json', mimeType: 'text/plain', buffer: Buffer.from(JSON.stringify(record)) };
  await page.locator('main input[type=file]').setInputFiles(file);
  await page.locator(PROMPT).waitFor();
  return new URL(page.url()).pathname;
}

/** Playwright's own waits would run their queries on the slowed page at every frame. */
export function until({ page }, selector) {
  return page.waitForFunction((wanted) => document.querySelector(wanted), selector, { polling: 250, timeout: 120_000 });
}

/** Times opening a dialog and closing it again. */
export async function lookAt(phone, what, control) {
  await phone.tap(`Open ${what}`, control, '[role=dialog]');
  await phone.tap(`Close ${what}`, phone.page.getByRole('button', { name: 'Close' }));
}
