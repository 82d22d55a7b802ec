// M13, M15 and M16: what is asked, in what order, and of whom.
import { describe, expect, test } from 'vitest';
import {
  all,
  defeat,
  enemy,
  gainPoints,
  here,
  hide,
  main,
  one,
  play,
  when,
} from '../../../src/games/mythos/cards/builders.ts';
import { hidden, scenario, stack, withTokens } from '../scenario.ts';
import { madeUp } from './made-up.ts';

const offered = (player) => player.options.map(({ card }) => card);

describe('optional and compulsory', () => {
  test('M13.1: each line is accepted or declined on its own', () => {
    const game = scenario({ you: { hand: ['1-006'], D: ['1-005'] }, foe: { D: ['1-009'] } });
    game.you.upgrade('1-006', '1-005').decline().accept();
    expect([game.foe.at('D'), game.you.chakra]).toEqual([['1-009'], 11]);
  });

  test('M13.2: two targets are both taken if both are legal, and one if only one is', () => {
    const after = (C) => {
      const game = scenario({ you: { hand: ['1-133'] }, foe: { D: ['1-086'], C } });
      game.you.play('1-133', 'D').target('1-086');
      return [...game.foe.at('D'), ...game.foe.at('C'), game.waiting];
    };
    expect(after(['1-005'])).toEqual(['hidden 1-086', 'hidden 1-005', 'foe: turn']);
    expect(after(['1-009'])).toEqual(['hidden 1-086', '1-009', 'foe: turn']);
  });

  test('M13.11: an altering line is part of the line that it alters', () => {
    const game = scenario({ you: { hand: ['1-108'], D: ['1-010'] }, foe: { D: ['1-038'] } });
    game.you.upgrade('1-108', '1-010').target('1-038').accept();
    expect([game.tokens('1-108'), game.waiting]).toEqual([3, 'foe: turn']);
  });

  test('M13.12: a triggered line is compulsory unless it says "may"', () => {
    const game = scenario({ you: { D: ['1-097'], C: ['1-028'] } }).endActions();
    expect([game.you.decline().hand, game.view.round]).toEqual([['1-097'], 3]);
  });

  test('M13.22: a line that instructs the opponent never blocks the play', () => {
    const game = scenario({ you: { hand: ['1-069'] } });
    expect([game.you.play('1-069', 'D').at('D'), game.waiting]).toEqual([['1-069'], 'foe: turn']);
  });

  test('M13.24: "until" offers only those it can affect, and stops when none remains', () => {
    const game = scenario({ you: { hand: ['1-132'], D: ['1-105'] }, foe: { D: ['1-076', '1-129', '1-009', '1-086'] } });
    game.you.upgrade('1-132', '1-105');
    expect(game.foe.targets).toEqual(['1-009', '1-086']);
    expect(game.foe.target('1-009').at('D')).toEqual(['1-076', '1-129']);

    const order = madeUp({ lines: [main({ kind: 'cull', leave: 0 })] });
    const stuck = scenario({ you: { hand: [order] }, foe: { D: ['1-076'] } });
    stuck.you.play(order, 'D');
    expect([stuck.foe.at('D'), stuck.waiting]).toEqual([['1-076'], 'foe: turn']);
  });

  test('M13.26: a negative X is 0', () => {
    const game = scenario({
      you: { hand: ['1-108'], D: [withTokens(1, '1-010'), '1-128'] },
      foe: { D: ['1-101'] },
    });
    game.you.upgrade('1-108', '1-010').target('1-101');
    expect(game.tokens('1-108')).toBe(1);
  });

  test('M14.19: the decider picks among those tied for cheapest', () => {
    const { you } = scenario({ you: { hand: ['1-026'] }, foe: { D: ['1-009', '1-086', '1-038', hidden('1-005')] } });
    expect(you.play('1-026', 'D').targets).toEqual(['1-009', '1-038']);
  });

  test('M14.21: stealing takes no more than the opponent has', () => {
    const game = scenario({ you: { hand: ['1-144'] }, foe: { chakra: 0 } });
    expect([game.you.play('1-144', 'D').chakra, game.waiting]).toEqual([4, 'foe: turn']);
  });
});

