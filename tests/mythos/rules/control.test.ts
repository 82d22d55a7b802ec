// M17 and M18: taking control and copying.
import { describe, expect, test } from 'vitest';
import { hidden, scenario, stack, withTokens } from '../scenario.ts';

describe('control', () => {
  /** Your Ino has just taken Naruto on D, and it is the opponent's turn. */
  function borrowed({ you = [], foe = [], ...layout } = {}) {
    const game = scenario({
      ...layout,
      you: { hand: ['1-020', ...you] },
      foe: { hand: foe, D: [withTokens(1, '1-009')] },
    });
    game.you.play('1-020', 'D').target('1-009');
    return game;
  }

  test('M17.2, M17.3, M17.5: it is friendly, and gives its Power and Chakra in later rounds too', () => {
    const game = borrowed({ you: ['1-001'] });
    expect([game.you.total('D'), game.foe.total('D')]).toEqual([4, 0]);
    game.foe.pass();
    expect(game.you.play('1-001', 'C').targets).toEqual(['1-009', '1-020']);
    game.you.decline().pass();
    expect([game.you.chakra, game.foe.chakra, game.you.at('D')]).toEqual([8, 5, ['1-009', '1-020']]);
  });

  test("M17.1: it returns to its owner's hand", () => {
    const game = borrowed({ missions: { D: '1-M05' } }).endActions();
    game.you.target('1-009');
    expect([game.you.hand, game.foe.hand]).toEqual([[], ['1-009']]);
  });

  test('M17.4, M17.5: control survives a move, and ends where the card then is', () => {
    const game = borrowed({ you: ['1-047'], foe: ['1-119'] });
    game.foe.playHidden('1-119', 'D');
    expect(game.you.play('1-047', 'D').target('1-009').at('C')).toEqual(['1-009']);
    game.foe.reveal('1-119').target('1-020');
    expect([game.foe.at('C'), game.tokens('1-009')]).toEqual([['1-009'], 1]);
  });

  test('M17.5: control survives an Upgrade of the Character that took it', () => {
    const game = borrowed({ you: ['1-110'] });
    game.foe.pass();
    expect(game.you.upgrade('1-110', '1-020').at('D')).toEqual(['1-009', '1-110']);
  });

  test('M17.6: a face-up namesake cannot be taken, but a hidden one can be, seen and revealed', () => {
    const game = scenario({
      you: { hand: ['1-020'], D: ['1-010'] },
      foe: { passed: true, D: ['1-009', hidden('1-009'), hidden('1-086')] },
    });
    expect(game.you.play('1-020', 'D').targets).toEqual(['hidden 1-009', 'hidden 1-086']);
    const taken = game.you.target('1-086').view.characters.find(({ id }) => id === game.find('1-086'));
    expect(taken.stack[0].card).toBe('1-086');
    expect([game.you.reveal('1-086').chakra, game.you.total('D')]).toEqual([4, 8]);
  });

  test('M17.8: when the later of two controls ends, the earlier one holds again', () => {
    const game = borrowed({ you: ['1-119'], foe: ['1-020'] });
    game.foe.play('1-020', 'D').target('1-009');
    expect(game.foe.at('D')).toEqual(['1-009', '1-020']);
    game.you.play('1-119', 'D').target(game.foe.find('1-020'));
    expect([game.you.at('D'), game.foe.at('D')]).toEqual([['1-009', '1-020', '1-119'], []]);
  });
});

describe('copying', () => {
  const lines = (player) =>
    player.options.filter(({ kind }) => kind === 'line').map(({ card, line }) => `${card}:${line}`);

  test('M18.1, M18.2, M18.6: only the top, face-up Instant lines that neither score, alter, repeat nor copy', () => {
    const D = [stack('1-018', '1-017'), hidden('1-070'), '1-005', '1-081', '1-016', '1-020'];
    const { you } = scenario({ you: { hand: ['1-016'], D: ['1-015'] }, foe: { D, C: ['1-112'] } });
    expect(lines(you.upgrade('1-016', '1-015'))).toEqual(['1-020:0', '1-112:0']);
  });

  test('M18.3: an AMBUSH line needs the copier to have been revealed', () => {
    const start = () =>
      scenario({ you: { hand: ['1-016'], C: [hidden('1-016')] }, foe: { D: ['1-038', '1-017'] } }).you;
    expect(lines(start().play('1-016', 'D'))).toEqual(['1-017:0']);
    expect(lines(start().reveal('1-016'))).toEqual(['1-038:0', '1-017:0']);
  });

  test('M18.3, M18.4: Sakon copies an UPGRADE line only as an Upgrade', () => {
    const start = (...host) => scenario({ you: { D: [hidden('1-062'), ...host], C: ['1-122'] } }).you;
    expect(lines(start().reveal('1-062'))).toEqual(['1-122:0']);
    expect(lines(start('1-061').reveal('1-062', '1-061'))).toEqual(['1-122:0', '1-122:1']);
  });

  test('M18.5: "you", "this Character" and "this Mission" are the copier\'s', () => {
    const start = () => scenario({ you: { hand: ['1-016'] }, foe: { D: ['1-009'], C: ['1-017', '1-026', '1-070'] } });
    const [powered, hiding, giving] = [start(), start(), start()];
    powered.you.play('1-016', 'D').line('1-017');
    expect([powered.tokens('1-016'), powered.tokens('1-017')]).toEqual([3, 0]);
    hiding.you.play('1-016', 'D').line('1-026');
    expect(hiding.foe.at('D')).toEqual(['hidden 1-009']);
    giving.you.play('1-016', 'D').line('1-070');
    expect(giving.foe.chakra).toBe(11);
  });

  test('M18.5: a copied MUST can be declined, and is done as far as possible', () => {
    const { you } = scenario({
      you: { hand: ['1-016'], D: ['1-015', '1-009', '1-086'], C: ['1-010'] },
      foe: { C: ['1-107'] },
    });
    expect(you.upgrade('1-016', '1-015').canDecline).toBe(true);
    expect(you.line('1-107').at('D')).toEqual(['1-016', '1-009']);
  });
});
