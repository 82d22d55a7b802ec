// M12, and the other rules and readings that speak of Attachments.
import { describe, expect, test } from 'vitest';
import { discloses } from '../../../src/games/mythos/rules/events.ts';
import { carrying, hidden, hostile, scenario, stack, withTokens } from '../scenario.ts';
import { madeUp } from './made-up.ts';

const [NARUTO, LEE, ZABUZA, KANKURO] = ['1-009', '2-020', '1-086', '2-048'];
const [SENBON, KUNAI, FLASH_BOMB, NEEDLES, FAN] = ['2-079', '2-080', '2-083', '2-084', '2-085'];
const [SMOKE_BOMB, WEIGHTS, BOOK, HEADBAND, RANK_CHANGE] = ['2-086', '2-087', '2-088', '2-091', '2-103'];

describe('worked examples', () => {
  test('X10, M12.5, M12.6, M12.16: the Headband costs 1, adds 2 Power and no income', () => {
    const game = scenario({ you: { hand: [HEADBAND], D: [NARUTO] } });
    const { you } = game;
    you.attach(HEADBAND, NARUTO);
    expect([you.chakra, game.power(NARUTO), you.total('D'), you.income, you.at('D')]).toEqual([9, 5, 5, 6, [NARUTO]]);
  });

  test('X10, M12.11: hiding the host discards it, and leaves the tokens', () => {
    const game = scenario({ you: { hand: ['1-026'] }, foe: { D: [carrying(withTokens(1, NARUTO), HEADBAND)] } });
    game.you.play('1-026', 'D').target(NARUTO);
    expect([game.foe.discard, game.carried(NARUTO), game.power(NARUTO)]).toEqual([[HEADBAND], [], 1]);
  });

  test('X10: a second Headband replaces the first', () => {
    const game = scenario({ you: { hand: [HEADBAND], D: [carrying(NARUTO, HEADBAND)] } });
    game.you.attach(HEADBAND, NARUTO);
    expect([game.you.discard, game.carried(NARUTO), game.power(NARUTO)]).toEqual([[HEADBAND], [HEADBAND], 5]);
  });

  test('X10, M12.1, M12.8: with no host in a Mission it cannot go there, even hidden', () => {
    const { you, foe } = scenario({ you: { hand: [HEADBAND], D: [hidden(LEE)], C: [NARUTO] }, foe: { D: [ZABUZA] } });
    const ways = you.options.filter(({ card }) => card === HEADBAND).map(({ kind, mission }) => `${kind} ${mission}`);
    expect(ways).toEqual(['play C', 'playHidden C']);
    for (const choice of [
      { kind: 'playHidden', mission: 'D' },
      { kind: 'play', mission: 'C' },
      { kind: 'play', mission: 'D', onto: you.find(LEE) },
      { kind: 'play', mission: 'D', onto: foe.find(ZABUZA) },
      { kind: 'play', mission: 'D', onto: you.find(NARUTO) },
    ])
      expect(you.refusal({ card: HEADBAND, ...choice })).toEqual({ code: 'noHost' });
  });

  test("R30, M12.3, M12.4: a second Attachment replaces your first and not the opponent's", () => {
    const game = scenario({
      you: { hand: [SENBON], D: [carrying(withTokens(3, NARUTO), '2-082', hostile(FLASH_BOMB))] },
    });
    game.you.attach(SENBON, NARUTO).accept();
    expect([game.you.discard, game.foe.discard]).toEqual([['2-082'], []]);
    expect([game.carried(NARUTO), game.tokens(NARUTO)]).toEqual([[FLASH_BOMB, SENBON], 4]);
  });

  test('X3: a stack of three with an Attachment, and a hidden card, bring 7', () => {
    const game = scenario({ you: { D: [carrying(stack('1-108', '1-010', NARUTO), KUNAI), hidden(LEE)] } });
    expect(game.endActions().you.chakra).toBe(7);
  });

  test('X4: Naruto 2-005 puts down one hidden card from hand, and two when revealed', () => {
    const deck = [LEE, ZABUZA, KANKURO];
    const played = scenario({ you: { hand: ['2-005'], deck } })
      .you.play('2-005', 'D')
      .accept();
    expect(played.at('D')).toEqual(['2-005', `hidden ${LEE}`]);
    const revealed = scenario({ you: { D: [hidden('2-005')], deck } })
      .you.reveal('2-005')
      .accept()
      .accept();
    expect(revealed.at('D')).toEqual(['2-005', `hidden ${LEE}`, `hidden ${ZABUZA}`]);
  });
});

