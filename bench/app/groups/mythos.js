import { mythos as game } from '../../../src/games/mythos/game.ts';
import { button, hand } from '../../../tests/tables/controls.ts';
import { CROWDED, dealt, laidOut } from '../../../tests/tables/mythos.ts';
import { ASKED, AWAITED, keep, lookAt, PROMPT, playedOut, until } from './played.js';

/** The player's first turn of round 2, with the opponent still to move. */
function secondRound() {
  const isTurn = ({ live: { state } }) => state.round === 2 && game.rules.decision(state, 0)?.prompt.kind === 'turn';
  return playedOut(game, dealt('bench')).find((each) => each.waitingOn[0] === 0 && isTurn(each)).record;
}

/** A game against Genin, in round 2 or in a round 4 with 23 Characters in play and 12 cards in hand. */
export const mythos = {
  sizes: ['usual', 'crowded'],
  unit: 'board',
  prepare: ({ size }) =>
    size === 'usual' ? secondRound() : laidOut({ ...CROWDED, foe: { ...CROWDED.foe, passed: false, chakra: 6 } }),
  async run(bench, record) {
    const phone = await bench.phone();
    const { page } = phone;
    await phone.open('Resume', await keep(phone, record), ASKED);
    await lookAt(phone, 'a Mission', button(page, /^Mission D/));
    await lookAt(phone, 'the log', button(page, 'Log'));
    const card = hand(page).getByRole('button').first();
    await phone.tap('Pick up a card', card, '[data-kind=playHidden]');
    await phone.tap('Put it back', button(page, 'Cancel'));
    await card.tap();
    await phone.tap('Play it', button(page, 'Hidden: Mission C'), `${PROMPT}:not([data-mood=yours])`);
    await phone.frames('Frames while the bot moves', () => until(phone, ASKED));
    await phone.tap('Pass', button(page, /^Pass/), `${PROMPT}:not([data-mood=yours])`);
    await phone.frames('Frames while the round scores', () => until(phone, AWAITED));
  },
};
