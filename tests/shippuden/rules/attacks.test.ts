// S10 to S12: Attacks, Defenses, Archenemies and Group Attacks.
import { describe, expect, test } from 'vitest';
import { times } from '../scenario.ts';
import { sorted, table } from './made-up.ts';

const WARDED = { hand: ['ward'] };
const seatsIn = (game, ...types) => game.eventsOf(...types).map(({ seat }) => seat);

describe('Attacks', () => {
  test('S10.1, S10.2: every foe is hit but the one who defends, and the attacker is not asked', () => {
    const game = table({ you: { hand: ['curse', 'ward'] }, foe: WARDED, others: [WARDED, {}] });
    game.you.play('curse');
    game.foe.card('ward');
    game.players[2].decline();
    expect(game.players.map((player) => player.owns('weakness'))).toEqual([0, 0, 1, 1]);
    expect(game.waiting).toBe('you: turn');
  });

  test('S10.1, S10.3, S10.6: one Defense is discarded for its reward, and gives none of its ordinary text', () => {
    const game = table({ you: { hand: ['curse'] }, foe: { hand: ['shield', 'shield', 'punch'] } });
    const { you, foe } = game;
    you.play('curse');
    expect([foe.offered(), foe.canDecline]).toEqual([['shield'], true]);
    foe.card('shield');
    expect([foe.hand, foe.discard]).toEqual([['shield', ...times(3, 'punch')], ['shield']]);
    expect([game.waiting, game.pools, game.played]).toEqual(['you: turn', [0, 0], ['curse']]);
    expect(game.endTurns(1).pools).toEqual([0, 0]);
  });

  test('S10.3: a Defense that is only revealed serves again', () => {
    const { you, foe } = table({ you: { hand: ['curse', 'curse'] }, foe: WARDED });
    for (const card of ['curse', 'curse']) {
      you.play(card);
      foe.card('ward');
    }
    expect([foe.hand, foe.discard]).toEqual([['ward'], []]);
  });

  test("S10.4: on its owner's turn, a Defense gives its ordinary text and no reward", () => {
    const game = table({ you: { hand: ['shield'] } });
    expect([game.you.play('shield').hand, game.pools]).toEqual([[], [2, 1]]);
  });

  test('S10.7: Defenses go clockwise from the attacker and resolve at once, and then the Attack hits in that order', () => {
    const game = table({
      turn: 2,
      you: { hand: ['shield'] },
      foe: WARDED,
      others: [{ hand: ['curse'] }, WARDED, WARDED],
      stacks: { weakness: 2 },
    });
    const [you, foe, third, fourth, fifth] = game.players;
    third.play('curse');
    fourth.decline();
    fifth.decline();
    you.card('shield');
    expect([you.hand.length, game.stacks.weakness]).toEqual([2, 2]);
    foe.decline();
    expect(seatsIn(game, 'gained')).toEqual([3, 4]);
  });

  test('S10.5, S10.8: a foe may defend against an Attack that would do nothing', () => {
    const { you, foe } = table({ you: { hand: ['curse'] }, foe: { hand: ['shield'] }, stacks: { weakness: 0 } });
    you.play('curse');
    expect(foe.card('shield').hand).toHaveLength(2);
  });

  test('S4.10, S14.3: a foe with nothing to discard still gains the Weakness', () => {
    const game = table({ you: { hand: ['danzo'] } });
    game.you.play('danzo');
    expect([game.foe.discard, game.power, game.waiting]).toEqual([['weakness'], 2, 'you: turn']);
  });

  test("S4.14: a discard is its player's pick, unless it is at random", () => {
    const lost = Array.from({ length: 20 }, (_, seed) => {
      const game = table({ you: { hand: ['pickpocket'] }, foe: { hand: ['kick', 'friend', 'thug'] }, seed: `${seed}` });
      game.you.play('pickpocket');
      return String(game.foe.discard);
    });
    expect(sorted([...new Set(lost)])).toEqual(['friend', 'kick', 'thug']);
  });
});

