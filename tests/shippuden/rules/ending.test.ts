// S13.
import { describe, expect, test } from 'vitest';
import { newGame, times } from '../scenario.ts';
import { table } from './made-up.ts';

const LAST = { archenemy: 'tobi', faceDownArchenemies: [] };

describe('the two endings', () => {
  test('S13.1, S13.2: whoever defeats the last Archenemy finishes the turn, and nobody has another', () => {
    const game = table({ ...LAST, you: { hand: ['kick'] }, power: 13 });
    game.you.buy('tobi').play('kick').buy('filler');
    expect(game.result).toBeUndefined();
    game.you.endTurn();
    expect([game.view.ending, game.waiting]).toEqual(['archenemies', 'over']);
    expect(game.result).toEqual({ winners: [0], scores: [7, 0], by: 'score' });
    expect(game.foe.refusal({ kind: 'endTurn' })).toEqual({ code: 'gameOver' });
  });

  test('S6.4, S13.1, S13.2: an empty main deck ends the game only when a slot cannot be filled', () => {
    const game = table({ foe: { hand: ['kick'] }, mainDeck: ['prize'], power: 2 });
    game.you.buy('filler').endTurn();
    expect([game.view.mainDeckSize, game.waiting]).toEqual([0, 'foe: turn']);
    game.foe.play('kick').buy('filler');
    expect(game.result).toBeUndefined();
    expect(game.endTurns(1).view.ending).toBe('lineUp');
  });

  test('S13.2: when the Line-Up ends the game, no Archenemy is turned up', () => {
    const game = table({ mainDeck: [], power: 10 });
    game.you.buy('filler').buy('orochimaru').endTurn();
    expect([game.view.ending, game.eventsOf('archenemy', 'attack')]).toEqual(['lineUp', []]);
    expect(game.result.scores).toEqual([6, 0]);
  });

  test('S13.2, S14.7: neither taking from an empty main deck nor borrowing ends the game', () => {
    const game = table({ you: { hand: ['lucky-dip', 'kakashi'] }, lineUp: ['thug', 'friend'], mainDeck: [] });
    game.you.play('lucky-dip', 'kakashi').option(1).borrow('thug');
    expect([game.you.discard, game.endTurns(1).waiting]).toEqual([[], 'foe: turn']);
  });
});

describe('scoring', () => {
  /** You end the game by destroying a Line-Up card, with a card worth 1 VP. */
  function finalCount({ hand = [], ...you }, foe = {}, others = []) {
    const game = table({ you: { ...you, hand: ['wrecker', ...hand] }, foe, others, mainDeck: [] });
    game.you.play('wrecker').card('filler').endTurn();
    return game.result;
  }

  test('S13.3: every zone counts, and each Weakness takes 1 away', () => {
    const spread = { hand: ['prize'], deck: ['relic'], discard: ['bully', 'weakness'], locations: ['library'] };
    expect(finalCount({}, spread)).toEqual({ winners: [1], scores: [1, 4 + 3 + 5 - 1 + 1], by: 'score' });
  });

  test('S13.4: Archenemies break a tie, but do not beat a higher total', () => {
    expect(finalCount({ hand: ['prize'] }, { hand: ['bully'] })).toMatchObject({ winners: [1], by: 'tiebreak' });
    expect(finalCount({ hand: ['prize', 'kick'] }, { hand: ['bully'] })).toMatchObject({ winners: [0], by: 'score' });
  });

  test('S13.4, S13.5: players still tied share the win', () => {
    const result = finalCount({ hand: ['prize'] }, { hand: ['bully'] }, [{ hand: ['nagato', 'weakness'] }]);
    expect(result).toMatchObject({ winners: [1, 2], scores: [5, 5, 5] });
  });

  test('S13.5: totals can be negative', () => {
    const result = finalCount({ discard: times(3, 'weakness') }, { hand: ['weakness'] });
    expect(result).toEqual({ winners: [1], scores: [-2, -1], by: 'score' });
  });

  test("S13.6: a variable value counts its owner's other cards", () => {
    const allies = { hand: ['collector'], deck: ['collector', 'friend'] };
    const types = { deck: ['survey', 'punch', 'kick', 'hand-sign', 'weakness'] };
    expect(finalCount({ hand: ['friend'] }, allies, [types]).scores).toEqual([2, 2 + 2 + 1, 2 + 1 - 1]);
  });
});

describe('S13.7: a game that has stalled', () => {
  test.each([2, 5])('ends after 30 full rounds of %i players', (players) => {
    const game = newGame({ players }).endTurns(30 * players - 1);
    expect(game.result).toBeUndefined();
    expect(game.endTurns(1).view.ending).toBe('stalled');
    expect(game.result.winners).toHaveLength(players);
  });

  test.each([
    ['filler', 61],
    ['orochimaru', 61],
    ['kick', 60],
  ])('after a %s is bought in the first turn, lasts %i turns', (card, turns) => {
    const game = table({ power: 8 });
    game.you.buy(card);
    expect(game.endTurns(turns - 1).result).toBeUndefined();
    expect(game.endTurns(1).view.ending).toBe('stalled');
  });
});

describe('S13.8: a concession', () => {
  test('ends the game at once, even mid-Attack, and the others are ranked as usual', () => {
    const game = table({
      you: { hand: ['curse', 'prize', 'prize'] },
      foe: { hand: ['ward', 'prize'] },
      others: [{ hand: ['bully'] }],
    });
    game.you.play('curse');
    expect(game.concede(0).result).toEqual({ winners: [2], scores: [9, 5, 5], by: 'concession' });
    expect([game.waiting, game.view.ending]).toEqual(['over', 'concession']);
  });

  test('can come while Characters are being chosen', () => {
    expect(newGame({ options: { deal: 'choose' } }).concede(1).result).toMatchObject({ winners: [0] });
  });
});