describe('playing', () => {
  test.each([
    [SENBON, [LEE, `hidden ${NARUTO}`, KANKURO]],
    [KUNAI, [LEE, KANKURO]],
    [FAN, [KANKURO]],
    [FLASH_BOMB, [ZABUZA, '1-030']],
    [WEIGHTS, [LEE, '1-030']],
    [BOOK, [LEE, KANKURO, ZABUZA, '1-030']],
    [RANK_CHANGE, []],
  ])('M12.1, M12.2, M7.3: the hosts of %s', (card, hosts) => {
    const { you } = scenario({
      you: { hand: [card], D: [LEE, hidden(NARUTO)], C: [KANKURO] },
      foe: { D: [ZABUZA, hidden('1-038')], C: ['1-030'] },
    });
    expect(you.hostsFor(card)).toEqual(hosts);
  });

  test('M12.2: it takes the turn, costs its Chakra and triggers MAIN', () => {
    const game = scenario({ you: { chakra: 2, hand: ['2-081', '2-099'], deck: [LEE], D: [NARUTO] } });
    expect(game.you.hostsFor('2-099')).toEqual([]);
    game.you.attach('2-081', NARUTO).accept();
    expect([game.you.chakra, game.you.hand, game.waiting]).toEqual([0, ['2-099', LEE], 'foe: turn']);
  });

  test('M12.3, M12.4, M12.6, M12.14: a Mission takes one from each player, and each adds to its own total', () => {
    const game = scenario({ you: { hand: [RANK_CHANGE, '2-105'] }, foe: { hand: [RANK_CHANGE] } });
    const { you, foe } = game;
    you.play(RANK_CHANGE, 'D');
    foe.play(RANK_CHANGE, 'D');
    you.play('2-105', 'D');
    expect([you.onMission('D'), foe.onMission('D'), you.discard]).toEqual([['2-105'], [RANK_CHANGE], [RANK_CHANGE]]);
    expect([you.total('D'), foe.total('D'), you.income]).toEqual([2, 1, 5]);
  });

  test('M12.5: effects on Characters neither hit nor count it', () => {
    const game = scenario({
      you: { hand: ['1-122', '1-119'] },
      foe: { passed: true, D: [carrying(LEE, SENBON)], onMission: { D: RANK_CHANGE } },
    });
    game.you.play('1-122', 'D').accept();
    expect([game.tokens('1-122'), game.you.play('1-119', 'D').targets]).toEqual([2, [LEE]]);
  });

  test("M12.7: negative Power goes to the host, and so to the opponent's total", () => {
    const game = scenario({ you: { hand: [NEEDLES] }, foe: { D: [carrying(ZABUZA, KUNAI)] } });
    game.you.attach(NEEDLES, ZABUZA);
    expect([game.you.total('D'), game.foe.total('D')]).toEqual([0, 7]);
  });

  test('M12.14: one name may be attached twice in a Mission', () => {
    const game = scenario({ you: { hand: [KUNAI], D: [carrying(NARUTO, KUNAI), LEE] } });
    expect(game.you.attach(KUNAI, LEE).total('D')).toBe(11);
  });

  test('M12.11: it falls with the Attachment that made its host suitable, and its lines are skipped', () => {
    const game = scenario({ you: { hand: [FAN], D: [carrying(ZABUZA, '2-092')] }, foe: { D: [LEE] } });
    game.you.attach(FAN, ZABUZA);
    expect([game.you.discard, game.waiting]).toEqual([[FAN, '2-092'], 'foe: turn']);
  });
});

