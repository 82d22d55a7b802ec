// The worked examples of docs/shippuden-rules.md.
import { describe, expect, test } from 'vitest';
import { fastRandom, seedFrom } from '../../../src/core/random.ts';
import { cardOf } from '../../../src/games/shippuden/cards/box.ts';
import { shippuden } from '../../../src/games/shippuden/game.ts';
import { STANDARD_OPTIONS } from '../../../src/games/shippuden/rules/setup-options.ts';
import { newGame, positionOf, scenario, times } from '../scenario.ts';
import { sorted, table } from './made-up.ts';

function deals(count: number, players: number, archenemies = 8) {
  const random = fastRandom('deals');
  const setup = { players, options: { ...STANDARD_OPTIONS, archenemies }, packs: [] };
  return Array.from({ length: count }, () => shippuden.rules.start(setup, seedFrom(random)));
}

const punchesIn = (cards: readonly string[]) => cards.filter((card) => card === 'punch').length;

describe('the published turn', () => {
  const published = () =>
    table({
      you: { hand: ['punch', 'punch', 'danzo', 'kakashi', 'vulnerability'] },
      foe: { hand: ['punch', 'vulnerability'] },
      lineUp: ['filler', 'dark-naruto', 'thug'],
      archenemy: 'nagato',
      faceDownArchenemies: ['tobi'],
    });

  test('Z1: 8 Power and 4 Chakra defeat Nagato', () => {
    const game = published();
    const { you, foe } = game;
    you.fill('punch');
    expect(game.pools).toEqual([1, 1]);
    expect(you.refusal({ kind: 'play', card: 'punch', point: 'Starter' })).toEqual({ code: 'noPoint' });
    you.play('punch');
    expect(game.pools).toEqual([2, 1]);
    you.fill('danzo');
    foe.card('punch');
    expect([foe.hand, foe.discard]).toEqual([['vulnerability'], ['weakness', 'punch']]);
    expect(game.pools).toEqual([4, 2]);
    you.fill('kakashi').option(1);
    expect(game.pools).toEqual([4, 3]);
    you.borrow('dark-naruto');
    expect(game.pools).toEqual([8, 4]);
    you.use();
    expect(game.pools).toEqual([8, 1]);
    you.buy('nagato');
    expect(game.pools).toEqual([0, 1]);

    you.endTurn();
    expect(game.lineUp).toEqual(['filler', 'dark-naruto', 'thug', 'filler', 'filler']);
    expect([you.owns('nagato'), you.owns('dark-naruto')]).toEqual([1, 0]);
    expect(game.view.archenemy).toBe('tobi');
    expect(game.pools).toEqual([0, 0]);
  });

  test('Z2: taking +3 instead leaves Naruto one short', () => {
    const game = published();
    game.you.fill('punch').play('punch').fill('danzo');
    game.foe.card('punch');
    game.you.fill('kakashi').option(0);
    expect(game.pools).toEqual([7, 3]);
    expect(game.you.use().refusal({ kind: 'buy', card: 'nagato' })).toEqual({ code: 'tooDear', price: 8, power: 7 });
  });

  test('Z3: with Kakashi before Danzo, Dark Naruto gives only 3', () => {
    const game = published();
    game.you.fill('punch').play('punch').fill('kakashi').option(1).borrow('dark-naruto');
    expect(game.pools).toEqual([5, 3]);
    game.you.fill('danzo');
    game.foe.card('punch');
    expect(game.pools).toEqual([7, 4]);
  });
});

