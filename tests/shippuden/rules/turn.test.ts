// S2 and S4 to S7: a turn, its end, reshuffling and Locations.
import { describe, expect, test } from 'vitest';
import { times } from '../scenario.ts';
import { sorted, table } from './made-up.ts';

describe('playing and buying', () => {
  test('S2.5, S2.7, S2.9, S9.1: what the basic cards give', () => {
    const cards = ['punch', 'vulnerability', 'kick', 'weakness', 'hand-sign'];
    const poolsAfter = (card: string) => {
      const game = table({ you: { hand: [card] } });
      game.you.play(card);
      return game.pools;
    };
    expect(cards.map(poolsAfter).map(String)).toEqual(['1,0', '0,0', '2,0', '0,0', '0,2']);
    expect(cards.map((card) => table({ you: { hand: [card] } }).you.vp)).toEqual([0, 0, 1, -1, 0]);
  });

  test('S4.1, S4.3, S4.4: Power builds up and is spent, with plays between purchases', () => {
    const game = table({ you: { hand: ['kick', 'punch', 'friend'] } });
    game.you.play('kick', 'punch').buy('filler');
    expect(game.power).toBe(1);
    expect(game.you.refusal({ kind: 'buy', card: 'kick' })).toEqual({ code: 'tooDear', price: 3, power: 1 });
    game.you.play('friend').buy('kick');
    expect([game.power, game.you.discard]).toEqual([0, ['kick', 'filler']]);
  });

  test('S4.2: a whole turn can be passed', () => {
    const game = table({ you: { hand: ['curse', 'punch'] } });
    game.you.endTurn();
    expect([sorted(game.you.discard), game.foe.discard, game.waiting]).toEqual([['curse', 'punch'], [], 'foe: turn']);
  });

  test('S4.3: Chakra buys nothing, and Power pays for no ability', () => {
    expect(table({ chakra: 9 }).you.offered('buy')).toEqual([]);
    const refusal = table({ power: 9 }).you.refusal({ kind: 'ability', card: 'character-naruto', ability: 0 });
    expect(refusal).toEqual({ code: 'lacksChakra', price: 3, chakra: 0 });
  });

  test('S2.8, S4.5: the Line-Up, two stacks and the face-up Archenemy are for sale, and nothing else', () => {
    const { you } = table({ power: 99, lineUp: ['friend', 'thug', 'prize', 'relic'] });
    expect(sorted(you.offered('buy'))).toEqual('filler friend hand-sign kick orochimaru prize relic thug'.split(' '));
    for (const card of ['weakness', 'punch', 'hexer', 'scholar'])
      expect(you.refusal({ kind: 'buy', card })).toEqual({ code: 'notForSale' });
  });

  test('S4.5: an empty stack sells nothing', () => {
    const { you } = table({ power: 99, stacks: { kick: 1 } });
    expect(you.buy('kick').refusal({ kind: 'buy', card: 'kick' })).toEqual({ code: 'notForSale' });
  });

  test('only the active player acts, and only with cards in hand', () => {
    const { you, foe } = table({ foe: { hand: ['punch'] } });
    expect(foe.refusal({ kind: 'play', card: 'punch' })).toEqual({ code: 'notYourDecision' });
    expect(you.refusal({ kind: 'play', card: 'punch' })).toEqual({ code: 'notInHand' });
  });

  test('S4.6, S4.9: a gain is free and goes to the discard pile, unless its text sends it elsewhere', () => {
    const game = table({
      you: { hand: ['lucky-dip', 'recruit', 'looter'] },
      lineUp: ['friend', 'prize'],
      mainDeck: ['relic'],
      power: 1,
    });
    const { you } = game;
    you.play('lucky-dip', 'recruit').card('friend').play('looter').card('prize');
    expect([you.discard, you.hand, you.deck[0], game.power]).toEqual([['relic'], ['friend'], 'prize', 1]);
  });

  test('S4.13: discounts add up, stop at 0 and last for the turn', () => {
    const game = table({ you: { hand: ['coupon', 'coupon'] }, lineUp: ['prize'], power: 5 });
    game.you.play('coupon', 'coupon').buy('filler');
    expect(game.power).toBe(5);
    game.you.buy('prize');
    expect(game.power).toBe(1);
    expect(game.endTurns(1).foe.offered('buy')).toEqual([]);
    expect(game.endTurns(1).you.offered('buy')).toEqual([]);
  });

  test('S4.13: an effect tests the printed cost', () => {
    const { you } = table({ you: { hand: ['coupon', 'recruit'] }, lineUp: ['thug', 'friend', 'prize', 'relic'] });
    expect(you.play('coupon', 'recruit').offered()).toEqual(['friend', 'filler']);
  });

  test('playing every plain card at once fills points and leaves the cards that ask something', () => {
    const game = table({ you: { hand: ['punch', 'scholar', 'friend', 'kick', 'punch', 'danzo', 'gambit'] } });
    game.you.playPlain();
    expect([game.pools, game.you.hand]).toEqual([
      [6, 2],
      ['scholar', 'danzo', 'gambit'],
    ]);
    expect(game.you.refusal({ kind: 'playPlain' })).toEqual({ code: 'noPlainCards' });
  });

  test('S4.15: both pools stop at 9,999', () => {
    const game = table({ you: { hand: ['kick', 'hand-sign', 'doubler'] }, power: 9998, chakra: 9998 });
    game.you.play('kick', 'hand-sign', 'doubler');
    expect(game.pools).toEqual([9999, 9999]);
  });
});