describe('face-down', () => {
  test('M12.8, M12.9: it costs 1, and is a hidden Character that yields Chakra and can be defeated', () => {
    const game = scenario({ you: { hand: ['2-099'], D: [NARUTO] }, foe: { hand: ['1-041'] } });
    const { you, foe } = game;
    you.playHidden('2-099', 'D');
    expect([you.chakra, you.income, you.total('D'), game.carried(NARUTO)]).toEqual([9, 7, 3, []]);
    foe.play('1-041', 'D').target('2-099');
    expect(you.discard).toEqual(['2-099']);
  });

  test('M12.10: a reveal pays its cost, triggers AMBUSH and loses its tokens', () => {
    const game = scenario({ you: { D: [withTokens(2, hidden(NEEDLES))] }, foe: { D: [withTokens(3, ZABUZA)] } });
    const { you } = game;
    you.revealOnto(NEEDLES, ZABUZA).accept();
    expect([you.chakra, you.at('D'), you.total('D'), you.income, game.power(ZABUZA)]).toEqual([9, [], 0, 5, 4]);
  });

  test('M12.10: a reveal triggers MAIN, and discards what the card itself carried', () => {
    const game = scenario({ you: { D: [NARUTO, carrying(withTokens(2, hidden('2-082')), SENBON)] } });
    game.you.revealOnto('2-082', NARUTO).accept();
    expect([game.tokens(NARUTO), game.carried(NARUTO), game.you.discard]).toEqual([3, ['2-082'], [SENBON]]);
  });

  test('M12.10: its host is in its own Mission, and is not itself', () => {
    const { you } = scenario({ you: { D: [hidden(SENBON)], C: [NARUTO] } });
    const character = you.find(SENBON);
    expect(you.options).toEqual([{ kind: 'pass' }]);
    for (const onto of [undefined, character, you.find(NARUTO)])
      expect(you.refusal({ kind: 'reveal', character, onto })).toEqual({ code: 'noHost' });
  });

  test('M12.14: a Mission Attachment can be hidden anywhere, and is revealed onto that Mission', () => {
    const { you } = scenario({ you: { hand: [RANK_CHANGE] }, foe: { passed: true } });
    you.playHidden(RANK_CHANGE, 'C').reveal(RANK_CHANGE);
    expect([you.onMission('C'), you.at('C'), you.chakra]).toEqual([[RANK_CHANGE], [], 8]);
  });

  test('M12.14: an effect puts it down hidden with no host', () => {
    const { you } = scenario({ you: { hand: ['2-005'], deck: [FLASH_BOMB] } });
    expect(you.play('2-005', 'D').accept().at('D')).toEqual(['2-005', `hidden ${FLASH_BOMB}`]);
  });
});

