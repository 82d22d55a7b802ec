// Situations that other simulators have got wrong. R15 is with X6, in examples.test.ts.
import { describe, expect, test } from 'vitest';
import { readDecklist } from '../../../src/games/mythos/decks/read.ts';
import { mythos } from '../../../src/games/mythos/game.ts';
import { CODE } from '../decks/lists.ts';
import { hidden, scenario, stack, withTokens } from '../scenario.ts';

describe('costs and upgrades', () => {
  test('R01: revealing onto a stack costs the difference', () => {
    const game = scenario({ you: { chakra: 2, D: ['1-038', hidden('1-039')] } });
    game.you.reveal('1-039', '1-038').accept();
    expect([game.you.chakra, game.you.at('D'), game.power('1-039')]).toEqual([0, ['1-039'], 6]);
  });

  test("R02: an effect's discount comes off the difference", () => {
    const game = scenario({ you: { chakra: 2, hand: ['1-109'], D: ['1-011'], C: ['1-038'], discard: ['1-039'] } });
    expect(game.you.upgrade('1-109', '1-011').chakra).toBe(0);
    game.you.upgrade('1-039', '1-038').accept();
    expect([game.you.chakra, game.you.at('C'), game.power('1-039')]).toEqual([0, ['1-039'], 6]);
  });

  test('R03: a surcharge on face-up plays covers reveals', () => {
    const { you } = scenario({ you: { hand: ['1-009'] }, foe: { passed: true, D: ['1-125'] } });
    expect(you.playHidden('1-009', 'D').chakra).toBe(9);
    expect(you.reveal('1-009').chakra).toBe(6);
  });

  test('R04: discounts from two sources add up', () => {
    const { you } = scenario({ you: { chakra: 4, hand: ['1-007', '1-096'], D: ['1-009'] } });
    expect(you.play('1-007', 'D').options).toEqual([
      { kind: 'play', card: '1-096', mission: 'D', price: 0 },
      { kind: 'decline' },
    ]);
    expect(you.play('1-096', 'D').at('D')).toEqual(['1-009', '1-007', '1-096']);
    expect(you.chakra).toBe(0);
  });

  test('R05: a reveal-only discount needs a reveal and a visible name', () => {
    const facing = (sasuke) => scenario({ you: { hand: ['1-090'], D: [hidden('1-090')] }, foe: { D: [sasuke] } }).you;
    expect(facing('1-013').play('1-090', 'D').chakra).toBe(7);
    expect(facing('1-013').reveal('1-090').chakra).toBe(10);
    expect(facing(hidden('1-013')).reveal('1-090').chakra).toBe(7);
  });

  test('R06a: a line that alters an AMBUSH does nothing without it', () => {
    const game = scenario({ you: { hand: ['1-124'], D: ['1-059'] }, foe: { C: ['1-086'] } });
    game.you.upgrade('1-124', '1-059');
    expect([game.waiting, game.foe.at('C')]).toEqual(['foe: turn', ['1-086']]);
  });

  test('R06b: revealed as an Upgrade, the raised limit applies', () => {
    const { you, foe } = scenario({ you: { D: ['1-059', hidden('1-124')] }, foe: { C: ['1-086'] } });
    you.reveal('1-124', '1-059').target('1-086');
    expect(foe.discard).toEqual(['1-086']);
  });

  test('R07a: an alternative printing plays like the regular card', () => {
    const { legal, deck } = readDecklist(CODE.replace('KS-108-R--2', 'KS-108-RA--2'));
    const card = deck.cards.find((id) => id.includes('108'));
    expect(legal).toBe(true);
    const { you, foe } = scenario({ you: { hand: [card] }, foe: { D: ['1-009'] } });
    you.play(card, 'D').target('1-009');
    expect([you.chakra, foe.at('D')]).toEqual([5, ['hidden 1-009']]);
  });

  test('R07b: two regular copies and an alternative one are three of a number', () => {
    const { legal, problems } = readDecklist(`KS-108-RA--1|${CODE}`);
    expect(legal).toBe(false);
    expect(problems.map(({ message }) => message)).toEqual([expect.stringMatching(/Naruto Uzumaki/)]);
  });
});

