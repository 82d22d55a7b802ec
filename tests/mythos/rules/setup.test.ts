// M1, M4 and the Start phase, from a real deal.
import { describe, expect, test } from 'vitest';
import { fastRandom, seedFrom } from '../../../src/core/random.ts';
import { READY_MADE } from '../../../src/games/mythos/decks/ready-made.ts';
import { mythos } from '../../../src/games/mythos/game.ts';
import { ANY_CARD } from '../../../src/games/mythos/rules/sample.ts';
import { scenario } from '../scenario.ts';

const { rules } = mythos;
const BROUGHT = [
  ['1-M01', '1-M02', '1-M03'],
  ['1-M04', '1-M05', '1-M06'],
];
const SEEDS = Array.from({ length: 60 }, (_, seed) => seed);

function deal(seed, { brought = BROUGHT, list = undefined, ...setup } = {}) {
  const decks = brought.map((missions, side) => ({ name: '', cards: list ?? READY_MADE[side].cards, missions }));
  const whole = mythos.schemas.setup.parse({ decks, layout: 'slots', ...setup });
  const state = rules.start(whole, seedFrom(fastRandom(`deal ${seed}`)));
  const view = (viewer = 'referee') => rules.view(state, viewer);
  const cards = (side, zone) => view().players[side][zone].map(({ card }) => card);
  const answer = (...kinds) => {
    for (const kind of kinds) rules.apply(state, rules.waitingOn(state)[0], { kind });
  };
  return { state, setup: whole, view, cards, answer };
}

function missionsOf(game) {
  game.answer('decline', 'decline', ...Array(6).fill('pass'));
  return game.view().missions.map(({ card }) => card);
}

describe('setup', () => {
  test('M4.1: either player may be first, and has the Edge', () => {
    const views = SEEDS.map((seed) => deal(seed).view());
    expect(new Set(views.map(({ first }) => first))).toEqual(new Set([0, 1]));
    for (const { first, edge } of views) expect(edge).toBe(first);
  });

  test.each([0, 1])('M4.2, M4.3: seat %i, going first, fills D and B with any two of three', (first) => {
    const layouts = SEEDS.map((seed) => missionsOf(deal(seed, { first })));
    for (const missions of layouts) expect(new Set(missions).size).toBe(4);
    const inSlot = [0, 1, 2, 3].map((slot) => [...new Set(layouts.map((missions) => missions[slot]))].sort());
    expect(inSlot).toEqual([BROUGHT[first], BROUGHT[1 - first], BROUGHT[first], BROUGHT[1 - first]]);
  });

  test('M4.5: shuffled, any Mission can be in any slot', () => {
    const layouts = SEEDS.map((seed) => missionsOf(deal(seed, { first: 0, layout: 'shuffled' })));
    for (const missions of layouts) expect(new Set(missions).size).toBe(4);
    for (const slot of [0, 1, 2, 3]) expect(new Set(layouts.map((missions) => missions[slot])).size).toBe(6);
  });

  test.each([
    ['a Mission in a deck', { cards: [...READY_MADE[0].cards, '1-M01'] }],
    ['a Character among the Missions', { missions: ['1-M01', '1-M02', '1-009'] }],
  ])('M3.1, M3.7: a setup with %s is refused', (_, fault) => {
    const accepts = (deck) => mythos.schemas.setup.safeParse({ decks: [deck, READY_MADE[1]], layout: 'slots' }).success;
    expect([accepts(READY_MADE[0]), accepts({ ...READY_MADE[0], ...fault })]).toEqual([true, false]);
  });

  test('M3.8: both copies of a Mission can enter play', () => {
    expect(new Set(missionsOf(deal(0, { brought: [BROUGHT[0], BROUGHT[0]] }))).size).toBeLessThan(4);
  });

  test('M4.4, M19.1: a player sees their own hand, and no deck or face-down Mission', () => {
    const { players, missions } = deal(0).view(0);
    const known = (cards) => cards.filter(({ card }) => card !== null).length;
    expect(players.map(({ hand, deck }) => [known(hand), known(deck)])).toEqual([
      [5, 0],
      [0, 0],
    ]);
    expect([missions, players[1].brought]).toEqual([[], []]);
  });

  test('M4.7, M4.9: five cards from a shuffled deck, no Chakra and no points', () => {
    for (const { hand, deck, chakra, points } of deal(0).view().players) {
      expect([hand.length, deck.length, chakra, points]).toEqual([5, 25, 0, 0]);
    }
    expect(new Set(SEEDS.flatMap((seed) => deal(seed).cards(0, 'hand')))).toEqual(new Set(READY_MADE[0].cards));
  });
});

