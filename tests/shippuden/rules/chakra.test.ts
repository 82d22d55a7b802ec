// S8, S9 and the rulings on particular cards (S14).
import { describe, expect, test } from 'vitest';
import { times } from '../scenario.ts';
import { sorted, table } from './made-up.ts';

const into = (point, card: string) => ({ kind: 'play', card, point }) as const;
const ability = (card: string) => ({ kind: 'ability', card, ability: 0 }) as const;
const NO_POINT = { code: 'noPoint' };

describe('Chakra Points', () => {
  test("S8.1, S8.6, S8.12, S14.1: Naruto's four give 4 Chakra, and spending it empties none", () => {
    const game = table({ you: { hand: [...times(3, 'thug'), 'friend', 'punch'] } });
    game.you.fill('thug', 'thug', 'friend', 'punch');
    expect(game.pools).toEqual([7, 4]);
    expect(game.you.use().refusal(into('Enemy', 'thug'))).toEqual(NO_POINT);
  });

  test('S8.2: a card enters only a point of its own type', () => {
    const { you } = table({ you: { hand: ['kick', 'friend'] } });
    expect(you.refusal(into('Technique', 'kick'))).toEqual(NO_POINT);
    expect(you.refusal(into('Enemy', 'friend'))).toEqual(NO_POINT);
  });

  test('S8.2, S8.4, S8.5: a card played outside gives no Chakra, cannot move in, and leaves the point free', () => {
    const game = table({ you: { hand: ['friend', 'ward'] } });
    game.you.play('friend');
    expect(game.pools).toEqual([2, 0]);
    expect(game.you.refusal(into('Ally', 'friend'))).toEqual({ code: 'notInHand' });
    game.you.fill('ward');
    expect(game.pools).toEqual([3, 1]);
  });

  test("S8.3: the point's Chakra comes before the text, and can pay for the same card", () => {
    const game = table({ you: { hand: ['adept'] } });
    game.you.fill('adept').use('adept');
    expect(game.events.map(({ type }) => type)).toEqual(['played', 'chakra', 'power', 'ability', 'power']);
    expect(game.pools).toEqual([3, 0]);
  });

  test('S8.7: points empty at the end of the turn', () => {
    const game = table({ you: { hand: ['punch'] } });
    game.you.fill('punch');
    game.endTurns(2).you.fill('punch');
    expect(game.pools).toEqual([1, 1]);
  });

  test('S2.6, S8.8: a Vulnerability and an Archenemy can fill a point, and a card with no type cannot', () => {
    const { you } = table({ you: { hand: ['vulnerability', 'bully', 'hand-sign', 'weakness'] } });
    expect(you.options.filter(({ point }) => point)).toEqual([
      into('Starter', 'vulnerability'),
      into('Enemy', 'bully'),
    ]);
  });

  test('S8.9: cards can take the total past 4', () => {
    const game = table({ you: { hand: ['thug', 'thug', 'friend', 'punch', 'hand-sign'] } });
    game.you.fill('thug', 'thug', 'friend', 'punch').play('hand-sign');
    expect(game.chakra).toBe(6);
  });

  test('S8.17: a Location fills a point for one turn, and stays in play', () => {
    const game = table({ you: { character: 'wanderer', hand: ['library', 'arena'], deck: ['arena'] } });
    expect(game.you.fill('library').refusal(into('Location', 'arena'))).toEqual(NO_POINT);
    game.endTurns(2).you.fill('arena');
    expect([game.chakra, game.you.locations]).toEqual([1, ['library', 'arena']]);
  });

  test('S8.17: a point stays used when its card leaves play', () => {
    const { you } = table({ you: { character: 'wanderer', hand: ['library', 'arena', 'burner'] } });
    you.fill('library').play('burner').card('library', 'locations');
    expect(you.refusal(into('Location', 'arena'))).toEqual(NO_POINT);
  });
});

