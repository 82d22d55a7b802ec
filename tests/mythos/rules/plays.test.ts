// M6 to M9: the ways to play, hidden Characters, the one-name rule and stacks.
import { describe, expect, test } from 'vitest';
import { ambush, gainPoints, main, upgrade } from '../../../src/games/mythos/cards/builders.ts';
import { hidden, scenario, stack, withTokens } from '../scenario.ts';
import { madeUp } from './made-up.ts';

describe('M6.1, M9.7, M9.14: what each play costs and triggers', () => {
  const host = madeUp({ name: 'Namesake', cost: 1 });
  const lines = [upgrade(gainPoints(1)), main(gainPoints(1)), ambush(gainPoints(1))];
  const card = madeUp({ name: 'Namesake', cost: 4, lines });

  test.each([
    ['face-up', [], (you) => you.play(card, 'D'), 4, ['MAIN']],
    ['hidden', [], (you) => you.playHidden(card, 'D'), 1, []],
    ['a reveal', [hidden(card)], (you) => you.reveal(card), 4, ['MAIN', 'AMBUSH']],
    ['an Upgrade', [host], (you) => you.upgrade(card, host), 3, ['UPGRADE', 'MAIN']],
    ['a reveal as an Upgrade', [host, hidden(card)], (you) => you.reveal(card, host), 3, ['UPGRADE', 'MAIN', 'AMBUSH']],
    ['a hidden stack revealed', [hidden(stack(card, host))], (you) => you.reveal(card), 4, ['MAIN', 'AMBUSH']],
  ])('%s, in printed order (M13.7)', (_, D, play, price, tags) => {
    const game = scenario({ you: { hand: [card], D } });
    play(game.you);
    const asked = [];
    for (; game.waiting === 'you: use'; game.you.accept()) asked.push(lines[game.you.prompt.cause.line].tag);
    expect([10 - game.you.chakra, asked, game.waiting]).toEqual([price, tags, 'foe: turn']);
  });
});

describe('playing', () => {
  test('M6.2, M6.3, M6.8: an illegal play is refused with its reason', () => {
    const { you, foe } = scenario({ you: { chakra: 2, hand: ['1-086'] }, foe: { D: [hidden('1-009')] } });
    expect(you.refusal({ kind: 'play', card: '1-086', mission: 'D' })).toEqual({
      code: 'tooDear',
      price: 3,
      chakra: 2,
    });
    expect(you.refusal({ kind: 'playHidden', card: '1-086', mission: 'B' })).toEqual({ code: 'noSuchMission' });
    expect(you.refusal({ kind: 'play', card: '1-009', mission: 'D' })).toEqual({ code: 'notInHand' });
    expect(you.refusal({ kind: 'reveal', character: foe.find('1-009') })).toEqual({ code: 'notYourHidden' });
  });

  test('M6.4, M6.9: a granted play can reveal a hidden card of the right kind', () => {
    const { you } = scenario({ you: { hand: ['1-007'], C: [hidden('1-094'), hidden('1-009')] } });
    expect(you.play('1-007', 'D').options).toEqual([
      { kind: 'reveal', character: you.find('1-094'), price: 2 },
      { kind: 'decline' },
    ]);
  });

  test('M6.5: a discount stops at 0, and leaves the hidden play at 1', () => {
    expect(
      scenario({ you: { hand: ['1-008', '1-097'] } })
        .you.play('1-008', 'D')
        .play('1-097', 'D').chakra,
    ).toBe(5);
    expect(scenario({ you: { hand: ['1-096'], D: ['1-009'] } }).you.playHidden('1-096', 'D').chakra).toBe(9);
  });

  test('M6.6, M6.7: a granted play is face-up, obeys M8, triggers its lines and is part of the turn', () => {
    const game = scenario({ you: { hand: ['1-002', '1-017'], D: ['1-018'] } });
    expect(game.you.play('1-002', 'D').options).toEqual([
      { kind: 'play', card: '1-017', mission: 'C', price: 1 },
      { kind: 'decline' },
    ]);
    game.you.play('1-017', 'C').accept();
    expect([game.tokens('1-017'), game.waiting]).toEqual([3, 'foe: turn']);
  });

  test('M6.7: putting a card hidden is free', () => {
    const { you } = scenario({
      you: { chakra: 1, hand: ['1-073'], deck: ['1-086'], D: [madeUp({ name: 'Kin Tsuchi', cost: 3 })] },
    });
    you.upgrade('1-073', 1).accept();
    expect([you.chakra, you.at('D')]).toEqual([0, ['1-073', 'hidden 1-086']]);
  });
});

describe('hidden Characters', () => {
  test("M7.2, M7.3: no faction, name or keyword, even for its controller's effects", () => {
    const game = scenario({ you: { hand: ['1-001'], D: ['1-015', '1-084', hidden('1-009'), hidden('1-074')] } });
    expect([game.power('1-009'), game.power('1-084')]).toEqual([0, 1]);
    expect(game.you.play('1-001', 'D').targets).toEqual(['1-015']);
  });

  test('M7.4, M7.9: hidden by an effect, it keeps its tokens and can be revealed again', () => {
    const game = scenario({ turn: 'foe', you: { D: [withTokens(3, '1-017')] }, foe: { hand: ['1-026'] } });
    game.foe.play('1-026', 'D').target('1-017');
    game.you.reveal('1-017').accept();
    expect([game.you.chakra, game.tokens('1-017')]).toEqual([8, 6]);
  });

  test('M7.11, M7.12: a card that is tested is read as printed, and is not played', () => {
    const game = scenario({ you: { D: [hidden('1-050')] }, foe: { D: [hidden('1-017'), hidden('1-039')] } });
    game.you.reveal('1-050').target('1-039');
    expect([game.foe.at('D'), game.waiting]).toEqual([['hidden 1-017', 'hidden 1-039'], 'foe: turn']);
  });
});