describe('Positive Attacks', () => {
  test('S10.9, S10.10, S10.12, S10.13, S10.15: when each foe has passed once, the attacker alone benefits', () => {
    const game = table({ turn: 1, you: WARDED, foe: { hand: ['gambit', 'ward'] }, others: [WARDED] });
    const [you, attacker, third] = game.players;
    attacker.play('gambit');
    third.decline();
    expect(third.refusal({ kind: 'card', card: 'ward', from: 'hand' })).toEqual({ code: 'notYourDecision' });
    you.decline();
    expect([game.waiting, game.power, seatsIn(game, 'drew')]).toEqual(['foe: turn', 4, [1]]);
    expect(attacker.endTurn().owns('kick')).toBe(1);
  });

  test('S10.17: foes are asked after the point is filled and before any text', () => {
    const game = table({ you: { hand: ['gambit'] }, foe: WARDED });
    game.you.fill('gambit');
    expect([game.waiting, game.pools, game.you.hand]).toEqual(['foe: defend', [0, 1], []]);
  });

  test('S10.14, S10.17: a stopped card counts as played and does nothing more, and the defender has their reward', () => {
    const game = table({ you: { hand: ['gambit', 'survey'] }, foe: { hand: ['shield'] } });
    const { you, foe } = game;
    you.fill('gambit');
    expect(foe.card('shield').hand).toHaveLength(2);
    expect(you.offered('ability')).toEqual([]);
    you.play('survey');
    expect(game.pools).toEqual([2, 1]);
    expect(sorted(you.endTurn().discard)).toEqual(['gambit', 'survey']);
  });

  test('S10.17: stopping one copy takes nothing from another', () => {
    const game = table({ you: { hand: ['gambit', 'gambit'] }, foe: { hand: ['shield'] } });
    game.you.fill('gambit');
    game.foe.decline();
    game.you.fill('gambit');
    game.foe.card('shield');
    expect(game.you.use('gambit').offered('ability')).toEqual([]);
    expect(game.pools).toEqual([5, 1]);
  });

  test('S7.2, S10.14: a stopped Location stays in play, but does nothing until its next turn', () => {
    const game = table({ you: { hand: ['fort'] }, foe: WARDED });
    game.you.play('fort');
    game.foe.card('ward');
    expect(game.you.offered('ability')).toEqual([]);
    expect(game.endTurns(2).you.offered('ability')).toEqual(['fort']);
  });

  test('S10.16: Shadow Stitching is not one', () => {
    const game = table({ you: { hand: ['shadow-stitching'] }, foe: WARDED });
    game.you.play('shadow-stitching');
    expect(game.eventsOf('attack').filter(({ attack }) => attack === 'positive')).toEqual([]);
    expect(game.played).toEqual(['shadow-stitching']);
  });
});

describe('Archenemies', () => {
  test('S11.6, S11.7: a defeated one goes to the discard pile, and the next is out of reach that turn', () => {
    const game = table({ you: { hand: ['assassin'] }, power: 99 });
    const { you } = game;
    you.buy('orochimaru').play('assassin');
    expect([you.discard, game.view.archenemy]).toEqual([['orochimaru'], null]);
    expect(you.refusal({ kind: 'buy', card: 'hexer' })).toEqual({ code: 'notForSale' });
    expect(game.endTurns(1).view.archenemy).toBe('hexer');
  });

  test('S11.6, S11.10: a gain defeats it too, but only one that names it', () => {
    const game = table({ you: { hand: ['looter', 'assassin'] } });
    const { you } = game;
    expect(you.play('looter').offered()).toEqual(times(5, 'filler'));
    you.card('filler').play('assassin');
    expect([you.discard, game.endTurns(1).view.archenemy]).toEqual([['orochimaru'], 'hexer']);
  });

  test("S11.8, S11.9: the current Level is the defeated card's until the next is turned up", () => {
    const game = table({
      you: { hand: ['gauge'] },
      foe: { hand: ['gauge'] },
      archenemy: 'nagato',
      faceDownArchenemies: ['tobi'],
      power: 11,
    });
    game.you.buy('nagato').play('gauge');
    expect(game.power).toBe(3);
    game.endTurns(1).foe.play('gauge');
    expect(game.power).toBe(4);
  });
});

describe('Group Attacks', () => {
  test('S12.2: it happens once, and not when the card is played', () => {
    const game = table({ you: { hand: ['bully'] }, foe: { hand: ['punch'] }, power: 5 });
    game.you.play('bully');
    expect(game.foe.hand).toEqual(['punch']);
    game.you.buy('orochimaru');
    game.endTurns(4);
    expect(game.eventsOf('attack')).toMatchObject([{ card: 'hexer', attack: 'group' }]);
  });

  test('S12.3, S12.4: it falls between turns, on the new hand of the player who caused it too', () => {
    const game = table({ you: { deck: ['shield', ...times(6, 'punch')] }, power: 10 });
    const { you, foe } = game;
    you.buy('filler').buy('orochimaru').endTurn();
    expect([game.view.phase, game.lineUp]).toEqual(['betweenTurns', times(5, 'filler')]);
    expect(you.prompt).toMatchObject({ kind: 'defend', attack: 'group', attacker: null });
    you.card('shield');
    expect([you.hand.length, you.owns('weakness'), foe.owns('weakness')]).toEqual([6, 0, 1]);
    expect(game.waiting).toBe('foe: turn');
  });

  test('S12.5: it asks and hits from the next player round to the last', () => {
    const game = table({
      turn: 1,
      you: WARDED,
      foe: { deck: ['ward', ...times(4, 'punch')] },
      others: [WARDED],
      power: 8,
      stacks: { weakness: 2 },
    });
    const [you, foe, third] = game.players;
    foe.buy('orochimaru').endTurn();
    for (const player of [third, you, foe]) player.decline();
    expect([seatsIn(game, 'gained'), game.waiting]).toEqual([[2, 0], 'third: turn']);
  });
});