describe('Sealed and Draft decks', () => {
  const FOUR = [
    ['1-M01', '1-M02', '1-M03', '1-M04'],
    ['1-M05', '1-M06', '1-M07', '1-M08'],
  ];
  const ALIKE = [Array(4).fill('1-M01'), ['1-M02', '1-M02', '1-M03']];
  const list = [...Array(12).fill('1-009'), ...Array(8).fill('1-086')];
  const worlds = (game, guess = ANY_CARD) =>
    SEEDS.map((seed) => rules.sample(game.view(0), guess, fastRandom(`world ${seed}`)));

  test('E11.6: each player lays out any two of their four Missions', () => {
    const layouts = SEEDS.map((seed) => missionsOf(deal(seed, { brought: FOUR, list, first: 0 })));
    for (const missions of layouts) expect(new Set(missions).size).toBe(4);
    const inSlot = [0, 1, 2, 3].map((slot) => [...new Set(layouts.map((missions) => missions[slot]))].sort());
    expect(inSlot).toEqual([...FOUR, ...FOUR]);
  });

  test.each(['slots', 'shuffled'])('E10.4, E11.3: laid out in %s, a Mission enters as often as brought', (layout) => {
    const counts = SEEDS.map((seed) => {
      const game = deal(seed, { brought: ALIKE, list, layout });
      const missions = missionsOf(game);
      expect(mythos.faults(game.state, game.setup)).toEqual([]);
      return missions.filter((card) => card === '1-M02').length;
    });
    expect(Math.max(...counts)).toBe(2);
  });

  test.each(['slots', 'shuffled'])('laid out in %s, one more copy than was brought is a fault', (layout) => {
    const { state, setup } = deal(0, { brought: ALIKE, list, layout, first: 0 });
    state.missions = ['1-M01', '1-M03', '1-M01', '1-M03'];
    expect(mythos.faults(state, setup)).toEqual(['A Mission was not brought']);
  });

  test('a sampled world can hold the second copy of a Mission that is face-up', () => {
    const game = deal(0, { brought: ALIKE, list, first: 0 });
    game.answer('decline', 'decline');
    expect(new Set(worlds(game).map(({ missions }) => missions[2]))).toEqual(new Set(['1-M01']));
  });

  test('E11.3: a sampled 20-card deck follows the guess, with no limit on copies', () => {
    const guess = { ...ANY_CARD, cards: [...Array(400).fill('1-011'), ...ANY_CARD.cards] };
    const held = worlds(deal(0, { list }), guess).map(({ players }) => [...players[1].hand, ...players[1].deck]);
    expect(held.map(({ length }) => length)).toEqual(SEEDS.map(() => 20));
    expect(held.flat().filter(({ card }) => card === '1-011').length / SEEDS.length).toBeGreaterThan(10);
  });
});

describe('M4.8: the mulligan', () => {
  test.each([0, 1])('each decides once, starting with the Edge holder in seat %i', (first) => {
    const game = deal(0, { first });
    const asked = ['accept', 'accept', 'pass'].map((kind) => {
      const [seat] = rules.waitingOn(game.state);
      const { prompt } = rules.decision(game.state, seat);
      game.answer(kind);
      return [seat, prompt.kind];
    });
    expect(asked).toEqual([
      [first, 'mulligan'],
      [1 - first, 'mulligan'],
      [first, 'turn'],
    ]);
  });

  test('declining keeps the hand', () => {
    const game = deal(0, { first: 0 });
    const hand = game.cards(0, 'hand');
    game.answer('decline');
    expect(game.cards(0, 'hand')).toEqual(hand);
  });

  test('the hand is shuffled in before five are drawn, and nobody knows where it went', () => {
    const redrawn = SEEDS.map((seed) => {
      const game = deal(seed, { first: 0 });
      const [hand, deck] = [game.cards(0, 'hand'), game.cards(0, 'deck')];
      game.answer('accept');
      expect(game.cards(0, 'hand')).toHaveLength(5);
      expect(game.cards(0, 'hand')).not.toEqual(hand);
      expect(game.view(0).players[0].deck.map(({ card }) => card)).toEqual(Array(25).fill(null));
      return game.cards(0, 'hand').some((card) => !deck.includes(card));
    });
    expect(redrawn).toContain(true);
  });
});

test('M1.1, M5.2 to M5.4, X3: four rounds, each with a Mission, 5 Chakra and two cards', () => {
  const game = deal(0);
  game.answer('decline', 'decline');
  for (const [round, held] of [7, 9, 11, 13].entries()) {
    const { players, missions } = game.view();
    expect(missions.map(({ rank }) => rank).join('')).toBe('DCBA'.slice(0, round + 1));
    for (const { hand, chakra } of players) expect([hand.length, chakra]).toEqual([held, 5]);
    game.answer('pass', 'pass');
  }
  expect(game.cards(0, 'deck')).toHaveLength(17);
  expect(rules.waitingOn(game.state)).toEqual([]);
});

describe('M1.10: conceding', () => {
  test.each([0, 1])('seat %i loses at once, even during the mulligans', (seat) => {
    const { state } = deal(0, { first: 0 });
    rules.referee(state, { kind: 'concede', seat });
    expect(rules.result(state)).toEqual({ winners: [1 - seat], scores: [0, 0], by: 'concession' });
    expect(rules.refusal(state, 0, { kind: 'accept' })).toEqual({ code: 'gameOver' });
  });

  test('the leader loses mid-effect, and the ended game can be stored', () => {
    const game = scenario({ you: { points: 9, hand: ['1-119'] }, foe: { D: ['1-049', '1-009'] } });
    game.you.play('1-119', 'D').target('1-009');
    rules.referee(game.state, { kind: 'concede', seat: 0 });
    const loaded = rules.fromPosition(mythos.schemas.position.parse(rules.toPosition(game.state)));
    expect(rules.result(loaded)).toEqual({ winners: [1], scores: [9, 0], by: 'concession' });
    expect([game.waiting, game.foe.at('D')]).toEqual(['over', ['1-049', '1-009']]);
  });
});