describe('Z4: Archenemy stacks', () => {
  const levelOf = (card: string) => cardOf({ packs: [] }, card).design.level;
  const stacksOf = (size: number) =>
    deals(1500, 2, size).map(({ archenemy, faceDownArchenemies }) => [archenemy, ...faceDownArchenemies.toReversed()]);
  const distinct = (lists: string[][]) => new Set(lists.map(String)).size;
  const ordersAt = (level: number, stacks: string[][]) =>
    distinct(stacks.map((stack) => stack.filter((card) => levelOf(card) === level)));

  test.each([
    [8, '1,2,2,2,3,3,3,4', 100, 3600],
    [9, '1,2,2,2,2,3,3,3,4', 50, 7200],
    [10, '1,2,2,2,2,3,3,3,3,4', 25, 14_400],
    [11, '1,2,2,2,2,2,3,3,3,3,4', 5, 14_400],
    [12, '1,2,2,2,2,2,3,3,3,3,3,4', 1, 14_400],
  ])('size %i has Levels %s, %i casts and %i stacks', (size, levels, casts, orders) => {
    const stacks = stacksOf(size);
    expect(new Set(stacks.map((stack) => String(stack.map(levelOf))))).toEqual(new Set([levels]));
    expect(new Set(stacks.map((stack) => `${stack[0]} ${stack.at(-1)}`))).toEqual(new Set(['orochimaru tobi']));
    expect(distinct(stacks.map(sorted))).toBe(casts);
    expect(ordersAt(2, stacks) * ordersAt(3, stacks)).toBe(orders);
  });

  test('Nagato is in 60 casts and 2,160 stacks', () => {
    const stacks = stacksOf(8).filter((stack) => stack.includes('nagato'));
    expect(distinct(stacks.map(sorted))).toBe(60);
    expect(ordersAt(2, stacks) * ordersAt(3, stacks)).toBe(2160);
  });

  test('defeating all eight takes eight turns and causes seven Group Attacks', () => {
    const game = newGame();
    while (!game.result) {
      const player = game.players[game.view.decider];
      if (player.prompt.kind !== 'turn') player.choose(player.options[0]);
      else {
        game.state.turn.power = 99;
        player.buy(game.view.archenemy).endTurn();
      }
    }
    expect(game.eventsOf('turnBegan')).toHaveLength(8);
    expect(game.eventsOf('attack').map(({ attack }) => attack)).toEqual(times(7, 'group'));
    expect(game.view.ending).toBe('archenemies');
  });
});

describe('Z5: setup', () => {
  test('five players use 35 Punches and 15 Vulnerabilities, and 106 cards stay in the main deck', () => {
    const game = newGame({ players: 5 });
    const total = (card: string) => game.players.reduce((sum, player) => sum + player.owns(card), 0);
    expect([total('punch'), total('vulnerability'), game.view.mainDeckSize]).toEqual([35, 15, 106]);
  });

  test.each([
    [111, 107],
    [109, 105],
  ])('a main deck of %i ends the game in the turn of purchase %i', (size, purchases) => {
    const { lineUp, mainDeck } = positionOf();
    const game = scenario({ lineUp, mainDeck: mainDeck.slice(0, size - 5) });
    while (!game.result) {
      game.state.turn.power = 99;
      game.players[game.view.decider].buy(game.lineUp[0]).endTurn();
    }
    expect(game.eventsOf('bought')).toHaveLength(purchases);
    expect(game.view.ending).toBe('lineUp');
  });
});

describe('Z6: opening hands', () => {
  test('two, three, four and five Punches come as 21, 105, 105 and 21 in 252', () => {
    const hands = deals(2520, 5).flatMap(({ players }) => players.map(({ hand }) => punchesIn(hand)));
    for (const [punches, in252] of [
      [2, 21],
      [3, 105],
      [4, 105],
      [5, 21],
    ]) {
      const expected = (hands.length * in252) / 252;
      const seen = hands.filter((count) => count === punches).length;
      expect(Math.abs(seen - expected)).toBeLessThan(4 * Math.sqrt(expected));
    }
    expect(Math.min(...hands)).toBe(2);
  });

  test.each([1, 2, 3, 4])('the first two hands hold 7 Punches between them (deal %i)', (seed) => {
    const { you } = newGame({ seed, first: 0 });
    expect(punchesIn(you.hand) + punchesIn(you.endTurn().hand)).toBe(7);
  });
});

describe('Z7: the lazy reshuffle', () => {
  test('drawing the last five shuffles nothing, so the next purchase is in the shuffle', () => {
    const game = table({ you: { deck: times(5, 'punch'), discard: times(8, 'kick') } });
    const { you } = game;
    you.endTurn();
    expect([you.deck.length, you.discard.length, game.eventsOf('shuffled')]).toEqual([0, 8, []]);
    game.foe.endTurn();
    you.play('punch', 'punch').buy('filler').endTurn();
    expect(you.discard).toEqual([]);
    expect([...you.hand, ...you.deck]).toContain('filler');
  });

  test('the last two are drawn, nine are shuffled, and three more are drawn', () => {
    const { you } = table({ you: { deck: ['friend', 'thug'], discard: times(9, 'kick') } });
    you.endTurn();
    expect(you.hand).toEqual(['friend', 'thug', 'kick', 'kick', 'kick']);
    expect([you.deck.length, you.discard.length]).toEqual([6, 0]);
  });
});