describe('hidden Characters', () => {
  test('R08: a hidden Character costs 0 and has no protection', () => {
    const { you, foe } = scenario({ you: { hand: ['1-123', '1-009'], D: ['1-055'] }, foe: { C: [hidden('1-134')] } });
    // The only target, so it is not asked for.
    you.upgrade('1-123', '1-055').card('1-009');
    expect([you.discard, foe.discard]).toEqual([['1-009'], ['1-134']]);
  });

  test('R09: tokens on a hidden Character count', () => {
    const you = { D: [withTokens(2, hidden('1-009'))] };
    const game = scenario({ round: 1, edge: 'foe', turn: 'foe', you, foe: { D: ['1-005'] } }).endActions();
    expect(game.events.find(({ type }) => type === 'scored')).toMatchObject({ totals: [2, 1], winner: 0 });
  });

  test('R10: a hidden Character has no name to clash with or to disclose', () => {
    const seenWith = (card) => {
      const game = scenario({ you: { hand: ['1-006'] }, foe: { D: [hidden(card)], C: ['1-010'] } });
      const { options, view } = game.you.play('1-006', 'D');
      game.you.target(card);
      expect([game.foe.at('C'), game.foe.discard]).toEqual([[`hidden ${card}`, '1-010'], []]);
      return [options, view, game.you.view, game.events.map((event) => mythos.rules.eventFor(event, 0))];
    };
    expect(seenWith('1-009')).toEqual(seenWith('1-134'));
  });

  test('R11: a reveal cannot make a duplicate, even through an effect', () => {
    const { you } = scenario({ you: { hand: ['1-078'], D: ['1-077', '1-010', hidden('1-009')] } });
    const alone = { kind: 'reveal', character: you.find('1-009') } as const;
    expect(you.refusal(alone)).toMatchObject({ code: 'oneName' });
    expect(you.refusal({ ...alone, onto: you.find('1-010') })).toMatchObject({ code: 'upgradeCost' });
    expect(you.upgrade('1-078', '1-077').options).toEqual([{ kind: 'decline' }]);
    expect([you.decline().chakra, you.at('D')]).toEqual([9, ['1-078', '1-010', 'hidden 1-009']]);
  });

  test("R12: a hidden Character's continuous text is off", () => {
    const layout = { turn: 'foe', you: { D: [withTokens(2, '1-039')] }, foe: { hand: ['1-026'] } } as const;
    const game = scenario(layout);
    game.foe.play('1-026', 'D').target('1-039');
    expect([game.label('1-039'), game.tokens('1-039')]).toEqual(['hidden 1-039', 2]);
    expect(game.endActions().tokens('1-039')).toBe(0);
    expect(scenario(layout).endActions().tokens('1-039')).toBe(2);
  });

  test('R13: revealing counts as playing', () => {
    const game = scenario({ you: { hand: ['1-009'] }, foe: { passed: true, D: ['1-031', '1-037'] } });
    game.you.playHidden('1-009', 'D');
    expect([game.foe.chakra, game.tokens('1-037')]).toEqual([10, 0]);
    game.you.reveal('1-009');
    expect([game.foe.chakra, game.tokens('1-037')]).toEqual([11, 1]);
  });

  test('R14: Shikamaru stops reveals, not face-down placements', () => {
    const start = () => scenario({ you: { hand: ['1-007'], D: [hidden('1-097')] }, foe: { D: ['1-111'] } }).you;
    expect(start().playHidden('1-007', 'D').at('D')).toEqual(['hidden 1-097', 'hidden 1-007']);
    const you = start();
    const reason = you.refusal({ kind: 'reveal', character: you.find('1-097') });
    expect(reason).toMatchObject({ code: 'forbidden', cause: { card: '1-111' } });
    expect(you.play('1-007', 'D').options).toEqual([{ kind: 'decline' }]);
  });
});

describe('Power', () => {
  test('R16: Power can be negative and lowers the total', () => {
    const game = scenario({ you: { D: ['1-128'] }, foe: { D: ['1-086', hidden('1-009')] } });
    expect([game.power('1-086'), game.power('1-009'), game.foe.total('D')]).toEqual([4, -1, 3]);
  });

  test('R17: an Instant reads current Power', () => {
    const game = scenario({ you: { hand: ['1-120'] }, foe: { D: ['1-074', '1-084'] } });
    game.you.play('1-120', 'D');
    expect([game.power('1-084'), game.waiting, game.foe.discard]).toEqual([3, 'foe: turn', []]);
  });

  test('R18: a sweep fixes its targets first and hits both sides', () => {
    const game = scenario({ you: { hand: ['1-054'], D: ['1-005'] }, foe: { D: ['1-015', '1-009', '1-014'] } });
    game.you.play('1-054', 'D').accept();
    expect(game.you.at('D')).toEqual(['hidden 1-005', '1-054']);
    expect(game.foe.at('D')).toEqual(['hidden 1-015', 'hidden 1-009', '1-014']);
    expect([game.power('1-014'), game.waiting]).toEqual([4, 'foe: turn']);
  });
});