describe('Chakra abilities', () => {
  test('S8.10, S8.14: a card offers its ability from when it is played until the turn ends', () => {
    const game = table({ you: { hand: ['adept', 'kick'], deck: times(5, 'hand-sign') }, chakra: 1 });
    const { you } = game;
    expect(you.refusal(ability('adept'))).toEqual({ code: 'noSuchAbility' });
    you.play('adept', 'kick').buy('filler');
    expect([game.pools, you.offered('ability')]).toEqual([[1, 1], ['adept']]);
    game.endTurns(2).you.play('hand-sign');
    expect(you.refusal(ability('adept'))).toEqual({ code: 'noSuchAbility' });
  });

  test("S8.10, S2.4: nobody can pay for a foe's Character", () => {
    const { you, foe } = table({ chakra: 9 });
    expect(you.refusal(ability(foe.character))).toEqual({ code: 'noSuchAbility' });
  });

  test("S8.11: a Character's ability is paid for once a turn, every turn", () => {
    const game = table({ you: { deck: times(5, 'hand-sign') }, chakra: 6 });
    expect(game.you.use().refusal(ability('character-naruto'))).toEqual({ code: 'alreadyUsed' });
    game.endTurns(2).you.play('hand-sign', 'hand-sign').use();
    expect(game.chakra).toBe(1);
  });

  test('S8.14: each copy has its own limit', () => {
    const game = table({ you: { hand: ['adept', 'adept'] }, chakra: 5 });
    const { you } = game;
    expect(you.play('adept').use('adept').refusal(ability('adept'))).toEqual({ code: 'alreadyUsed' });
    expect(you.play('adept').use('adept').refusal(ability('adept'))).toEqual({ code: 'alreadyUsed' });
    expect(game.pools).toEqual([6, 3]);
  });

  test('S8.11: its own text can lift the limit', () => {
    const game = table({ you: { hand: ['dynamo'] }, chakra: 3 });
    game.you.play('dynamo').use('dynamo').use('dynamo').use('dynamo');
    expect([game.pools, game.you.offered('ability')]).toEqual([[4, 0], []]);
  });
});

describe('a face-down Character', () => {
  test('S8.13, S14.15: cards still give Chakra, and their abilities still work', () => {
    const game = table({ you: { faceDown: 'turnEnd', hand: ['hand-sign', 'adept'] } });
    game.you.play('hand-sign', 'adept').use('adept');
    expect(game.pools).toEqual([3, 1]);
  });

  test('S8.15: turned mid-turn, it keeps its Chakra, what it paid for and its cards, but no point is filled', () => {
    const game = table({ you: { hand: ['thug', 'friend', 'slump', 'dark-naruto'] }, chakra: 2, power: 1 });
    game.you.fill('thug', 'friend').use().play('slump', 'dark-naruto');
    expect([game.pools, game.played]).toEqual([
      [5, 1],
      ['thug', 'friend', 'slump', 'dark-naruto'],
    ]);
    game.you.buy('orochimaru');
    expect(game.power).toBe(0);
  });

  test("S8.16: it turns back at the start of its owner's next turn", () => {
    const game = table({ you: { hand: ['slump'] } });
    game.you.play('slump');
    expect([1, 1].map((turns) => game.endTurns(turns).you.isFaceDown)).toEqual([true, false]);
  });

  test('S8.16: or when the effect says', () => {
    const game = table({ you: { hand: ['blindfold'] } });
    game.you.play('blindfold');
    expect([0, 1, 1].map((turns) => game.endTurns(turns).foe.isFaceDown)).toEqual([true, true, false]);
  });

  test('S8.16: of two effects, the longer lasts', () => {
    const game = table({ you: { faceDown: 'turnEnd', hand: ['slump'] } });
    game.you.play('slump');
    expect([1, 1].map((turns) => game.endTurns(turns).you.isFaceDown)).toEqual([true, false]);
  });
});

describe('Hand Signs', () => {
  test('S9.1, S9.2: one costs 1, goes to the discard pile and gives nothing yet', () => {
    const game = table({ power: 2 });
    game.you.buy('hand-sign').buy('hand-sign');
    expect([game.pools, game.you.discard]).toEqual([[0, 0], times(2, 'hand-sign')]);
  });

  test('S9.3, S9.4: a played one returns to the stack at the end of the turn, and an unplayed one stays yours', () => {
    const game = table({ you: { hand: times(3, 'hand-sign') } });
    game.you.play('hand-sign', 'hand-sign');
    expect(game.stacks.handSign).toBe(9);
    game.you.endTurn();
    expect([game.stacks.handSign, game.you.discard]).toEqual([11, ['hand-sign']]);
  });
});