describe('resolving a card', () => {
  test('S4.10, S4.14: it runs in written order, and nothing else happens meanwhile', () => {
    const { you } = table({ you: { hand: ['sifter', 'punch'], deck: ['kick'] }, power: 9 });
    expect(you.play('sifter').offered()).toEqual(['punch', 'kick']);
    for (const choice of [{ kind: 'buy', card: 'kick' }, { kind: 'endTurn' }, { kind: 'decline' }] as const)
      expect(you.refusal(choice)).toEqual({ code: 'notAnOption' });
    expect(you.card('kick').discard).toEqual(['kick']);
  });

  test.each([
    ['both cards are discarded', 2, 2, 6],
    ['the player stops at one', 2, 1, 1],
    ['the hand has only one', 1, 1, 1],
    ['the hand is empty', 0, 0, 1],
  ])('S4.10: an "if you do" when %s', (_, held, discarded, power) => {
    const game = table({ you: { hand: ['bargain', ...times(held, 'punch')] } });
    game.you.play('bargain');
    for (const card of times(discarded, 'punch')) game.you.card(card);
    if (discarded < held) game.you.decline();
    expect([game.power, game.waiting]).toEqual([power, 'you: turn']);
  });

  test('S4.11: a played card is in neither the discard pile nor a reshuffle', () => {
    const { you } = table({ you: { hand: ['kick', 'salvage', 'scholar'], deck: [] } });
    expect(you.play('kick', 'salvage', 'scholar').hand).toEqual([]);
  });

  test('S2.2, S2.3: Hand Signs and Weaknesses have no type, and an Archenemy is only an Enemy', () => {
    const hand = ['hand-sign', 'weakness', 'bully', 'thug', 'survey'];
    const game = table({ you: { hand } });
    game.you.play(...hand);
    expect(game.power).toBe(3 + 2 + 2);
  });

  test.each(['kick', 'hand-sign', 'weakness'])('S2.11, S2.12: a destroyed %s leaves the game', (card) => {
    const game = table({ you: { hand: ['burner'], discard: [card] } });
    const { stacks } = game;
    game.you.play('burner').card(card);
    expect([game.destroyed, game.stacks, game.you.vp]).toEqual([[card], stacks, 1]);
  });

  test('S15.7: as an option, a destroyed Weakness returns to its stack, and a Kick still does not', () => {
    const game = table({
      you: { hand: ['burner', 'burner', 'weakness', 'kick'] },
      options: { weaknessesReturn: true },
    });
    game.you.play('burner').card('weakness').play('burner').card('kick');
    expect([game.destroyed, game.stacks.weakness, game.stacks.kick]).toEqual([['kick'], 20, 15]);
  });
});