describe('defeat, protection and control', () => {
  test('R19: defeating your own Character is a defeat', () => {
    const { you, foe } = scenario({ you: { D: ['1-085'], C: ['1-004'] }, foe: { D: ['1-009'] } }).endActions();
    you.accept();
    expect([you.hand, you.discard, foe.discard]).toEqual([['1-085'], [], ['1-009']]);
  });

  test('R20: a protected target does not pass the effect on', () => {
    const game = scenario({ you: { hand: ['1-026'] }, foe: { D: ['1-076', '1-126'] } });
    game.you.play('1-026', 'D');
    expect([game.waiting, game.foe.at('D')]).toEqual(['foe: turn', ['1-076', '1-126']]);
  });

  test.each([
    ['a', (foe) => foe.decline(), '1-009'],
    ['b', (foe) => foe.target('1-049'), '1-049'],
  ])('R21%s: a replacement keeps the triggers and the turn order', (_, answer, lost) => {
    const game = scenario({ you: { hand: ['1-119'] }, foe: { D: ['1-049', '1-009'], C: ['1-003'] } });
    game.you.play('1-119', 'D').target('1-009');
    answer(game.foe);
    expect([game.foe.discard, game.foe.chakra, game.waiting]).toEqual([[lost], 12, 'foe: turn']);
  });

  test('R22: only the top card of a stack returns to hand, unasked', () => {
    const game = scenario({ round: 1, missions: { D: '1-M05' }, you: { D: [stack('1-039', '1-038')] } }).endActions();
    expect([game.you.hand, game.you.discard, game.view.round]).toEqual([['1-039'], ['1-038'], 2]);
  });

  test('R23: a duplicate that comes back is discarded without a defeat', () => {
    const { you, foe } = scenario({
      you: { hand: ['1-020'] },
      foe: { hand: ['1-010', '1-108'], D: ['1-009'], C: ['1-003'] },
    });
    you.play('1-020', 'D').target('1-009');
    foe.play('1-010', 'D');
    you.pass();
    // Hiding Ino is the last choice: her Power is 0, so the POWERUP is for nothing.
    foe.upgrade('1-108', '1-010').target('1-020');
    expect([you.at('D'), foe.at('D')]).toEqual([['hidden 1-020'], ['1-108']]);
    expect([foe.discard, foe.chakra]).toEqual([['1-009'], 5]);
  });

  test('R24: a borrowed card leaves play to its owner', () => {
    const { you, foe } = scenario({ you: { D: [hidden('1-052')] }, foe: { hand: ['1-041'], deck: ['1-086'] } });
    expect(you.reveal('1-052').mission('D').at('D')).toEqual(['1-052', 'hidden 1-086']);
    foe.play('1-041', 'D').target('1-086');
    expect([you.discard, foe.discard]).toEqual([[], ['1-086']]);
  });
});

describe('choices and turn order', () => {
  test.each([
    ['1-070', 11, []],
    ['1-072', 10, ['1-009']],
  ])("R25: %s's gift to the opponent cannot be declined", (card, chakra, hand) => {
    const game = scenario({ you: { hand: [card] }, foe: { deck: ['1-009'] } });
    game.you.play(card, 'D');
    expect([game.foe.chakra, game.foe.hand, game.waiting]).toEqual([chakra, hand, 'foe: turn']);
  });

  test('R26: a forced reveal can be an Upgrade and does not use up a turn', () => {
    const game = scenario({ you: { hand: ['1-069'] }, foe: { chakra: 4, D: ['1-038', hidden('1-039')] } });
    game.you.play('1-069', 'D').target('1-039');
    game.foe.reveal('1-039', '1-038').accept();
    expect([game.foe.chakra, game.power('1-039'), game.waiting]).toEqual([0, 6, 'foe: turn']);
  });

  test.each([
    ['a', (you) => you.decline(), [], ['1-009']],
    ['b', (you) => you.card('1-086'), ['1-086'], ['hidden 1-009']],
  ])('R27%s: an optional effect is declined whole or finished', (_, answer, discard, enemies) => {
    const game = scenario({ you: { hand: ['1-141', '1-086'] }, foe: { D: ['1-009'] } });
    answer(game.you.play('1-141', 'D'));
    expect([game.you.discard, game.foe.at('D'), game.waiting]).toEqual([discard, enemies, 'foe: turn']);
  });

  test('R27: drawing with Haku commits you to putting a card back', () => {
    const { you } = scenario({ you: { hand: ['1-088', '1-086'], deck: ['1-009'] } });
    expect(you.play('1-088', 'D').accept().canDecline).toBe(false);
    expect([you.card('1-086').hand, you.deck]).toEqual([['1-009'], ['1-086']]);
  });
});

describe('rounds and scoring', () => {
  test('R28: nobody wins a Mission at zero Power', () => {
    const side = { D: [hidden('1-009')] };
    const game = scenario({ round: 1, missions: { D: '1-M01' }, you: side, foe: side }).endActions();
    expect([game.you.points, game.foe.points, game.view.round, game.waiting]).toEqual([0, 0, 2, 'you: turn']);
  });

  test('R29: Chakra resets and old Missions score again', () => {
    const game = scenario({ round: 1, you: { chakra: 5, hand: ['1-009'] } });
    expect(game.you.play('1-009', 'D').chakra).toBe(3);
    expect([game.endActions().you.chakra, game.you.points]).toEqual([6, 3]);
    expect(game.endActions().you.points).toBe(6);
  });
});