describe('order', () => {
  const onArrival = (step) => madeUp({ lines: [when({ kind: 'played', subject: enemy(here) }, step)] });

  test("M13.5: the turn player orders the opponent's triggers, and the opponent makes their choices", () => {
    const [hider, defeater] = [onArrival(hide(one(enemy(here)))), onArrival(defeat(one(enemy(here))))];
    const game = scenario({ edge: 'foe', you: { hand: ['1-009'], D: ['1-086'] }, foe: { D: [hider, defeater] } });
    expect(offered(game.you.play('1-009', 'D'))).toEqual([hider, defeater]);
    expect(game.you.line(defeater).view.resolving.card).toBe(defeater);
    expect(game.waiting).toBe('foe: target');
  });

  test("M13.5: the Edge holder orders the winner's SCORE lines", () => {
    const game = scenario({ edge: 'foe', turn: 'foe', you: { D: ['1-085', '1-126'] } }).endActions();
    expect([game.waiting, offered(game.foe)]).toEqual(['foe: order', ['1-085', '1-126']]);
  });

  test.each([
    ['1-123', ['1-123']],
    ['1-097', []],
  ])('M13.5: the Edge holder orders the end of the round (%s first)', (first, discard) => {
    const game = scenario({ edge: 'foe', turn: 'foe', you: { D: ['1-123', '1-097'] } }).endActions();
    game.foe.line(first);
    expect([game.you.discard, game.you.hand]).toEqual([discard, ['1-097']]);
  });

  test('M13.5: the order is not asked for when it cannot matter', () => {
    const game = scenario({ you: { D: ['1-094', '1-097'] }, foe: { D: ['1-096'] } }).endActions();
    expect([game.view.round, game.view.characters]).toEqual([3, []]);
  });

  test("M13.5: the order is asked for when Rashomon's target may leave before it does", () => {
    // If Gamabunta goes first, Rashomon fixes on Rock Lee and takes the tokens that he would have kept.
    const tokensAfter = (first) => {
      const game = scenario({ you: { hand: ['1-067'] }, foe: { D: ['1-094', withTokens(1, '1-039')] } });
      game.you.play('1-067', 'D');
      expect(game.endActions().waiting).toBe('foe: order');
      game.foe.choose(game.foe.options.find(({ card }) => card === first));
      return game.tokens('1-039');
    };
    expect([tokensAfter('1-094'), tokensAfter('1-067')]).toEqual([0, 1]);
  });

  test("M13.6: a Mission's line comes last, unasked", () => {
    const game = scenario({ missions: { D: '1-M01' }, you: { D: ['1-099'] } }).endActions();
    expect(game.you.prompt.cause.card).toBe('1-099');
    expect(game.you.decline().prompt.cause.card).toBe('1-M01');
  });

  test("M13.7, M13.8: statics and arrival triggers come before the card's own lines", () => {
    // Neji is at 5 by the time the MAIN looks for Power exactly 4.
    const triggered = scenario({ you: { hand: ['1-116'] }, foe: { D: ['1-037', '1-039'] } });
    expect(triggered.you.play('1-116', 'D').targets).toEqual(['1-039']);
    // Sasuke is at 3 once Neji stands beside him.
    const weakened = scenario({ you: { hand: ['1-116'], D: ['1-013'] }, foe: { D: ['1-039'] } });
    expect(weakened.you.play('1-116', 'D').targets).toEqual(['1-039']);
  });

  test.each([
    ['hidden', hide],
    ['defeated', defeat],
  ])('M13.13: a card %s on arrival skips its lines', (_, fate) => {
    const game = scenario({ you: { hand: ['1-070'] }, foe: { D: [onArrival(fate(all(enemy(here))))] } });
    game.you.play('1-070', 'D');
    expect([game.foe.chakra, game.waiting]).toEqual([10, 'foe: turn']);
  });

  test('M13.13: a card covered by its own first line skips the next', () => {
    const first = madeUp({
      name: 'Namesake',
      lines: [main(play({}, 0)), main(gainPoints(1))],
    });
    const second = madeUp({ name: 'Namesake', cost: 2 });
    const game = scenario({ you: { hand: [first, second] } });
    game.you.play(first, 'D').upgrade(second, first);
    expect([game.you.points, game.waiting]).toEqual([0, 'foe: turn']);
  });

  test('M13.13: after a move, "this Mission" is the new one', () => {
    const foe = { D: [stack('1-010', '1-009')], C: [stack('1-039', '1-038')] };
    const { you } = scenario({ you: { hand: ['1-137'], D: ['1-015'] }, foe });
    expect(you.upgrade('1-137', '1-015').mission('C').targets).toEqual(['1-137', '1-039']);
  });

  test('M13.13: a trigger that has fired resolves after its source has gone', () => {
    const game = scenario({ you: { deck: ['1-009'], D: ['1-085', '1-081'] } }).endActions();
    game.you.line('1-085').accept();
    expect([game.you.at('D'), game.you.prompt.cause.card]).toEqual([[], '1-081']);
  });
});