describe('the end of a turn', () => {
  test('S5.1 to S5.5 run in order', () => {
    const game = table({ you: { hand: ['late-kick', 'hand-sign'] }, power: 10 });
    game.you.play('late-kick', 'hand-sign').buy('filler').buy('orochimaru');
    const before = game.events.length;
    game.you.endTurn();
    const order = 'gained returned turnEnded drew refilled archenemy attack gained gained turnBegan';
    expect(game.events.slice(before).map(({ type }) => type)).toEqual(order.split(' '));
  });

  test('S4.14, S5.1: the active player orders end-of-turn effects, and each copy has its own', () => {
    const hand = ['late-kick', 'late-sign', 'late-kick'];
    const game = table({ you: { hand: [...hand, 'late-sign'] } });
    game.you.play(...hand).endTurn();
    expect(game.waiting).toBe('you: order');
    game.you.card('late-sign');
    expect(game.eventsOf('gained').map(({ card }) => card)).toEqual(['hand-sign', 'kick', 'kick']);
  });

  test('S5.1: Hand Signs go back after end-of-turn effects', () => {
    const game = table({ you: { hand: ['late-sign', 'hand-sign'] }, stacks: { handSign: 0 } });
    game.you.play('hand-sign', 'late-sign').endTurn();
    expect([game.stacks.handSign, game.you.owns('hand-sign')]).toEqual([1, 0]);
  });

  test('S5.2: played and unplayed cards are discarded, the pools are lost, and five are drawn', () => {
    const game = table({ you: { hand: ['friend', 'kick', 'thug'] } });
    game.you.fill('friend').play('kick').endTurn();
    expect([sorted(game.you.discard), game.you.hand]).toEqual([['friend', 'kick', 'thug'], times(5, 'punch')]);
    expect(game.pools).toEqual([0, 0]);
    expect(game.endTurns(1).pools).toEqual([0, 0]);
  });

  test('S4.7, S5.3, S5.6: emptied slots wait for the end of the turn, and fill from the left', () => {
    const game = table({
      you: { hand: ['wrecker'] },
      lineUp: ['filler', 'friend', 'filler', 'thug'],
      mainDeck: ['prize', 'relic', 'ward'],
      power: 4,
    });
    game.you.buy('thug').play('wrecker').card('friend');
    expect(game.lineUp).toEqual(['filler', null, 'filler', null, 'filler']);
    expect(game.endTurns(1).lineUp).toEqual(['filler', 'prize', 'filler', 'relic', 'filler']);
  });

  test('S5.7: a hand is not made up, or cut down, when its turn begins', () => {
    const game = table({
      you: { hand: ['danzo'] },
      foe: { hand: times(5, 'punch') },
      others: [{ hand: ['shield', ...times(5, 'punch')] }],
    });
    const [you, foe, third] = game.players;
    you.play('danzo');
    third.card('shield');
    foe.card('punch');
    expect(game.endTurns(1).foe.hand).toHaveLength(4);
    expect(game.endTurns(1).players[2].hand).toHaveLength(7);
  });
});

describe('reshuffling', () => {
  test.each(['scholar', 'miller', 'peek'])('S6.1, S6.2: an empty deck waits until the %s needs a card', (card) => {
    const game = table({ you: { hand: ['punch', card], deck: [], discard: times(4, 'kick') } });
    game.you.play('punch');
    expect([game.you.deck, game.eventsOf('shuffled')]).toEqual([[], []]);
    game.you.play(card);
    expect(game.you.deck).toHaveLength({ scholar: 2, miller: 3, peek: 4 }[card]);
    expect(game.eventsOf('shuffled')).toHaveLength(1);
  });

  test('S6.2: the new deck is in a random order', () => {
    const discard = ['friend', 'thug', 'kick'];
    const orders = Array.from({ length: 40 }, (_, seed) => table({ you: { deck: [], discard }, seed: `${seed}` }));
    expect(new Set(orders.map(({ you }) => String(you.endTurn().hand))).size).toBe(6);
  });

  test('S6.3: with both piles empty, an effect stops short', () => {
    const game = table({ you: { hand: ['scholar', 'miller', 'peek'], deck: ['kick'] } });
    game.you.play('scholar', 'miller', 'peek');
    expect([game.you.hand, game.power, game.waiting]).toEqual([['kick'], 0, 'you: turn']);
  });

  test('S5.2, S6.2: the cards of the turn just ended are in the shuffle for the new hand', () => {
    const { you } = table({ you: { hand: ['kick', 'friend'], deck: [] } });
    expect(sorted(you.play('kick').endTurn().hand)).toEqual(['friend', 'kick']);
  });
});

