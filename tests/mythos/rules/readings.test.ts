// The "General" table of docs/mythos-rulings.md, row by row.
import { describe, expect, test } from 'vitest';
import { all, defeat, enemy, gainPoints, here, ifYouDo, main } from '../../../src/games/mythos/cards/builders.ts';
import { hidden, scenario } from '../scenario.ts';
import { madeUp } from './made-up.ts';

describe('"friendly" leaves out the card itself', () => {
  test.each(['1-003', '1-004'])('%s does nothing about her own defeat', (tsunade) => {
    const slayer = madeUp({ lines: [main(defeat(all(enemy(here))))] });
    const { you, foe } = scenario({ you: { hand: [slayer] }, foe: { D: [tsunade] } });
    you.play(slayer, 'D').accept();
    expect([foe.discard, foe.chakra]).toEqual([[tsunade], 10]);
  });

  test('1-115 can himself be hidden', () => {
    const { you } = scenario({ you: { hand: ['1-026'] }, foe: { D: ['1-115'] } });
    expect(you.play('1-026', 'D').targets).toEqual(['1-115']);
  });

  test.each(['1-121', '1-131', '1-057', '1-059', '1-061'])('%s, alone, has nothing to do', (card) => {
    const game = scenario({ you: { hand: [card], deck: ['1-009'] } });
    game.you.play(card, 'D');
    expect(game.waiting).toBe('foe: turn');
  });

  test('1-128 cannot move himself, and 1-064 does not count herself', () => {
    const { you } = scenario({ you: { hand: ['1-128'], D: ['1-090'], C: ['1-064'] } });
    expect(you.income).toBe(7);
    expect(you.upgrade('1-128', '1-090').targets).toEqual(['1-064']);
  });
});

describe('with no side named, either qualifies', () => {
  test.each([
    ['1-011', '1-009', 'you: use'],
    ['1-019', '1-021', 'you: use'],
    ['1-023', '1-021', 'you: target'],
  ])('%s finds the enemy %s', (card, theirs, waiting) => {
    const game = scenario({ you: { hand: [card], deck: ['1-086'] }, foe: { D: [theirs] } });
    game.you.play(card, 'D');
    expect(game.waiting).toBe(waiting);
  });

  test('1-015 and 1-042 lift enemies, and 1-034 makes them cheaper', () => {
    const game = scenario({ you: { hand: ['1-031'], D: ['1-009', '1-038'] }, foe: { D: ['1-015', '1-042', '1-034'] } });
    expect([game.you.total('D'), game.you.play('1-031', 'D').chakra]).toEqual([8, 8]);
  });

  test('1-025 and 1-027 count each other across the table', () => {
    const game = scenario({ you: { D: ['1-025'] }, foe: { D: ['1-027'] } }).endActions();
    expect([game.you.chakra, game.foe.at('D')]).toEqual([7, ['1-027']]);
  });

  test('1-090 counts your own Sasuke', () => {
    expect(scenario({ you: { D: ['1-013', hidden('1-090')] } }).you.reveal('1-090').chakra).toBe(10);
  });

  test('"a Character" can be the card itself', () => {
    const { you } = scenario({ you: { hand: ['1-060'] } });
    expect(you.play('1-060', 'D').targets).toEqual(['1-060']);
  });
});

describe('with no place named, anywhere in play', () => {
  test.each([
    ['1-001', { C: ['1-009'] }, (you) => you.play('1-001', 'D'), ['1-009']],
    ['1-073', { hand: ['1-073', '1-086'] }, (you) => you.play('1-073', 'D').card('1-086'), ['1-005', '1-038']],
    ['1-078', { D: [hidden('1-078')] }, (you) => you.reveal('1-078'), ['1-078', '1-005', '1-038']],
    ['1-080', { C: ['1-074'] }, (you) => you.play('1-080', 'D'), ['1-074']],
    ['1-113', { C: ['1-027'] }, (you) => you.play('1-113', 'D'), ['1-027']],
    ['1-114', {}, (you) => you.play('1-114', 'D').accept(), ['1-005', '1-038']],
    ['1-139', { D: ['1-009', '1-086', '1-001'].map(hidden) }, (you) => you.play('1-139', 'D'), ['1-005', '1-038']],
  ])('%s reaches another Mission', (card, yours, play, targets) => {
    const { you } = scenario({ you: { hand: [card], ...yours }, foe: { C: ['1-005', '1-038'] } });
    expect(play(you).targets).toEqual(targets);
  });
});