describe('replacements and piles', () => {
  test('M13.14: a replaced defeat never happened', () => {
    const { you, foe } = scenario({ you: { hand: ['1-119'] }, foe: { D: ['1-048'], C: ['1-003'] } });
    you.play('1-119', 'D').target('1-048');
    expect([foe.at('D'), foe.chakra]).toEqual([['hidden 1-048'], 10]);
  });

  test("M13.14: the Character's controller picks between replacements", () => {
    const { you, foe } = scenario({ you: { hand: ['1-119'] }, foe: { D: ['1-048', '1-049'] } });
    you.play('1-119', 'D').target('1-048');
    expect([foe.targets, foe.canDecline]).toEqual([['1-048', '1-049'], false]);
    expect(foe.target('1-049').at('D')).toEqual(['1-048']);
  });

  test('M13.25: a card sent to hand instead was still defeated', () => {
    const { you, foe } = scenario({ you: { hand: ['1-119'] }, foe: { D: ['1-009', '1-004'], C: ['1-003'] } });
    you.play('1-119', 'D').target('1-009');
    expect([foe.hand, foe.chakra]).toEqual([['1-009'], 12]);
  });

  test('M13.20, M13.21, M9.8: only the new cards are ordered, and a stack stays whole', () => {
    const sweep = madeUp({ lines: [main(defeat(all(enemy(here))))] });
    const foe = { discard: ['1-001', '1-005'], D: [stack('1-010', '1-009'), '1-086'] };
    const game = scenario({ you: { hand: [sweep] }, foe });
    game.you.play(sweep, 'D').accept().card('1-010');
    expect(game.foe.discard).toEqual(['1-010', '1-009', '1-086', '1-001', '1-005']);
  });

  test('M13.18, M13.21: the opponent orders a hand that they were told to discard', () => {
    const { you, foe } = scenario({ you: { hand: ['1-140'] }, foe: { hand: ['1-009', '1-086'] } });
    you.play('1-140', 'D');
    expect(foe.card('1-009').discard).toEqual(['1-009', '1-086']);
  });
});

describe('Power and moving', () => {
  test('M15.7: a total can be negative, and that defeats nobody', () => {
    const game = scenario({ you: { D: ['1-128'] }, foe: { D: ['1-101', hidden('1-009')] } }).endActions();
    expect([game.foe.total('D'), game.foe.discard]).toEqual([-2, []]);
  });

  test('M15.8, M19.4: Rashomon overrides every modifier, and keeps its target when a stronger one comes', () => {
    const game = scenario({ you: { hand: ['1-067'] }, foe: { hand: ['1-086'], D: ['1-009', '1-015'] } });
    game.you.play('1-067', 'D');
    game.foe.play('1-086', 'D');
    expect(['1-009', '1-015', '1-086'].map((card) => game.power(card))).toEqual([0, 3, 5]);
  });

  test('M16.2, M16.3: a move keeps the stack and its tokens, and is not a play', () => {
    const game = scenario({
      you: { hand: ['1-121'], D: [withTokens(2, stack('1-071', '1-070'))] },
      foe: { C: ['1-031'] },
    });
    game.you.play('1-121', 'D').target('1-071');
    expect(game.character('1-071')).toMatchObject({ mission: 'C', controller: 0, tokens: 2, stack: { length: 2 } });
    expect([game.foe.chakra, game.waiting]).toEqual([10, 'foe: turn']);
  });

  test('M16.1, M16.4: the decider picks another Mission in play with no namesake', () => {
    const { you } = scenario({ round: 4, you: { hand: ['1-006'] }, foe: { D: ['1-009'], B: ['1-145'] } });
    expect(
      you
        .play('1-006', 'D')
        .target('1-009')
        .options.map(({ mission }) => mission),
    ).toEqual(['C', 'A']);
  });

  test('M16.4: with nowhere to go, a Character stays', () => {
    const game = scenario({ round: 1, you: { D: [hidden('1-010')] } });
    expect([game.you.reveal('1-010').at('D'), game.waiting]).toEqual([['1-010'], 'foe: turn']);
  });

  test('M19.3: only the turn just before yours is the previous turn', () => {
    const start = () => {
      const game = scenario({
        turn: 'foe',
        you: { hand: ['1-038'], D: [hidden('1-022')] },
        foe: { hand: ['1-009'], D: ['1-086'] },
      });
      game.foe.play('1-009', 'D');
      return game;
    };
    expect(start().you.reveal('1-022').targets).toEqual(['1-009']);
    const late = start();
    late.you.play('1-038', 'D');
    late.foe.pass();
    expect(late.you.reveal('1-022').prompt.kind).toBe('turn');
  });
});