describe('Locations', () => {
  const ongoing = (card: string) => ({ kind: 'ability', card, ability: 0 }) as const;

  test('S7.1: a bought one goes to the discard pile, and does nothing there or in hand', () => {
    const { you } = table({ you: { hand: ['library'] }, lineUp: ['library'], power: 3 });
    you.buy('library');
    expect([you.discard, you.locations, you.offered('ability')]).toEqual([['library'], [], []]);
  });

  test("S7.2, S7.3, S7.5: a played one stays, and works once in each of its owner's turns, the first included", () => {
    const game = table({ you: { hand: ['library'] } });
    const { you, foe } = game;
    expect(you.play('library').use('library').hand).toHaveLength(1);
    expect(you.refusal(ongoing('library'))).toEqual({ code: 'alreadyUsed' });
    you.endTurn();
    expect([you.locations, you.discard]).toEqual([['library'], ['punch']]);
    expect(foe.refusal(ongoing('library'))).toEqual({ code: 'noSuchAbility' });
    foe.endTurn();
    expect(you.use('library').hand).toHaveLength(6);
  });

  test('S7.4: any number can be in play, and each copy works', () => {
    const { you } = table({ you: { hand: ['library'], locations: [...times(3, 'library'), 'arena'] } });
    you.play('library');
    for (const card of times(4, 'library')) you.use(card);
    expect([you.hand.length, you.offered('ability')]).toEqual([4, ['arena']]);
  });

  test('S7.3: losing a copy that has been used leaves the other its use', () => {
    const { you } = table({ you: { hand: ['burner'], locations: ['library', 'library'] } });
    you.use('library').play('burner').card('library', 'locations');
    expect(you.offered('ability')).toEqual(['library']);
  });

  test('S7.5: a copy played this turn counts for the one that was already in play', () => {
    const { you } = table({ you: { hand: ['arena'], locations: ['arena'] } });
    expect(you.play('arena').offered('ability')).toEqual(['arena']);
  });

  test('S7.5: it counts as played on that turn only', () => {
    const game = table({ you: { hand: ['library'], locations: ['arena'] } });
    expect(game.you.play('library').offered('ability')).toContain('arena');
    expect(game.endTurns(2).you.refusal(ongoing('arena'))).toEqual({ code: 'requirementUnmet' });
  });
});

describe('free text', () => {
  test('its player has manual controls until they say that it is done', () => {
    const game = table({
      you: { hand: ['oddity', 'vulnerability'], deck: ['punch', 'punch'] },
      lineUp: ['prize'],
      mainDeck: ['relic'],
    });
    const { you } = game;
    expect(you.play('oddity').prompt).toMatchObject({ kind: 'manual', text: 'Do as the printed card says.' });
    you.manual('power').manual('power').manual('chakra').manual('draw');
    you.manual('discard').card('punch').manual('destroy').card('vulnerability');
    you.manual('gainLineUp').card('prize').manual('gainMainDeck');
    you.manual('gainKick').manual('gainHandSign').manual('gainWeakness');
    you.manual('destroy').decline();
    expect(game.waiting).toBe('you: manual');
    you.accept();
    expect(you.discard).toEqual(['weakness', 'hand-sign', 'kick', 'relic', 'prize', 'punch']);
    expect([game.pools, game.destroyed, game.waiting]).toEqual([[2, 1], ['vulnerability'], 'you: turn']);
  });

  test('inside an Attack, the foe has the controls, but not the pools', () => {
    const game = table({ you: { hand: ['odd-curse'] } });
    game.you.play('odd-curse');
    expect(game.foe.refusal({ kind: 'manual', control: 'power' })).toEqual({ code: 'notAnOption' });
    game.foe.manual('gainWeakness').accept();
    expect([game.foe.discard, game.waiting]).toEqual([['weakness'], 'you: turn']);
  });
});
