import { describe, expect, test } from 'vitest';
import { loadSage } from '../../src/bots/sage/sage.ts';
import { fastRandom } from '../../src/core/random.ts';
import { power } from '../../src/games/shippuden/cards/builders.ts';
import { shippuden } from '../../src/games/shippuden/game.ts';
import { type Layout, scenario, times } from '../shippuden/scenario.ts';
import { choiceOf, turnIn } from './play.ts';

const DEAR = ['raikage', 'sage-mode', 'chidori', 'danzo', 'amaterasu'];

const sage = (await loadSage(shippuden)).bot();

/** This bot takes your turn, and genin answers for the foes. */
function turnOf(bot, layout: Layout) {
  const game = scenario({ lineUp: DEAR, ...layout });
  const random = fastRandom('turn');
  while (game.eventsOf('turnEnded').length === 0) {
    const { decider } = game.state;
    const name = decider === 0 ? bot : 'genin';
    const choice =
      name === 'sage'
        ? sage.choose(turnIn(shippuden, game.state, decider, random))
        : choiceOf(shippuden, name, game.state, decider, random);
    game.apply(decider, choice);
  }
  const cardsIn = (type) => game.eventsOf(type).map(({ card }) => card);
  return { result: game.result, played: cardsIn('played'), bought: cardsIn('bought') };
}

describe.each(['chunin', 'jonin', 'kage'])('%s', (bot) => {
  const ending = { archenemy: 'tobi', power: 13 };
  const AHEAD = { discard: ['hidan', 'sasori', 'nagato'] };

  test('ends a game that it is winning', () => {
    expect(turnOf(bot, { ...ending, you: AHEAD }).result.winners).toEqual([0]);
  });

  test('does not end a game that it is losing, as genin would', () => {
    expect(turnOf('genin', { ...ending, foe: AHEAD }).result.winners).toEqual([1]);
    expect(turnOf(bot, { ...ending, foe: AHEAD }).result).toBeFalsy();
  });

  test('looks at the leader of three, not at the next player', () => {
    expect(turnOf(bot, { ...ending, others: [AHEAD] }).result).toBeFalsy();
  });

  test('empties the main deck only when ahead', () => {
    const last = { power: 7, mainDeck: [] };
    expect(turnOf(bot, { ...last, you: AHEAD }).result.winners).toEqual([0]);
    expect(turnOf(bot, { ...last, foe: AHEAD }).result).toBeFalsy();
  });

  test("values a pack's card by its steps", () => {
    const well = { id: 'well', name: 'Well', kind: 'main', type: 'Ally', cost: 6, copies: 2, play: [power(9)] };
    const packs = [{ format: 1, name: 'Odd', cards: [well] }];
    expect(turnOf(bot, { packs, power: 6, lineUp: DEAR.with(0, 'well') }).bought).toEqual(['well']);
  });
});

// Each turns on a certain win or loss, so it holds whatever the weights are.
describe('sage', () => {
  const AHEAD = { discard: ['hidan', 'sasori', 'nagato'] };

  test('ends the game only if it wins', () => {
    expect(turnOf('sage', { archenemy: 'tobi', power: 13, you: AHEAD }).result.winners).toEqual([0]);
    expect(turnOf('sage', { archenemy: 'tobi', power: 13, foe: AHEAD }).result).toBeFalsy();
  });

  test('buys a card in mid-turn to recover and play it, which kage never does', () => {
    // The hand makes 12 Power. Kunai pays for itself through Tenten, and gives Suigetsu the thirteenth.
    const layout = {
      archenemy: 'tobi',
      lineUp: DEAR.with(0, 'kunai'),
      you: { ...AHEAD, hand: ['raikage', ...times(4, 'punch'), 'tenten', 'suigetsu'], character: 'character-sakura' },
    };
    expect(turnOf('kage', layout).result).toBeFalsy();
    expect(turnOf('sage', layout)).toMatchObject({ bought: ['kunai', 'tobi'], result: { winners: [0] } });
  });
});

describe('kage', () => {
  test('finds an order of play that genin misses', () => {
    // Suigetsu wants an Equipment played before him, and White Zetsu an Enemy. Only that order reaches Tobi.
    const layout = {
      power: 5,
      archenemy: 'tobi',
      you: { hand: ['suigetsu', 'kunai', 'white-zetsu'], character: 'character-hinata' },
    };
    expect(turnOf('genin', layout).bought).not.toContain('tobi');
    const { played, result } = turnOf('kage', layout);
    expect([played, result.winners]).toEqual([['kunai', 'suigetsu', 'white-zetsu'], [0]]);
  });

  test('draws out a Defense with its lesser Positive Attack, so that the one that it needs lands', () => {
    const layout = {
      power: 3,
      archenemy: 'tobi',
      faceDownArchenemies: [],
      options: { openHands: true },
      you: { hand: ['rasenshuriken', 'tendo', 'kunai', 'punch'], character: 'character-hinata' },
      foe: { hand: ['smoke-bomb', 'punch'], deck: times(5, 'punch') },
    };
    const { played, result } = turnOf('kage', layout);
    expect(played.indexOf('tendo')).toBeLessThan(played.indexOf('rasenshuriken'));
    expect(result.winners).toEqual([0]);
  });
});