describe('one name per Mission', () => {
  test('M8.1, M8.3, M8.5: only face-up namesakes on one side of one Mission clash', () => {
    const { you } = scenario({ you: { hand: ['1-009'], D: ['1-010', hidden('1-009')] }, foe: { C: ['1-009'] } });
    const refusal = (kind, mission) => you.refusal({ kind, card: '1-009', mission });
    expect(refusal('play', 'D')).toEqual({ code: 'oneName', name: 'Naruto Uzumaki', mission: 'D' });
    expect([refusal('play', 'C'), refusal('playHidden', 'D')]).toEqual([undefined, undefined]);
  });

  test("M8.6: a stack has only its top card's name", () => {
    const { you } = scenario({ you: { hand: ['1-025'], D: [stack('1-029', '1-025')] } });
    expect(you.play('1-025', 'D').at('D')).toEqual(['1-029', '1-025']);
  });
});

describe('stacks', () => {
  const onto = (you, card, host) => you.refusal({ kind: 'play', card, mission: 'D', onto: host })?.code;

  test('M9.1, M9.10: the host is your own face-up namesake', () => {
    const { you, foe } = scenario({ you: { hand: ['1-108'], D: ['1-038', hidden('1-009')] }, foe: { D: ['1-010'] } });
    const hosts = [you.find('1-038'), you.find('1-009'), foe.find('1-010')];
    expect(hosts.map((host) => onto(you, '1-108', host))).toEqual(['upgradeName', 'upgradeHost', 'upgradeHost']);
  });

  test('M9.10: a borrowed Character cannot be upgraded', () => {
    const { you } = scenario({ you: { hand: ['1-020', '1-010'] }, foe: { passed: true, D: ['1-009'] } });
    you.play('1-020', 'D').target('1-009');
    expect(onto(you, '1-010', you.find('1-009'))).toBe('upgradeNotOwned');
  });

  test('M9.4: tokens carry over, and a covered card has no text', () => {
    const game = scenario({ you: { hand: ['1-016'], D: [withTokens(2, '1-015'), '1-009'] } });
    game.you.upgrade('1-016', '1-015');
    expect([game.power('1-016'), game.power('1-009')]).toEqual([6, 3]);
  });

  test('M9.6, M9.7: a reveal upgrades in its own Mission only, and pools the tokens', () => {
    const game = scenario({ you: { D: [withTokens(1, '1-009'), withTokens(2, hidden('1-145'))], C: ['1-010'] } });
    const across = { kind: 'reveal', character: game.find('1-145'), onto: game.find('1-010') } as const;
    expect(game.you.refusal(across)).toEqual({ code: 'upgradeHost' });
    game.you.reveal('1-145', '1-009');
    expect(game.tokens('1-145')).toBe(3);
  });

  test('M9.5, M9.8, M9.9: a stack is one defeat, and ends with its top card uppermost', () => {
    const game = scenario({ you: { hand: ['1-116'] }, foe: { D: [stack('1-145', '1-010', '1-009')], C: ['1-003'] } });
    game.you.play('1-116', 'D').target('1-145');
    expect([game.foe.discard, game.foe.chakra, game.waiting]).toEqual([['1-145', '1-010', '1-009'], 12, 'foe: turn']);
  });

  test("M9.11: the price is the modified cost less the host's printed cost", () => {
    const { you } = scenario({ you: { hand: ['1-010'], D: ['1-009', '1-014'] }, foe: { D: ['1-125'] } });
    expect(you.upgrade('1-010', '1-009').chakra).toBe(8);
  });

  test('M9.11: a surcharge does not make an equal cost higher', () => {
    const { you } = scenario({ you: { hand: ['1-009'], D: ['1-009'] }, foe: { D: ['1-125'] } });
    expect(onto(you, '1-009', you.find('1-009'))).toBe('upgradeCost');
  });

  test('M9.12: upgrading another name still needs a higher cost and no namesake', () => {
    const { you } = scenario({ you: { hand: ['1-029', '1-063'], D: ['1-025', '1-027', '1-051'] } });
    expect(onto(you, '1-029', you.find('1-025'))).toBe('oneName');
    expect(onto(you, '1-063', you.find('1-051'))).toBe('upgradeCost');
  });

  test('M9.13, M19.8: stripping leaves the rest in play, unless it uncovers a duplicate', () => {
    const strip = (...others) => {
      const game = scenario({
        you: { hand: ['1-106'] },
        foe: { D: [stack('1-029', '1-025'), ...others], C: ['1-003'] },
      });
      game.you.play('1-106', 'C').target('1-029');
      return [game.foe.at('D'), game.foe.discard, game.foe.chakra];
    };
    expect(strip()).toEqual([['1-025'], ['1-029'], 10]);
    expect(strip('1-026')).toEqual([['1-026'], ['1-025', '1-029'], 10]);
  });

  test('M9.14: a hidden stack revealed onto a Character goes on top whole', () => {
    const game = scenario({ you: { D: ['1-010', hidden(stack('1-145', '1-009'))] } });
    expect(game.you.reveal('1-145', '1-010').chakra).toBe(9);
    expect(game.character('1-145').stack.map(({ card }) => card)).toEqual(['1-010', '1-009', '1-145']);
  });

  test('M9.15: the host is read as it stood just before the Upgrade', () => {
    const { you } = scenario({ you: { hand: ['1-138'], D: [withTokens(2, '1-009'), '1-015'] } });
    expect(you.upgrade('1-138', '1-009').accept().points).toBe(2);
  });
});