describe('a line that instructs the opponent cannot be declined', () => {
  test('1-032 draws for both', () => {
    const game = scenario({ you: { hand: ['1-032'], deck: ['1-009'] }, foe: { deck: ['1-086'] } });
    expect([game.you.play('1-032', 'D').hand, game.foe.hand, game.waiting]).toEqual([
      ['1-009'],
      ['1-086'],
      'foe: turn',
    ]);
  });

  test('1-140 and 1-M03 go straight to the discard', () => {
    const game = scenario({
      missions: { D: '1-M03' },
      you: { hand: ['1-140'] },
      foe: { hand: ['1-009'], deck: ['1-086'] },
    });
    game.you.play('1-140', 'D');
    expect(game.endActions().foe.discard).toEqual(['1-086', '1-009']);
  });
});

test('a discard may be paid for nothing, after a warning', () => {
  const against = (D) => scenario({ you: { hand: ['1-141', '1-086'] }, foe: { D } }).you.play('1-141', 'D');
  expect(against(['1-009']).prompt.futile).toBeUndefined();
  const you = against([]);
  expect(you.prompt.futile).toBe(true);
  expect(you.card('1-086').discard).toEqual(['1-086']);
});

test("a discard is warned of when the opponent's hand is empty", () => {
  const { you } = scenario({ you: { hand: ['1-086'], D: ['1-013', hidden('1-014')] } });
  expect(you.reveal('1-014', '1-013').prompt).toMatchObject({ verb: 'discard', futile: true });
});

describe('a replaced event never happened', () => {
  test('"if you do" fails', () => {
    const card = madeUp({ lines: [main(defeat(all(enemy(here))), ifYouDo, gainPoints(1))] });
    const against = (theirs) =>
      scenario({ you: { hand: [card] }, foe: { D: [theirs] } })
        .you.play(card, 'D')
        .accept();
    expect([against('1-009').points, against('1-048').points]).toEqual([1, 0]);
  });

  test('a later X does not count it', () => {
    const game = scenario({ you: { hand: ['1-120'], D: ['1-074'] }, foe: { D: ['1-049', '1-005'], C: ['1-019'] } });
    game.you.upgrade('1-120', '1-074').target('1-005').target('1-019');
    game.foe.target('1-049');
    game.you.accept().accept();
    expect([game.foe.discard.toSorted(), game.tokens('1-120')]).toEqual([['1-019', '1-049'], 1]);
  });
});

test('what one step triggers resolves before the next step', () => {
  const { you } = scenario({
    you: { hand: ['1-113'], D: ['1-025', '1-027'], C: ['1-003'] },
    foe: { D: ['1-009', '1-086'] },
  });
  you.upgrade('1-113', '1-025').accept().target('1-027');
  expect([you.targets, you.chakra]).toEqual([['1-009', '1-086'], 8]);
});

describe('a trigger that opens with "if"', () => {
  // Failing when it resolves is in timing.test.ts, with Kimimaro and Gamatatsu.
  test('does not fire if it comes true only later', () => {
    const game = scenario({ you: { D: ['1-027', '1-025'], C: ['1-103'] } }).endActions();
    expect([game.you.target('1-025').at('D'), game.view.round]).toEqual([['1-027', 'hidden 1-025'], 3]);
  });
});

test('Characters defeated together trigger nothing of each other’s, but a static line still applies', () => {
  const sweep = madeUp({ lines: [main(defeat(all(enemy())))] });
  const { you, foe } = scenario({ you: { hand: [sweep] }, foe: { D: ['1-003', '1-136'], C: ['1-004', '1-009'] } });
  you.play(sweep, 'D').accept();
  expect([foe.chakra, foe.hand.toSorted(), foe.discard]).toEqual([10, ['1-003', '1-009', '1-136'], ['1-004']]);
});

test('a minimum cost limits its own discount, and raises nothing', () => {
  const start = () => scenario({ you: { hand: ['1-027', '1-002'], D: ['1-034'] } }).you;
  expect(start().play('1-027', 'D').chakra).toBe(9);
  expect(start().play('1-002', 'D').play('1-027', 'D').chakra).toBe(5);
});

test('choosing a line to copy accepts it, without the lines that alter it', () => {
  const { you } = scenario({
    you: { hand: ['1-016'], D: ['1-015'] },
    foe: { D: ['1-009', '1-038', '1-086'], C: ['1-020'] },
  });
  you.upgrade('1-016', '1-015').line('1-020');
  expect([you.targets, you.canDecline]).toEqual([['1-009', '1-038'], false]);
});