describe('following the host', () => {
  test("M12.12, M12.13, M12.15: each goes to its owner's pile, under the host's cards", () => {
    const game = scenario({
      you: { hand: ['1-119'] },
      foe: { D: [carrying(stack('1-010', NARUTO), SENBON, hostile(NEEDLES))] },
    });
    game.you.play('1-119', 'D').target('1-010');
    expect([game.foe.discard, game.you.discard]).toEqual([['1-010', NARUTO, SENBON], [NEEDLES]]);
  });

  test('M13.21: a host and its Attachment stay together when the pile is ordered', () => {
    const game = scenario({
      you: { hand: ['1-120'] },
      foe: { D: [carrying(hidden(LEE), SENBON)], C: [hidden(NARUTO)] },
    });
    game.you.play('1-120', 'D').target(LEE).target(NARUTO).card(LEE);
    expect(game.foe.discard).toEqual([LEE, SENBON, NARUTO]);
  });

  test('M12.13: it is discarded when its host returns to hand', () => {
    const { you } = scenario({ you: { D: [carrying('1-097', KUNAI)] } }).endActions();
    expect([you.hand, you.discard]).toEqual([['1-097'], [KUNAI]]);
  });

  test('M12.13, M16.2, M5.11: it follows a move and lasts into the next round', () => {
    const game = scenario({ you: { hand: ['1-047'], D: [carrying(NARUTO, KUNAI, hostile(NEEDLES))] } });
    game.you.play('1-047', 'D').target(NARUTO);
    expect([game.endActions().carried(NARUTO), game.you.total('C')]).toEqual([[KUNAI, NEEDLES], 5]);
  });

  test.each([
    [KUNAI, [KUNAI]],
    ['2-095', []],
  ])('M12.13: %s stays through an Upgrade to a Jutsu only if its condition holds', (card, kept) => {
    const game = scenario({ you: { hand: ['1-010'], D: [carrying(NARUTO, card)] } });
    game.you.upgrade('1-010', NARUTO);
    expect(game.carried('1-010')).toEqual(kept);
  });

  test('M12.11: it falls when a stripped stack no longer suits it', () => {
    const game = scenario({ you: { hand: ['1-106'] }, foe: { D: [carrying(stack('1-138', NARUTO), '2-101')] } });
    game.you.play('1-106', 'D').target('1-138');
    expect(game.foe.discard).toEqual(['2-101', '1-138']);
  });
});

describe('Power and scoring', () => {
  test('M15.5, M15.4: statics read core Power without it, and Instants read it', () => {
    const game = scenario({
      missions: { D: '1-M09' },
      you: { hand: ['1-119'] },
      foe: { D: [carrying(NARUTO, KUNAI), LEE] },
    });
    expect([game.power(NARUTO), game.you.play('1-119', 'D').targets]).toEqual([6, [LEE]]);
  });

  test('M15.5: it counts on a hidden host that it allows', () => {
    const game = scenario({ you: { hand: ['1-026'] }, foe: { D: [carrying(NARUTO, SENBON)] } });
    game.you.play('1-026', 'D').target(NARUTO);
    expect([game.foe.at('D'), game.foe.total('D')]).toEqual([[`hidden ${NARUTO}`], 1]);
  });

  test('M15.8: Power set to 0 overrides it', () => {
    const game = scenario({ you: { hand: ['1-067'] }, foe: { D: [carrying(NARUTO, KUNAI)] } });
    game.you.play('1-067', 'D');
    expect(game.power(NARUTO)).toBe(0);
  });

  test.each([
    ['alone, for its player', [], [4, 0]],
    ['for the opponent', [NARUTO], [0, 4]],
  ])('M10.2, M10.7: a Change of Rank raises the value %s', (_, enemies, points) => {
    const { you, foe } = scenario({ you: { onMission: { D: RANK_CHANGE } }, foe: { D: enemies } }).endActions();
    expect([you.points, foe.points]).toEqual(points);
  });

  test('M10.7: Tazuna adds 2 points', () => {
    const { you } = scenario({ you: { D: ['2-076', NARUTO] } }).endActions();
    expect(you.accept().points).toBe(5);
  });

  test("M10.8: only the winner's Attachments in that Mission score", () => {
    const scrolls = (one, other) => [carrying(one, '2-096'), carrying(other, '2-097')];
    const game = scenario({ you: { D: scrolls(ZABUZA, NARUTO) }, foe: { D: scrolls(LEE, KANKURO) } }).endActions();
    game.you.accept().accept();
    expect([game.you.points, game.foe.points, game.view.round]).toEqual([5, 0, 3]);
  });
});