describe('Z8: Hand Signs', () => {
  test('one played and one bought leave the stack as it was', () => {
    const game = table({ you: { hand: ['punch', 'hand-sign'] } });
    expect(game.stacks.handSign).toBe(11);
    game.you.fill('punch').play('hand-sign');
    expect(game.pools).toEqual([1, 3]);
    game.you.use().buy('hand-sign');
    expect(game.stacks.handSign).toBe(10);
    game.you.endTurn();
    expect([game.stacks.handSign, game.you.owns('hand-sign')]).toEqual([11, 1]);
  });

  test('with the stack empty, the one just played cannot be bought back', () => {
    const { you } = table({ you: { hand: ['punch', 'hand-sign'] }, stacks: { handSign: 0 } });
    you.fill('punch').play('hand-sign');
    expect(you.refusal({ kind: 'buy', card: 'hand-sign' })).toEqual({ code: 'notForSale' });
  });
});

test('Z9: the first Defense stops a Positive Attack, and the point stays filled', () => {
  const guarded = { hand: ['shield'] };
  const game = table({ you: { hand: ['gambit', 'dark-naruto'] }, foe: guarded, others: [guarded, guarded] });
  const [a, b, c, d] = game.players;
  a.fill('gambit');
  b.decline();
  c.card('shield');
  expect(game.waiting).toBe('you: turn');
  expect([game.pools, a.hand, d.hand]).toEqual([[0, 1], ['dark-naruto'], ['shield']]);
  a.play('dark-naruto');
  expect(game.power).toBe(1);
});

test('Z10: the last Weakness goes to the first undefended foe', () => {
  const plain = { hand: ['punch', 'vulnerability'] };
  const game = table({
    you: { hand: ['danzo'] },
    foe: { hand: ['ward', 'punch'] },
    others: [plain, plain],
    stacks: { weakness: 1 },
  });
  const [a, b, c, d] = game.players;
  a.play('danzo');
  b.card('ward');
  c.card('punch');
  d.card('punch');
  expect([b.discard, c.discard, d.discard]).toEqual([[], ['weakness', 'punch'], ['punch']]);
  expect([game.power, game.stacks.weakness, game.waiting]).toEqual([2, 0, 'you: turn']);
});

test("Z11: Nagato's Group Attack counts the hand and the discard pile, but not the deck", () => {
  const game = table({
    power: 9,
    archenemy: 'hexer',
    faceDownArchenemies: ['nagato'],
    foe: { hand: times(5, 'punch') },
    others: [
      { hand: ['orochimaru', ...times(5, 'punch')], discard: ['bully', 'sasori'], deck: ['tobi'] },
      { hand: ['ward', ...times(4, 'punch')] },
    ],
  });
  const [you, none, many, defender] = game.players;
  you.buy('hexer').endTurn();
  defender.card('ward');
  none.card('punch');
  // The count is made once, so discarding the Archenemy first changes nothing.
  many.card('orochimaru').card('punch').card('punch').card('punch');
  // You have just put one in your discard pile.
  you.card('punch').card('punch');
  expect(game.players.map(({ hand }) => hand.length)).toEqual([3, 4, 2, 5]);
  expect(game.waiting).toBe('foe: turn');
});

test('Z12: Shark Skin doubles what is unspent and what comes later', () => {
  const game = table({ you: { hand: [...times(3, 'hand-sign'), 'shark-skin'] } });
  game.you.play('hand-sign', 'hand-sign').use().play('shark-skin');
  expect(game.chakra).toBe(2);
  game.you.play('hand-sign');
  expect(game.chakra).toBe(6);
});

test('Z13: a face-down Character has no points and no ability', () => {
  const game = table({
    you: { faceDown: 'turnEnd', hand: ['punch', 'punch', 'hand-sign', 'hand-sign', 'dark-naruto'] },
  });
  const { you } = game;
  expect(you.refusal({ kind: 'play', card: 'punch', point: 'Starter' })).toEqual({ code: 'faceDown' });
  you.play('punch', 'punch', 'hand-sign');
  expect(game.pools).toEqual([2, 2]);
  you.play('hand-sign', 'dark-naruto');
  expect(game.pools).toEqual([2, 4]);
  expect(you.refusal({ kind: 'ability', card: you.character, ability: 0 })).toEqual({ code: 'faceDown' });
});

test('Z14: 24 each, and three Archenemies beat two', () => {
  const game = table({
    you: { deck: ['orochimaru', 'hexer', ...times(4, 'prize'), 'kick'], discard: times(3, 'weakness') },
    foe: { hand: ['nagato'], deck: ['bully'], discard: times(7, 'kick'), locations: ['library'] },
    turn: 1,
    power: 13,
    archenemy: 'tobi',
    faceDownArchenemies: [],
  });
  game.foe.buy('tobi').endTurn();
  expect(game.result).toEqual({ winners: [1], scores: [24, 24], by: 'tiebreak' });
});