describe('rulings on cards', () => {
  test("S14.1: Naruto's discount is for Archenemies alone", () => {
    const { you } = table({ lineUp: ['thug'], power: 5, chakra: 3 });
    const prices = Object.fromEntries(you.use().options.map(({ card, price }) => [card, price]));
    expect(prices).toMatchObject({ orochimaru: 5, thug: 4, kick: 3 });
  });

  test("S14.2: Jiraiya's points and ability", () => {
    const hand = ['kick', 'kick', 'thug', 'filler'];
    const game = table({ you: { character: 'character-jiraiya', hand }, mainDeck: ['relic', 'prize'] });
    game.you.fill(...hand).use();
    expect([game.chakra, game.you.discard]).toEqual([1, ['relic']]);
  });

  test('S14.4: Dark Naruto counts his own point only if he enters one', () => {
    const powerAfter = (verb: 'fill' | 'play') => {
      const game = table({ you: { hand: ['vulnerability', 'dark-naruto'] } });
      game.you.fill('vulnerability')[verb]('dark-naruto');
      return game.power;
    };
    expect([powerAfter('fill'), powerAfter('play')]).toEqual([2, 1]);
  });

  test('S14.9: Nagato empties the deck and takes back a card of cost 8 or less, with no shuffle', () => {
    const game = table({ you: { hand: ['nagato'], deck: ['prize', 'relic'], discard: ['kick', 'bully'] } });
    const { you } = game;
    expect([sorted(you.play('nagato').offered()), you.canDecline]).toEqual([['kick', 'prize'], false]);
    you.card('prize');
    expect([you.hand, you.deck, sorted(you.discard)]).toEqual([['prize'], [], ['bully', 'kick', 'relic']]);
  });

  test('S14.10, S14.11: a second doubling makes later Chakra fourfold, from points too, for that turn only', () => {
    const game = table({ you: { hand: ['shark-skin', 'doubler', 'punch'] }, chakra: 1 });
    game.you.play('shark-skin', 'doubler').fill('punch');
    expect(game.chakra).toBe(8);
    game.endTurns(2).you.fill('punch');
    expect(game.chakra).toBe(1);
  });

  test.each([
    [1, ['hand-sign']],
    [0, []],
  ])('S14.12, S14.13: Gakido, with %i in the Hand Sign stack', (handSign, discard) => {
    const game = table({ you: { hand: ['gakido'] }, stacks: { handSign } });
    game.you.play('gakido');
    expect([game.you.discard, game.stacks.handSign]).toEqual([discard, 0]);
  });
});

describe('borrowing with Kakashi', () => {
  const borrowing = (lineUp: string[], hand: string[] = [], layout = {}) =>
    table({ you: { hand: ['kakashi', ...hand] }, lineUp, ...layout });

  test("S14.5: the borrowed card gives its point's Chakra, its text and its ability", () => {
    const game = borrowing(['adept', 'thug']);
    game.you.play('kakashi').option(1).borrow('adept').use('adept');
    expect(game.pools).toEqual([3, 0]);
  });

  test('S14.6: it must match an empty point', () => {
    const { you } = borrowing(['friend', 'thug', 'dark-naruto']);
    expect(you.fill('kakashi').option(1).offered('borrow')).toEqual(['thug', 'dark-naruto']);
  });

  test.each([
    ['nothing matches', ['friend'], undefined],
    ['the Character is face down', ['thug'], 'turnEnd'],
  ] as const)('S14.6: he gives +3 Power when %s', (_, lineUp, faceDown) => {
    const game = table({ you: { hand: ['ward', 'kakashi'], faceDown }, lineUp: [...lineUp] });
    game.you[faceDown ? 'play' : 'fill']('ward').play('kakashi');
    expect([game.power, game.waiting]).toEqual([1 + 3, 'you: turn']);
  });

  test('S14.6: as an option, any empty point will do, and is then full', () => {
    const game = borrowing([], ['punch'], { options: { anyPoint: true } });
    const { you } = game;
    you.fill('kakashi').option(1);
    expect(new Set(you.options.map(({ point }) => point))).toEqual(new Set(['Enemy', 'Starter']));
    you.borrow('filler', 'Starter');
    expect([game.pools, you.refusal(into('Starter', 'punch'))]).toEqual([[1, 2], NO_POINT]);
    expect(you.refusal(into('Enemy', 'punch'))).toEqual(NO_POINT);
  });

  test('S14.7: it is not owned, cannot be bought or gained, and returns to its slot', () => {
    const game = borrowing(['filler', 'friend', 'thug'], ['looter'], { power: 9, mainDeck: ['prize'] });
    const { you } = game;
    you.play('kakashi').option(1).borrow('thug');
    expect([you.owns('thug'), you.refusal({ kind: 'buy', card: 'thug', slot: 2 })]).toEqual([
      0,
      { code: 'notForSale' },
    ]);
    expect(you.play('looter').offered()).not.toContain('thug');
    you.card('friend').endTurn();
    expect(game.lineUp).toEqual(['filler', 'prize', 'thug', 'filler', 'filler']);
  });

  test('S14.7: a borrowed Location works for the turn, and then returns', () => {
    const game = table({ you: { character: 'wanderer', hand: ['kakashi'] }, lineUp: ['library'] });
    const { you } = game;
    expect(you.play('kakashi').option(1).borrow('library').use('library').hand).toHaveLength(1);
    you.endTurn();
    expect([you.locations, game.lineUp[0]]).toEqual([[], 'library']);
  });

  test('S10.14, S14.5: a borrowed Positive Attack can be stopped, and still returns', () => {
    const game = borrowing(['gambit', 'thug'], [], { foe: { hand: ['ward'] } });
    game.you.play('kakashi').option(1).borrow('gambit');
    game.foe.card('ward');
    expect(game.pools).toEqual([0, 1]);
    expect(game.endTurns(1).lineUp[0]).toBe('gambit');
  });
});
