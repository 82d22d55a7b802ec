import { describe, expect, test } from 'vitest';
import { fastRandom } from '../../src/core/random.ts';
import { deckCard } from '../../src/games/mythos/cards/catalogue.ts';
import { mythos } from '../../src/games/mythos/game.ts';
import { hidden, scenario } from '../mythos/scenario.ts';
import { choiceOf } from './play.ts';

const [NARUTO, LEE, ZABUZA, NINE_TAILS, KISAME, HAYATE] = ['1-009', '1-038', '1-086', '1-134', '1-144', '1-048'];
const DECK = [NARUTO, LEE, ZABUZA, KISAME, HAYATE, '1-046'];

const kageIn = (game, seed = 'kage') => choiceOf(mythos, 'kage', game.state, 0, fastRandom(seed));

describe('kage', () => {
  test('hides cards that it cannot afford, for the income', () => {
    const game = scenario({
      round: 1,
      you: { chakra: 3, hand: [NINE_TAILS, KISAME, '1-126', '1-137', '1-128'], deck: DECK },
      foe: { chakra: 0, passed: true, hand: DECK.slice(2), deck: DECK, D: [ZABUZA] },
    });
    while (game.view.round === 1) game.you.choose(kageIn(game));
    expect(game.you.at('D')).toHaveLength(3);
  });

  test('passes first when the Edge decides the game, though it could still play', () => {
    const tied = { D: [NARUTO], C: [LEE], B: [ZABUZA], A: [KISAME] };
    const game = scenario({
      round: 4,
      edge: 'foe',
      you: { chakra: 2, hand: [NARUTO], ...tied },
      foe: { chakra: 0, points: 10, ...tied },
    });
    expect(kageIn(game)).toEqual({ kind: 'pass' });
  });

  test('plays on when the Edge is not enough', () => {
    const game = scenario({
      round: 4,
      edge: 'foe',
      you: { chakra: 3, hand: [ZABUZA], D: [LEE] },
      foe: { chakra: 0, points: 2, A: [NARUTO] },
    });
    expect(kageIn(game)).toMatchObject({ kind: 'play', card: ZABUZA });
  });

  test('bluffs with a card that it can never reveal, and keeps its real play for last', () => {
    const game = scenario({
      round: 4,
      you: { chakra: 4, hand: [NINE_TAILS], D: [KISAME], C: [KISAME], B: [NARUTO], A: [hidden(ZABUZA)] },
      foe: { chakra: 6, hand: [HAYATE], B: [ZABUZA], A: [LEE], points: 4 },
    });
    expect(kageIn(game)).toMatchObject({ kind: 'playHidden', card: NINE_TAILS });
  });

  test('splits its Chakra over two Missions when its biggest play would lose', () => {
    const game = scenario({
      round: 4,
      you: { chakra: 5, hand: ['1-091', NARUTO, ZABUZA] },
      foe: { passed: true, points: 9, B: ['1-030'], A: ['1-092'] },
    });
    while (!game.view.result) game.you.choose(kageIn(game));
    expect(game.view.result.winners).toEqual([0]);
  });
});

describe('the guess at unseen cards', () => {
  const guessAfter = (foe) => mythos.heuristics.guess(mythos.rules.view(scenario({ foe }).state, 0), 0).cards;
  const share = (cards, fits) => cards.filter((id) => fits(deckCard(id))).length / cards.length;
  const gain = (foe, fits) => share(guessAfter(foe), fits) / share(guessAfter({}), fits);
  const SOUND = { D: ['1-057', '1-061', '1-064'], discard: ['1-059', '1-058'] };

  test.each([
    ['faction', ({ faction }) => faction === 'Sound Village'],
    ['keyword', ({ keywords }) => keywords.includes('Sound Four')],
    ['upgrades', ({ id }) => id === '1-125'],
    ['second copies', ({ id }) => id === '1-064'],
  ])('leans to a themed deck’s %s', (_, fits) => {
    expect(gain(SOUND, fits)).toBeGreaterThan(3);
  });

  test('keeps to the one set that it has seen', () => {
    const discard = ['2-020', '2-054', '2-080', '2-032', '2-126', '2-004'];
    const game = scenario({ missions: { D: '2-M01', C: '2-M02' }, foe: { discard } });
    const { cards } = mythos.heuristics.guess(mythos.rules.view(game.state, 0), 0);
    expect(share(cards, ({ id }) => id.startsWith('2'))).toBeGreaterThan(0.95);
  });

  test('sees no theme in cards that have nothing in common', () => {
    const discard = [ZABUZA, '1-057', '2-020', '1-077', '2-080', '1-094', '1-090', '1-005'];
    expect(gain({ discard }, ({ id }) => id === ZABUZA)).toBeLessThan(1.5);
  });

  test('learns nothing from a hidden card or a hand', () => {
    expect(guessAfter({ D: [hidden('1-057')], hand: ['1-061'] })).toEqual(guessAfter({}));
  });
});