describe('control', () => {
  test.each([
    ['friendly', KUNAI, [], [[], [KUNAI]]],
    ['friendly, even hidden', SENBON, [], [[], [SENBON]]],
    ['enemy', hostile(FLASH_BOMB), [], [[FLASH_BOMB], []]],
    ['enemy, as for a Character attached', hostile('2-038', -5), [], [['2-038'], []]],
    ["of either side, and it is the owner's", WEIGHTS, [WEIGHTS], [[], []]],
    ["of either side, and it is the taker's", hostile(BOOK), [BOOK], [[], []]],
  ])('M12.15: a host is taken, and the condition was %s', (_, attached, kept, piles) => {
    const layouts = [
      ['1-020', { hand: ['1-020'] }, (you) => you.play('1-020', 'D')],
      ['2-127', { D: [hidden('2-127')] }, (you) => you.reveal('2-127')],
      ['2-124', { hand: ['2-124'], D: [withTokens(9, '1-011')] }, (you) => you.play('2-124', 'D')],
    ];
    for (const [taker, you, take] of layouts) {
      const game = scenario({ you, foe: { D: [carrying(LEE, attached)] } });
      take(game.you).target(LEE);
      expect([game.character(LEE).controller, game.carried(LEE)], taker).toEqual([0, kept]);
      expect([game.you.discard, game.foe.discard], taker).toEqual(piles);
    }
  });

  test.each([
    ['the taker is hidden', '1-054', (foe) => foe.accept()],
    ['the taker is defeated', '1-119', (foe) => foe.target('1-020')],
    ['the owner takes it back', '2-123', (foe) => foe.target(LEE)],
  ])("M12.15, M17.4: the taker's Attachment falls off when %s", (_, answer, use) => {
    const game = scenario({ you: { hand: ['1-020', KUNAI] }, foe: { hand: [NARUTO, answer], D: [LEE] } });
    game.you.play('1-020', 'D').target(LEE);
    game.foe.play(NARUTO, 'C');
    game.you.attach(KUNAI, LEE);
    use(game.foe.play(answer, 'D'));
    expect([game.character(LEE).controller, game.carried(LEE), game.you.discard[0]]).toEqual([1, [], KUNAI]);
  });

  test('M12.15: a host taken from hiding keeps no Attachment that must be friendly', () => {
    const game = scenario({ you: { D: [hidden('1-050')] }, foe: { D: [carrying(hidden(LEE), SMOKE_BOMB)] } });
    game.you.reveal('1-050').target(LEE);
    expect([game.character(LEE).controller, game.foe.discard]).toEqual([0, [SMOKE_BOMB]]);
  });

  test('M17.4: blanking the taker does not end control', () => {
    const game = scenario({ you: { hand: ['1-020'] }, foe: { hand: [FLASH_BOMB], D: [LEE] } });
    game.you.play('1-020', 'D').target(LEE);
    game.foe.attach(FLASH_BOMB, '1-020');
    expect(game.you.at('D')).toEqual([LEE, '1-020']);
  });

  /** Your Kabuto borrows this card and you reveal it on C. Then the opponent defeats him. */
  function borrowedAndLost(card, host?: string, foeBoard = {}) {
    const filler = madeUp();
    const game = scenario({
      you: { D: [hidden('1-052')], C: [NARUTO] },
      foe: { hand: [filler, '1-119'], deck: [card], ...foeBoard },
    });
    game.you.reveal('1-052').mission('C');
    game.foe.playHidden(filler, 'C');
    if (host) game.you.revealOnto(card, host);
    else game.you.reveal(card);
    expect(game.attachment(card)).toMatchObject({ owner: 1, controller: 0 });
    game.foe.play('1-119', 'D').target('1-052');
    return game;
  }

  test('M17.7: its owner puts it on any valid host in play', () => {
    const game = borrowedAndLost(KUNAI, NARUTO, { C: [carrying(LEE, SENBON)] });
    expect([game.waiting, game.foe.targets, game.foe.canDecline]).toEqual(['foe: host', [LEE, '1-119'], false]);
    game.foe.target(LEE);
    expect([game.carried(NARUTO), game.carried(LEE), game.foe.discard]).toEqual([[], [KUNAI], [SENBON]]);
    expect([game.attachment(KUNAI).controller, game.waiting]).toEqual([1, 'you: turn']);
  });

  test("M17.7, M17.1: with no valid host it goes to its owner's pile", () => {
    const game = borrowedAndLost('2-098', NARUTO);
    expect([game.foe.discard, game.you.discard, game.waiting]).toEqual([['2-098'], ['1-052'], 'you: turn']);
  });

  test('M17.7, M12.15: "enemy" is judged afresh from the side of its owner', () => {
    const game = borrowedAndLost(FLASH_BOMB, LEE, { C: [LEE] });
    expect([game.carried(LEE), game.carried(NARUTO)]).toEqual([[], [FLASH_BOMB]]);
  });

  test('M17.7: a Mission Attachment goes to a Mission of its choice', () => {
    const { you, foe } = borrowedAndLost(RANK_CHANGE);
    foe.mission('D');
    expect([you.onMission('C'), foe.onMission('D'), foe.total('D')]).toEqual([[], [RANK_CHANGE], 6]);
  });

  test('M17.7: the same host may be chosen, even by one that bars other Attachments', () => {
    expect(borrowedAndLost(BOOK, NARUTO).foe.targets).toEqual([NARUTO, '1-119']);
  });
});

