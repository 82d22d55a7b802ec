import { shippuden as game } from '../../../src/games/shippuden/game.ts';
import { button, hand } from '../../../tests/tables/controls.ts';
import { dealt } from '../../../tests/tables/shippuden.ts';
import { ASKED, AWAITED, keep, lookAt, PROMPT, playedOut, until } from './played.js';

/** Whether the first seat's turn has just begun, with Power to play. */
function isTurnStart({ waitingOn, live: { state } }) {
  if (waitingOn[0] !== 0 || state.turn.played.length > 0) return false;
  return game.rules.decision(state, 0).options.some(({ kind }) => kind === 'playPlain');
}

/** A game against Genin: the third turn with two players, or the last but one with five. */
export const shippuden = {
  sizes: [2, 5],
  unit: 'players',
  prepare({ size }) {
    const bots = Array.from({ length: size - 1 }, (_, place) => ({ name: `Genin ${place + 1}`, bot: 'genin' }));
    const turns = playedOut(game, dealt('bench', [{ name: 'You' }, ...bots])).filter(isTurnStart);
    return turns.at(size === 2 ? 2 : -2).record;
  },
  async run(bench, record) {
    const phone = await bench.phone();
    const { page } = phone;
    await phone.open('Resume', await keep(phone, record), ASKED);
    await lookAt(phone, 'the log', button(page, 'Log'));
    await lookAt(phone, 'a player’s cards', button(page, /^Genin 1,/));
    const punch = hand(page).getByRole('button', { name: 'Punch' });
    await phone.tap('Play a card', punch, '[data-anchor=played-punch]');
    if (await button(page, 'Play Power').isEnabled()) {
      await phone.tap('Play Power', button(page, 'Play Power'), [`${PROMPT} button:disabled`, 'Play Power']);
    }
    const wares = page.locator('[aria-label="For sale"] [data-lit=true]');
    await phone.tap('Open a card', wares.first(), '[role=dialog]');
    await phone.tap('Buy it', button(page, /^Buy/), ['[role=log] p', 'bought']);
    await button(page, 'End turn').tap();
    if (await button(page, 'End anyway').isVisible()) await button(page, 'End anyway').dispatchEvent('click');
    await until(phone, `${PROMPT}:not([data-mood=yours])`);
    await phone.frames('Frames while bots move', () => until(phone, AWAITED));
  },
};