describe('readings', () => {
  test('an Attachment counts its host as friendly', () => {
    expect(scenario({ you: { D: [carrying(NARUTO, '2-098'), LEE] } }).power(NARUTO)).toBe(3 + 1 + 2);
  });

  test('those that fall off together are discarded oldest first', () => {
    const game = scenario({ you: { hand: ['1-026'] }, foe: { D: [carrying('2-065', KUNAI, HEADBAND, '2-081')] } });
    game.you.play('1-026', 'D').target('2-065');
    expect(game.foe.discard).toEqual(['2-081', HEADBAND, KUNAI]);
  });

  test.each([
    ['the hidden card', [carrying(NARUTO, KUNAI), carrying(hidden('1-108'), SENBON)], SENBON, KUNAI],
    ['the host', [carrying(hidden('1-108'), SENBON), carrying(NARUTO, KUNAI)], KUNAI, SENBON],
  ])('revealing onto a Character keeps the newest Attachment, here that of %s', (_, D, kept, lost) => {
    const game = scenario({ you: { D } });
    game.you.reveal('1-108', NARUTO);
    expect([game.carried('1-108'), game.you.discard]).toEqual([[kept], [lost]]);
  });

  test('what hinders revealing a Character does not hinder an Attachment', () => {
    const { you } = scenario({ you: { D: [NARUTO, hidden(KUNAI)] }, foe: { D: ['1-111', '2-120', '1-125'] } });
    expect(you.revealOnto(KUNAI, NARUTO).chakra).toBe(9);
  });

  test('an effect that plays a Character does not play an Attachment', () => {
    const game = scenario({ you: { hand: ['1-053'], discard: [KUNAI, NARUTO] } });
    game.you.play('1-053', 'D');
    expect(game.waiting).toBe('foe: turn');
    const { you } = scenario({ you: { hand: ['1-002', HEADBAND], D: [hidden('2-098')] } });
    expect(you.play('1-002', 'D').options).toEqual([{ kind: 'decline' }]);
  });

  test('playing an Attachment or a hidden card is not playing a Character', () => {
    const game = scenario({
      you: { hand: ['2-093', '1-057'], deck: [LEE], D: ['2-139'] },
      foe: { passed: true, D: ['1-031'] },
    });
    game.you.attach('2-093', '2-139').playHidden('1-057', 'D');
    expect([game.you.deck, game.foe.chakra]).toEqual([[LEE], 10]);
  });

  test('M19.1: what the Info Cards show is a disclosure, to their player alone', () => {
    const game = scenario({ you: { hand: ['2-100'], D: [NARUTO] }, foe: { D: [hidden(LEE)], C: [hidden(ZABUZA)] } });
    game.you.attach('2-100', NARUTO);
    expect(game.you.view.characters.map(({ stack }) => stack[0].card)).toEqual([NARUTO, LEE, null]);
    expect(game.events.some(discloses)).toBe(true);
  });
});
